"""The free pad on Home, and the way to its parts."""

from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from terning.games.free_pad.rules import FreePad, Position
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View


class FreePadListing(Listing["Position"]):
    key = "free-pad"
    title = Translatable("Free pad")
    blurb = Translatable("Keep score in any other game")
    dice = ()
    players = range(1, 11)
    minutes = None

    def rules(self) -> "type[FreePad]":
        from terning.games.free_pad.rules import FreePad

        return FreePad

    def rule_book(self, options: Options) -> "RuleBook[Position]":
        from terning.games.free_pad.rule_book import FreePadRuleBook

        return FreePadRuleBook(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.free_pad.view import FreePadView

        return FreePadView(self.rules()(options))

    def explainer(self, options: Options) -> "Explainer[Position]":
        from terning.games.free_pad.explainer import FreePadExplainer

        return FreePadExplainer(self.view(options))

    def lesson(self) -> "Lesson":
        from terning.games.free_pad.lesson import LESSON

        return LESSON
