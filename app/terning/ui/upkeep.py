"""Background work on the saves: the bin, the room left, old formats and damage."""

from collections.abc import Callable, Iterator, Sized
from itertools import chain

from terning.storage.store import Store
from terning.ui.dialog import Notice
from terning.ui.house_rules import saved_line
from terning.ui.shell import Shell
from terning.ui.words import _

# The work waits this long before it starts, in case the player is only passing through.
_WAIT_SECONDS = 1
_REST_SECONDS = 0.04
_SAVES = "#/saves"


def start_upkeep(app: Shell) -> None:
    """Start the background work on the saves. It stops when the player leaves this screen."""
    runner = _IdleRunner(app)

    def check_room() -> None:
        if app.store.nearly_full is None:
            app.store.check_room()
            _warn_of_little_room(app)
        app.device.once_everything_is_loaded(app.callback(begin))

    def begin() -> None:
        from terning.session.jobs import Job
        from terning.storage.damage import check_logs, find_damaged
        from terning.storage.expiry import BinDays
        from terning.storage.migration import migrate

        store, now = app.store, app.device.now()
        BinDays(store).count_today(now)
        steps = (
            migrate(store),
            find_damaged(store.texts, note_damage),
            _read_ahead(store),
            check_logs(store, app.storage_changed),
        )
        Job(runner, chain(*steps))

    def note_damage(found: Sized) -> None:
        app.damaged = len(found)

    runner.later(_WAIT_SECONDS, check_room)


def _read_ahead(store: Store) -> Iterator[float]:
    """Read the summaries and their rules into the caches, so History and Records open sooner."""
    for summary in store.summaries(store.ids()):
        saved_line(summary)
        yield 0


def _warn_of_little_room(app: Shell) -> None:
    """Warn, once per start, that storage is nearly full. On a phone Home's line is out of view."""
    if app.store.nearly_full and not (app.store.problem or app.notice or app.route == _SAVES):
        app.notify(Notice(_("Storage is getting full."), _("Make room"), lambda: app.go(_SAVES)))


class _IdleRunner:
    """Runs a job with a pause between slices, and waits while a dialog such as Export is open."""

    def __init__(self, app: Shell) -> None:
        self._app = app

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        def when_free() -> None:
            if self._app.dialog:
                self.later(_WAIT_SECONDS, work)
            else:
                work()

        self._app.later(max(seconds, _REST_SECONDS), when_free)

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], object]) -> None:
        self._app.fetch_solver_table(name, then)

    def show_waiting(self, waiting: bool) -> None:
        pass
