"""Work that must not block the page: done a slice at a time, or once a table is fetched."""

import zlib
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Protocol, TypeVar

from terning.analysis import tables

T = TypeVar("T")

# How long work may go on before the browser gets to draw and take taps.
SLICE_SECONDS = 0.04
# A shorter slice, for work whose last step in a slice may itself take 30 ms.
SHORT_SLICE_SECONDS = 0.01
# How long a table may take before the players are told, and before they go on without it.
SLOW_SECONDS, PATIENCE_SECONDS = 2, 15


class Background(Protocol):
    def later(self, seconds: float, work: Callable[[], object]) -> None: ...

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], object]) -> None: ...

    def show_waiting(self, waiting: bool) -> None:
        """Tell the players that a table is slow to come, or stop telling them."""


def with_solver_tables(
    background: Background,
    work: Callable[[], T],
    then: Callable[[T], object],
    failed: Callable[[], object],
) -> None:
    """Call `then(work())`, first fetching any solver table that the work turns out to need."""
    try:
        result = work()
    except tables.SolverTableMissing as missing:
        _Download(
            background,
            missing.name,
            lambda: with_solver_tables(background, work, then, failed),
            failed,
        )
    else:
        then(result)


class _Download:
    """Fetches a table, and calls `arrived` or `failed` once. A late one is kept for next time."""

    def __init__(
        self,
        background: Background,
        name: str,
        arrived: Callable[[], object],
        failed: Callable[[], object],
    ) -> None:
        self._background, self._name = background, name
        self._arrived, self._failed = arrived, failed
        self._waiting = True
        background.later(SLOW_SECONDS, self._slow)
        background.later(PATIENCE_SECONDS, lambda: self._end(failed))
        background.fetch_solver_table(name, self._fetched)

    def _slow(self) -> None:
        if self._waiting:
            self._background.show_waiting(True)

    def _fetched(self, content: bytes | None) -> None:
        Job(self._background, self._unpack(content or b""), seconds=SHORT_SLICE_SECONDS)

    def _unpack(self, content: bytes) -> Iterator[float]:
        then = self._arrived
        try:
            yield from tables.providing(self._name, content)
        except zlib.error:
            then = self._failed
        # What waits for the table gets a slice of its own.
        self._background.later(0, lambda: self._end(then))

    def _end(self, then: Callable[[], object]) -> None:
        if self._waiting:
            self._waiting = False
            self._background.show_waiting(False)
            then()


class Job:
    """Long work, of which the first slice is done at once. The steps yield the share done."""

    def __init__(
        self,
        background: Background,
        steps: Iterator[float],
        done: Callable[[], object] = lambda: None,
        no_table: Callable[[], object] = lambda: None,
        *,
        seconds: float | None = None,
    ) -> None:
        self._seconds = SLICE_SECONDS if seconds is None else seconds
        self._background, self._steps = background, steps
        self._done, self._no_table = done, no_table
        self.share = 0.0
        self.running = True
        self._work()

    def cancel(self) -> None:
        self.running = False

    def _work(self) -> None:
        if self.running:
            with_solver_tables(self._background, self._slice, self._after_slice, self._fail)

    def _fail(self) -> None:
        self.running = False
        self._no_table()

    def _slice(self) -> bool:
        deadline = perf_counter() + self._seconds
        for share in self._steps:
            if perf_counter() > deadline and share < 1:
                self.share = share
                return False
        return True

    def _after_slice(self, finished: bool) -> None:
        if finished:
            self.running = False
            self._done()
        else:
            self._background.later(0, self._work)


def prepare(
    background: Background,
    steps: Iterator[float],
    done: Callable[[], object],
    no_table: Callable[[], object],
) -> None:
    """Run a job that the players wait for, and tell them if it is slow."""

    def end(then: Callable[[], object]) -> None:
        background.show_waiting(False)
        then()

    def tell() -> None:
        if job.running:
            background.show_waiting(True)

    job = Job(background, steps, lambda: end(done), lambda: end(no_table))
    if job.running:
        background.later(SLOW_SECONDS, tell)
