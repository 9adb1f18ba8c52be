"""The base class of every screen, and the way back from a page about a game."""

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
    """One screen of the app. It is made on arriving at an address, and lasts until leaving it.

    A `Refusal` raised while it is made, such as `BadSave`, is shown in its place.
    """

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        """For `#/rules/killer?rolls=3`, `name` is "killer" and `query` is {"rolls": "3"}."""
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Node: ...

    def layout(self) -> str:
        """The classes of the frame round the screen."""
        return ""

    def side(self) -> Side:
        """The side of the table that dialogs face."""
        return "bottom"

    def mid_game(self) -> bool:
        """Whether to keep the screen awake."""
        return False

    def is_for_shaking(self) -> bool:
        """Whether a shake throws the dice here, whatever the setting says."""
        return False

    def open_game(self) -> OpenGame | None:
        """The game that is being played on this screen, or None."""
        return None

    def can_be_kept(self) -> bool:
        """Whether the page shows only what is saved, and what the whole table may see."""
        return False

    def storage_changed(self) -> None:
        """Respond after another tab has written to the store."""

    def changed_elsewhere(self) -> None:
        """Catch up after a change to a game was refused because another tab changed it first."""
        self.app.reopen()


def way_back(match: Match, query: Query) -> str:
    """The route back from a game's page: the table if opened there or unfinished, else History."""
    at_the_table = query.get("from") == "game" or not match.winners
    return f"#/{'game' if at_the_table else 'history'}/{match.notes.id}"
