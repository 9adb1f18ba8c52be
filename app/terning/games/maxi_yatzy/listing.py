"""Maxi Yatzy on Home, and the way to its parts."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from terning.analysis.strategy import Strategy
    from terning.analysis.tables import Solver
    from terning.analysis.trainer import Trainer
    from terning.games.maxi_yatzy.rules import MaxiYatzy
    from terning.games.yatzy.rules import Position
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class MaxiYatzyListing(Listing["Position"]):
    key = "maxi-yatzy"
    title = Translatable("Maxi Yatzy")
    blurb = Translatable("Six dice and twenty boxes")
    dice = (4, 5, 6)
    players = range(1, 9)
    minutes = 45

    def rules(self) -> "type[MaxiYatzy]":
        from terning.games.maxi_yatzy.rules import MaxiYatzy

        return MaxiYatzy

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.yatzy.strategy import PadStrategy

        return PadStrategy(self.rules()(options))

    def trainer(self, options: Options) -> "Trainer[Position]":
        from terning.games.yatzy.trainer import PadTrainer

        return PadTrainer(self.rules()(options))

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.maxi_yatzy.rule_book import MaxiYatzyRuleBook

        return MaxiYatzyRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.yatzy.view import PadView

        return PadView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.yatzy.explainer import PadExplainer

        return PadExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.maxi_yatzy.lesson import LESSON

        return LESSON

    def solvers(self) -> "Mapping[str, Solver]":
        from terning.games.maxi_yatzy.solver import TABLES

        return TABLES
