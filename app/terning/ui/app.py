"""The app: one screen at a time, perhaps under a dialog, drawn again after everything."""

import zlib
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from htpy import Node

from terning.engine.errors import Refusal
from terning.saves.store import Store
from terning.ui import tags as h
from terning.ui.device import Device
from terning.ui.drawing import region
from terning.ui.parts import button, problem
from terning.ui.routes import screen_at
from terning.ui.screen import Dialog, Notice, Question, Screen, Tappable
from terning.ui.screens.errors import Crashed, Refused
from terning.ui.settings import Settings, SettingsDialog
from terning.ui.words import _

P = ParamSpec("P")
T = TypeVar("T")

# Long enough to swallow a double tap, short enough that no player waits for it.
TAP_PAUSE_SECONDS = 0.3


class App(Tappable):
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage)
        self.settings = Settings(self.store, device.languages())
        self.route = "#/"
        self.screen: Screen = Crashed(self)
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self._next_notice: Notice | None = None
        self._arrived = False
        self._visits = 0
        self._tap_pauses = 0

    # What the device calls.

    def open(self, route: str) -> None:
        self.run(lambda: self._open(route))

    def tap(self, action: str) -> None:
        if not self._tap_pauses:
            self.run(lambda: self._dispatch(*action.split()))

    def enter(self, action: str, value: str) -> None:
        self.run(lambda: self._dispatch(*action.split(), value))

    def storage_changed(self) -> None:
        self.run(self.screen.storage_changed)

    def run(self, work: Callable[[], object] = lambda: None) -> None:
        """Do something and draw the result. Every way into the app comes through here."""
        try:
            work()
            self._draw()
        except Exception as error:
            self.device.report(error)
            self._arrive()
            self.screen = Crashed(self)
            self._draw()

    # What screens call.

    def go(self, route: str, *, replace: bool = False, notice: Notice | None = None) -> None:
        self._next_notice = notice
        self.pause_taps()
        self.device.go(route, replace=replace)

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        """Do something after a while and draw, unless the player has left this screen."""
        self.device.later(seconds, self.callback(work))

    def callback(self, work: Callable[P, object]) -> Callable[P, None]:
        """Work for the device to call back, which is dropped if the player leaves this screen."""
        visit = self._visits

        def call(*args: P.args, **kwargs: P.kwargs) -> None:
            if visit == self._visits:
                self.run(lambda: work(*args, **kwargs))

        return call

    def pause_taps(self) -> None:
        """Ignore taps for a moment, so that the second of a double tap does nothing."""
        self._tap_pauses += 1
        self.device.hold_taps(True)
        # Counted from when the page is drawn, which on a slow tablet may itself take as long.
        self.device.later(0, lambda: self.device.later(TAP_PAUSE_SECONDS, self._resume_taps))

    def show(self, dialog: Dialog) -> None:
        self.dialog = dialog
        self.pause_taps()

    def ask(self, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        self.show(Question(self, question, detail, yes, then))

    def notify(self, notice: Notice) -> None:
        """Show a line at the edge of the screen until it is dismissed or the screen changes."""
        self.notice = notice
        self.device.announce(notice.text)

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.device.sound(name)

    def with_tables(
        self, work: Callable[[], T], then: Callable[[T], object], failed: Callable[[], object]
    ) -> None:
        """Call `then(work())`, first fetching any solver table that the work turns out to need."""
        from terning.advice import tables

        try:
            result = work()
        except tables.TableMissing as missing:
            name = missing.name
        else:
            then(result)
            return

        def fetched(content: bytes | None) -> None:
            try:
                tables.provide(name, content or b"")
            except zlib.error:
                failed()
            else:
                self.with_tables(work, then, failed)

        self.device.fetch_table(name, self.callback(fetched))

    def download_games(self, ids: list[str] | None = None) -> None:
        """Export these games, or all. The file's name holds nothing that a player typed."""
        which = "games" if ids is None else "game"
        filename = f"terning-{which}-{self.device.now()[:10]}.json"
        self.device.download(filename, self.store.export(ids).encode(), "application/json")

    def delete_game(self, game_id: str, then_go: str) -> None:
        def restore() -> None:
            self.store.restore(game_id)
            self.screen.storage_changed()

        self.store.delete(game_id)
        deleted = Notice(_("The game was deleted."), _("Undo"), restore)
        self.go(then_go, replace=True, notice=deleted)

    # Taps that work on every screen.

    def do_close(self) -> None:
        self.dialog = None
        self.pause_taps()

    def do_settings(self) -> None:
        self.show(SettingsDialog(self))

    def do_turn(self, setting: str, ticked: str) -> None:
        self.settings.turn(setting, bool(ticked))

    def do_language(self, language: str) -> None:
        self.settings.set_language(language)
        self.notice = None

    def do_dismiss(self) -> None:
        self.notice = None

    def do_accept(self) -> None:
        notice, self.notice = self.notice, None
        if notice and notice.accept:
            notice.accept()

    def do_backup(self) -> None:
        self.download_games()

    def do_update(self) -> None:
        self.device.offline.update()

    def do_reopen(self) -> None:
        self._open(self.route)

    def _arrive(self) -> None:
        self.dialog, self.notice, self._arrived = None, None, True
        self._visits += 1

    def _open(self, route: str) -> None:
        self.route = route
        self._arrive()
        if self._next_notice:
            self.notify(self._next_notice)
            self._next_notice = None
        try:
            self.screen = screen_at(self, route)
        except Refusal as refusal:
            self.screen = Refused(self, refusal)

    def _dispatch(self, verb: str, *arguments: str) -> None:
        for target in (self.dialog, self.screen, self):
            if target and (handler := target.handler(verb)):
                handler(*arguments)
                return

    def _resume_taps(self) -> None:
        self._tap_pauses -= 1
        self.device.hold_taps(self._tap_pauses > 0)

    def _draw(self) -> None:
        covered = self.dialog is not None
        frame = h.div("#screen", inert=covered, data_shortcuts=self.settings.shortcuts)
        page = h.render(
            [
                frame[self._storage_warning(), self.screen.draw(), self._notice()],
                region(_framed(self.dialog)) if self.dialog else None,
            ]
        )
        arrived, self._arrived = self._arrived, False
        self.device.paint(page, self.screen.title(), arrived=arrived)
        self.device.offline.keep_awake(self.screen.mid_game())

    def _storage_warning(self) -> Node:
        if not self.store.problem:
            return None
        text = (
            _("Storage is full, so new moves are not being saved.")
            if self.store.problem == "full"
            else _("The browser blocks storage, so games are not being saved.")
        )
        return h.aside(".storage-warning", aria_label=_("Warning"))[
            problem(text), button(_("Download games"), "backup", "download")
        ]

    def _notice(self) -> Node:
        return (
            self.notice
            and h.aside(".notice", aria_label=_("Message"))[
                h.p[self.notice.text],
                self.notice.offer and button(self.notice.offer, "accept", kind="main"),
                button(_("Dismiss"), "dismiss", "cross", "quiet bare"),
            ]
        )


def _framed(dialog: Dialog) -> Node:
    close = button(_("Close the dialog"), "close", "cross", "quiet bare", key="Escape")
    return h.div("#backdrop")[
        h.div("#dialog.card", role="dialog", aria_modal="true", aria_labelledby="dialog-title")[
            h.div(".dialog-head")[h.h2("#dialog-title", tabindex="-1")[dialog.title()], close],
            dialog.draw(),
        ]
    ]
