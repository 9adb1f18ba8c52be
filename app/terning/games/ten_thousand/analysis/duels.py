"""The two-player tables: which there are, and how a chance is stored in them."""

import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import asin, pi, sqrt, tan
from operator import sub

from terning.analysis import tables
from terning.engine.options import Options
from terning.games.ten_thousand.rules import American, TenThousand

# A table has a row for each score of the player to move, and a column for the other's.
SIZE = 200
# A chance is stored as the angle whose sine it is the square of, which keeps long odds apart.
RIGHT_ANGLE = 65535

RULES: dict[str, Options] = {
    "ten-thousand": {},
    "ten-thousand-last-round": {TenThousand.last_round.name: True},
    "ten-thousand-exact": {TenThousand.exact.name: True},
    **{f"ten-thousand-entry-{n}": {TenThousand.entry.name: n} for n in (0, 500, 750, 1500)},
    "farkle": American.resolve({}),
}


def rules_of(name: str) -> TenThousand:
    return TenThousand(RULES[name])


def table_for(game: TenThousand) -> str | None:
    return next((name for name in RULES if rules_of(name).options == game.options), None)


class Duel:
    def __init__(self, angles: Sequence[int], size: int = SIZE) -> None:
        self._angles, self._size = angles, size

    def odds(self, mover: int, other: int) -> float:
        """The odds (wins for each loss) of the player about to start a turn."""
        return tan(self._angles[mover * self._size + other] * (pi / 2 / RIGHT_ANGLE)) ** 2


def angles_of(chances: Iterable[float]) -> list[int]:
    angles = (round(asin(sqrt(min(max(each, 0), 1))) / (pi / 2) * RIGHT_ANGLE) for each in chances)
    return [min(max(each, 1), RIGHT_ANGLE - 1) for each in angles]


def packed(angles: Sequence[int]) -> bytes:
    """Angles in a form that compresses well: the differences between them."""
    return array("i", map(sub, angles, [0, *angles])).tobytes()


def unpacked(data: bytes, size: int) -> tuple[Duel, bytes]:
    """The table that `packed` gave, and whatever follows it."""
    end = size * size * array("i").itemsize
    return Duel(array("H", accumulate(array("i", data[:end]))), size), data[end:]


@lru_cache(maxsize=4)
def duel(name: str) -> Duel:
    angles = array("H", tables.read(name))
    if sys.byteorder == "big":
        angles.byteswap()
    return Duel(angles)
