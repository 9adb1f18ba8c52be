"""Seeded games between computer players and one's own functions, with 95% intervals."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.engine.errors import IllegalMove, excerpt
from terning.engine.game import Game, State
from terning.engine.looks import OPPONENTS
from terning.engine.match import Match, Step
from terning.engine.notes import LEVELS
from terning.formats.record import PublicMatch
from terning.games.registry import open_game

# An opponent, a level, a baseline, or a function that gives its move.
Player = str | Callable[[PublicMatch], str]

MOST_MOVES = 100_000
_Z = 1.96


def name_of(player: object) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


class OwnPlayer:
    """A seat played by a function, which gets a copy of the match without the hidden dice."""

    def __init__(self, choose: Callable[[PublicMatch], str], match: PublicMatch) -> None:
        self._choose = choose
        self._match = match
        self._unplayed = match.rewound(0)
        self._seen: list[Step] = []

    def move(self) -> None:
        """Play the function's move. It must be a decision, not one like `total 10000` or `end`."""
        match = self._match
        seat, decisions = match.seat, match.legal_moves()
        move = self._choose(self._copy())
        try:
            match.play(move)
            if match.steps[-1].move not in decisions:
                raise IllegalMove("“{move}” is not among the choices.", move=excerpt(move))
        except IllegalMove as refusal:
            refusal.add_note(
                f"{name_of(self._choose)} returned {move!r} in seat {seat}. "
                f"Its legal moves were: {', '.join(decisions)}."
            )
            raise

    def _copy(self) -> PublicMatch:
        self._seen += map(self._as_seen, self._match.steps[len(self._seen) :])
        copy = self._unplayed.rewound(0)
        copy.steps, copy.turns = self._seen.copy(), self._match.turns.copy()
        return copy

    def _as_seen(self, step: Step) -> Step:
        seen = self._match.rules.seen_by(step.state, self._match.seat)
        hidden = step.verb == "roll" and seen != step.state
        return step._replace(move="roll" if hidden else step.move, state=seen)


class Stalled(RuntimeError):
    """A game had not ended after `MOST_MOVES` moves."""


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

    def __repr__(self) -> str:
        mean, low, high = self.wins
        won = f"wins {mean:.1%} ({low:.1%} to {high:.1%})"
        return f"<{self.player}: {won}, score {self.score.mean:.1f}>"


def tournament(
    game: str, players: Sequence[Player], *, games: int = 400, seed: int = 1, **options: object
) -> list[Result]:
    """Play games between these players, one for each seat, and return how each did."""
    return run(open_game(game, options), players, games, seed)


def play(
    game: Game[State], players: Sequence[Player], seed: int | str, head_starts: Sequence[int] = ()
) -> Match:
    """Play one game between these players, in seat order."""
    match = PublicMatch(game.key, [f"Seat {seat}" for seat in range(len(players))], **game.options)
    match.give_head_starts(head_starts)
    seated = [each if isinstance(each, str) else OwnPlayer(each, match) for each in players]
    # Two generators, so that a player's random choices do not change the dice.
    dice, whims = Random(f"dice {seed}"), Random(f"whims {seed}")
    for _ in range(MOST_MOVES):
        if match.winners:
            return match
        if match.to_roll:
            match.roll(dice)
        elif isinstance(player := seated[match.seat], str):
            match.play(computer_move(match, player, whims))
        else:
            player.move()
    names = ", ".join(map(name_of, players))
    raise Stalled(f"A game of {names} had not ended after {MOST_MOVES:,} moves.")


def run(game: Game[State], players: Sequence[Player], games: int, seed: int = 1) -> list[Result]:
    """Play a tournament, moving everyone on one seat after each game. Shared wins are split."""
    check(game, players, games)
    tables = []
    for number in range(games):
        shift = number % len(players)
        seated = [*players[shift:], *players[:shift]]
        tables.append((seated, play(game, seated, f"{seed} {number}").status))

    def result(player: Player) -> Result:
        wins, scores, held = [], [], players.count(player)
        for seated, table in tables:
            seats = [seat for seat, other in enumerate(seated) if other == player]
            wins.append(sum(seat in table.winners for seat in seats) / len(table.winners))
            scores.append(fmean(table.scores[seat] for seat in seats))
        return Result(name_of(player), held, win_rate(wins, held), mean_score(scores))

    return [result(each) for seat, each in enumerate(players) if each not in players[:seat]]


def win_rate(shares: Sequence[float], seats: int = 1) -> Interval:
    """The win rate per seat, with Wilson's interval. Shared wins only make it cautious."""
    rate, pull = fmean(shares), _Z**2 / len(shares)
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Interval(rate / seats, max(middle - margin, 0) / seats, min(middle + margin, 1) / seats)


def mean_score(scores: Sequence[float]) -> Interval:
    mean, margin = fmean(scores), _Z * stdev(scores) / sqrt(len(scores))
    return Interval(mean, mean - margin, mean + margin)


def check(game: Game[State], players: Sequence[Player], games: int) -> None:
    """Raise `ValueError` unless this tournament can be played."""
    if not game.has_advice:
        raise ValueError("This game is played aloud at the table, so a program cannot play it.")
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise ValueError("The players must be a list, with one for each seat.")
    known = (*OPPONENTS, *LEVELS, *strategy_for(game).baselines)
    for player in players:
        if player not in known and not callable(player):
            raise ValueError(f"There is no player “{player}”. The players are {', '.join(known)}.")
    if len(players) not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        raise ValueError(f"This game takes {fewest} to {most} players, not {len(players)}.")
    if not isinstance(games, int) or games < 2:
        raise ValueError("An interval takes a whole number of at least 2 games.")
