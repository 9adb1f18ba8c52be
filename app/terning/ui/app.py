"""The app: it shows one screen, perhaps under a dialog, and draws it again after each event."""

from collections.abc import Callable
from urllib.parse import parse_qsl, unquote

from terning.engine.errors import Refusal
from terning.engine.notes import Side
from terning.features.registry import FEATURES
from terning.storage.store import ChangedElsewhere
from terning.ui import tags as h
from terning.ui.actions import (
    BACKUP,
    CLOSE,
    REOPEN,
    SETTINGS,
    UPDATE,
    Action,
    Handler,
    Tappable,
    UnknownAction,
)
from terning.ui.addresses import cleaned
from terning.ui.bundles import BundleMissing
from terning.ui.device import Device
from terning.ui.dialog import Dialog, Notice
from terning.ui.drawing import region
from terning.ui.errors import Crashed, Refused
from terning.ui.loading import Loading, PendingActions, Tapped
from terning.ui.page_snapshot import PageSnapshot
from terning.ui.parts import button, link, problem
from terning.ui.screen import Screen
from terning.ui.settings import LANGUAGE, TURN, SettingsDialog, Switch
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

SCREENS = {route: find for each in FEATURES for route, find in each.screens.items()}
_ON_REFUSAL = {kind: find for each in FEATURES for kind, find in each.screens_for_refusals.items()}
DISMISS = Action("dismiss")
ACCEPT = Action("accept")


def screen_at(app: Shell, address: str) -> Screen:
    """The screen at this address. Raises a `Refusal` with the reason if there is none."""
    path, _, query = address.removeprefix("#").partition("?")
    place, _, name = path.strip("/").partition("/")
    if not (find := SCREENS.get(f"{place}/*" if name else place)):
        raise Refusal("There is no page at this address.")
    given = app, unquote(name), dict(parse_qsl(query, keep_blank_values=True))
    try:
        return find()(*given)
    except tuple(_ON_REFUSAL) as refusal:
        return _ON_REFUSAL[type(refusal)]()(*given)


class App(Shell):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.screen: Screen = Crashed(self)
        self._arrived = self._opening = False
        self._release: Callable[[], None] | None = None
        self.when_drawn: Callable[[], None] = lambda: None
        self._snapshot = PageSnapshot(self)
        self._pending = PendingActions(self)
        self._actions = [each.actions(self) for each in FEATURES if each.actions]

    def parts(self) -> list[Tappable]:
        return self._actions

    def open(self, route: str) -> None:
        self.run(lambda: self._open(cleaned(route)))

    def tap(self, action: str, *, at_once: bool = False) -> None:
        """Handle a tap unless taps are paused. `at_once` skips the pause: it is no double tap."""
        # The page in view is then out of date, so the tap does nothing else.
        if self.device.end_suspense():
            return
        if at_once or not self._tap_pauses:
            self._pending.cancel_taps()
            self.run(Tapped(self._answer, action))

    def tap_beside_the_dialog(self) -> None:
        if self.dialog and not self.dialog.holds_work:
            self.tap(CLOSE())

    def enter(self, field: str, value: str) -> None:
        self.run(lambda: self._answer(field, value))

    def hold(self, field: str) -> None:
        # The finger may be lifted on another screen, which has no handler for the field.
        self._release = self.callback(lambda: self.handler_for(field)("up"))
        self.enter(field, "down")

    def release(self) -> None:
        release, self._release = self._release, None
        if release:
            release()

    def handler_for(self, action: str) -> Handler:
        for target in (self.dialog, self.screen, self):
            if target and (handler := target.handler(action)):
                return handler
        raise UnknownAction(f"Nothing answers “{action}” at {self.route}.")

    def _answer(self, action: str, *value: str) -> None:
        """Call the handler. All that it stores, such as a game and its contest, is one change."""
        if self.dialog and self.dialog.handler(action) and action != CLOSE():
            self.dialog.holds_work = True
        with self.store.texts.together():
            self.handler_for(action)(*value)

    def motion_refused(self) -> None:
        self.settings.turn("shake", False)
        self.notify(Notice(_("The browser was not allowed to feel shaking, so that is now off.")))

    def storage_changed(self) -> None:
        def catch_up() -> None:
            self.store.texts.flush()
            self.settings.load()
            if self.store.watched_game_changed():
                self.reopen()
            else:
                self.screen.storage_changed()

        self.run(catch_up)

    def run(self, work: Callable[[], object] = lambda: None) -> None:
        try:
            if bundle := self._attempt(work):
                self._pending.until_fetched(bundle, work)
            if bundle := self._attempt(self._show):
                self._open_when_fetched(bundle)
                self._draw()
        except Exception as error:
            self.device.report(error)
            self._arrive()
            self.screen, self._opening = Crashed(self), False
            self._draw()

    def _attempt(self, step: Callable[[], object]) -> str | None:
        """Run the step, or return the name of the bundle that must be fetched before it can run."""
        try:
            step()
        except BundleMissing as missing:
            return missing.name
        except ChangedElsewhere:
            self.screen.changed_elsewhere()
            self.notify(Notice(_("This game had moved on in another tab. Here it is now.")))
        return None

    @SETTINGS.handler
    def show_settings(self) -> None:
        self.show(SettingsDialog(self.settings))

    @TURN.handler
    def turn(self, switch: Switch, ticked: str) -> None:
        self.settings.turn(switch, bool(ticked))

    @LANGUAGE.handler
    def set_language(self, language: str) -> None:
        self.settings.set_language(language)
        self.notice = None

    @DISMISS.handler
    def dismiss_notice(self) -> None:
        self.notice = None

    @ACCEPT.handler
    def accept_notice(self) -> None:
        notice, self.notice = self.notice, None
        if notice and notice.accept:
            notice.accept()

    @UPDATE.handler
    def update(self) -> None:
        self.device.offline.update()

    @REOPEN.handler
    def try_again(self) -> None:
        self.reopen()

    def reopen(self) -> None:
        self._open(self.route)

    def _arrive(self) -> None:
        self.dialog, self.notice, self._arrived = None, None, True
        self._visits += 1

    def _open(self, route: str) -> None:
        self.previous_route, self.route = self.route, route
        self.extend_trail()
        if self.dialog and not self._next_notice:
            self._next_notice = self.dialog.interrupted()
        self._arrive()
        self.store.stop_watching()
        if self._next_notice:
            self.notify(self._next_notice)
            self._next_notice = None
        self._opening = True

    def _show(self) -> None:
        """Draw the screen, which is made first if its address has just been opened."""
        if self._opening:
            self._opening = False
            self.settings.load()
            try:
                self.screen = screen_at(self, self.route)
            except Refusal as refusal:
                self.screen = Refused(self, refusal)
        self._draw()

    def _open_when_fetched(self, bundle: str) -> None:
        def fetched(arrived: bool) -> None:
            self._arrived, self._opening, loading.failed = True, arrived, not arrived

        # Nothing that the half-made screen has planned may happen.
        notice = self.notice
        self._arrive()
        self.screen = loading = Loading(self)
        self.notice = notice
        self.device.fetch_bundle(bundle, self.callback(fetched))

    def _draw(self) -> None:
        dialog = _framed(self.dialog, self.screen.side()) if self.dialog else None
        frame = h.div(
            "#screen",
            class_=[self.screen.layout(), {"large-text": self.settings["large_text"]}],
            data_shortcuts=self.settings["shortcuts"],
        )
        page = h.render(
            [
                frame[self._storage_warning(), self.screen.draw(), self._notice()],
                region(h.div("#overlay")[dialog]),
            ]
        )
        arrived, self._arrived = self._arrived, False
        self.device.paint(page, self.screen.title(), arrived=arrived)
        self.device.offline.keep_awake(self.screen.mid_game())
        self._snapshot.drawn(self.screen, page, arrived=arrived)
        self.when_drawn()

    def _storage_warning(self) -> Node:
        if not self.store.problem:
            return None
        text = (
            _("Storage is full, so changes are not being saved.")
            if self.store.problem == "full"
            else _("The browser blocks storage, so games are not being saved.")
        )
        return h.aside(".storage-warning", aria_label=_("Warning"))[
            problem(text),
            self.store.problem == "full" and link(_("Make room"), "#/saves", "bin"),
            button(_("Download games"), BACKUP(), "download"),
        ]

    def _notice(self) -> Node:
        return (
            self.notice
            and h.aside(".notice", aria_label=_("Message"))[
                h.p[self.notice.text],
                self.notice.offer and button(self.notice.offer, ACCEPT(), kind="main"),
                button(_("Dismiss"), DISMISS(), "cross", "quiet bare"),
            ]
        )


def _framed(dialog: Dialog, side: Side) -> Node:
    close = button(_("Close the dialog"), CLOSE(), "cross", "quiet bare", key="Escape")
    return h.div("#backdrop", class_=f"at-{side}")[
        h.div("#dialog.card", role="dialog", aria_modal="true", aria_labelledby="dialog-title")[
            h.div(".dialog-head")[h.h2("#dialog-title", tabindex="-1")[dialog.title()], close],
            dialog.draw(),
        ]
    ]
