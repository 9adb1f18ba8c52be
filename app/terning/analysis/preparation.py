"""Long work that is done in short steps, so that the page can answer between them."""

from collections.abc import Callable, Iterator
from typing import Self


class Preparation:
    """Runs the preparing steps that `begin` gives, anew after the last or a missing table."""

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
        """Do the next step, and return whether there was one."""
        # Cleared first, since `SolverTableMissing` ends a generator for good.
        steps, self._steps = self._steps or self._begin(), None
        for _step in steps:
            self._steps = steps
            return True
        return False
