"""What a cup of dice counts towards a face, with jokers and staircases."""

from typing import NamedTuple

from terning.engine.dice import FACES, Dice

JOKER = 1


class Counting(NamedTuple):
    """The house rules that decide what a cup counts."""

    ones_wild: bool = True
    staircase: bool = True

    @property
    def faces(self) -> Dice:
        """The faces that may be bid."""
        return FACES[self.ones_wild :]

    def is_staircase(self, cup: Dice) -> bool:
        return self.staircase and bool(cup) and cup == FACES[: len(cup)]

    def is_joker(self, die: int) -> bool:
        return self.ones_wild and die == JOKER

    def in_cup(self, cup: Dice, face: int) -> int:
        """How many dice of this face a cup counts as."""
        if self.is_staircase(cup):
            return len(cup) + 1
        return sum(die == face or self.is_joker(die) for die in cup)
