"""One turn of Yatzy or Maxi Yatzy, solved from what each way to end it is worth."""

from collections.abc import Mapping, Sequence
from functools import cache

from terning.rules.dice import Dice
from terning.rules.yatzy_pad import Pad
from terning.strategy.rerolls import rerolls

# For each box that may be written: the worth of writing each of its amounts there.
Entries = Mapping[int, Mapping[int, float]]
# Boxes, with what having 0, 1, 2 ... rolls left over adds to an entry in one of them.
Endings = Sequence[tuple[Entries, Sequence[float]]]


@cache
def column(pad: Pad, box: int) -> list[int]:
    """The points in this box of every hand."""
    return [pad.points(box, hand) for hand in rerolls(pad.dice).hands]


@cache
def amounts(pad: Pad, box: int) -> tuple[int, ...]:
    return tuple(sorted(set(column(pad, box))))


def _best(columns: list[list[float]]) -> list[float]:
    return columns[0] if len(columns) == 1 else list(map(max, *columns))


class Plan:
    """Best play for one turn, in which at least `fewest` rolls will be left over."""

    def __init__(self, pad: Pad, endings: Endings, fewest: int = 0) -> None:
        self.dice, self.endings, self.fewest = rerolls(pad.dice), endings, fewest
        self.pad = pad
        self._in_best_box: list[list[float]] = []
        self._holds: list[list[float]] = []

    def entries(self, dice: Dice, rolls_left: int) -> dict[int, float]:
        """The worth of writing these dice in each box."""
        return {
            box: worths[self.pad.points(box, dice)] + left_over[rolls_left]
            for entries, left_over in self.endings
            for box, worths in entries.items()
        }

    def hold(self, held: Dice, rolls_left: int) -> float:
        """The worth of rolling all but these dice."""
        while self.fewest + len(self._holds) < rolls_left:
            hands = self._written(self.fewest + len(self._holds))
            if self._holds:
                hands = self.dice.hand_worths(hands, self._holds[-1])
            self._holds.append(self.dice.hold_worths(hands))
        return self._holds[rolls_left - self.fewest - 1][self.dice.index[held]]

    def _written(self, rolls_left: int) -> list[float]:
        """The worth of every hand in its best box."""
        if not self._in_best_box:
            self._in_best_box = [
                _best([[*map(worths.__getitem__, column(self.pad, box))] for box, worths in boxes])
                for boxes in (entries.items() for entries, _ in self.endings)
            ]
        extras = [left_over[rolls_left] for _, left_over in self.endings]
        return _best(
            [
                [worth + extra for worth in hands] if extra else hands
                for hands, extra in zip(self._in_best_box, extras, strict=True)
            ]
        )
