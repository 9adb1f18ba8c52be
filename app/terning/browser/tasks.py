"""Runs work in the background or after the next frame, so that a tap does not wait for it."""

from asyncio import Task, ensure_future
from collections.abc import Callable, Coroutine

import js
from pyodide.ffi import create_proxy

# The event loop holds its tasks only weakly.
_running: set[Task[None]] = set()


class AfterFrame:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], object]] = []
        self._run = create_proxy(self._run_waiting)
        # A frame's callback comes before its painting, so it only sets a timer.
        self._set_timer = js.setTimeout.bind(None, self._run, 1)
        self._request_frame = js.requestAnimationFrame

    def do(self, work: Callable[[], object]) -> None:
        if not self._waiting:
            self._request_frame(self._set_timer)
        self._waiting.append(work)

    def _run_waiting(self, _time: float) -> None:
        waiting, self._waiting = self._waiting, []
        for work in waiting:
            work()


def spawn(work: Coroutine[object, object, None]) -> None:
    task = ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
