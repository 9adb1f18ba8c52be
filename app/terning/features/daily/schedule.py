"""What each date's challenge is. Nothing here may change for a date that has passed.

build/puzzles.py fills the tables of hard decisions. A line holds the packed moves that lead to
one, the moves on offer, and the best of them, so that no change of strategy can move the answer.
"""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from terning.analysis import tables
from terning.engine.dice import Dice
from terning.engine.match import Match
from terning.engine.options import Value
from terning.formats.packing import pack, unpack
from terning.session.same_dice import same_dice

FIRST_DAY = date(2026, 1, 1)


class Pool(NamedTuple):
    """The puzzles of one game, under its standard rules."""

    game: str
    players: int
    size: int

    @property
    def table(self) -> str:
        return f"{self.game}-puzzles"


class Puzzle(NamedTuple):
    pool: Pool
    moves: list[str]
    offered: list[str]
    best: int

    @property
    def line(self) -> str:
        return f"{pack(self.moves)}\t{pack(self.offered)}\t{self.best}"


def puzzle(pool: Pool, number: int) -> Puzzle:
    """A pool's puzzle by number, wrapping round after the last. Raises `SolverTableMissing`."""
    line = tables.read(pool.table).splitlines()[number % pool.size]
    moves, offered, best = line.decode().split("\t")
    return Puzzle(pool, unpack(moves), unpack(offered), int(best))


class Solo(NamedTuple):
    game: str
    options: Mapping[str, Value]


# Under these rules the advice for one player is exact, and so is the accuracy.
_SOLOS = (
    Solo("ten-thousand", {"target": 5000, "entry": 500}),
    Solo("yatzy", {}),
    Solo("farkle", {"target": 5000}),
    Solo("yatzy", {}),
)
# The sizes share no factor, so a puzzle that repeats comes with different ones.
_TEN_THOUSAND = Pool("ten-thousand", players=2, size=1001)
_YATZY = Pool("yatzy", players=1, size=1003)
_KILLER = Pool("killer", players=2, size=499)
# A day's puzzles, in order.
POOLS = (_TEN_THOUSAND, _YATZY, _TEN_THOUSAND, _YATZY, _KILLER)


def solo_of(day: date) -> Solo:
    return _SOLOS[(day - FIRST_DAY).days % len(_SOLOS)]


def puzzles_of(day: date) -> list[Puzzle]:
    """The day's puzzles, in order. Raises `SolverTableMissing`."""
    days = (day - FIRST_DAY).days
    return [
        puzzle(pool, days * POOLS.count(pool) + POOLS[:place].count(pool))
        for place, pool in enumerate(POOLS)
    ]


def dice_of(day: date, match: Match) -> Dice:
    """The roll that is due in the day's game."""
    return same_dice(day.toordinal(), match)
