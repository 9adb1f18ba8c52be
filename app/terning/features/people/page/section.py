"""One part of a person's page."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from terning.features.records.careers import Career
from terning.storage.people import Person
from terning.storage.summaries import GameSummary
from terning.ui.actions import Tappable
from terning.ui.shell import Shell
from terning.ui.tags import Node


class Subject(NamedTuple):
    """Whom the page is about."""

    person: Person
    # The key of the game that the page is narrowed to, or "" for all.
    game: str
    # This person's results in it.
    career: Career
    # Everyone's finished games, newest first.
    finished: list[GameSummary]


class Section(Tappable, ABC):
    """A part of the page that gets its taps. It is rebuilt when the games or the choice change."""

    def __init__(self, app: Shell, subject: Subject) -> None:
        self.app, self.subject = app, subject

    @abstractmethod
    def draw(self) -> Node:
        """Cards for the page's grid, or nothing. A card of the kind "wide" gets a whole row."""

    def close(self) -> None:
        """Stop any work in the background."""
