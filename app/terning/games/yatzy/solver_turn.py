"""One turn of Yatzy or Maxi Yatzy, solved for many cards at once.

A card is a bit mask of its empty boxes and the points it is short of the bonus. Every matrix
has a row for each hand or hold and a column for each card.
"""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from terning.analysis.rerolls import rerolls
from terning.analysis.tables import Progress
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import UPPER, Pad

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
# What is still to come on cards with these empty boxes, this far short of the bonus.
Rest = Callable[[Ints, Ints], Floats]

# As many cards as keep a matrix in the processor's cache.
BATCH = 256


class Stage(NamedTuple):
    """The worth of writing each hand and of each hold, with some number of rolls left over."""

    written: Floats
    holds: Floats


class Turns:
    def __init__(self, pad: Pad, *, forced: bool = False) -> None:
        self.pad, self.forced = pad, forced
        dice = rerolls(pad.dice)
        self.holds = len(dice.holds)
        # For each box: the amounts that it can give, and which of them each hand gives.
        self.amounts = [
            np.unique([pad.points(box, hand) for hand in dice.hands], return_inverse=True)
            for box in range(len(pad.boxes))
        ]
        self.hands = len(dice.hands)
        # For each size of hold, largest first: its rows, and the rows one die larger or smaller.
        self.larger: list[tuple[slice, Ints]] = []
        self.smaller: list[tuple[slice, Ints]] = []
        for size, group in groupby(dice.holds, len):
            holds = list(group)
            rows = slice(dice.index[holds[0]], dice.index[holds[-1]] + 1)
            if size < pad.dice:
                larger = dice.larger[rows.start - self.hands : rows.stop - self.hands]
                self.larger.append((rows, np.array(larger).T))
            if size:
                smaller = [[dice.index[h[:i] + h[i + 1 :]] for h in holds] for i in range(size)]
                self.smaller.append((rows, np.array(smaller)))

    def worth(self, empty: Ints, short: Ints, rest: Rest) -> Floats:
        """The worth of these cards before a turn of three rolls, under best play."""
        found = np.empty(len(empty), np.float32)
        for start in range(0, len(empty), BATCH):
            batch = slice(start, start + BATCH)
            written = self.written(empty[batch], short[batch], rest)
            holds = self.before_roll(written)
            for _ in range(ROLLS - 1):
                holds = self.before_roll(self.after_roll(written, holds))
            found[batch] = holds[-1]
        return found

    def stages(
        self, empty: Ints, short: Ints, rest: Callable[[int], Rest], rolls: int
    ) -> list[Stage]:
        """A turn's stages, from its last roll back. `rest` is given the rolls left over."""
        stages: list[Stage] = []
        for unused in range(rolls):
            hands = written = self.written(empty, short, rest(unused))
            if stages:
                hands = self.after_roll(written, stages[-1].holds.copy())
            stages.append(Stage(written, self.before_roll(hands)))
        return stages

    def writable(self, empty: Ints) -> Ints:
        return empty & -empty if self.forced else empty

    def written(self, empty: Ints, short: Ints, rest: Rest) -> Floats:
        """The worth of every hand in its best box."""
        writable = self.writable(empty)
        best = np.full((self.hands, len(empty)), -np.inf, np.float32)
        for box, (amounts, given) in enumerate(self.amounts):
            allowed = writable >> box & 1
            if allowed.any():
                points = amounts[:, None]
                short_after = np.maximum(short - points, 0) if box < UPPER else short
                worths = np.where(allowed, points + rest(empty & ~(1 << box), short_after), -np.inf)
                np.maximum(best, worths.astype(np.float32)[given], out=best)
        return best

    def before_roll(self, hands: Floats) -> Floats:
        """The worth of every hold. The last row is that of rolling all the dice."""
        holds = np.empty((self.holds, hands.shape[1]), np.float32)
        holds[: self.hands] = hands
        for rows, larger in self.larger:
            total = holds[larger[0]]
            for others in larger[1:]:
                total += holds[others]
            holds[rows] = total / len(larger)
        return holds

    def after_roll(self, written: Floats, holds: Floats) -> Floats:
        """The worth of every hand that may be written or rerolled. Overwrites `holds`."""
        holds[: self.hands] = written
        for rows, smaller in reversed(self.smaller):
            for others in smaller:
                np.maximum(holds[rows], holds[others], out=holds[rows])
        return holds[: self.hands]


def solve_free(pad: Pad, bonus: int, width: int, progress: Progress) -> Floats:
    """The worth of every card in free order, by [empty boxes, 0 to `width` - 1 points short]."""
    turns, masks = Turns(pad), np.arange(1 << len(pad.boxes))
    table = np.zeros((len(masks), width), np.float32)
    table[0, 0] = bonus
    # A turn fills a box, so the cards with the fewest empty boxes come first.
    counts = np.bitwise_count(masks)
    for count in range(1, len(pad.boxes) + 1):
        level = masks[counts == count]
        empty, short = cards(level, width)
        table[empty, short] = turns.worth(empty, short, lambda e, s: table[e, s])
        progress(float(np.mean(counts <= count)))
    return table


def cards(masks: Ints, width: int) -> tuple[Ints, Ints]:
    """Each of these masks at every distance from the bonus."""
    return np.repeat(masks, width), np.tile(np.arange(width), len(masks))


def fixed_point(values: Floats, scale: int) -> NDArray[np.uint16]:
    steps = np.rint(values * scale)
    if steps.min() < 0 or steps.max() > 0xFFFF:
        raise OverflowError("A value does not fit in 16 bits.")
    return steps.astype("<u2")
