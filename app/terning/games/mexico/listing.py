"""Mexico on Home, and the way to its parts."""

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
    from terning.games.mexico.rules import Mexico
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class MexicoListing(Listing["Position"]):
    key = "mexico"
    title = Translatable("Mexico")
    blurb = Translatable("Roll high, or bluff")
    dice = (2, 1)
    players = range(2, 11)
    minutes = 10

    def rules(self) -> "type[Mexico]":
        from terning.games.mexico.rules import Mexico

        return Mexico

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.mexico.strategy import strategy_for_style

        return strategy_for_style(self.rules()(options))

    def trainer(self, options: Options) -> "Trainer[Position]":
        from terning.games.mexico.trainer import trainer_for_style

        return trainer_for_style(self.rules()(options))

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.mexico.rule_book import MexicoRuleBook

        return MexicoRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.mexico.view import MexicoView

        return MexicoView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.mexico.explainer import MexicoExplainer

        return MexicoExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.mexico.lesson import LESSON

        return LESSON

    def solvers(self) -> "Mapping[str, Solver]":
        from terning.games.cup.solver import tables_for

        return tables_for(self.rules()({}))
