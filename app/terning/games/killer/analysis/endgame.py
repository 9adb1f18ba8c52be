"""The chance to win Killer when few categories are left, and what is lost for certain."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations, product
from math import pi, sin

from terning.analysis import tables
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import Worth
from terning.games.killer.rules import Position

TABLE = "killer-endgame"
# The table has the positions with at most so many open categories, and leads up to this size.
OPEN, FURTHEST = 2, 600
WIDTH = 2 * FURTHEST + 1
# A chance is stored as the angle whose sine it is the square of, which keeps long odds apart.
RIGHT_ANGLE = 32767
# Two chances that are closer than this may differ only by their rounding.
PRECISION = pi / 2 / RIGHT_ANGLE
LOST, UNDECIDED, WON = 0.0, 0.5, 1.0
# The most that one entry can give in each category.
_MOST = (5, 10, 15, 20, 25, 30, 18, 22, 24, 18)


@cache
def rows() -> dict[tuple[int, int], int]:
    """The table's row for the masks of the player about to roll and of the other."""
    found: dict[tuple[int, int], int] = {}
    bits = [1 << category for category in range(len(scoring.CATEGORIES))]
    for count in range(1, OPEN + 1):
        for still_open in combinations(bits, count):
            # Each is missing for both players, for this one or for the other.
            for missing in product(*(((bit, bit), (bit, 0), (0, bit)) for bit in still_open)):
                mine, theirs = (scoring.ALL - sum(each) for each in zip(*missing, strict=True))
                found[mine, theirs] = len(found)
    return found


@lru_cache(maxsize=32)
def _angles(mine: int, theirs: int) -> Sequence[int]:
    first = rows()[mine, theirs] * WIDTH
    return list(accumulate(memoryview(tables.read(TABLE)).cast("h")[first : first + WIDTH]))


def chance(mine: int, theirs: int, lead: int) -> float:
    """The chance to win for the player about to roll, in a game of two."""
    angle = _angles(mine, theirs)[FURTHEST + max(-FURTHEST, min(lead, FURTHEST))]
    return sin(angle * pi / 2 / RIGHT_ANGLE) ** 2


def by_chance(start: Position) -> Worth:
    """A function that values a writing by its chance to win, for two players, from the table."""
    theirs, lead = start.scored[_rivals(start)[0]], _lead(start)

    def worth(mine: int, points: int) -> float:
        if mine & theirs == scoring.ALL:
            return 0.5 if lead + points == 0 else float(lead + points > 0)
        return 1 - chance(theirs, mine, -lead - points)

    return worth


def by_verdict(start: Position) -> Worth:
    """A function that rates a writing as won, lost or undecided, when `is_last_missing` holds."""
    lead = _lead(start)

    def worth(mine: int, points: int) -> float:
        # Every open category closes with this player's first entry there.
        to_come = sum(_MOST[category] for category in scoring.members(scoring.ALL & ~mine))
        if lead + points + to_come < 0:
            return LOST
        return UNDECIDED if to_come else WON

    return worth


def is_in_table(state: Position) -> bool:
    return len(state.status.present) == 2 and (scoring.ALL & ~state.closed).bit_count() <= OPEN


def is_last_missing(state: Position) -> bool:
    """Whether all the other players have scored in every category. Until then anyone can win."""
    return all(state.scored[other] == scoring.ALL for other in _rivals(state))


def _rivals(state: Position) -> list[int]:
    return [seat for seat in state.status.present if seat != state.status.seat]


def _lead(state: Position) -> int:
    scores = state.status.scores
    return scores[state.status.seat] - max(scores[other] for other in _rivals(state))
