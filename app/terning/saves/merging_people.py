"""The people in an imported file: those that it lists, and those that only its games name."""

from functools import cached_property

from terning.engine.match import Match
from terning.saves.attendance import Seats
from terning.saves.like_names import LikeNames
from terning.saves.merging_settings import take_stored
from terning.saves.people import People, Person
from terning.saves.plan import Plan
from terning.saves.store import PEOPLE


class PeopleMerger:
    def __init__(self, plan: Plan, listed: str | None, device: str) -> None:
        """`device` is what sets this file's names apart from the same names here."""
        self._plan, self._theirs = plan, People.read(listed, device)
        self._names: dict[str, str] = {}
        self._in_games: dict[str, Person] = {}

    def expect(self, seats: Seats) -> None:
        """Tell of every game first. A file may have a person with an id in only some of them."""
        for person_id, name in zip(seats.ids, seats.names, strict=True):
            if person_id and person_id not in self._theirs.entries:
                self._in_games[person_id] = Person.plain(person_id, name)

    @cached_property
    def _everyone(self) -> People:
        return self._theirs.changed(*self._in_games.values())

    def give_ids(self, match: Match) -> Seats:
        """To the players of a game from before there were people."""
        ids = self._everyone.seat_ids(match.players, match.player_types, match.person_ids)
        match.notes.people = {n: each for n, each in zip(match.players, ids, strict=True) if each}
        return Seats(match.players, match.player_types, match.person_ids)

    def bring(self, seats: Seats) -> None:
        """Tell of a game that will be stored."""
        self._names |= {each: n for each, n in zip(seats.ids, seats.names, strict=True) if each}

    def finish(self) -> LikeNames:
        ours, listed = self._plan.store.people, self._theirs.entries
        unlisted = {each: name for each, name in self._names.items() if each not in listed}
        known = [ours.entries[each] for each in unlisted if each in ours.entries]
        new = ours.named({each: n for each, n in unlisted.items() if each not in ours.entries})
        arriving = People([*listed.values(), *known, *new])
        take_stored(self._plan, PEOPLE, arriving.text)
        like_names = LikeNames(ours, arriving.entries.values())
        like_names.write_into(self._plan)
        return like_names
