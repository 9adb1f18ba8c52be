"""House rules in words and in the tablet's memory."""

from contextlib import suppress
from typing import TYPE_CHECKING

from htpy import Node

from terning.engine.errors import BadRules
from terning.engine.game import Game, State
from terning.engine.options import Option, Value
from terning.games.registry import open_game
from terning.saves.store import Store
from terning.ui import tags as h
from terning.ui.rule_links import linked_options
from terning.ui.screen import Query
from terning.ui.words import _, number

if TYPE_CHECKING:
    from terning.ui.views.view import View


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


def label_of(view: "View[State]", option: Option[Value]) -> str:
    return _(view.words_for(option).label)


def words_for(view: "View[State]", option: Option[Value], value: Value) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if words := view.words_for(option).values.get(value):
        return _(words)
    return number(value) if isinstance(value, int) else value


def changed(rules: Game[State]) -> list[str]:
    """The options that differ from the standard rules."""

    def standard(name: str) -> Value:
        # A default may depend on the other options.
        return rules.resolve({key: each for key, each in rules.options.items() if key != name})[
            name
        ]

    return [name for name, value in rules.options.items() if value != standard(name)]


def in_force(view: "View[State]") -> Node:
    """Every house rule and its value; those that are not standard say so."""
    unusual = changed(view.game)
    return h.dl(".in-force")[
        [
            h.div[
                h.dt[label_of(view, option)],
                h.dd[
                    words_for(view, option, view.game.options[option.name]),
                    option.name in unusual and [" ", h.span(".tag")[_("house rule")]],
                ],
            ]
            for option in view.game.declared
        ]
    ]
