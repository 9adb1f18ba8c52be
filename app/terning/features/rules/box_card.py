"""One page for the dice box: the score table, the house rules, and a QR code of their link."""

from terning.engine.names import typed_name, visible
from terning.features.setup.rules_draft import RulesDraft
from terning.games.registry import open_game, rule_book_for, view_for
from terning.ui import tags as h
from terning.ui.addresses import linked_name, query_from, route_to
from terning.ui.house_rules import chosen_options, in_force, rules_line
from terning.ui.icons import pictured
from terning.ui.paper import Paper
from terning.ui.qr import qr_code
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _


class BoxCard(Paper):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        rules = open_game(name, chosen_options(app.store, name, query))
        self.view, self._book = view_for(rules), rule_book_for(rules)
        linked = visible(linked_name(query)) and typed_name(linked_name(query))
        self._name = linked or RulesDraft(app.store, name).name_of(rules.options)
        self._address = app.device.address_of(route_to(rules, self._name))
        origin = query.get("from", "")
        rules_page = f"#/rules/{name}?{query_from(rules.options, origin)}"
        self.back = app.set_up_of(name) if origin == "set-up" else rules_page

    def title(self) -> str:
        return _("A card for the dice box")

    def subtitle(self) -> str:
        presets = (_(each.name) for each in self._book.presets if self._book.holds(each.options))
        return self._name or " · ".join(presets)

    def sheet(self) -> Node:
        rows = [
            h.li(".score-row")[h.span[row.name], pictured(row.dice), h.b[row.points]]
            for row in self._book.score_rows()
            if row.points
        ]
        note = self._book.shows_examples and h.p(".aside-note")[_("The dice are examples.")]
        return [note, bool(rows) and h.ul(".score-table")[rows]]

    def house_rules(self) -> Node:
        scanning = _("Scan the code to play by these rules.")
        return [
            rules_line(self._book),
            in_force(self._book),
            h.figure(".scan")[
                qr_code(self._address, _("QR code of the link")),
                h.figcaption[h.p[scanning], h.p(".address")[self._address]],
            ],
        ]
