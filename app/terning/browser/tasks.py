"""Work that runs beside the taps."""

from asyncio import Task, ensure_future
from collections.abc import Coroutine

# The event loop holds its tasks only weakly.
_running: set[Task[None]] = set()


def spawn(work: Coroutine[object, object, None]) -> None:
    task = ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
