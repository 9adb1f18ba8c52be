"""Who sat at which saved game, found without reading the games whole."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.engine.names import identity, is_default
from terning.engine.notes import PERSON
from terning.record import record
from terning.record.fields import Fields, check_format, list_of, typed
from terning.saves.store import Store
from terning.saves.texts import GAME

_HEAD = (
    *("format", "version", "updated", "players", "kinds", "people"),
    *("summary", "joined", "winners"),
)


class Seats(NamedTuple):
    """As a record has them, latecomers included."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    ids: tuple[str, ...]

    @staticmethod
    def read(fields: Fields) -> "Seats":
        check_format(fields, record.FORMAT, record.VERSION)
        first = list_of(fields.get("players"), str, "players")
        summary = typed(fields.get("summary", {}), dict, "summary")
        late = list_of(summary.get("joined", []), str, "summary")
        kinds = (*record.read_player_types(fields, len(first)), *[PERSON] * len(late))
        ids = (*record.read_person_ids(fields), *[""] * len(kinds))
        return Seats((*first, *late), kinds, ids[: len(kinds)])


class Sitting(NamedTuple):
    game_id: str
    updated: str
    version: int
    over: bool
    seats: Seats


def sittings(store: Store) -> Iterator[Sitting]:
    """Of every game that can be read, the newest first."""
    scanned = store.texts.scan(GAME, _HEAD).items()
    heads = [(str(h.get("updated", "")), each, h) for each, h in scanned if isinstance(h, dict)]
    for updated, game_id, head in sorted(heads, reverse=True):
        with suppress(BadSave):
            seats = Seats.read(head)
            over = bool(head.get("summary", {}).get("winners"))
            yield Sitting(game_id, updated, head["version"], over, seats)


def games_by_person(store: Store) -> dict[str, list[Sitting]]:
    """By the person's id of today, the newest first. Games under way are counted too."""
    people, found = store.people, dict[str, list[Sitting]]()
    for sitting in sittings(store):
        for person in filter(None, people.seated(*sitting.seats).people):
            found.setdefault(person.id, []).append(sitting)
    return found


def mend_names(store: Store, match: Match, names: Sequence[str], now: str) -> None:
    """Before a match is renamed. A new name means someone else, unless it mends a slip.

    So the person is renamed too if only the spelling differs, or if this is their first game and
    nobody has the new name.
    """
    ids = match.notes.people
    for old, new in zip(match.players, names, strict=True):
        person = store.people.get(ids.get(old, ""))
        if not person or old in names or new in ids or is_default(new):
            continue
        if identity(old) == identity(new) or (
            not store.people.known_as(new) and len(games_by_person(store).get(person.id, ())) == 1
        ):
            store.save_people(person._replace(name=new).edited(now))
            ids[new] = ids[old]
