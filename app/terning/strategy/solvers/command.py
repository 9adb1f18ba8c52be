"""`terning solve`: build the tables that the strategies read."""

import argparse
import pkgutil
import sys
import time
from collections.abc import Callable
from importlib import import_module

from terning.strategy import solvers, tables

Progress = Callable[[float], None]
Solver = Callable[[Progress], bytes]


def known_tables() -> dict[str, Solver]:
    """What every module in this package offers in its `TABLES`."""
    found: dict[str, Solver] = {}
    for module in pkgutil.iter_modules(solvers.__path__, f"{solvers.__name__}."):
        found |= getattr(import_module(module.name), "TABLES", {})
    return found


def _meter(name: str) -> Progress:
    """Counts on one line in a terminal, and a line for every tenth in a log."""
    step, ending = (1, "\r") if sys.stderr.isatty() else (10, "\n")
    shown = -1

    def show(done: float) -> None:
        nonlocal shown
        percent = int(100 * done) // step * step
        if percent > shown:
            shown = percent
            print(f"{name}: {percent}%", end=ending, file=sys.stderr, flush=True)

    return show


def _build(name: str, solver: Solver) -> None:
    started = time.monotonic()
    tables.write(name, solver(_meter(name)))
    size = (tables.FOLDER / f"{name}.bin").stat().st_size
    print(f"{name}: wrote {size:,} bytes in {time.monotonic() - started:.0f} s", flush=True)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="terning solve", description="Build the tables behind the coach and the opponents."
    )
    parser.add_argument("names", nargs="*", metavar="TABLE", help="the tables (default: all)")
    parser.add_argument("--list", action="store_true", help="name the tables and build nothing")
    arguments = parser.parse_args(argv)
    try:
        known = known_tables()
    except ModuleNotFoundError as missing:
        if missing.name != "numpy":
            raise
        print("The solvers need NumPy: install terning with its `solvers` extra.", file=sys.stderr)
        return 1
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no table “{unknown[0]}”. The tables are {', '.join(known)}.")
    if arguments.list:
        print(*known, sep="\n")
        return 0
    for name in arguments.names or known:
        try:
            _build(name, known[name])
        except OSError as error:
            print(f"Could not write the table “{name}”: {error}", file=sys.stderr)
            return 1
    return 0
