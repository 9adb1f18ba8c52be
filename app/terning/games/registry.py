"""The games, in the order that Home shows them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from terning.engine.errors import BadRules, excerpt
from terning.engine.game import Game, S, State
from terning.games.farkle.listing import FarkleListing
from terning.games.free_pad.listing import FreePadListing
from terning.games.killer.listing import KillerListing
from terning.games.listing import Listing
from terning.games.maxi_yatzy.listing import MaxiYatzyListing
from terning.games.mexico.listing import MexicoListing
from terning.games.meyer.listing import MeyerListing
from terning.games.ten_thousand.listing import TenThousandListing
from terning.games.yatzy.listing import YatzyListing

if TYPE_CHECKING:
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.view import View


def _listed(listing: Listing[S]) -> tuple[str, Listing[State]]:
    # Shared code sees only a position's table, and hands a game only positions that it made.
    return listing.key, cast("Listing[State]", listing)


GAMES = dict(
    [
        _listed(TenThousandListing()),
        _listed(KillerListing()),
        _listed(FarkleListing()),
        _listed(YatzyListing()),
        _listed(MaxiYatzyListing()),
        _listed(MexicoListing()),
        _listed(MeyerListing()),
        _listed(FreePadListing()),
    ]
)


def game_class(key: str) -> type[Game[State]]:
    if not isinstance(key, str) or key not in GAMES:
        raise BadRules(
            "There is no game called “{game}”. The games are {games}.",
            game=excerpt(key),
            games=", ".join(GAMES),
        )
    return GAMES[key].rules()


def open_game(key: str, options: Mapping[str, object]) -> Game[State]:
    return game_class(key)(options)


def rule_book_for(rules: Game[State]) -> "RuleBook[State]":
    return GAMES[rules.key].rule_book(rules.options)


def view_for(rules: Game[State]) -> "View[State]":
    return GAMES[rules.key].view(rules.options)
