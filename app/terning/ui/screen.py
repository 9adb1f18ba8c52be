"""What the app asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from terning.engine.match import Match
from terning.engine.notes import Side
from terning.ui.actions import Tappable
from terning.ui.shell import Shell
from terning.ui.tags import Node

Query = Mapping[str, str]


class OpenGame(NamedTuple):
    id: str
    # Goes up with every change to the game.
    changes: int


class Screen(Tappable, ABC):
    """Lives from arriving at an address until leaving it.

    A `Refusal` raised while it is made, such as `BadSave`, is shown in its place.
    """

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        """For `#/rules/killer?rolls=3`, the name is "killer" and the query {"rolls": "3"}."""
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Node: ...

    def layout(self) -> str:
        """The classes of the frame round the screen."""
        return ""

    def side(self) -> Side:
        """Whom dialogs face."""
        return "bottom"

    def mid_game(self) -> bool:
        """Whether to keep the screen awake."""
        return False

    def open_game(self) -> OpenGame | None:
        """The game that is being played here, if it is."""
        return None

    def can_be_kept(self) -> bool:
        """Whether the page shows only what is saved, and what the whole table may see."""
        return False

    def storage_changed(self) -> None:
        """Another tab has written to the store."""

    def changed_elsewhere(self) -> None:
        """A change to a game was refused, since another tab had changed it first."""
        self.app.reopen()


def way_back(match: Match, query: Query) -> str:
    """From a page about a game: to its page in History, unless it was opened from the table."""
    at_the_table = query.get("from") == "game" or not match.winners
    return f"#/{'game' if at_the_table else 'history'}/{match.notes.id}"
