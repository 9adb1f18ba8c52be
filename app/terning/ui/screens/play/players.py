"""Who is at the table: their names and sides, and who sits out, leaves, comes back or joins."""

from contextlib import suppress

from htpy import Node

from terning.engine.errors import IllegalMove, Refusal
from terning.engine.names import typed_name, typed_names, visible
from terning.engine.notes import PERSON, Side
from terning.engine.table import Table
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Handler
from terning.ui.dialog import Dialog
from terning.ui.line_up import NAME, default_name, name_field
from terning.ui.parts import badge, button, problem, row, text_field, verdict
from terning.ui.screens.play.moves import Moves
from terning.ui.seating import Seated, Seating
from terning.ui.shell import Shell
from terning.ui.words import _, reason

LATECOMER = Field("latecomer")
SAVE = Action("rename")
JOIN = Action("join")
LEAVE = Action("leave", int)
REST = Action("rest", int)
BACK = Action("back", int)


class Players(Dialog):
    def __init__(self, app: Shell, session: Session, moves: Moves) -> None:
        self.app, self.session, self.moves = app, session, moves
        self.typed = list(session.match.players)
        self.latecomer = ""
        # Kept until saved, since the dialog would otherwise turn under the finger.
        self._sides = list(session.match.notes.sides)
        self._seating = Seating(app, self._at_the_table, self._seat_at)
        self.refusal: Refusal | None = None

    def title(self) -> str:
        return _("Players")

    def handler(self, action: str, *first: object) -> Handler | None:
        return super().handler(action) or self._seating.handler(action)

    def draw(self) -> Node:
        has_sides = self._sides or self.session.match.notes.sides
        save = _("Save the names and seats") if has_sides else _("Save the names")
        return [
            h.ul(".seats.at-the-table")[[self._seat(seat) for seat in range(len(self.typed))]],
            self._after("join ?") and self._joining(),
            not self.session.match.winners and self._seating.draw(facing=self.session.side),
            problem(reason(self.refusal) if self.refusal else ""),
            row(button(save, SAVE(), "check", "main")),
        ]

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.typed[seat] = name

    @LATECOMER.handler
    def type_latecomer(self, name: str) -> None:
        self.latecomer = name

    @SAVE.handler
    def save(self) -> None:
        seats = len(self.typed)
        if not self._saved():
            return
        self.app.close_dialog()
        if self._sides and len(self.typed) > seats:
            self.app.dialog = self
            self._seating.choose(seats)

    @JOIN.handler
    def join(self) -> None:
        self.latecomer = visible(self.latecomer) or default_name(len(self.typed), self.typed)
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
        if not (self._saved() and (table := self._after(move))):
            return
        names = self.session.match.players
        detail = _("The others play on, and {name} can no longer win.", name=names[seat])
        if table.over:
            detail = _("That ends the game. {result}", result=verdict(names, table))
        question = _("Is {name} leaving?", name=names[seat])
        self.app.ask(question, detail, _("Leave the game"), lambda: self.moves.make(move))

    def _saved(self) -> bool:
        """Take all that has been typed: the new names, and a latecomer's."""
        session, before = self.session, self.session.match.players
        try:
            names = typed_names(self.typed, before)
            latecomers = [typed_name(self.latecomer, names)] if visible(self.latecomer) else []
        except Refusal as refusal:
            self.refusal = refusal
            return False
        if tuple(names) != before:
            from terning.saves.renaming import mend_names

            mend_names(self.app.store, session.match, names, self.app.device.now())
            if not self.moves.change(lambda: session.rename(names)):
                return False
        moved = self._sides != session.match.notes.sides
        if moved and not self.moves.change(lambda: session.seat_at(self._sides)):
            return False
        for name in latecomers:
            self.moves.make(f"join {name}")
        self.typed, self.latecomer = list(session.match.players), ""
        return True

    def _at_the_table(self) -> Seated:
        match = self.session.match
        present = match.table.present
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

    def _after(self, move: str) -> Table | None:
        """The table after this move, if it is allowed."""
        match = self.session.match
        with suppress(IllegalMove):
            return match.rules.apply(match.state, move)[1].table
        return None

    def _seat(self, seat: int) -> Node:
        match = self.session.match
        table, playing = match.table, not match.winners
        away = seat in table.left + table.resting
        may_rest = playing and match.rules.may_sit_out and len(table.present) > 1
        return h.li[
            self._portrait(seat),
            name_field(seat, self.typed[seat], match.players[seat], SAVE()),
            seat in table.left and h.span(".aside-note")[_("Has left")],
            playing and away and button(_("Comes back"), BACK(seat)),
            may_rest and not away and seat in table.present and button(_("Sits out"), REST(seat)),
            self._after(f"leave {seat}") and button(_("Leaves"), LEAVE(seat)),
        ]

    def _portrait(self, seat: int) -> Node:
        match = self.session.match
        shown = badge(match.players, seat, named=True)
        if not (person_id := match.person_ids[seat]):
            return h.span(".portrait")[shown]
        label = _("Edit {name}", name=match.players[seat])
        return h.a(".portrait", href=f"#/people/{person_id}", aria_label=label, title=label)[shown]

    def _joining(self) -> Node:
        return h.div(".field-row")[
            text_field("latecomer", _("A latecomer's name"), self.latecomer, LATECOMER(), JOIN()),
            button(_("Joins"), JOIN(), "plus"),
        ]
