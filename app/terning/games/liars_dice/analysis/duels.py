"""The layout of the tables for two players, which the solver writes and the strategy reads.

A duel is the dice of the player to move and of the other. Its record is rows of bytes, each in
proportion to how often a move is made: for each cup, the opening bids; and then for each standing
bid, memory and cup, the lift and the raises. A memory is the sizes of the last few raises, the
latest first, with 0 for the opening and before it.
"""

from functools import cache, cached_property
from itertools import accumulate, product
from math import comb

from terning.engine.jokers import Counting
from terning.games.liars_dice.scoring import all_bids

# The largest raise that the tables make, or tell from a larger one.
WIDEST = 11
TABLES = {
    Counting(ones_wild=True, staircase=True): "liars-dice",
    Counting(ones_wild=True, staircase=False): "liars-dice-no-staircase",
    Counting(ones_wild=False, staircase=True): "liars-dice-no-jokers",
    Counting(ones_wild=False, staircase=False): "liars-dice-plain",
}


class Duel:
    def __init__(self, counting: Counting, mine: int, theirs: int) -> None:
        self.counting, self.mine, self.theirs = counting, mine, theirs
        self.bids = all_bids(counting, mine + theirs, 2)
        self.cups = comb(mine + 5, 5)
        # How many raises are remembered. Fewer dice leave room, and have need, for more.
        self.remembered = 2 if mine + theirs <= 4 else 1
        if mine == theirs == 1 or not counting.staircase:
            self.remembered = 3

    def sizes(self, standing: int) -> int:
        """How many values each remembered raise can have, where this bid stands."""
        return min(standing, WIDEST) + 1

    def answers(self, standing: int) -> int:
        """How many answers this bid has: a lift, and each raise."""
        return min(len(self.bids) - standing, WIDEST + 1)

    @cached_property
    def starts(self) -> list[int]:
        """Where the answers to each standing bid begin in the record, and last its length."""
        lengths = (
            self.sizes(standing) ** self.remembered * self.cups * self.answers(standing)
            for standing in range(len(self.bids))
        )
        return list(accumulate(lengths, initial=self.cups * len(self.bids)))

    def rows(self, bids: tuple[int, ...]) -> tuple[int, int]:
        """Where the first cup's row lies after these bids, by number, and the length of a row."""
        if not bids:
            return 0, len(self.bids)
        standing, memory = bids[-1], 0
        for back in range(1, self.remembered + 1):
            size = bids[-back] - bids[-back - 1] if back < len(bids) else 0
            memory = memory * self.sizes(standing) + min(size, WIDEST)
        length = self.answers(standing)
        return self.starts[standing] + memory * self.cups * length, length


@cache
def duels(counting: Counting) -> dict[tuple[int, int], Duel]:
    """The duels in a table, in order."""
    dice = range(1, (4 if counting == Counting() else 2) + 1)
    return {pair: Duel(counting, *pair) for pair in product(dice, dice)}
