"""Mexico on Home, and the way to its parts."""

from typing import TYPE_CHECKING

from terning.engine.errors import Translatable
from terning.engine.options import Options
from terning.games.listing import Listing

if TYPE_CHECKING:
    from terning.advice.strategy import Strategy
    from terning.games.mexico.rules import Mexico, Position
    from terning.ui.views.view import View


class MexicoListing(Listing["Position"]):
    key = "mexico"
    title = Translatable("Mexico")
    blurb = Translatable("Roll high, or bluff")
    dice = (2, 1)
    players = range(2, 9)
    minutes = 10

    def rules(self) -> "type[Mexico]":
        from terning.games.mexico.rules import Mexico

        return Mexico

    def strategy(self, options: Options) -> "Strategy[Position]":
        from terning.games.mexico.strategy import MexicoStrategy

        return MexicoStrategy(self.rules()(options))

    def view(self, options: Options) -> "View[Position]":
        from terning.games.mexico.view import MexicoView

        return MexicoView(self.rules()(options))
