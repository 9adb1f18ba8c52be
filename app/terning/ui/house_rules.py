"""Describes house rules in words, and reads the choices from an address or from storage."""

import json
from collections.abc import Container
from contextlib import suppress
from functools import lru_cache

from terning.engine.errors import BadRules
from terning.engine.game import State
from terning.engine.options import Value
from terning.games.registry import open_game, rule_book_for
from terning.storage.store import Store
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.addresses import linked_options
from terning.ui.icons import icon
from terning.ui.rule_book import RuleBook
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, language


def usable(game: str, stored: object) -> dict[str, Value]:
    """The stored house rules, or an empty dictionary if they are damaged."""
    if isinstance(stored, dict):
        with suppress(BadRules):
            open_game(game, stored)
            return stored
    return {}


def chosen_options(store: Store, game: str, query: Query) -> dict[str, Value]:
    """The house rules in the address, or else those used last. Raises `BadRules` for a bad link."""
    linked = linked_options(game, query)
    open_game(game, linked)
    return linked or usable(game, store.setting(f"rules:{game}", {}))


def rules_line(book: RuleBook[State]) -> Node:
    return h.p(".rules-line")[book.in_a_line()]


def remarks(book: RuleBook[State], players: int) -> Node:
    items = [h.li[icon("hint"), h.p[remark]] for remark in book.remarks(players)]
    return h.div(role="status", class_="remarks")[bool(items) and h.ul[items]]


def in_force(book: RuleBook[State], *, besides: Container[str] = ()) -> Node:
    """A list of the house rules and their values, without rare ones that are off, as by default."""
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


def saved_line(summary: GameSummary) -> str:
    """A saved game's house rules in one line. This loads the game's rules, but not its view."""
    return _saved_line(summary.game, summary.options, language())


@lru_cache(maxsize=32)
def _saved_line(game: str, options: str, _language: str) -> str:
    try:
        return rule_book_for(open_game(game, json.loads(options))).in_a_line()
    except BadRules:
        # Opening the game tells what is wrong with it.
        return ""


class RuleLines:
    """The house-rule lines for Home. They come a moment late, so that Home waits for no rules."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._waiting: list[GameSummary] = []
        self._ready: set[str] = set()

    def of(self, summary: GameSummary) -> str:
        if summary.game in self._ready:
            return saved_line(summary)
        if not self._waiting:
            self._app.later(0, self._read)
        self._waiting.append(summary)
        return ""

    def _read(self) -> None:
        for summary in self._waiting:
            saved_line(summary)
            self._ready.add(summary.game)
        self._waiting.clear()
