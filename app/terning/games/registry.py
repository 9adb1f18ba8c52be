"""The games, in the order that Home shows them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from terning.engine.errors import BadRules, excerpt
from terning.engine.game import Game, State
from terning.games import (
    farkle,
    free_pad,
    killer,
    liars_dice,
    maxi_yatzy,
    mexico,
    meyer,
    ten_thousand,
    yatzy,
)

if TYPE_CHECKING:
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.view import View


_LISTINGS = (
    ten_thousand.LISTING,
    killer.LISTING,
    farkle.LISTING,
    yatzy.LISTING,
    maxi_yatzy.LISTING,
    mexico.LISTING,
    meyer.LISTING,
    liars_dice.LISTING,
    free_pad.LISTING,
)
GAMES = {listing.key: listing for listing in _LISTINGS}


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
