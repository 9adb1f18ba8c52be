"""One turn of Yatzy or Maxi Yatzy, solved from what each way to end it is worth."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from terning.analysis.rerolls import rerolls
from terning.engine.dice import Dice, selections, spell
from terning.engine.hand import Hand
from terning.games.yatzy.scoring import Pad

# For each box that may be written: the worth of writing each of its amounts there.
Entries = Mapping[int, Mapping[int, float]]


@cache
def column(pad: Pad, box: int) -> list[int]:
    """The points in this box of every hand."""
    return [pad.points(box, hand) for hand in rerolls(pad.dice).hands]


class Plan:
    """Best play for one turn, worked out as far as it is asked for.

    `entries` is given the rolls left over. If they do not matter, let it return one same object.
    """

    def __init__(self, pad: Pad, entries: Callable[[int], Entries]) -> None:
        self.pad, self.dice = pad, rerolls(pad.dice)
        self._entries = cache(entries)
        self._in_best_box: tuple[Entries, list[float]] = ({}, [])
        self._holds: list[list[float]] = []

    def entries(self, dice: Dice, rolls_left: int) -> dict[int, float]:
        """The worth of writing these dice in each box."""
        entries = self._entries(rolls_left)
        return {box: worths[self.pad.points(box, dice)] for box, worths in entries.items()}

    def moves(self, hand: Hand, carried: int) -> dict[str, float]:
        """The worth of every move at a decision, when writing leaves `carried` rolls over."""
        entries = self.entries(hand.dice, carried)
        worths = {self.pad.spell(box): worth for box, worth in entries.items()}
        for held in reversed(selections(hand.dice)[:-1]) if hand.rolls_left else ():
            worths[spell("keep", held)] = self.hold(held, hand.rolls_left)
        return worths

    def solving(self, rolls_left: int) -> Iterator[None]:
        """Solve the turn for this many rolls, with a pause after each."""
        while len(self._holds) < rolls_left:
            self.hold((), len(self._holds) + 1)
            yield

    def hold(self, held: Dice, rolls_left: int) -> float:
        """The worth of rolling all but these dice."""
        while len(self._holds) < rolls_left:
            hands = self._written(self._entries(len(self._holds)))
            if self._holds:
                hands = self.dice.hand_worths(hands, self._holds[-1])
            self._holds.append(self.dice.hold_worths(hands))
        return self._holds[rolls_left - 1][self.dice.index[held]]

    def _written(self, entries: Entries) -> list[float]:
        """The worth of every hand in its best box."""
        if entries is not self._in_best_box[0]:
            columns = [map(entries[box].__getitem__, column(self.pad, box)) for box in entries]
            self._in_best_box = entries, list(map(max, zip(*columns, strict=True)))
        return self._in_best_box[1]
