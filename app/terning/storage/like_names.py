"""Which of the people in a file or a link may be people who are here already."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from terning.engine.names import identity
from terning.storage.people import People, Person
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.plan import Plan

_MOST_CANDIDATES, _MOST_COMPARED = 3, 100
# In a shorter name, one other letter makes another name: Ada, Ida.
_LONG_ENOUGH_FOR_A_SLIP = 4
# Nordic letters as they are typed on a keyboard without them.
_SPELLINGS = str.maketrans({"æ": "a", "ø": "o", "ð": "d", "þ": "th", "-": " ", ".": " "})
_DIGRAPHS = re.compile("(?<=a)[ae]|(?<=o)e")


class Doubt(NamedTuple):
    newcomer: Person
    # The likeliest first.
    candidates: tuple[Person, ...]


class LikeNames:
    """The arriving people who may be here already, and who each is taken to be.

    Until somebody answers, only the very same name counts as the same person.
    Whoever the other device knows as well is no candidate: that device has kept them apart.
    """

    def __init__(self, ours: People, arriving: Iterable[Person]) -> None:
        theirs = People(arriving)
        known = {person.id for each in theirs.entries if (person := ours.get(each))}
        index: dict[str, list[Person]] = {}
        for person in (each for each in ours.everyone if each.id not in known):
            _enter(person, index)
        self.doubts: list[Doubt] = []
        # For each newcomer's id, that of the same person here.
        self.same: dict[str, str] = {}
        tied = {each.id for old in ours.entries if (each := theirs.get(old))}
        for newcomer in (each for each in theirs.everyone if each.id not in tied):
            exact = [each for each in ours.known_as(newcomer.name) if each.id not in known]
            like = _like(newcomer, index)
            if candidates := tuple(dict.fromkeys(exact + like))[:_MOST_CANDIDATES]:
                self.doubts.append(Doubt(newcomer, candidates))
            if len(exact) == len(theirs.called(newcomer.name)) == 1:
                self.same[newcomer.id] = exact[0].id

    def write_into(self, plan: Plan) -> None:
        """Merge people as answered, in a plan that has taken the arrivals. It can be repeated."""
        before = PEOPLE_LIST.usable(plan.text(PEOPLE))
        asked = [person for each, _ in self.doubts if (person := before.entries.get(each.id))]
        people = before.changed(
            *(
                each.merged(self.same.get(each.id, ""), plan.now)
                for each in asked
                if each.merged_into != self.same.get(each.id, "")
            )
        )
        people = _without_doubles(people, [each.id for each in asked], plan.now)
        if people.entries != before.entries:
            plan.write(PEOPLE, people.text)
            ours = plan.store.people.entries
            plan.results["person"] = sum(each.id not in ours for each in people.everyone)


def _without_doubles(people: People, newcomers: list[str], now: str) -> People:
    """The people, with a new look for each newcomer who has a namesake's token.

    Devices hand out tokens in the same order, so two Annes may well both have the fox.
    """
    doubles = {
        each.id: each.name
        for each in map(people.entries.__getitem__, newcomers)
        if not each.merged_into
        and any(o.token == each.token and o.id != each.id for o in people.called(each.name))
    }
    return people.changed(
        *(
            people.entries[new.id].edited(now, colour=new.colour, token=new.token)
            for new in people.named(doubles)
        )
    )


def like_pairs(people: People) -> Iterator[tuple[Person, Person]]:
    """Pairs of people here who may be one person. Not namesakes: somebody chose to have both."""
    index: dict[str, list[Person]] = {}
    for person in people.everyone:
        for other in _like(person, index):
            settled = other.id in person.apart or person.id in other.apart
            if not settled and identity(other.name) != identity(person.name):
                yield other, person
        _enter(person, index)


def _enter(person: Person, index: dict[str, list[Person]]) -> None:
    for key in _keys(person.name):
        index.setdefault(key, []).append(person)


def _like(person: Person, index: dict[str, list[Person]]) -> list[Person]:
    near = (each for key in _keys(person.name) for each in index.get(key, ()))
    compared = dict.fromkeys(islice(near, _MOST_COMPARED))
    return [each for each in compared if alike(each.name, person.name)]


def alike(one: str, other: str) -> bool:
    """Whether names are alike: Åse and Aase, Mormor and mormor Else, Kristian and Kristjan."""
    ours, theirs = _words(one), _words(other)
    if set(ours) <= set(theirs) or set(theirs) <= set(ours):
        return True
    return not _slips("".join(ours)).isdisjoint(_slips("".join(theirs)))


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFD", identity(name).translate(_SPELLINGS))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _DIGRAPHS.sub("", plain).split() or [name]


def _slips(word: str) -> set[str]:
    """A word, and the word less each letter. Words that are one typing slip apart share one."""
    places = range(len(word) if len(word) >= _LONG_ENOUGH_FOR_A_SLIP else 0)
    return {word, *(f"{word[:place]}{word[place + 1 :]}" for place in places)}


def _keys(name: str) -> list[str]:
    """A name's index keys. Like names share one, so a long list is not compared pair by pair."""
    words = _words(name)
    return [*words, *sorted(_slips("".join(words)))]
