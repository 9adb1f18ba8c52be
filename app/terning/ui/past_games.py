"""What the family's pages share: their tabs, and reading the finished games."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from terning.engine.errors import Translatable
from terning.features.registry import FEATURES
from terning.session.jobs import Job
from terning.storage.summaries import GameSummary, finished_among
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.parts import card, link, page, progress
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

_STATISTICS = (
    ("#/records", Translatable("Records")),
    ("#/players", Translatable("Who wins most?")),
    ("#/dice", Translatable("Are the dice fair?")),
)


def tabbed(title: str, route: str, *content: Node, kind: str = "archive") -> Node:
    """A page under the family's tabs, of which the one at `route` is marked."""
    tabs = [
        h.a(href=tab.address, aria_current=tab.address == route and "page")[
            icon(tab.symbol), _(tab.title)
        ]
        for tab in filter(None, (each.tab for each in FEATURES))
    ]
    return page(title, h.nav(".tabs", aria_label=_("The family"))[tabs], content, kind=kind)


def nothing_yet(text: str) -> Node:
    return card("", h.p[text], link(_("Start a game"), "#/", "die", "main"), kind="nothing-yet")


def read_finished(app: Shell, then: Callable[[list[GameSummary]], object]) -> Iterator[float]:
    """Read the finished games' summaries in steps, and pass them to `then`, newest first."""
    ids, games = app.store.ids(), []
    for game in app.store.summaries(ids):
        games.append(game)
        yield len(games) / len(ids)
    then(finished_among(games))


class Statistics(Screen):
    """A screen about all the finished games."""

    route: str

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._counted = False
        self._job = Job(app, read_finished(app, self._count))

    def storage_changed(self) -> None:
        # The old figures stay in view until the new ones are ready.
        self._job.cancel()
        self._job = Job(self.app, read_finished(self.app, self._count))

    def _count(self, summaries: list[GameSummary]) -> None:
        self.count(summaries)
        self._counted = True

    @abstractmethod
    def count(self, summaries: list[GameSummary]) -> None: ...

    @abstractmethod
    def findings(self) -> Node: ...

    def draw(self) -> Node:
        waiting = not self._counted and card("", progress(_("Counting…"), self._job.share))
        others = [link(_(title), at, kind="quiet") for at, title in _STATISTICS if at != self.route]
        return tabbed(
            self.title(), "#/records", h.div(".row.see-also")[others], waiting or self.findings()
        )
