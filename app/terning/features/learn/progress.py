"""Who has finished each game's lesson."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.formats.fields import check_version, list_of, parse
from terning.formats.record import compact
from terning.storage.buffered import LESSON
from terning.storage.kind import MergedKind, Result
from terning.storage.people import People, Person
from terning.storage.store import Store
from terning.ui.words import ngettext

VERSION = 1
# In place of a person's id, when the app does not know who the learner was.
SOMEONE = ""


def lessons_changed(count: int) -> str:
    return ngettext(
        "{count} lesson will be ticked off.", "{count} lessons will be ticked off.", count
    )


class LessonKind(MergedKind[set[str]]):
    """Stores the ids of those who have done a lesson. One that was only offered is stored as {}."""

    key = LESSON
    title = Translatable("Who has done a lesson")

    def read(self, key: str, text: str) -> set[str]:
        fields = parse(text)
        check_version({"version": VERSION} | fields, VERSION)
        return set(list_of(fields.get("done", []), str, "done"))

    def text(self, value: set[str]) -> str:
        return compact({"version": VERSION, "done": sorted(value)})

    def merged(self, ours: set[str], theirs: set[str]) -> set[str]:
        return ours | theirs

    def news(self, ours: set[str] | None, merged: set[str]) -> Iterable[Result]:
        return [lessons_changed if merged else "setting"]


LESSONS = LessonKind()


def done_by(store: Store, game: str) -> set[str]:
    return LESSONS.get(store.texts, LESSON + game) or set()


def people_among(ids: set[str], people: People) -> list[Person]:
    """The people that these ids now stand for, by name."""
    found = set(map(people.get, ids))
    return [person for person in people.everyone if person in found]


def note_done(store: Store, game: str, ids: set[str]) -> None:
    LESSONS.save(store.texts, LESSON + game, ids)
