"""What each date's challenge is. Nothing here may change for a date that has passed.

A line in a table of decisions holds the packed moves that lead to one, the moves on offer, the best
of them and the near misses, so that no change of strategy can move the answer.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from terning.analysis import tables
from terning.engine.dice import Dice
from terning.engine.match import Match
from terning.engine.options import Value
from terning.formats.packing import pack, unpack
from terning.session.same_dice import same_dice

FIRST_DAY = date(2026, 1, 1)
# From this day the decisions run from easy to hard, in games that the person knows.
GRADED_FROM = date(2027, 1, 3)
# A day's decisions, and how many a graded pool has for each of those places.
DECISIONS, IN_A_GRADE = 5, 199


class Pool(NamedTuple):
    """The puzzles of one game, under its standard rules."""

    game: str
    players: int
    size: int = DECISIONS * IN_A_GRADE
    name: str = "graded"

    @property
    def table(self) -> str:
        return f"{self.game}-{self.name}"


class Puzzle(NamedTuple):
    pool: Pool
    moves: list[str]
    offered: list[str]
    best: int
    near: tuple[int, ...]

    @property
    def line(self) -> str:
        return (
            f"{pack(self.moves)}\t{pack(self.offered)}\t{self.best}\t{''.join(map(str, self.near))}"
        )


def puzzle(pool: Pool, number: int) -> Puzzle:
    """A pool's puzzle by number, wrapping round after the last. Raises `SolverTableMissing`."""
    line = tables.read(pool.table).splitlines()[number % pool.size]
    moves, offered, best, near = line.decode().split("\t")
    return Puzzle(pool, unpack(moves), unpack(offered), int(best), tuple(map(int, near)))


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
_TEN_THOUSAND = Pool("ten-thousand", players=2, size=1001, name="puzzles")
_YATZY = Pool("yatzy", players=1, size=1003, name="puzzles")
_KILLER = Pool("killer", players=2, size=499, name="puzzles")
# The puzzles of a day before `GRADED_FROM`, in order.
POOLS = (_TEN_THOUSAND, _YATZY, _TEN_THOUSAND, _YATZY, _KILLER)
GRADED = {
    game: Pool(game, players=1 if "yatzy" in game else 2)
    for game in (
        *("ten-thousand", "killer", "farkle", "yatzy"),
        *("maxi-yatzy", "mexico", "meyer", "liars-dice"),
    )
}


def solo_of(day: date) -> Solo:
    return _SOLOS[(day - FIRST_DAY).days % len(_SOLOS)]


def games_on(day: date, known: Collection[str]) -> tuple[str, ...]:
    """The game of each of a day's graded decisions, for someone who knows these games."""
    games = [game for game in GRADED if game in known] or [solo_of(day).game]
    return tuple(games[(day.toordinal() + place) % len(games)] for place in range(DECISIONS))


def puzzles_of(day: date, games: Sequence[str] = ()) -> list[Puzzle]:
    """The day's puzzles, in order: graded, if given their games. Raises `SolverTableMissing`."""
    days = (day - FIRST_DAY).days
    if games:
        # Each time round, the grades shift against each other.
        rounds = days // IN_A_GRADE
        return [
            puzzle(GRADED[game], place * IN_A_GRADE + (days + place * rounds) % IN_A_GRADE)
            for place, game in enumerate(games)
        ]
    return [
        puzzle(pool, days * POOLS.count(pool) + POOLS[:place].count(pool))
        for place, pool in enumerate(POOLS)
    ]


def dice_of(day: date, match: Match) -> Dice:
    """The roll that is due in the day's game."""
    return same_dice(day.toordinal(), match)
