"""`terning tournament`: seeded games between computer players, with 95% confidence intervals."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from terning.advice.asking import strategy_for
from terning.advice.tables import TableMissing
from terning.engine.dice import FACES, spell
from terning.engine.game import Game, State
from terning.engine.notes import LEVELS
from terning.engine.table import Table
from terning.games.registry import GAMES, open_game

MOST_MOVES = 100_000
_Z = 1.96


class Stalled(Exception):
    """A game went on for longer than any table would sit."""


class Interval(NamedTuple):
    mean: float
    low: float
    high: float


class Result(NamedTuple):
    """How one kind of player did, for each seat that it held."""

    player: str
    seats: int
    wins: Interval
    score: Interval


def play(game: Game[State], players: Sequence[str], seed: int | str) -> Table:
    """One whole game between these levels or baselines, in seat order."""
    strategy = strategy_for(game)
    # Apart, so that a player's whims do not change the dice.
    dice, whims = Random(f"dice {seed}"), Random(f"whims {seed}")
    state = game.start(len(players))
    for _ in range(MOST_MOVES):
        table: Table = state.table
        if table.over:
            return table
        if count := game.to_roll(state):
            move = spell("roll", dice.choices(FACES, k=count))
        else:
            move = strategy.choose(game.seen_by(state, table.seat), players[table.seat], whims)
        state = game.apply(state, move)[1]
    raise Stalled(f"A game of {', '.join(players)} had not ended after {MOST_MOVES:,} moves.")


def run(game: Game[State], players: Sequence[str], games: int, seed: int = 1) -> list[Result]:
    """Play at least two games, moving everyone on one seat after each. Shared wins are split."""
    _check(game, players)
    wins: dict[str, list[float]] = {player: [] for player in players}
    scores: dict[str, list[float]] = {player: [] for player in players}
    for number in range(games):
        shift = number % len(players)
        seated = [*players[shift:], *players[:shift]]
        table = play(game, seated, f"{seed} {number}")
        for player in wins:
            seats = [seat for seat, other in enumerate(seated) if other == player]
            wins[player].append(sum(seat in table.winners for seat in seats) / len(table.winners))
            scores[player].append(fmean(table.scores[seat] for seat in seats))
    return [
        Result(player, held, win_rate(wins[player], held), mean_score(scores[player]))
        for player in wins
        for held in [players.count(player)]
    ]


def win_rate(shares: Sequence[float], seats: int = 1) -> Interval:
    """Wilson's interval, for one of the seats. Shared wins only make it cautious."""
    rate, pull = fmean(shares), _Z**2 / len(shares)
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Interval(rate / seats, max(middle - margin, 0) / seats, min(middle + margin, 1) / seats)


def mean_score(scores: Sequence[float]) -> Interval:
    mean, margin = fmean(scores), _Z * stdev(scores) / sqrt(len(scores))
    return Interval(mean, mean - margin, mean + margin)


def _check(game: Game[State], players: Sequence[str]) -> None:
    known = (*LEVELS, *strategy_for(game).baselines)
    for player in players:
        if player not in known:
            raise ValueError(f"There is no player “{player}”. The players are {', '.join(known)}.")
    if len(players) not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        raise ValueError(f"This game takes {fewest} to {most} players, not {len(players)}.")


def usual_line_ups(game: Game[State]) -> Iterator[list[str]]:
    """Everyone alone, where the game allows it; then each level against each baseline."""
    baselines = strategy_for(game).baselines
    if 1 in game.seats:
        yield from ([player] for player in (*LEVELS, *baselines))
    for size in (2, 4):
        for level in LEVELS:
            for baseline in baselines:
                yield [level] + [baseline] * (size - 1)


def _report(results: list[Result]) -> str:
    seats = sum(result.seats for result in results)
    lines = [f"{seats} players" if seats > 1 else "alone"]
    for player, held, wins, score in results:
        name = f"{player} (each of {held})" if held > 1 else player
        won = f"wins {wins.mean:6.1%} ({wins.low:.1%} to {wins.high:.1%})" if seats > 1 else ""
        scored = f"score {score.mean:.2f} ± {score.high - score.mean:.2f}"
        lines.append(f"  {name:<30}{won:<31}{scored}")
    return "\n".join(lines)


def _house_rule(text: str) -> tuple[str, object]:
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
        help="a level or baseline for each seat (default: each level against each baseline)",
    )
    parser.add_argument("--games", type=int, default=400, help="for each line-up (default: 400)")
    parser.add_argument("--seed", type=int, default=1, help="for the dice (default: 1)")
    parser.add_argument(
        "--rule",
        type=_house_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a house rule such as entry=500 or exact=true; may be repeated",
    )
    return parser


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_intermixed_args(argv)
    if arguments.games < 2:
        parser.error("an interval takes at least 2 games")
    try:
        game = open_game(arguments.game, dict(arguments.rule))
        if arguments.players:
            _check(game, arguments.players)
    except ValueError as refusal:
        parser.error(str(refusal))
    print(f"{game.key}: {arguments.games} games each, seed {arguments.seed}, 95% intervals")
    try:
        for players in [arguments.players] if arguments.players else usual_line_ups(game):
            print(_report(run(game, players, arguments.games, arguments.seed)), flush=True)
    except Stalled as error:
        print(error, file=sys.stderr)
        return 1
    except TableMissing as missing:
        print(f"{missing} Build it with `terning solve {missing.name}`.", file=sys.stderr)
        return 1
    return 0
