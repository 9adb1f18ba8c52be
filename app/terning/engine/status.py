"""What every game keeps of its players: their scores, whose turn it is, and who is out."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class Status(NamedTuple):
    scores: tuple[int, ...]
    seat: int = 0
    # Seats that have left, in the order they went.
    gone: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    # Seats that sit out for a while. They can still win.
    resting: tuple[int, ...] = ()
    # Once the table plays on: the seats of each place that is settled, the winners first. They
    # are among those `gone` until the game is over again.
    placed: tuple[tuple[int, ...], ...] = ()
    # Which of those places was last played for.
    played_for: int = 0
    # What each seat was given before the first roll. Empty if nobody was given anything.
    head_starts: tuple[int, ...] = ()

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
    def has_a_winner(self) -> bool:
        """Whether the game is over, or goes on only for the later places."""
        return bool(self.winners or self.placed)

    @property
    def latest_winners(self) -> tuple[int, ...]:
        """The winners of the place last played for, once the game is over. It may not be first."""
        return self.placed[self.played_for] if self.placed and self.over else self.winners

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.gone)

    @property
    def left(self) -> tuple[int, ...]:
        """The seats that have gone without a place."""
        return tuple(seat for seat in self.gone if not self.place_of(seat))

    @property
    def next_place(self) -> int:
        """The place that the remaining players are playing for."""
        return 1 + sum(map(len, self.placed))

    def head_start(self, seat: int) -> int:
        return self.head_starts[seat] if seat < len(self.head_starts) else 0

    def place_of(self, seat: int) -> int:
        """The seat's place, from 1, or 0 unless playing on has settled it."""
        place = 1
        for seats in self.placed:
            if seat in seats:
                return place
            place += len(seats)
        return 0

    def passed_on(self, due: Sequence[int]) -> "Status":
        """A copy with the next of these seats to move, skipping any who sit out unless all do."""
        ready = [seat for seat in due if seat not in self.resting] or due
        return self._replace(seat=min(ready, key=lambda seat: (seat <= self.seat, seat)))

    def scored(self, points: int) -> "Status":
        """A copy with these points added for the player whose turn it is."""
        total = self.scores[self.seat] + points
        return self._replace(scores=replaced(self.scores, self.seat, total))
