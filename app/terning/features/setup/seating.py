"""The table from above. With the tablet lying flat, each person taps the side where they sit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from terning.engine.notes import SIDES, Side
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable, one_of
from terning.ui.parts import badge, flag, switch
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, listed

FLAT = Field("flat")
CHOOSE = Action("choose_seat", int)
SIT = Action("sit", one_of(*SIDES))


class Seated(NamedTuple):
    names: tuple[str, ...]
    present: Sequence[int]
    # The present seats that need a side, which computers do not.
    people: Sequence[int]
    # Empty unless the tablet lies flat.
    sides: Sequence[Side]

    def all_sides(self) -> list[Side]:
        """A side for every name. A latecomer begins at the bottom, as in `Notes.side`."""
        if not self.sides:
            return spread(len(self.names))
        return [*self.sides, *[SIDES[0]] * (len(self.names) - len(self.sides))]


def spread(count: int) -> list[Side]:
    """Sides for this many players, spread evenly round the table, clockwise from the bottom."""
    return [SIDES[place * len(SIDES) // count] for place in range(count)]


def emptiest(sides: Sequence[Side]) -> Side:
    """The side for a new last player: the least crowded, and of those the furthest round."""
    return min(reversed(SIDES), key=sides.count)


class Seating(Tappable):
    def __init__(
        self, app: Shell, seated: Callable[[], Seated], seat_at: Callable[[list[Side]], None]
    ) -> None:
        self._app, self._seated, self._seat_at = app, seated, seat_at
        self._chosen = 0

    def draw(self, *, facing: Side = "bottom") -> Node:
        """Draw the switch, and the table if the tablet lies flat."""
        seated = self._seated()
        turns = switch(
            _("The tablet lies flat and turns to each player"), FLAT(), bool(seated.sides)
        )
        if seated.sides and seated.people:
            return h.div(".seating")[self._sides(seated, facing), self._players(seated), turns]
        return h.div(".seating")[turns]

    @FLAT.handler
    def lay_flat(self, ticked: str) -> None:
        seated = self._seated()
        self._seat_at(seated.all_sides() if ticked else [])
        if ticked and seated.people:
            self.choose(seated.people[0])

    @CHOOSE.handler
    def choose(self, seat: int) -> None:
        self._chosen = seat
        self._app.device.announce(self._question(self._seated()))

    @SIT.handler
    def sit(self, side: Side) -> None:
        seated = self._seated()
        seat, sides, people = self._asked(seated), seated.all_sides(), seated.people
        sides[seat] = side
        self._seat_at(sides)
        self._chosen = people[(people.index(seat) + 1) % len(people)]
        sat = _("{name} has sat down.", name=seated.names[seat])
        self._app.device.announce(f"{sat} {self._question(seated)}")
        self._app.pause_taps()

    def _asked(self, seated: Seated) -> int:
        return self._chosen if self._chosen in seated.people else seated.people[0]

    def _question(self, seated: Seated) -> str:
        return _("Tap the side where {name} sits.", name=seated.names[self._asked(seated)])

    def _sides(self, seated: Seated, facing: Side) -> Node:
        words = (_("This side"), _("The left side"), _("The far side"), _("The right side"))
        buttons = []
        for place, label in enumerate(words):
            # A dialog is turned to face a player, and the table in it must not turn along.
            side = SIDES[(place + SIDES.index(facing)) % len(SIDES)]
            there = [seat for seat in _at(seated, side) if seat in seated.people]
            names = there and listed(seated.names[seat] for seat in there)
            buttons.append(
                h.button(
                    class_=f"side to-{SIDES[place]}",
                    type="button",
                    data_do=SIT(side),
                    aria_pressed=flag(self._asked(seated) in there),
                )[
                    h.span(".unseen")[f"{label}: {names}" if names else label],
                    _badges(seated, there),
                ]
            )
        return h.div(".round-table", role="group", aria_labelledby="where")[
            h.p("#where.middle")[self._question(seated)], buttons
        ]

    def _players(self, seated: Seated) -> Node:
        return h.div(".whom", role="group", aria_labelledby="whom")[
            h.span("#whom.aside-note")[_("Choose a player:")],
            [
                h.button(
                    type="button",
                    data_do=CHOOSE(seat),
                    aria_pressed=flag(seat == self._asked(seated)),
                )[
                    h.span(".unseen")[_("Seat {name}", name=seated.names[seat])],
                    badge(seated.names, seat),
                ]
                for seat in seated.people
            ],
        ]


def _at(seated: Seated, side: Side) -> list[int]:
    sides = seated.all_sides()
    return [seat for seat in seated.present if sides[seat] == side]


def _badges(seated: Seated, seats: Sequence[int]) -> Node:
    return [badge(seated.names, seat) for seat in seats]
