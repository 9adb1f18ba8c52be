"""Who is to play, who starts and with which dice. One draft serves every game."""

from collections.abc import Sequence
from itertools import chain, repeat

from terning.engine.names import identity, is_default, visible
from terning.engine.notes import PERSON, SIDES, Side
from terning.saves.store import Store
from terning.ui.line_up import DRAWN, Seat, read_seats, stored_line_up
from terning.ui.seating import emptiest

_MOST_REGULARS = 12


class Draft:
    """It may hold more seats than a game has room for: the last ones sit that game out."""

    def __init__(self, store: Store, room: range) -> None:
        self._store, self.room = store, room
        seats, self.real_dice, self._starter = _stored(store)
        self.seats = seats or [Seat()] * 2
        self.seats += [Seat()] * (room[0] - len(self.seats))

    @property
    def playing(self) -> list[Seat]:
        return self.seats[: self.room[-1]]

    @property
    def starter(self) -> int:
        return self._starter if self._starter in range(DRAWN, len(self.playing)) else 0

    @property
    def sides(self) -> list[Side]:
        """Empty unless the tablet lies flat."""
        flat = any(seat.side for seat in self.seats)
        return [seat.side or SIDES[0] for seat in self.seats] if flat else []

    @property
    def has_room(self) -> bool:
        return len(self.seats) + 1 in self.room

    def change(self, place: int, seat: Seat) -> None:
        self.seats[place] = seat
        self._remember()

    def add(self, name: str, kind: str = PERSON) -> None:
        """A name takes the first blank seat. A computer takes the second of an untouched pair."""
        blanks = [place for place, seat in enumerate(self.seats) if seat[:2] == ("", PERSON)]
        if name and blanks:
            self.seats[blanks[0]] = self.seats[blanks[0]]._replace(name=name)
        elif kind != PERSON and blanks == [0, 1] and len(self.seats) == 2:
            self.seats[1] = self.seats[1]._replace(kind=kind)
        elif self.has_room:
            self.seats.append(Seat(name, kind, emptiest(self.sides) if self.sides else None))
        self._remember()

    def seat_at(self, sides: Sequence[Side]) -> None:
        """With no sides, the screen does not turn."""
        placed = chain(sides, repeat(SIDES[0] if sides else None))
        self.seats = [seat._replace(side=next(placed)) for seat in self.seats]
        self._remember()

    def remove(self, place: int) -> None:
        del self.seats[place]
        if self._starter >= place:
            self._starter = self._starter - 1 if self._starter > place else 0
        self._remember()

    def move_up(self, place: int) -> None:
        upper = place - 1
        self.seats.insert(upper, self.seats.pop(place))
        self._starter = {place: upper, upper: place}.get(self._starter, self._starter)
        self._remember()

    def choose_starter(self, starter: int) -> None:
        self._starter = starter
        self._remember()

    def use_real_dice(self, real: bool) -> None:
        self.real_dice = real
        self._remember()

    def regulars(self) -> list[str]:
        """The people who have played before and are not at the table now."""
        stored: list[object] = self._store.setting("regulars", [])
        known = [visible(name) for name in stored if isinstance(name, str)]
        return _people(known, besides=[seat.name for seat in self.seats])

    def note_regulars(self) -> None:
        seated = _people([visible(seat.name) for seat in self.seats if seat.kind == PERSON], [])
        self._store.remember("regulars", (seated + self.regulars())[:_MOST_REGULARS])

    def _remember(self) -> None:
        self._store.remember("draft", [self.seats, self.real_dice, self._starter])


def _stored(store: Store) -> tuple[list[Seat], bool, int]:
    draft: list[object] = store.setting("draft", [])
    match draft:
        case [seats, bool(real_dice), int(starter)]:
            return read_seats(seats), real_dice, starter
    # The first release kept the seats alone, and took the rest from the last game.
    last = stored_line_up(store)
    starter = DRAWN if last and last.starter == DRAWN else 0
    return read_seats(store.setting("seats", [])), bool(last and last.real_dice), starter


def _people(names: list[str], besides: list[str]) -> list[str]:
    """Each person once, without the names that the app makes up."""
    people: dict[str, str] = {}
    for name in names:
        if name and not is_default(name):
            people.setdefault(identity(name), name)
    left_out = set(map(identity, besides))
    return [name for person, name in people.items() if person not in left_out]
