"""Farkle on Home. It is drawn and played as 10 000 is."""

from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.ten_thousand.listing import TenThousandListing

if TYPE_CHECKING:
    from terning.games.farkle.rules import Farkle
    from terning.games.ten_thousand.position import Position
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook


class FarkleListing(TenThousandListing):
    key = "farkle"
    title = Translatable("Farkle")
    blurb = Translatable("The American cousin of 10 000")
    dice = (1, 5, 5)
    players = range(1, 11)
    minutes = 35

    def rules(self) -> "type[Farkle]":
        from terning.games.farkle.rules import Farkle

        return Farkle

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.farkle.rule_book import FarkleRuleBook

        return FarkleRuleBook(self.rules()(options))

    def lesson(self) -> "Lesson":
        from terning.games.farkle.lesson import LESSON

        return LESSON
