"""10 000 on Home, and the way to its parts."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from terning.analysis.strategy import Strategy
    from terning.analysis.tables import Solver
    from terning.analysis.trainer import Trainer
    from terning.games.ten_thousand.position import Position
    from terning.games.ten_thousand.rules import TenThousand
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class TenThousandListing(Listing["Position"]):
    key = "ten-thousand"
    title = Translatable("10 000")
    blurb = Translatable("Bank your points or risk them all")
    dice: Dice = (1, 1, 1, 5)
    players = range(1, 11)
    minutes = 30

    def rules(self) -> "type[TenThousand]":
        from terning.games.ten_thousand.rules import TenThousand

        return TenThousand

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.ten_thousand.strategy import TenThousandStrategy

        return TenThousandStrategy(self.rules()(options))

    def trainer(self, options: Options) -> "Trainer[Position]":
        from terning.games.ten_thousand.trainer import TenThousandTrainer

        return TenThousandTrainer(self.rules()(options))

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.ten_thousand.rule_book import TenThousandRuleBook

        return TenThousandRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.ten_thousand.view import TenThousandView

        return TenThousandView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.ten_thousand.explainer import TenThousandExplainer

        return TenThousandExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.ten_thousand.lesson import LESSON

        return LESSON

    def solvers(self) -> "Mapping[str, Solver]":
        from terning.games.ten_thousand.solver import TABLES

        return TABLES
