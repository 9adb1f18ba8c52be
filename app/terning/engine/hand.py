"""A turn of rolling, holding, rerolling and writing, as in Killer and Yatzy."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, Protocol, Self, TypeVar

from terning.engine.dice import Dice, read_dice, read_roll, selections, spell, without
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Game, Outcome, Verb
from terning.engine.status import Status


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
        """All the dice. Raises `IllegalMove` if some have yet to be rolled."""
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


class HandState(Protocol):
    @property
    def status(self) -> Status: ...

    @property
    def hand(self) -> Hand: ...

    def _replace(self, *, status: Status = ..., hand: Hand = ...) -> Self: ...


H = TypeVar("H", bound=HandState)


class Wrote(Kind):
    # Dice went into the box that the event names.
    ENTRY = "entry"
    # How a turn ends that scored. One that did not is a bust.
    POINTS = "write"


class HandGame(Game[H]):
    """A game whose turn is `roll`, `keep` and `write`, or with real dice `final` and `write`."""

    @abstractmethod
    def ways_to_write(self, state: H) -> list[str]:
        """The legal `write` moves, once all the dice lie on the table."""

    @abstractmethod
    def spell_entries(self, events: Events) -> str:
        """The `write` move that caused these events."""

    @abstractmethod
    def _write(self, state: H, words: list[str]) -> Outcome[H]: ...

    @property
    def head_starts(self) -> range:
        return range(1, 201)

    @property
    def may_hold(self) -> bool:
        """Whether a reroll may leave some of the dice as they are."""
        return True

    def verbs(self) -> Mapping[str, Verb[H]]:
        return {"roll": self._roll, "keep": self._keep, "final": self._final, "write": self._write}

    def to_roll(self, state: H) -> int:
        return state.hand.to_roll

    def on_the_table(self, state: H) -> Dice:
        return state.hand.dice

    def between_turns(self, state: H) -> bool:
        return not state.hand.touched

    def decisions(self, state: H) -> list[str]:
        if state.hand.to_roll:
            return []
        return state.hand.keeps()[: None if self.may_hold else 1] + self.ways_to_write(state)

    def as_entered(self, before: H, events: Events) -> list[str]:
        return [spell("final", before.hand.dice), self.spell_entries(events)]

    def _roll(self, state: H, words: list[str]) -> Outcome[H]:
        return self._thrown("roll", state, state.hand.roll(words))

    def _final(self, state: H, words: list[str]) -> Outcome[H]:
        return self._thrown("final", state, state.hand.final(words))

    def _keep(self, state: H, words: list[str]) -> Outcome[H]:
        hand = state.hand.keep(words)
        if hand.held and not self.may_hold:
            raise IllegalMove("At this table you must roll all five dice again.")
        kept = Event(Common.KEEP, state.status.seat, dice=hand.held)
        return spell("keep", hand.held), state._replace(hand=hand), (kept,)

    def _thrown(self, verb: str, state: H, hand: Hand) -> Outcome[H]:
        rolled = Event(Common.ROLL, state.status.seat, dice=hand.thrown)
        return spell(verb, hand.thrown), state._replace(hand=hand), (rolled,)
