"""A player's strength, from what their decisions cost against best play."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from terning.analysis.accounts import Cost
from terning.analysis.ladder import rung_of
from terning.engine.match import Match
from terning.games.registry import GAMES

# A rating rests on the latest games, back to so many games and turns, and needs at least so many.
_GAMES, _TURNS = 10, 150
_FEWEST_GAMES, _FEWEST_TURNS = 3, 40
# Where a turn is worth less than this, the game is as good as decided, and the turn counts less.
_DECIDED = 0.02
# The true rating lies within this many standard errors nine times in ten.
_Z = 1.645


class Losses(NamedTuple):
    """Some turns: how many, the sum of what each cost, and the sum of the squares."""

    turns: float = 0.0
    total: float = 0.0
    squares: float = 0.0


def losses_of(match: Match, costs: Mapping[int, Cost]) -> Losses:
    """Sum up one player's decisions, given by their places in the log, in the nisse's losses."""
    unit, stops = GAMES[match.game].ladder(match.rules).loss, [turn.stop for turn in match.turns]
    lost, weights = defaultdict[int, float](float), dict[int, float]()
    for place, cost in costs.items():
        turn, worth = bisect(stops, place), max(cost.turn, _DECIDED)
        lost[turn] += cost.lost / worth / unit
        weights.setdefault(turn, max(cost.turn, 0) / worth)
    sums = weights.values(), lost.values(), [n * n for n in lost.values()]
    return Losses(*(round(fsum(each), 3) for each in sums))


class Rating(NamedTuple):
    weakness: float
    # How far off that may be, either way.
    margin: float
    games: int

    @property
    def rung(self) -> float:
        return rung_of(self.weakness)

    @property
    def span(self) -> tuple[float, float]:
        """The lowest and the highest place on the ladder that the player may well have."""
        return rung_of(self.weakness + self.margin), rung_of(self.weakness - self.margin)


def rating_of(oldest_first: Sequence[Losses]) -> Rating | None:
    """The rating that these games give, or None if they are too few."""
    games = list[Losses]()
    for game in reversed(oldest_first):
        if len(games) < _GAMES or sum(each.turns for each in games) < _TURNS:
            games.append(game)
    turns, total, squares = map(sum, zip(Losses(), *games, strict=True))
    if len(games) < _FEWEST_GAMES or turns < _FEWEST_TURNS:
        return None
    mean = total / turns
    return Rating(mean, _Z * sqrt(max(squares / turns - mean**2, 0) / turns), len(games))
