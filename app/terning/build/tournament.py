"""`terning tournament`: lets computer players meet, and reports who wins."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import pairwise

from terning.analysis.asking import strategy_for
from terning.analysis.tables import SolverTableMissing
from terning.analysis.tournament import Result, Stalled, check, run
from terning.engine.game import Game, State
from terning.engine.looks import OPPONENTS
from terning.engine.notes import LEVELS
from terning.games.registry import GAMES, open_game


def usual_line_ups(game: Game[State]) -> Iterator[list[str]]:
    """The default line-ups: everyone alone, if allowed, then each level against each baseline."""
    baselines = strategy_for(game).baselines
    if 1 in game.seats:
        yield from ([player] for player in (*LEVELS, *baselines))
    for size in (2, 4):
        for level in LEVELS:
            for baseline in baselines:
                yield [level] + [baseline] * (size - 1)


def ladder_line_ups() -> list[list[str]]:
    """Each opponent against the one below."""
    return [[above, below] for below, above in pairwise(OPPONENTS)]


def _report(results: list[Result]) -> str:
    seats = sum(result.seats for result in results)
    lines = [f"{seats} players" if seats > 1 else "alone"]
    for player, held, wins, score in results:
        name = f"{player} (each of {held})" if held > 1 else player
        won = f"wins {wins.mean:6.1%} ({wins.low:.1%} to {wins.high:.1%})" if seats > 1 else ""
        scored = f"score {score.mean:.2f} ± {score.high - score.mean:.2f}"
        lines.append(f"  {name:<30}{won:<31}{scored}")
    return "\n".join(lines)


def house_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write a rule as NAME=VALUE, not “{text}”")
    try:
        return name, json.loads(value.lower())
    except ValueError:
        return name, value


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="terning tournament", description="Let computer players meet, and report who wins."
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "players",
        nargs="*",
        metavar="PLAYER",
        help="an opponent, level or baseline for each seat (default: levels against baselines)",
    )
    parser.add_argument("--ladder", action="store_true", help="each opponent against the one below")
    parser.add_argument("--games", type=int, default=400, help="for each line-up (default: 400)")
    parser.add_argument("--seed", type=int, default=1, help="for the dice (default: 1)")
    parser.add_argument(
        "--rule",
        type=house_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a house rule such as entry=500 or exact=true; may be repeated",
    )
    return parser


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_intermixed_args(argv)
    try:
        game = open_game(arguments.game, dict(arguments.rule))
        line_ups = [arguments.players] if arguments.players else list(usual_line_ups(game))
        line_ups = ladder_line_ups() if arguments.ladder else line_ups
        check(game, line_ups[0], arguments.games)
    except ValueError as refusal:
        parser.error(str(refusal))
    print(f"{game.key}: {arguments.games} games each, seed {arguments.seed}, 95% intervals")
    try:
        for players in line_ups:
            print(_report(run(game, players, arguments.games, arguments.seed)), flush=True)
    except Stalled as error:
        print(error, file=sys.stderr)
        return 1
    except SolverTableMissing as missing:
        print(f"{missing} Build it with `terning solve {missing.name}`.", file=sys.stderr)
        return 1
    return 0
