"""Background work that seldom changes what is on screen."""

from collections.abc import Callable

from terning.ui.shell import Shell


class UnseenWork:
    """Runs a job's steps and redraws only when `news` changes, as a page is slow to draw."""

    def __init__(self, app: Shell, news: Callable[[], object], *, awaited: bool = False) -> None:
        self._app, self._news, self._awaited = app, news, awaited

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        def work_and_tell() -> None:
            before = self._news()
            work()
            if self._news() != before:
                self._app.run()

        self._app.later_unseen(seconds, work_and_tell)

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], object]) -> None:
        self._app.fetch_solver_table(name, then)

    def show_waiting(self, waiting: bool) -> None:
        if self._awaited:
            self._app.later(0, lambda: self._app.show_waiting(waiting))
