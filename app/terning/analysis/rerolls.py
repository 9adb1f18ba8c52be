"""What holding dice and rerolling the rest is worth, given the worth of every final hand.

A hand is all the dice and a hold is any number of them. Rolling several dice is the same as
rolling them one at a time, so a hold is worth the mean of the six holds that are one die larger.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from terning.engine.dice import FACES, Dice


class Rerolls:
    """Index tables for one number of dice. Lists of worths follow `hands` or `holds`."""

    def __init__(self, size: int) -> None:
        # The largest first: the hands lead, so a hand has the same index in both kinds of list.
        self.holds: tuple[Dice, ...] = tuple(
            hold
            for count in range(size, -1, -1)
            for hold in combinations_with_replacement(FACES, count)
        )
        self.hands = tuple(hold for hold in self.holds if len(hold) == size)
        self.index = {hold: place for place, hold in enumerate(self.holds)}
        # For each hold that is not a hand: the six holds that one more die can make of it.
        self.larger = tuple(
            tuple([self.index[tuple(sorted((*hold, face)))] for face in FACES])
            for hold in self.holds[len(self.hands) :]
        )

    def hold_worths(self, hand_worths: Sequence[float]) -> list[float]:
        """The worth of every hold just before one roll. The last is that of rolling all."""
        worths = list(hand_worths)
        for a, b, c, d, e, f in self.larger:
            total = worths[a] + worths[b] + worths[c] + worths[d] + worths[e] + worths[f]
            worths.append(total / 6)
        return worths

    def hand_worths(self, stop: Sequence[float], hold_worths: Sequence[float]) -> list[float]:
        """The worth of every hand: the better of stopping and its best hold."""
        hands = len(self.hands)
        best = [*stop, *hold_worths[hands:]]
        # From the smallest hold up, each offers its best to the holds that contain it.
        for place in range(len(best) - 1, hands - 1, -1):
            worth = best[place]
            for larger in self.larger[place - hands]:
                if worth > best[larger]:
                    best[larger] = worth
        return best[:hands]

    def turn(
        self, final: Sequence[float], rolls: int, *, may_hold: bool = True
    ) -> list[list[float]]:
        """The worth of every hold with 1, 2, ... `rolls` rolls to come, under best play.

        In `turn(...)[k]`, a hand's entry is its worth with k rerolls left, and a smaller hold's
        is its worth with k + 1 rolls to come. So `turn(...)[-1][-1]` is the worth of the turn.
        """
        stages = [self.hold_worths(final)]
        for _ in range(rolls - 1):
            if may_hold:
                hands = self.hand_worths(final, stages[-1])
            else:
                afresh = stages[-1][-1]
                hands = [worth if worth > afresh else afresh for worth in final]
            stages.append(self.hold_worths(hands))
        return stages


@cache
def rerolls(size: int) -> Rerolls:
    return Rerolls(size)
