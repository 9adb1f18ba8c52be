"""Work on the saves that nobody waits for: the bin, the room left, old formats and damage."""

from collections.abc import Callable, Iterator, Sized
from itertools import chain

from terning.storage.store import Store
from terning.ui.dialog import Notice
from terning.ui.house_rules import saved_line
from terning.ui.shell import Shell
from terning.ui.words import _

# It holds off this long at first, in case the player is only passing through.
_WAIT_SECONDS = 1
_REST_SECONDS = 0.04
_SAVES = "#/saves"


def start_upkeep(app: Shell) -> None:
    """Begin the work, which goes on for as long as the present screen lasts."""
    spare_time = _SpareTime(app)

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
        Job(spare_time, chain(*steps))

    def note_damage(found: Sized) -> None:
        app.damaged = len(found)

    spare_time.later(_WAIT_SECONDS, check_room)


def _read_ahead(store: Store) -> Iterator[float]:
    """The summaries and their games' rules are kept, so History and the records open sooner."""
    for summary in store.summaries(store.ids()):
        saved_line(summary)
        yield 0


def _warn_of_little_room(app: Shell) -> None:
    """Once for each start. Home's own line is below the edge of a phone's screen."""
    if app.store.nearly_full and not (app.store.problem or app.notice or app.route == _SAVES):
        app.notify(Notice(_("Storage is getting full."), _("Make room"), lambda: app.go(_SAVES)))


class _SpareTime:
    """A background that rests between slices, and gives way to a dialog such as an export's."""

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
