"""What every game knows about the people round the table."""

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

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.gone)

    def after(self, seat: int) -> int:
        """The next seat that is still at the table."""
        present = self.present
        return next((other for other in present if other > seat), present[0])

    def passed_on(self) -> "Table":
        return self._replace(seat=self.after(self.seat))

    def scored(self, points: int) -> "Table":
        """The table with these points added for the player whose turn it is."""
        total = self.scores[self.seat] + points
        return self._replace(scores=replaced(self.scores, self.seat, total))
