"""Waits for a bundle of code, either on a loading screen or on the current screen."""

from collections.abc import Callable
from functools import partial

from terning.ui import tags as h
from terning.ui.actions import REOPEN
from terning.ui.dialog import Notice
from terning.ui.parts import button, card, link, page, row
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

_SLOW_SECONDS = 0.5


def _could_not_fetch() -> str:
    return _(
        "A part of Terning could not be downloaded. No game is lost. "
        "Check the connection and try again, or reload the page."
    )


class Loading(Screen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app, "", {})
        self.failed = False

    def title(self) -> str:
        return _("The download failed") if self.failed else _("Getting the dice out…")

    def draw(self) -> Node:
        home = link(_("Home"), "#/", "home")
        if not self.failed:
            return h.main("#loading")[h.h1(tabindex="-1")[self.title()], home]
        again = button(_("Try again"), REOPEN(), "undo", "main")
        return page(
            self.title(), card("", h.p[_could_not_fetch()], row(again, home)), kind="narrow"
        )


class Tapped(partial[object]):
    """Work that a tap asked for."""


class PendingActions:
    """Work that restarts when its bundle arrives, so it must read a game before it changes one."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._waiting: list[Callable[[], object]] = []

    def cancel_taps(self) -> None:
        """Drop the taps that are waiting. A new tap replaces them, so a double tap acts once."""
        self._waiting = [work for work in self._waiting if not isinstance(work, Tapped)]

    def until_fetched(self, bundle: str, work: Callable[[], object]) -> None:
        app, slow = self._app, Notice(_("Getting the dice out…"))

        def explain() -> None:
            if work in self._waiting:
                app.notify(slow)

        def fetched(arrived: bool) -> None:
            if app.notice is slow:
                app.notice = None
            if work not in self._waiting:
                return
            self._waiting.remove(work)
            if arrived:
                app.run(work)
            else:
                app.notify(Notice(_could_not_fetch(), _("Try again"), lambda: app.run(work)))

        self._waiting.append(work)
        app.later(_SLOW_SECONDS, explain)
        app.device.fetch_bundle(bundle, app.callback(fetched))
