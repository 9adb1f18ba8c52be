"""A game's whole sheet, for printing."""

from terning.games.registry import view_for
from terning.ui.paper import Paper
from terning.ui.parts import verdict
from terning.ui.screen import Query, way_back
from terning.ui.shell import Shell
from terning.ui.table.sheet import footnotes
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _


class Printout(Paper):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.match = app.store.peek(name)
        self.view = view_for(self.match.rules)
        self.back = way_back(self.match, query)

    def title(self) -> str:
        return _("Print the sheet")

    def subtitle(self) -> str:
        match = self.match
        date = match.notes.updated and self.app.device.local_date(match.notes.updated)
        result = verdict(match.players, match.status) if match.winners else ""
        return " · ".join(filter(None, (date, result)))

    def sheet(self) -> Node:
        return [self.view.sheet(Scene(self.match, whole=True)), footnotes(self.match)]
