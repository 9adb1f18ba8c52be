"""What the History, Players, Dice and Saved games screens share."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TYPE_CHECKING

from htpy import Node

from terning.engine.errors import Translatable
from terning.saves.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.parts import card, link, page
from terning.ui.screen import Query, Screen
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.ui.app import App

# How long the page may go without answering a tap.
SLICE_SECONDS = 0.08

_TABS = (
    ("#/history", Translatable("History"), "history"),
    ("#/players", Translatable("Players"), "people"),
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


def progress(label: str, share: float) -> Node:
    return h.label(".working")[label, h.progress(max=100, value=str(round(100 * share)))]


class Job:
    """Long work, done a slice at a time. The steps yield the share that is done."""

    def __init__(self, app: "App", steps: Iterator[float]) -> None:
        self._app, self._steps = app, steps
        self.share = 0.0
        self.running = True
        self._work()

    def cancel(self) -> None:
        self.running = False

    def _work(self) -> None:
        if not self.running:
            return
        deadline = monotonic() + SLICE_SECONDS
        for share in self._steps:
            if monotonic() > deadline:
                self.share = share
                self._app.later(0, self._work)
                return
        self.running = False


def read_finished(app: "App", then: Callable[[list[GameSummary]], object]) -> Iterator[float]:
    """Steps that read every finished game's summary, newest first."""
    ids, summaries = app.store.finished_ids(), []
    for index, game_id in enumerate(ids):
        if found := app.store.summary(game_id):
            summaries.append(found)
        yield index / len(ids)
    then(summaries)


class Statistics(Screen):
    """A screen about all the finished games."""

    route: str

    def __init__(self, app: "App", name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._job = Job(app, read_finished(app, self.count))

    @abstractmethod
    def count(self, summaries: list[GameSummary]) -> None: ...

    @abstractmethod
    def findings(self) -> Node: ...

    def draw(self) -> Node:
        waiting = self._job.running and card("", progress(_("Counting…"), self._job.share))
        return tabbed(self.title(), self.route, waiting or self.findings())
