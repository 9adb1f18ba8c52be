"""What the registry needs from a game's folder."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Generic

from terning.engine.dice import Dice
from terning.engine.errors import Refusal, Translatable
from terning.engine.game import Game, S
from terning.engine.options import Options

if TYPE_CHECKING:
    from terning.analysis.strategy import Strategy
    from terning.analysis.tables import Solver
    from terning.analysis.trainer import Trainer
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class Listing(ABC, Generic[S]):
    """What Home shows of a game, and its parts, which all work on positions of type `S`.

    Each method imports its part when it is called, so a game costs nothing until it is opened.
    """

    key: str
    title: Translatable
    blurb: Translatable
    dice: Dice
    # The rules' `seats`, repeated here so that Home need not import them.
    players: range
    # Roughly how long three or four people take. None for a tool, which is no contest.
    minutes: int | None

    @abstractmethod
    def rules(self) -> type[Game[S]]: ...

    def strategy(self, options: Options) -> "Strategy[S]":
        """Every game has one, unless it `only_keeps_score`."""
        raise Refusal("This pad only keeps score, so there are no moves to judge.")

    def trainer(self, options: Options) -> "Trainer[S] | None":
        """Without one a game still has drills, but no named habits and no rule of thumb."""
        return None

    @abstractmethod
    def rule_book(self, options: Options) -> "RuleBook[S]": ...

    @abstractmethod
    def view(self, options: Options) -> "View[S]": ...

    @abstractmethod
    def explainer(self, options: Options) -> "Explainer[S]": ...

    @abstractmethod
    def lesson(self) -> "Lesson": ...

    def solvers(self) -> "Mapping[str, Solver]":
        """What builds each of the files in the game's `tables/`. Host side only."""
        return {}
