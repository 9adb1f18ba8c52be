"""The services that the app gives its screens: navigation, dialogs, notices, timers and the bin."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING, ParamSpec

from terning.analysis import tables
from terning.storage.bin import DAYS
from terning.storage.buffered import NoRoom
from terning.storage.store import Store
from terning.ui.actions import CLOSE, Tappable
from terning.ui.device import Device
from terning.ui.dialog import Dialog, Notice, Question
from terning.ui.settings import Settings
from terning.ui.table_shelf import StoredShelf
from terning.ui.words import _, ngettext

if TYPE_CHECKING:
    from terning.ui.sounds import Effect

P = ParamSpec("P")

# Long enough to swallow a double tap, short enough that no player waits for it.
TAP_PAUSE_SECONDS = 0.3


class Shell(Tappable, ABC):
    """The base class of `App`: everything that does not depend on any screen."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device.storage)
        tables.shelf = StoredShelf(self.store)
        self.settings = Settings(self.store, device.languages())
        self.route = self.previous_route = "#/"
        # The pages that have led to this one, by their paths, without any detours.
        self._trail: dict[str, str] = {}
        self.history_page = 1
        # The list from which a past game was opened, with its filters.
        self.games_list = "#/history"
        # For each game, where it was last being set up, which may be in a contest.
        self.set_ups: dict[str, str] = {}
        # How many stored things other than games were last found to be damaged.
        self.damaged = 0
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self._next_notice: Notice | None = None
        self._visits = 0
        self._tap_pauses = 0

    @abstractmethod
    def run(self, work: Callable[[], object] = lambda: None) -> None:
        """Do the work and draw the result. Every event enters the app through here."""

    @abstractmethod
    def reopen(self) -> None:
        """Make the screen at this address anew."""

    @abstractmethod
    def storage_changed(self) -> None: ...

    def go(self, route: str, *, replace: bool = False, notice: Notice | None = None) -> None:
        self._next_notice = notice
        self.pause_taps()
        self.device.go(route, replace=replace)

    def set_up_of(self, game: str) -> str:
        return self.set_ups.get(game, f"#/new/{game}")

    def change_address(self, route: str) -> None:
        """Stay on this screen, but have a reload or the browser's Back open another address."""
        self.route = route
        self.extend_trail()
        self.device.show_address(route)

    def extend_trail(self) -> None:
        path = self.route.partition("?")[0] or "#/"
        before = takewhile(lambda step: step[0] != path, self._trail.items())
        self._trail = {**dict(before), path: self.route or "#/"}

    def came_from(self, otherwise: str) -> str:
        """The route that led here, even after a visit to a page further on, or else `otherwise`."""
        return next(iter(list(self._trail.values())[-2:-1]), otherwise)

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        """Do the work after a delay and draw, unless the player has left this screen."""
        self.device.later(seconds, self.callback(work))

    def later_unseen(self, seconds: float, work: Callable[[], object]) -> None:
        """Do the work after a delay without drawing, unless the player has left this screen."""
        visit = self._visits

        def call() -> None:
            if visit == self._visits:
                work()

        self.device.later(seconds, call)

    def callback(self, work: Callable[P, object]) -> Callable[P, None]:
        """A callback that does the work and draws, unless the player has left this screen."""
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

    @CLOSE.handler
    def close_dialog(self) -> None:
        self.dialog = None
        self.pause_taps()

    def ask(self, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        def agreed() -> None:
            self.close_dialog()
            then()

        self.show(Question(question, detail, yes, agreed))

    def notify(self, notice: Notice) -> None:
        """Show a line at the edge of the screen until it is dismissed or the screen changes."""
        self.notice = notice
        self.device.announce(notice.text)

    def sound(self, name: "Effect") -> None:
        if self.settings["sound"]:
            self.device.sound(name)

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], object]) -> None:
        self.device.fetch_solver_table(name, self.callback(then))

    def show_waiting(self, waiting: bool) -> None:
        notice = Notice(_("Still getting the table of best moves ready…"))
        if waiting:
            self.notify(notice)
        elif self.notice == notice:
            self.notice = None

    def if_stored(self, done: Notice) -> Notice:
        """The notice of a change or, if storage is blocked, a warning that it will not last."""
        if self.store.problem != "blocked":
            return done
        return done._replace(text=_("That lasts only until the page is closed."))

    def delete_game(self, game_id: str, then_go: str = "") -> None:
        store, now = self.store, self.device.now()
        damaged = store.is_faulty(game_id, store.text(game_id))

        def tell(notice: Notice) -> None:
            if then_go:
                self.go(then_go, replace=True, notice=self.if_stored(notice))
            else:
                self.storage_changed()
                self.notify(self.if_stored(notice))

        def for_good() -> None:
            store.bin.skip(game_id, now, damaged=damaged)
            tell(Notice(_("The game is deleted.")))

        try:
            name = store.bin.put(game_id, now, damaged=damaged)
        except NoRoom:
            detail = _("Storage is full, so there is no room for it in the bin.")
            self.ask(_("Delete the game for good?"), detail, _("Delete for good"), for_good)
            return
        waits = ngettext(
            "The game is in the bin for {count} day.",
            "The game is in the bin for {count} days.",
            DAYS,
        )
        tell(Notice(waits, _("Undo"), lambda: self.restore_game(name)))

    def restore_game(self, name: str) -> None:
        """Bring a game back from the bin, and tell the player whether that worked."""
        try:
            restored = self.store.bin.restore(name, self.device.now())
        except NoRoom as refusal:
            self.notify(Notice(_("The game is still in the bin. {reason}", reason=refusal)))
            return
        self.storage_changed()
        told = _("The game is back.") if restored else _("That game is no longer in the bin.")
        self.notify(self.if_stored(Notice(told)))

    def _resume_taps(self) -> None:
        self._tap_pauses -= 1
        self.device.hold_taps(self._tap_pauses > 0)
