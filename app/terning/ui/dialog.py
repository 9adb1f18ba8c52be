"""Dialogs, which cover a screen, and notices, which show at its edge."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Tappable
from terning.ui.parts import button, row
from terning.ui.tags import Node
from terning.ui.words import _

YES = Action("yes")


class Notice(NamedTuple):
    """A line at the edge of the screen, perhaps with a button."""

    text: str
    offer: str = ""
    accept: Callable[[], object] | None = None


class Dialog(Tappable, ABC):
    """A box shown over a screen. The screen gets the taps that the dialog has no handler for."""

    # Whether closing it would lose something, so that a tap beside it must not. It is set as soon
    # as anything in the dialog is tapped or typed in.
    holds_work = False

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Node: ...

    def interrupted(self) -> Notice | None:
        """What to tell a player who goes to another screen with this dialog open."""
        return None


class Question(Dialog):
    def __init__(self, title: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        self._title, self._detail, self._yes, self._then = title, detail, yes, then

    def title(self) -> str:
        return self._title

    def draw(self) -> Node:
        answers = row(button(_("Cancel"), CLOSE()), button(self._yes, YES(), kind="main"))
        return [self._detail and h.p[self._detail], answers]

    @YES.handler
    def agree(self) -> None:
        self._then()


class Explanation(Dialog):
    """A dialog with only something to read. Its title and content are made anew at each drawing."""

    def __init__(self, content: Callable[[], tuple[str, Node]]) -> None:
        self._content = content

    def title(self) -> str:
        return self._content()[0]

    def draw(self) -> Node:
        return self._content()[1]
