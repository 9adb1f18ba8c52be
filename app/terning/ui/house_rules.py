"""House rules in words and in the tablet's memory."""

from collections.abc import Container
from contextlib import suppress

from terning.engine.errors import BadRules
from terning.engine.game import State
from terning.engine.options import Value
from terning.games.registry import open_game
from terning.storage.store import Store
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.rule_book import RuleBook
from terning.ui.rule_links import linked_options
from terning.ui.screen import Query
from terning.ui.tags import Node
from terning.ui.words import _


def usable(game: str, stored: object) -> dict[str, Value]:
    """Stored choices, or none if they are damaged."""
    if isinstance(stored, dict):
        with suppress(BadRules):
            open_game(game, stored)
            return stored
    return {}


def chosen_options(store: Store, game: str, query: Query) -> dict[str, Value]:
    """The choices in the address or, if it has none, those used last. `BadRules` for a bad link."""
    linked = linked_options(game, query)
    open_game(game, linked)
    return linked or usable(game, store.setting(f"rules:{game}", {}))


def rules_line(book: RuleBook[State]) -> Node:
    return h.p(".rules-line")[book.in_a_line()]


def remarks(book: RuleBook[State], players: int) -> Node:
    items = [h.li[icon("hint"), h.p[remark]] for remark in book.remarks(players)]
    return h.div(role="status", class_="remarks")[bool(items) and h.ul[items]]


def in_force(book: RuleBook[State], *, besides: Container[str] = ()) -> Node:
    """The house rules and their values, but for the rare ones that are off as they usually are."""
    rules = book.game
    lines = [
        h.div[
            h.dt[_(book.words_for(option).label)],
            h.dd[
                book.value_words(option, option.of(rules)),
                option.name in rules.house_rules and [" ", h.span(".tag")[_("house rule")]],
            ],
        ]
        for option in rules.declared
        if (option.common or option.default or option.of(rules)) and option.name not in besides
    ]
    return h.dl(".in-force")[lines]
