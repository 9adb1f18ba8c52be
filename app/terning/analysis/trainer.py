"""What a game provides for training: the names of bad habits, and a rule of thumb."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from terning.engine.errors import Translatable
from terning.engine.game import S


class Tip:
    """One step of a rule of thumb. The page translates it and fills in the values."""

    def __init__(self, text: Translatable, /, **values: object) -> None:
        self.text, self.values = text, values


class Figures(NamedTuple):
    """The table that a rule of thumb refers to. None stands for "never"."""

    heads: Sequence[Translatable]
    rows: Sequence[Sequence[Translatable | int | None]]


class Trainer(ABC, Generic[S]):
    """The bad habits and rule of thumb for one game and its house rules. It needs no table."""

    # Each habit in plain words, by a key that is stored and so must not change its meaning.
    habits: ClassVar[Mapping[str, Translatable]]
    # How many sit at the table when the rule of thumb is measured, and in how many games.
    players, games = 2, 80

    @abstractmethod
    def habit(self, state: S, move: str, best: str) -> str | None:
        """The key of the habit shown by making this move instead of the best, if any."""

    @abstractmethod
    def tips(self) -> list[Tip]:
        """The rule of thumb, in the order in which its steps are tried."""

    def figures(self) -> Figures | None:
        return None

    @abstractmethod
    def by_the_rule(self, state: S) -> str:
        """At a decision: the move of a player who knows the tips and the figures, and no more."""
