"""Bids."""

from typing import NamedTuple

from terning.engine.dice import Dice
from terning.engine.jokers import Counting


class Bid(NamedTuple):
    """At least this many dice of this face. The higher bid is the greater tuple."""

    dice: int
    face: int

    @property
    def move(self) -> str:
        return f"bid {self.dice} {self.face}"

    @property
    def as_dice(self) -> Dice:
        return (self.face,) * self.dice

    @classmethod
    def of(cls, dice: Dice) -> "Bid":
        return cls(len(dice), dice[0])

    @classmethod
    def read(cls, move: str) -> "Bid":
        """The bid of a legal move."""
        return cls(*map(int, move.split()[1:]))


def all_bids(counting: Counting, dice: int, cups: int) -> list[Bid]:
    """Every bid with this many dice under this many cups, the lowest first."""
    most = dice + cups * counting.staircase
    return [Bid(count, face) for count in range(1, most + 1) for face in counting.faces]
