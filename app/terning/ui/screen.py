"""What the app asks of a screen and of a dialog."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from htpy import Node

from terning.ui import tags as h
from terning.ui.parts import button, row
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.ui.app import App

Query = Mapping[str, str]
Handler = Callable[..., object]


class Notice(NamedTuple):
    """A line at the edge of the screen, perhaps with a button."""

    text: str
    offer: str = ""
    accept: Callable[[], object] | None = None


class Tappable:
    def handler(self, verb: str) -> Handler | None:
        """`data-do="pick 3"` calls `do_pick("3")`; the page is drawn again afterwards."""
        found: Handler | None = getattr(self, f"do_{verb}", None)
        return found


class Screen(Tappable, ABC):
    """Lives from arriving at an address until leaving it.

    A `Refusal` raised while it is made, such as `BadSave`, is shown in its place.
    """

    def __init__(self, app: "App", name: str, query: Query) -> None:
        """For `#/rules/killer?rolls=3`, the name is "killer" and the query {"rolls": "3"}."""
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Node: ...

    def mid_game(self) -> bool:
        """Whether to keep the screen awake."""
        return False

    def storage_changed(self) -> None:
        """Another tab has written to the store."""


class Dialog(Tappable, ABC):
    """Shown over a screen, which gets the taps that the dialog has no handler for."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Node: ...


class Question(Dialog):
    def __init__(self, app: "App", title: str, detail: str, yes: str, then: Callable[[], object]):
        super().__init__(app)
        self._title, self._detail, self._yes, self._then = title, detail, yes, then

    def title(self) -> str:
        return self._title

    def draw(self) -> Node:
        answers = row(button(_("Cancel"), "close"), button(self._yes, "yes", kind="main"))
        return [self._detail and h.p[self._detail], answers]

    def do_yes(self) -> None:
        self.app.do_close()
        self._then()
