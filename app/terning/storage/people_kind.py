"""The list of people as a stored kind."""

from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave, Translatable
from terning.formats.fields import parse_value, typed
from terning.storage.kind import MergedKind, Removal, Result
from terning.storage.people import People, Person

PEOPLE = "people"
# How each entry begins. No name can hold it, since JSON escapes the quotes in a name.
_ENTRY = '{"id":'


class PeopleList(MergedKind[People]):
    key = PEOPLE
    title = Translatable("The list of people")

    def read(self, key: str, text: str) -> People:
        return People(map(Person.read, typed(parse_value(text), list, "people")))

    def salvaged(self, text: str) -> People:
        """The undamaged entries in a damaged text. The games still hold the others' names."""
        entries = []
        for piece in text.split(_ENTRY)[1:]:
            with suppress(BadSave):
                entries.append(Person.read(parse_value(_ENTRY + piece.rpartition("}")[0] + "}")))
        return People(entries)

    def usable(self, text: str | None) -> People:
        """Everyone in a stored text, or as many as can be read."""
        with suppress(BadSave):
            return self.read(PEOPLE, text or "[]")
        return self.salvaged(text or "")

    def text(self, value: People) -> str:
        return value.text

    def merged(self, ours: People, theirs: People) -> People:
        arriving = theirs.entries.values()
        return ours.changed(*(ours.entries.get(p.id, p).with_newer(p) for p in arriving))

    def news(self, ours: People | None, merged: People) -> Iterator[Result | Removal]:
        before = ours.entries if ours else {}
        for person in merged.entries.values():
            if not (old := before.get(person.id)):
                if not (person.removed or person.merged_into):
                    yield "person"
            elif person.removed and not old.removed:
                yield Removal("{name} will be taken off the list of people.", name=old.name)
            elif person != old:
                yield "edited person"


PEOPLE_LIST = PeopleList()
