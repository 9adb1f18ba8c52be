"""Killer on Home, and the way to its parts."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from terning.analysis.strategy import Strategy
    from terning.analysis.tables import Solver
    from terning.analysis.trainer import Trainer
    from terning.games.killer.rules import Killer, Position
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class KillerListing(Listing["Position"]):
    key = "killer"
    title = Translatable("Killer")
    blurb = Translatable("Score while you can, then close")
    dice = (3, 3, 6, 6)
    players = range(2, 6)
    minutes = 30

    def rules(self) -> "type[Killer]":
        from terning.games.killer.rules import Killer

        return Killer

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.killer.strategy import KillerStrategy

        return KillerStrategy(self.rules()(options))

    def trainer(self, options: Options) -> "Trainer[Position]":
        from terning.games.killer.trainer import KillerTrainer

        return KillerTrainer(self.rules()(options))

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.killer.rule_book import KillerRuleBook

        return KillerRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.killer.view import KillerView

        return KillerView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.killer.explainer import KillerExplainer

        return KillerExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.killer.lesson import LESSON

        return LESSON

    def solvers(self) -> "Mapping[str, Solver]":
        from terning.games.killer.solver import TABLES

        return TABLES
