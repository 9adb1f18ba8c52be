"""What every game knows about the people round the table."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class Table(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    # Seats that have left, in the order they went.
    gone: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    # Seats that sit out for a while. They can still win.
    resting: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def drawn(self) -> bool:
        """Whether the game ended with all of several players level, so that nobody has won."""
        return len(self.winners) > 1 and len(self.winners) == len(self.present)

    @property
    def crowned(self) -> tuple[int, ...]:
        """The winners, if there was anyone to beat."""
        return () if self.drawn or len(self.scores) == 1 else self.winners

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.gone)

    def passed_on(self, due: Sequence[int]) -> "Table":
        """To the next of these seats. Those who sit out are passed, unless only they are left."""
        ready = [seat for seat in due if seat not in self.resting] or due
        return self._replace(seat=min(ready, key=lambda seat: (seat <= self.seat, seat)))

    def scored(self, points: int) -> "Table":
        """The table with these points added for the player whose turn it is."""
        total = self.scores[self.seat] + points
        return self._replace(scores=replaced(self.scores, self.seat, total))
