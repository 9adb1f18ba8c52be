"""The two-player tables: which there are, and how a chance is stored in them."""

import sys
from array import array
from functools import lru_cache
from math import pi, tan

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


def nearest(game: TenThousand) -> str:
    """The table that ends the game in the same way, and then scores and enters most alike."""

    def distance(name: str) -> tuple[bool, bool, int, int]:
        other = rules_of(name)
        return (
            other.exact != game.exact,
            other.last_round != game.last_round,
            sum(ours != theirs for ours, theirs in zip(game.scoring, other.scoring, strict=True)),
            abs(other.entry - game.entry),
        )

    return min(RULES, key=distance)


class Duel:
    def __init__(self, data: bytes) -> None:
        self._angles = array("H", data)
        if sys.byteorder == "big":
            self._angles.byteswap()

    def odds(self, mover: int, other: int) -> float:
        """The odds (wins for each loss) of the player about to start a turn."""
        return tan(self._angles[mover * SIZE + other] * (pi / 2 / RIGHT_ANGLE)) ** 2


@lru_cache(maxsize=4)
def duel(name: str) -> Duel:
    return Duel(tables.read(name))
