"""What a game must provide for "Why?". Every figure in an answer comes from the rules in force."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from terning.engine.dice import Dice
from terning.engine.events import Event, Events
from terning.engine.game import S
from terning.engine.hand import H, Hand, HandGame
from terning.ui.table.view import Scene, View
from terning.ui.table.winning import ending_words
from terning.ui.words import _, ngettext

Names = Sequence[str]


class Reason(NamedTuple):
    """A part of an answer: a sentence or two, perhaps with some dice and their points."""

    words: str
    dice: Dice = ()
    points: int | None = None


class Explainer(ABC, Generic[S]):
    """Answers "Why?" for one game. It is given only what the whole table may see."""

    def __init__(self, view: View[S]) -> None:
        self.view, self.game = view, view.game

    @abstractmethod
    def position(self, scene: Scene[S]) -> Iterable[Reason]:
        """What the dice give, and every rule that would refuse a move just now."""

    @abstractmethod
    def played(self, names: Names, before: S, events: Events) -> Iterable[Reason]:
        """What one move of a finished turn did to the score."""

    def prospects(self, scene: Scene[S], move: str) -> Iterable[Reason]:
        """What a legal decision risks and may gain. Without a roll, that is what it does."""
        status, events, _refusal = self.view.try_move(scene, move)
        yield from self.played(scene.names, scene.state, events)
        if ending := ending_words(status, scene.seat):
            yield Reason(ending)

    def told(self, names: Names, event: Event) -> Reason:
        """An event as a reason, in the same words as on the felt."""
        return Reason(self.view.tell(event, names[event.seat]))


def how_often(chance: float) -> str:
    """A chance such as "28 times in 100". Only a certainty is "never" or "every time"."""
    if round(chance, 9) in (0, 1):
        return _("every time") if round(chance) else _("never")
    count = round(100 * chance)
    if count in (0, 100):
        return _("nearly every time") if count else _("less than once in 100")
    return ngettext("{count} time in 100", "{count} times in 100", count)


def sum_words(dice: Dice) -> str:
    return "\u00a0+\u00a0".join(map(str, dice))


def rerolling(rules: HandGame[H], hand: Hand) -> Reason:
    """Whether and how dice that lie on the table may be rolled again."""
    if not hand.rolls_left:
        return Reason(_("This turn's rolls are used up, so the dice must be written."))
    if not rules.may_hold:
        return Reason(_("At this table you must roll all five dice again."))
    return Reason(
        ngettext(
            "You may roll once more. Hold the dice you like, but not all.",
            "You may roll {count} more times. Hold the dice you like, but not all.",
            hand.rolls_left,
        )
    )
