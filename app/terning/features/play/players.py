"""Who is at the table: their names and sides, and who sits out, leaves, comes back or joins."""

from contextlib import suppress

from terning.engine.dice import read_signed
from terning.engine.errors import IllegalMove, Refusal
from terning.engine.game import START_AT
from terning.engine.names import typed_name, visible
from terning.engine.notes import PERSON, Side
from terning.engine.status import Status
from terning.features.play.new_names import NewNames
from terning.features.setup.line_up import name_field
from terning.features.setup.seating import Seated, Seating
from terning.features.setup.seats import default_name
from terning.session.session import Session
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.alphabet import by_name
from terning.ui.dialog import Dialog
from terning.ui.parts import badge, button, problem, row, text_field, verdict
from terning.ui.picker import Picker
from terning.ui.shell import Shell
from terning.ui.table.moves import Moves
from terning.ui.tags import Node
from terning.ui.words import _, reason, whole_number

LATECOMER = Field("latecomer")
TOTAL = Field("starting_total")
SAVE = Action("rename")
JOIN = Action("join")
LEAVE = Action("leave", int)
REST = Action("rest", int)
BACK = Action("back", int)


class Players(Dialog):
    def __init__(self, app: Shell, session: Session, moves: Moves) -> None:
        self.app, self.session, self.moves = app, session, moves
        self._names, self._picker = NewNames(app, session), Picker(self._pick)
        self.latecomer = ""
        # None until it is typed in.
        self._total: str | None = None
        # Kept until saved, since the dialog would otherwise turn under the finger.
        self._sides = list(session.match.notes.sides)
        self._seating = Seating(app, self._at_the_table, self._seat_at)
        self.refusal: Refusal | None = None

    def title(self) -> str:
        return _("Players")

    def parts(self) -> list[Tappable]:
        return [self._names, self._picker, self._seating]

    def draw(self) -> Node:
        has_sides = self._sides or self.session.match.notes.sides
        save = _("Save the names and seats") if has_sides else _("Save the names")
        return [
            h.ul(".seats.at-the-table")[
                [self._seat(seat) for seat in range(len(self._names.typed))]
            ],
            self._after("join ?") and self._joining(),
            not self.session.match.winners and self._seating.draw(facing=self.session.side),
            problem(reason(self.refusal) if self.refusal else ""),
            row(button(save, SAVE(), "check", "main")),
        ]

    @LATECOMER.handler
    def type_latecomer(self, name: str) -> None:
        self.latecomer = name

    @TOTAL.handler
    def type_total(self, total: str) -> None:
        self._total = total

    def _pick(self, person: Person) -> None:
        self.latecomer = person.label

    @SAVE.handler
    def save(self) -> None:
        seats = len(self._names.typed)
        if not self._saved():
            return
        self.app.close_dialog()
        if self._sides and len(self._names.typed) > seats:
            self.app.dialog = self
            self._seating.choose(seats)

    @JOIN.handler
    def join(self) -> None:
        self.latecomer = visible(self.latecomer) or default_name(
            len(self._names.typed), self._names.typed
        )
        self.save()

    @REST.handler
    def sit_out(self, seat: int) -> None:
        if self._saved():
            self._make(f"rest {seat}")

    @BACK.handler
    def come_back(self, seat: int) -> None:
        if self._saved():
            self._make(f"back {seat}")

    @LEAVE.handler
    def leave(self, seat: int) -> None:
        move = f"leave {seat}"
        if not (self._saved() and (status := self._after(move))):
            return
        names = self.session.match.players
        detail = _("The others play on, and {name} can no longer win.", name=names[seat])
        if status.over:
            detail = _("That ends the game. {result}", result=verdict(names, status))
        question = _("Is {name} leaving?", name=names[seat])
        self.app.ask(question, detail, _("Leave the game"), lambda: self.moves.make(move))

    def _saved(self) -> bool:
        """Save the new names, the sides and any latecomer. Return False if anything is refused."""
        session, before = self.session, self.session.match.players
        try:
            names = self._names.checked()
            latecomers = [typed_name(self.latecomer, names)] if visible(self.latecomer) else []
            total = self._starting_total() if latecomers else 0
        except Refusal as refusal:
            self.refusal = refusal
            return False
        if tuple(names) != before:
            self._names.save()
        if self._sides != session.match.notes.sides:
            session.seat_at(self._sides)
        for name in latecomers:
            self.moves.make(f"join {name}")
            if total and session.match.rules.has_just_joined(session.match.state):
                self.moves.make(f"{START_AT} {len(names)} {total}")
        self._names, self.latecomer, self._total = NewNames(self.app, session), "", None
        return True

    def _starting_total(self) -> int:
        """A latecomer's starting total, as typed or else as suggested. Raises a `Refusal`."""
        match = self.session.match
        if self._total is None:
            return match.rules.starting_total(match.state) or 0
        return read_signed([str(whole_number(self._total or "0"))])

    def _at_the_table(self) -> Seated:
        match = self.session.match
        present = match.status.present
        people = [seat for seat in present if match.notes.player_type(seat) == PERSON]
        return Seated(match.players, present, people, self._sides)

    def _seat_at(self, sides: list[Side]) -> None:
        self._sides = sides

    def _make(self, move: str) -> None:
        match = self.session.match
        try:
            match.rules.apply(match.state, move)
        except IllegalMove as refusal:
            self.refusal = refusal
            self.app.dialog = self
        else:
            self.moves.make(move)

    def _after(self, move: str) -> Status | None:
        """The game's status after this move, or None if the move is not allowed."""
        match = self.session.match
        with suppress(IllegalMove):
            return match.rules.apply(match.state, move)[1].status
        return None

    def _seat(self, seat: int) -> Node:
        match = self.session.match
        status, playing = match.status, not match.winners
        away = seat in status.left + status.resting
        may_rest = playing and match.rules.may_sit_out and len(status.present) > 1
        return h.li[
            self._portrait(seat),
            name_field(seat, self._names.typed[seat], match.players[seat], SAVE()),
            seat in status.left and h.span(".aside-note")[_("Has left")],
            playing and away and button(_("Comes back"), BACK(seat)),
            may_rest and not away and seat in status.present and button(_("Sits out"), REST(seat)),
            self._after(f"leave {seat}") and button(_("Leaves"), LEAVE(seat)),
            self._names.meaning(seat),
        ]

    def _portrait(self, seat: int) -> Node:
        match = self.session.match
        shown = badge(match.players, seat, named=True)
        if not (person_id := match.person_ids[seat]):
            return h.span(".portrait")[shown]
        label = _("Edit {name}", name=match.players[seat])
        return h.a(".portrait", href=f"#/people/{person_id}", aria_label=label, title=label)[shown]

    def _joining(self) -> Node:
        match, people = self.session.match, self.app.store.people
        seated = set(map(people.get, match.person_ids))
        absent = [each for each in by_name(people.everyone) if each not in seated]
        picked = [each.id for each in people.called(self.latecomer)[:1]]
        suggested = match.rules.starting_total(match.state)
        total = str(suggested) if self._total is None else self._total
        return [
            self._picker.draw(_("Who else plays"), absent, picked),
            suggested is not None
            and h.label(".setting.starting-total")[
                h.span[_("A latecomer starts with")],
                text_field("starting-total", _("A latecomer starts with"), total, TOTAL(), JOIN()),
            ],
            h.div(".field-row")[
                text_field(
                    "latecomer", _("A latecomer's name"), self.latecomer, LATECOMER(), JOIN()
                ),
                button(_("Joins"), JOIN(), "plus"),
            ],
        ]
