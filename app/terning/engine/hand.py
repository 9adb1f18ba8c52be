"""A turn of rolling, holding and rerolling, as in Killer and Yatzy."""

from typing import NamedTuple

from terning.engine.dice import Dice, read_dice, read_roll, selections, spell, without
from terning.engine.errors import IllegalMove


class Hand(NamedTuple):
    size: int
    rolls_left: int
    # The dice held back from the latest reroll, and those that were thrown.
    held: Dice = ()
    thrown: Dice = ()
    touched: bool = False

    @property
    def dice(self) -> Dice:
        return tuple(sorted(self.held + self.thrown))

    @property
    def to_roll(self) -> int:
        return 0 if self.thrown else self.size - len(self.held)

    def keeps(self) -> list[str]:
        if self.to_roll or not self.rolls_left:
            return []
        return [spell("keep", dice) for dice in selections(self.dice)[:-1]]

    def all_thrown(self) -> Dice:
        """All the dice, once they lie on the table."""
        if self.to_roll:
            raise IllegalMove("Roll the dice first.")
        return self.dice

    def roll(self, words: list[str]) -> "Hand":
        if not self.to_roll:
            raise IllegalMove("The dice have been rolled. Hold some, or write them down.")
        thrown = read_roll(words, self.to_roll)
        return self._replace(thrown=thrown, rolls_left=self.rolls_left - 1, touched=True)

    def keep(self, words: list[str]) -> "Hand":
        dice, held = self.all_thrown(), read_dice(words)
        if not self.rolls_left:
            raise IllegalMove("No rolls are left.")
        if not without(dice, held):
            raise IllegalMove("Leave at least one die to roll.")
        return self._replace(held=held, thrown=())

    def final(self, words: list[str]) -> "Hand":
        if self.touched:
            raise IllegalMove("The final dice can only be given at the start of a turn.")
        return Hand(self.size, 0, thrown=read_roll(words, self.size), touched=True)
