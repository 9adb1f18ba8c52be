"""Meyer on Home, and the way to its parts."""

from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from collections.abc import Mapping

    from terning.analysis.strategy import Strategy
    from terning.analysis.tables import Solver
    from terning.analysis.trainer import Trainer
    from terning.games.cup.position import Position
    from terning.games.meyer.rules import Meyer
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class MeyerListing(Listing["Position"]):
    key = "meyer"
    title = Translatable("Meyer")
    blurb = Translatable("Denmark's bluffing game")
    dice = (3, 1)
    players = range(2, 11)
    minutes = 15

    def rules(self) -> "type[Meyer]":
        from terning.games.meyer.rules import Meyer

        return Meyer

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.meyer.strategy import strategy_for_style

        return strategy_for_style(self.rules()(options))

    def trainer(self, options: Options) -> "Trainer[Position]":
        from terning.games.cup.trainer import BluffingTrainer

        return BluffingTrainer(self.rules()(options))

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.meyer.rule_book import MeyerRuleBook

        return MeyerRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.meyer.view import MeyerView

        return MeyerView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.meyer.explainer import MeyerExplainer

        return MeyerExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.meyer.lesson import LESSON

        return LESSON

    def solvers(self) -> "Mapping[str, Solver]":
        from terning.games.cup.solver import tables_for

        return tables_for(self.rules()({}))
