"""What the History, Players, Records, Dice and Saved games screens share."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from terning.engine.errors import Translatable
from terning.session.jobs import Job
from terning.storage.summaries import GameSummary, finished_among
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.parts import card, link, page, progress
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

_TABS = (
    ("#/history", Translatable("History"), "history"),
    ("#/players", Translatable("Players"), "people"),
    ("#/records", Translatable("Records"), "star"),
    ("#/dice", Translatable("The dice"), "die"),
    ("#/saves", Translatable("Saved games"), "download"),
)


def tabbed(title: str, route: str, *content: Node) -> Node:
    tabs = [
        h.a(href=address, aria_current=address == route and "page")[icon(symbol), _(label)]
        for address, label, symbol in _TABS
    ]
    return page(title, h.nav(".tabs", aria_label=_("Past games"))[tabs], content, kind="archive")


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
        return tabbed(self.title(), self.route, waiting or self.findings())
