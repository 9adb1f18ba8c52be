"""How to play a game, under the house rules in the address or those used last."""

from urllib.parse import quote

from htpy import Node

from terning.games.registry import GAMES, open_game, rule_book_for, view_for
from terning.ui.house_rules import chosen_options, in_force, rules_line
from terning.ui.parts import card, link, page, row
from terning.ui.rule_links import query_from
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _


class Rules(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.view = view_for(open_game(name, chosen_options(app.store, name, query)))
        self.origin = origin = query.get("from", "")
        self.back = {"": "#/", "set-up": app.set_up_of(name)}.get(origin, f"#/game/{quote(origin)}")

    def title(self) -> str:
        return _("How to play {game}", game=title_of(self.view.game.key))

    def draw(self) -> Node:
        rules = self.view.game
        book, address = (
            rule_book_for(rules),
            f"{rules.key}?{query_from(rules.options, self.origin)}",
        )
        house_rules = card(
            _("House rules in force"),
            rules_line(book),
            in_force(book),
            row(
                link(_("Print a blank sheet"), f"#/blank/{address}", "print"),
                link(_("A card for the dice box"), f"#/card/{address}", "print"),
                GAMES[rules.key].trainer(rules.options) is not None
                and link(_("A rule of thumb"), f"#/rule-of-thumb/{address}", "hint"),
            ),
        )
        return page(self.title(), self.view.rules_page(), house_rules, back=self.back, kind="rules")
