"""A game's rules page, and its blank sheet for a pencil."""

from urllib.parse import quote, urlencode

from terning.games.registry import GAMES, open_game, rule_book_for, view_for
from terning.ui import tags as h
from terning.ui.addresses import linked_name, linked_options, query_from, route_to, with_query
from terning.ui.house_rules import chosen_options, in_force, rules_line
from terning.ui.icons import icon, pictured
from terning.ui.paper import Paper
from terning.ui.parts import card, link, page, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _


class Rules(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.view = view_for(open_game(name, chosen_options(app.store, name, query)))
        self.origin = origin = query.get("from", "")
        self.back = {"": "#/", "set-up": app.set_up_of(name)}.get(origin, f"#/game/{quote(origin)}")
        # Set-up has the rules that were used last, so only those of a link need be passed on.
        linked = linked_options(name, query) and not origin
        set_up = self.back if origin == "set-up" else f"#/new/{name}"
        self._name = linked_name(query)
        self._set_up = route_to(self.view.game, self._name) if linked else set_up

    def title(self) -> str:
        return _("How to play {game}", game=title_of(self.view.game.key))

    def draw(self) -> Node:
        rules = self.view.game
        book, address = (
            rule_book_for(rules),
            f"{rules.key}?{query_from(rules.options, self.origin)}",
        )
        named = f"&{urlencode({'name': self._name})}" if self._name else ""
        card_query = query_from(rules.options, self.origin) + named
        house_rules = card(
            _("House rules in force"),
            rules_line(book),
            in_force(book),
            row(
                link(_("Print a blank sheet"), f"#/blank/{address}", "print"),
                link(
                    _("A card for the dice box"),
                    with_query(f"#/card/{rules.key}", card_query),
                    "print",
                ),
                GAMES[rules.key].trainer(rules.options) is not None
                and link(_("A rule of thumb"), f"#/rule-of-thumb/{address}", "hint"),
            ),
        )
        about, cards, rulings = self.view.rules_page()
        ours = bool(rulings) and card(_("Where tables differ"), [h.p[each] for each in rulings])
        parts = self._opening(about), cards, house_rules, ours
        return page(self.title(), parts, back=self.back, kind="rules")

    def _opening(self, about: str) -> Node:
        game = self.view.game.key
        if self.origin in ("", "set-up"):
            play = link(_("Play"), self._set_up, "die", "main")
        else:
            play = link(_("Back to the game"), self.back, "die", "main")
        dice = GAMES[game].dice
        return h.div(".felt.about")[
            h.span(aria_hidden="true")[pictured(dice) if dice else icon("pad")],
            h.p[about],
            row(play, link(_("Learn by playing"), f"#/learn/{game}", "hint")),
        ]


class Blank(Paper):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.view = view_for(open_game(name, chosen_options(app.store, name, query)))
        self.back = f"#/rules/{name}?{query_from(self.view.game.options, query.get('from', ''))}"

    def title(self) -> str:
        return _("Print a blank sheet")

    def subtitle(self) -> str:
        return _("Date:") + " " + "_" * 16

    def sheet(self) -> Node:
        return self.view.blank_sheet()
