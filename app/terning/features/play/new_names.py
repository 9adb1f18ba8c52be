"""The names that are being typed for a game's players, and what each new one will mean."""

from contextlib import suppress
from functools import cached_property

from terning.engine.errors import Refusal
from terning.engine.names import typed_names
from terning.features.people.model import (
    Attendance,
    is_likely_renamed,
    open_to_renaming,
    rename_people,
)
from terning.features.setup.line_up import NAME
from terning.session.session import Session
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.parts import button
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

SAME = Action("same_person", int)
OTHER = Action("other_person", int)


class NewNames(Tappable):
    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self.typed = list(session.match.players)
        # By seat, whether the table has said that it is the same person.
        self._said: dict[int, bool] = {}

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.typed[seat] = name

    @SAME.handler
    def same_person(self, seat: int) -> None:
        self._said[seat] = True

    @OTHER.handler
    def other_person(self, seat: int) -> None:
        self._said[seat] = False

    def checked(self) -> list[str]:
        """The typed names, checked. Raises `BadRules`."""
        return typed_names(self.typed, self._session.match.players)

    def save(self) -> None:
        names, match = self.checked(), self._session.match
        found = open_to_renaming(self._app.store.people, match, names).items()
        if renamed := {p: names[seat] for seat, p in found if self._is_same(seat, p, names[seat])}:
            rename_people(self._app.store, match, renamed, self._app.device.now())
        self._session.rename(names)

    def meaning(self, seat: int) -> Node:
        """The note under a changed name: whether it renames the person or seats someone else."""
        match, people = self._session.match, self._app.store.people
        names = list(match.players)
        with suppress(Refusal):
            names = self.checked()
        old, new = match.players[seat], names[seat]
        if old in names or not match.person_ids[seat]:
            return None
        words = _("{new} takes the place of {old} in this game.", old=old, new=new)
        other_way: Node = None
        if person := open_to_renaming(people, match, names).get(seat):
            other_way = button(_("It is the same person"), SAME(seat), kind="quiet")
            if self._is_same(seat, person, new):
                words = _("{old} will be called {new} in every game.", old=old, new=new)
                other_way = button(_("It is someone else"), OTHER(seat), kind="quiet")
        return h.p(".known.aside-note")[words, other_way]

    def _is_same(self, seat: int, person: Person, name: str) -> bool:
        if seat in self._said:
            return self._said[seat]
        return is_likely_renamed(self._app.store.people, self._attendance, person, name)

    @cached_property
    def _attendance(self) -> Attendance:
        return Attendance(self._app.store)
