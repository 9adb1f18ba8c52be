"""Names in the alphabetical order of the language on screen."""

import unicodedata
from collections.abc import Iterable

from terning.engine.names import identity
from terning.storage.people import Person
from terning.ui.words import conventions


def alphabetical(name: str) -> str:
    """A name's sort key. An accent is ignored, unless it makes one of the letters after z."""
    places = {
        ord(letter): ord("z") + place
        for place, alike in enumerate(conventions().after_z, start=1)
        for letter in alike
    }
    letters = unicodedata.normalize("NFD", identity(name).translate(places))
    return "".join(each for each in letters if not unicodedata.combining(each))


def by_name(people: Iterable[Person]) -> list[Person]:
    return sorted(people, key=lambda person: alphabetical(person.label))
