"""Who has finished each game's lesson."""

from contextlib import suppress

from terning.engine.errors import BadSave
from terning.record.fields import damaged, parse_value, typed
from terning.record.record import compact
from terning.saves.people import People, Person
from terning.saves.plan import Plan
from terning.saves.store import Store
from terning.saves.texts import LESSON

VERSION = 1
# In place of a person's id, when the app does not know who the learner was.
SOMEONE = ""


def _read(text: str | None) -> set[str]:
    """Raises `BadSave`. A lesson that was only offered has an empty object."""
    stored = typed(parse_value(text or "{}"), dict, "lesson")
    if stored.get("version", VERSION) != VERSION:
        raise damaged("lesson")
    return {typed(each, str, "lesson") for each in typed(stored.get("done", []), list, "lesson")}


def _text(ids: set[str]) -> str:
    return compact({"version": VERSION, "done": sorted(ids)})


def done_by(store: Store, game: str) -> set[str]:
    with suppress(BadSave):
        return _read(store.texts.get(LESSON + game))
    return set()


def people_among(ids: set[str], people: People) -> list[Person]:
    """Whom these ids stand for today, by name."""
    found = set(map(people.get, ids))
    return [person for person in people.everyone if person in found]


def note_done(store: Store, game: str, ids: set[str]) -> None:
    store.texts.put(LESSON + game, _text(ids))


def take_lesson(plan: Plan, key: str, text: str) -> None:
    """On import, a lesson is done by all who have done it on either device."""
    theirs, ours = _read(text), _read(plan.text(key))
    if theirs - ours:
        plan.results["lesson"] += 1
        plan.write(key, _text(ours | theirs))
    elif plan.text(key) is None:
        plan.write(key, text)
