"""A strategy's long work, done in short steps before its answer is asked for."""

from collections.abc import Callable, Iterator
from typing import Self


class Ahead:
    """The steps that `begin` gives. It begins again after the last, and after `TableMissing`."""

    def __init__(self, begin: Callable[[], Iterator[None]]) -> None:
        self._begin = begin
        self._steps: Iterator[None] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> float:
        if not self.step():
            raise StopIteration
        return 0

    def step(self) -> bool:
        """Whether there was one to do."""
        # Let go of first, since `TableMissing` ends a generator for good.
        steps, self._steps = self._steps or self._begin(), None
        for _step in steps:
            self._steps = steps
            return True
        return False
