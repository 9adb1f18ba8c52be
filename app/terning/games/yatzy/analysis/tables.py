"""What is still to come on a Yatzy or Maxi Yatzy card, read from the solvers' tables.

A card is a bit mask of its empty boxes and the points it is short of the bonus. Its worth counts
the bonus as paid at the end, so it includes one already earned. docs/strategy/yatzy.md has the
formats.
"""

from collections.abc import Sequence
from typing import Protocol

from terning.advice import tables
from terning.games.yatzy.rules import PadGame
from terning.games.yatzy.scoring import MAXI, UPPER, YATZY, Pad

# Entries are 16-bit, in steps of 1/FINE of a point. Maxi's large table has steps of 1/COARSE.
FINE, COARSE = 128, 16
UPPER_MASKS = 1 << UPPER
# How many distances from the bonus a table covers, from 0 up.
WIDTHS = {YATZY: 64, MAXI: 85}

YATZY_BONUS = 50
FORCED_BONUS = 100
MAXI_BONUSES = (50, 75, 100)
MAXI_LOWER = len(MAXI.boxes) - UPPER
MOST_SAVED = 2 * len(MAXI.boxes)
# The boxes that saved rolls are spent on. They tend to be left for last, and compete for them.
_HARD = ("fives", "sixes", "three-pairs", "five-alike", "full-straight", "villa", "tower", "yatzy")
HARD = sum(1 << MAXI.boxes.index(name) for name in _HARD)
POWERS = (0.25, 0.5, 1.0)
# Saved rolls are valued by a weight for each empty box, one for the number of hard boxes
# squared, and three for each power of the bonus's odds.
WEIGHTS = len(MAXI.boxes) + 1 + 3 * len(POWERS)


class Prospects(Protocol):
    exact: bool

    def rest(self, empty: int, short: int) -> float:
        """The points still to come before a turn, if rolls cannot be saved."""


def _entries(name: str) -> Sequence[int]:
    return memoryview(tables.read(name)).cast("H")


class FreeYatzy:
    """Solved for a bonus of 50 on any line. Another bonus scales what the 50 adds."""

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


class FreeMaxi:
    """The boxes solved without a bonus, plus a fitted guess at what the bonus adds."""

    exact = False

    def __init__(self, bonus: int) -> None:
        self.plain = _entries("maxi-yatzy")
        self.added = _entries("maxi-yatzy-bonus")
        self.plane = min(range(len(MAXI_BONUSES)), key=lambda i: abs(MAXI_BONUSES[i] - bonus))
        self.share = bonus / MAXI_BONUSES[self.plane]

    def rest(self, empty: int, short: int) -> float:
        lower, upper = divmod(empty, UPPER_MASKS)
        row = (self.plane * (MAXI_LOWER + 1) + lower.bit_count()) * UPPER_MASKS + upper
        added = self.added[row * WIDTHS[MAXI] + short]
        return self.plain[empty] / COARSE + self.share * added / FINE


class Forced:
    """With no choice of box the best play is the same for any bonus, so scaling is exact."""

    exact = True

    def __init__(self, key: str, pad: Pad, bonus: int) -> None:
        self.entries = memoryview(tables.read(f"{key}-forced")).cast("f")
        self.width = WIDTHS[pad]
        self.share = bonus / FORCED_BONUS

    def rest(self, empty: int, short: int) -> float:
        place = 2 * (empty.bit_count() * self.width + short)
        plain, with_bonus = self.entries[place : place + 2]
        return plain + self.share * (with_bonus - plain)


def prospects_for(game: PadGame) -> Prospects:
    # The tables are solved for groups of different faces.
    pad = game.pad._replace(same_faces=False)
    if game.forced:
        return Forced(game.key, pad, game.bonus)
    return FreeYatzy(game.bonus) if pad == YATZY else FreeMaxi(game.bonus)


class SavedRolls:
    """A fitted guess at what being allowed to save rolls adds to a Maxi Yatzy card."""

    def __init__(self, game: PadGame) -> None:
        self.weights = memoryview(tables.read("maxi-yatzy-saved")).cast("f")
        self.first_row = game.forced * (len(MAXI.boxes) + 1)
        self.bonus = game.bonus

    def added(self, empty: int, at_risk: float, saved: int) -> float:
        """`at_risk` is how much more the card would be worth with its bonus earned."""
        first = ((self.first_row + empty.bit_count()) * (MOST_SAVED + 1) + saved) * WEIGHTS
        row, boxes = self.weights[first : first + WEIGHTS], len(MAXI.boxes)
        hard, upper = (empty & HARD).bit_count(), (empty % UPPER_MASKS).bit_count()
        added: float = sum([row[box] for box in range(boxes) if empty >> box & 1])
        added += row[boxes] * hard**2
        if upper and 0 < at_risk < self.bonus:
            odds = 1 - at_risk / self.bonus
            for place, power in enumerate(POWERS):
                alone, by_hard, by_upper = row[boxes + 1 + place :: len(POWERS)]
                added += (alone + by_hard * hard + by_upper / upper) * at_risk * odds**power
        return added
