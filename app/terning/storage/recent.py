"""Who has played on this device lately."""

from terning.storage.people import Person
from terning.storage.store import RECENT, Store

_MOST = 50


def recent_ids(store: Store) -> list[str]:
    """The ids of those who have played here, the latest first."""
    stored: list[object] = store.setting(RECENT, [])
    return [each for each in stored if isinstance(each, str)]


def note_recent(store: Store, ids: list[str]) -> None:
    if (known := recent_ids(store))[: len(ids)] != ids:
        store.remember(RECENT, list(dict.fromkeys(ids + known))[:_MOST])


def last_player(store: Store) -> Person | None:
    """Whoever played last, or the only person there is."""
    people = store.people
    played = (each for each in map(people.get, recent_ids(store)) if each and not each.removed)
    return next(played, people.everyone[0] if len(people.everyone) == 1 else None)
