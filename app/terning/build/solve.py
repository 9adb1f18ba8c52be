"""`terning solve`: build the tables that the strategies read."""

import argparse
import sys
import time
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from importlib.util import find_spec

from terning.analysis import tables
from terning.analysis.tables import Progress, Solver
from terning.build.puzzles import table_of
from terning.features.daily.schedule import GRADED
from terning.games.listing import package_of
from terning.games.registry import GAMES


class _Arguments(argparse.Namespace):
    names: list[str]
    only_list: bool


def known_tables() -> dict[str, tuple[str, Solver]]:
    """Each table's game and solver, from the `TABLES` of every solver.py and from the puzzles."""
    found: dict[str, tuple[str, Solver]] = {}
    for game in GAMES:
        if find_spec(module := f"{package_of(game)}.solver"):
            solvers: Mapping[str, Solver] = import_module(module).TABLES
            found |= {name: (game, solver) for name, solver in solvers.items()}
    return found | {pool.table: (game, partial(table_of, pool)) for game, pool in GRADED.items()}


def _progress_reporter(name: str) -> Progress:
    """A progress reporter: it counts on one line in a terminal, and prints each tenth in a log."""
    step, ending = (1, "\r") if sys.stderr.isatty() else (10, "\n")
    shown = -1

    def show(done: float) -> None:
        nonlocal shown
        percent = int(100 * done) // step * step
        if percent > shown:
            shown = percent
            print(f"{name}: {percent}%", end=ending, file=sys.stderr, flush=True)

    return show


def _build(name: str, game: str, solver: Solver) -> None:
    started = time.monotonic()
    size = tables.write(game, name, solver(_progress_reporter(name))).stat().st_size
    print(f"{name}: wrote {size:,} bytes in {time.monotonic() - started:.0f} s", flush=True)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="terning solve", description="Build the tables behind the coach and the opponents."
    )
    parser.add_argument(
        "names", nargs="*", metavar="TABLE", help="the tables (default: all but the puzzles)"
    )
    parser.add_argument(
        "--list", dest="only_list", action="store_true", help="name the tables and build nothing"
    )
    arguments = parser.parse_args(argv, _Arguments())
    try:
        known = known_tables()
    except ModuleNotFoundError as missing:
        if missing.name != "numpy":
            raise
        print("The solvers need NumPy: install terning with its `solvers` extra.", file=sys.stderr)
        return 1
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no table “{unknown[0]}”. The tables are {', '.join(known)}.")
    if arguments.only_list:
        print(*known, sep="\n")
        return 0
    # Found anew with today's strategies, the puzzles of days that have been played would change.
    frozen = {pool.table for pool in GRADED.values()}
    for name in arguments.names or [name for name in known if name not in frozen]:
        try:
            _build(name, *known[name])
        except OSError as error:
            print(f"Could not write the table “{name}”: {error}", file=sys.stderr)
            return 1
    return 0
