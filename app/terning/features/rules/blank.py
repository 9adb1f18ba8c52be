"""An empty sheet for a pencil, with the house rules on it."""

from terning.games.registry import open_game, view_for
from terning.ui.house_rules import chosen_options
from terning.ui.paper import Paper
from terning.ui.rule_links import query_from
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _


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
