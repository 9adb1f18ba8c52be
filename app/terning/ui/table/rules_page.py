"""What a game gives its rules page."""

from collections.abc import Sequence
from typing import NamedTuple

from terning.ui.tags import Node


class RulesPage(NamedTuple):
    # What the game is about, for someone who has never seen it.
    about: str
    cards: Node
    # What we chose where tables disagree.
    rulings: Sequence[str] = ()
