"""Bringing what version 1 stored up to date: its names become people.

The store reads both versions alike, so nothing waits for this. Each write is whole in itself and
what is left to do is read from storage, so it may stop anywhere and begin again.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from terning.engine.errors import BadRules, BadSave
from terning.engine.names import checked_name, is_default, visible
from terning.formats import record
from terning.formats.fields import Fields, parse, parse_value, typed
from terning.storage.buffered import GAME
from terning.storage.copies import with_fields
from terning.storage.kinds import who_has_played
from terning.storage.participants import all_participants
from terning.storage.people import People
from terning.storage.seats import Participants, Seats
from terning.storage.store import RECENT, Store

# The names that version 1 offered at set-up.
REGULARS = "regulars"
# A record grows by its ids, which must not take the room that the games at the table need.
ROOM_TO_LEAVE = 50_000
_BATCH = 100


def migrate(store: Store) -> Iterator[float]:
    """Migrate in steps. If storage has no room, the rest is left for another time."""
    games = []
    for game in all_participants(store):
        games.append(game)
        yield 0
    _add_people(store, games)
    # A game that is under way is upgraded by its next save.
    old = [each for each in games if each.version < record.WITH_PEOPLE and each.over]
    for done, game in enumerate(old):
        if store.problem or (done % _BATCH == 0 and not store.texts.has_room(ROOM_TO_LEAVE)):
            return
        with suppress(BadSave):
            _upgrade(store, game.id)
        yield done / len(old)


def add_people(store: Store) -> None:
    """Add to the people everyone who has a seat in a game, or whom version 1 offered at set-up."""
    _add_people(store, all_participants(store))


def regular_names(text: str | None) -> list[str]:
    """The names in version 1's setting that can be a person's."""
    with suppress(BadSave):
        stored = typed(parse_value(text or "[]"), list, REGULARS)
        names = (visible(each) for each in stored if isinstance(each, str))
        return [name for name in names if _is_valid_name(name) and not is_default(name)]
    return []


def upgraded(fields: Fields, people: People) -> Fields:
    """A record with an id for each person, and all else as it was."""
    ids = people.seat_ids(*Seats.read(fields))
    version = max(typed(fields["version"], int, "version"), record.WITH_PEOPLE)
    changed = {"version": version, **({"people": ids} if any(ids) else {})}
    return with_fields(fields, changed)


def _add_people(store: Store, games: Iterable[Participants]) -> None:
    people, names = store.people, dict[str, str]()
    for seats in dict.fromkeys(game.seats for game in games):
        for person_id, name in zip(people.seat_ids(*seats), seats.names, strict=True):
            names.setdefault(person_id, name)
    # Someone who was taken off the list on one device may have played on another.
    off_the_list = any(each.removed for each in people.entries.values())
    played = {*names, *who_has_played(store.texts)} if off_the_list else set()
    back = {person for each in played if (person := people.get(each)) and person.removed}
    regulars: dict[str, str] = {}
    for name in regular_names(store.texts.get(REGULARS)):
        regulars.setdefault(people.id_in_old_game(name), name)
    missing = {
        person_id: name
        for person_id, name in (regulars | names).items()
        if person_id and person_id not in people.entries and _is_valid_name(name)
    }
    with store.texts.together():
        if missing or back:
            store.save_people(*people.named(missing), *(p._replace(removed=False) for p in back))
        if regulars:
            recent: list[object] = store.setting(RECENT, [])
            store.remember(RECENT, recent + [e for e in regulars if e not in recent])
            store.texts.put(REGULARS, None)


def _is_valid_name(name: str) -> bool:
    with suppress(BadRules):
        return bool(checked_name(name, ()))
    return False


def _upgrade(store: Store, game_id: str) -> None:
    text = store.text(game_id)
    if text is not None and not store.is_faulty(game_id, text):
        store.texts.change({GAME + game_id: record.compact(upgraded(parse(text), store.people))})
