"""What is still to come on a Yatzy or Maxi Yatzy card, read from the solvers' tables.

A card is a bit mask of its empty boxes and the points it is short of the bonus. Its worth counts
the bonus as paid at the end, so it includes one already earned. docs/internals/strategy.md has the
formats.
"""

from collections.abc import Sequence
from typing import Protocol

from terning.analysis import tables
from terning.games.yatzy.rules import PadGame
from terning.games.yatzy.scoring import MAXI, UPPER, YATZY, Pad, Scorecard, empty_boxes

# Entries are 16-bit, in steps of 1/FINE of a point. Maxi's large table has steps of 1/COARSE.
FINE, COARSE = 128, 16
# A chance is stored in thousandths.
CERTAIN = 1000
UPPER_MASKS = 1 << UPPER
# How many distances from the bonus a table covers, from 0 up.
WIDTHS = {YATZY: 64, MAXI: 85}

YATZY_BONUS = 50
FORCED_BONUS = 100
MAXI_BONUSES = (50, 75, 100)
MAXI_LOWER = len(MAXI.boxes) - UPPER


class Prospects(Protocol):
    exact: bool

    def rest(self, empty: int, short: int) -> float:
        """The points still to come before a turn, if rolls cannot be saved."""

    def bonus_chance(self, empty: int, short: int) -> float:
        """About how often best play earns the bonus."""


def mask_of(card: Scorecard) -> int:
    return sum(1 << box for box in empty_boxes(card))


def _entries(name: str) -> Sequence[int]:
    return memoryview(tables.read(name)).cast("H")


class FreeYatzy:
    """Yatzy's prospects in free order. Solved for a bonus of 50 on any line; others are scaled."""

    def __init__(self, bonus: int) -> None:
        self.entries = _entries("yatzy")
        self.share = bonus / YATZY_BONUS
        self.exact = bonus in (0, YATZY_BONUS)

    def rest(self, empty: int, short: int) -> float:
        lower, upper = divmod(empty, UPPER_MASKS)
        stride = 1 << len(YATZY.boxes) - UPPER
        first = upper * WIDTHS[YATZY] * stride + lower
        earned, *drops = self.entries[first : first + short * stride + 1 : stride]
        plain = earned / FINE - YATZY_BONUS
        return plain + self.share * (YATZY_BONUS - sum(drops) / FINE)

    def bonus_chance(self, empty: int, short: int) -> float:
        lower, upper = divmod(empty, UPPER_MASKS)
        row = lower.bit_count() * UPPER_MASKS + upper
        return _entries("yatzy-bonus")[row * WIDTHS[YATZY] + short] / CERTAIN


class FreeMaxi:
    """Maxi Yatzy's prospects in free order: solved with no bonus, plus a fit of what it adds."""

    exact = False

    def __init__(self, bonus: int) -> None:
        self.plain = _entries("maxi-yatzy")
        self.added = _entries("maxi-yatzy-bonus")
        self.plane = min(range(len(MAXI_BONUSES)), key=lambda i: abs(MAXI_BONUSES[i] - bonus))
        self.share = bonus / MAXI_BONUSES[self.plane]

    def rest(self, empty: int, short: int) -> float:
        return self.plain[empty] / COARSE + self.share * self._added(self.plane, empty, short)

    def bonus_chance(self, empty: int, short: int) -> float:
        """The chance of the bonus, from how much a larger bonus raises the card's worth."""
        low, high = max(self.plane - 1, 0), min(self.plane + 1, len(MAXI_BONUSES) - 1)
        rise = self._added(high, empty, short) - self._added(low, empty, short)
        return min(max(rise / (MAXI_BONUSES[high] - MAXI_BONUSES[low]), 0), 1)

    def _added(self, plane: int, empty: int, short: int) -> float:
        lower, upper = divmod(empty, UPPER_MASKS)
        row = (plane * (MAXI_LOWER + 1) + lower.bit_count()) * UPPER_MASKS + upper
        return self.added[row * WIDTHS[MAXI] + short] / FINE


class Forced:
    """The prospects in forced order. Best play is the same for any bonus, so scaling is exact."""

    exact = True

    def __init__(self, key: str, pad: Pad, bonus: int) -> None:
        self.entries = memoryview(tables.read(f"{key}-forced")).cast("f")
        self.width = WIDTHS[pad]
        self.share = bonus / FORCED_BONUS

    def rest(self, empty: int, short: int) -> float:
        plain, with_bonus = self._both(empty, short)
        return plain + self.share * (with_bonus - plain)

    def bonus_chance(self, empty: int, short: int) -> float:
        plain, with_bonus = self._both(empty, short)
        return min(max((with_bonus - plain) / FORCED_BONUS, 0), 1)

    def _both(self, empty: int, short: int) -> Sequence[float]:
        place = 2 * (empty.bit_count() * self.width + short)
        return self.entries[place : place + 2]


def prospects_for(game: PadGame) -> Prospects:
    # The tables are solved for groups of different faces.
    pad = game.pad._replace(same_faces=False)
    if game.forced:
        return Forced(game.key, pad, game.bonus)
    return FreeYatzy(game.bonus) if pad == YATZY else FreeMaxi(game.bonus)
