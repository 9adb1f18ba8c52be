"""The people in an imported file: those that it lists, and those that only its games name."""

from contextlib import suppress
from functools import cached_property

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.formats.fields import parse
from terning.storage.buffered import GAME
from terning.storage.kind import fault_in
from terning.storage.like_names import LikeNames
from terning.storage.migration import regular_names
from terning.storage.people import People, Person
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.plan import Plan
from terning.storage.seats import Seats


class PeopleMerger:
    def __init__(self, plan: Plan, listed: str | None, device: str) -> None:
        """`listed` is the file's list of people. `device` tells its names from like ones here."""
        self._plan, self._theirs = plan, PEOPLE_LIST.usable(listed).on(device)
        self._in_games: dict[str, Person] = {}
        self._regulars: list[str] = []
        if listed and listed != plan.text(PEOPLE) and fault_in(PEOPLE_LIST, PEOPLE, listed):
            plan.keep_damaged(PEOPLE, listed)

    def add_regulars(self, text: str | None) -> None:
        """Add the names that version 1 offered at set-up as people, unless they are known here."""
        store = self._plan.store
        self._regulars = [name for name in regular_names(text) if not store.people.known_as(name)]

    def expect(self, seats: Seats) -> None:
        """Note a game's people. Do all games first, as a person may have an id in only some."""
        for person_id, name in zip(seats.ids, seats.names, strict=True):
            if person_id and person_id not in self._theirs.entries:
                self._in_games[person_id] = Person.plain(person_id, name)

    @cached_property
    def _everyone(self) -> People:
        return self._theirs.changed(*self._in_games.values())

    def give_ids(self, match: Match) -> None:
        """Give person ids to the players of a game that was saved before there were people."""
        ids = self._everyone.seat_ids(match.players, match.player_types, match.person_ids)
        match.notes.people = {n: each for n, each in zip(match.players, ids, strict=True) if each}

    def finish(self) -> LikeNames:
        """Add the people to the plan, once the games are in it. Return the names to ask about."""
        ours, listed = self._plan.store.people, self._theirs.entries
        unlisted = {each: name for each, name in self._seated().items() if each not in listed}
        known = [ours.entries[each] for each in unlisted if each in ours.entries]
        new = ours.named({each: n for each, n in unlisted.items() if each not in ours.entries})
        arriving = People([*listed.values(), *known, *new])
        if arriving.entries:
            self._plan.take(PEOPLE_LIST, PEOPLE, arriving.text)
        like_names = LikeNames(ours, arriving.entries.values())
        like_names.write_into(self._plan)
        return like_names

    def _seated(self) -> dict[str, str]:
        """The name of each regular, and of each person in a game that will be stored, by id."""
        names = {self._everyone.id_in_old_game(name): name for name in self._regulars}
        for key, (text, _) in self._plan.writes.items():
            if key.startswith(GAME) and text:
                with suppress(BadSave):
                    seats = Seats.read(parse(text))
                    names |= {
                        each: n for each, n in zip(seats.ids, seats.names, strict=True) if each
                    }
        return names
