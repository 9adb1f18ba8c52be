"""The sets of house rules that are saved by name, in one key for each game."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count

from terning.engine.errors import BadSave, Translatable
from terning.engine.names import LONGEST, identity, visible
from terning.formats.fields import damaged, parse_value, typed
from terning.formats.record import compact
from terning.storage.kind import MergedKind, Result
from terning.ui.words import ngettext

SETS = "sets:"
# Far more than anyone names. It keeps the search for a free name short.
_MOST = 1000
_MOST_TRIES = 20

# Each set's options, unchecked, by its name.
Sets = dict[str, object]


def sets_changed(count: int) -> str:
    return ngettext(
        "{count} set of house rules will be added or renamed.",
        "{count} sets of house rules will be added or renamed.",
        count,
    )


class RuleSets(MergedKind[Sets]):
    key = SETS
    title = Translatable("Saved house rules")

    def read(self, key: str, text: str) -> Sets:
        sets = typed(parse_value(text), dict, "sets")
        if len(sets) > _MOST or not all(type(options) is dict for options in sets.values()):
            raise damaged("sets")
        return sets

    def salvaged(self, text: str) -> Sets | None:
        """The sets that can still be read from the start of a damaged text, or None."""
        for end in [at for at, sign in enumerate(text) if sign == "}"][: -_MOST_TRIES - 1 : -1]:
            with suppress(BadSave):
                return self.read(SETS, text[: end + 1] + "}")
        return None

    def text(self, value: Sets) -> str:
        return compact(value)

    def merged(self, ours: Sets, theirs: Sets) -> Sets:
        """The sets of both copies. One whose name other rules have taken gets a number added."""
        both, known, taken = dict(ours), _contents(ours), set(map(identity, ours))
        for name, options in theirs.items():
            if _content(name, options) not in known:
                free = next(each for each in numbered(name) if identity(each) not in taken)
                both[free] = options
                taken.add(identity(free))
        if len(both) > len(theirs) or _contents(both) != _contents(theirs):
            return both
        # The other device has every set, and so has already settled who gets which number.
        return theirs if both != ours else min(ours, theirs, key=_spelled)

    def news(self, ours: Sets | None, merged: Sets) -> Iterable[Result]:
        return [sets_changed] * max(len(merged) - len(ours or ()), 1)


RULE_SETS = RuleSets()


def numbered(name: str) -> Iterator[str]:
    """Yield the name, then "name 2", and so on."""
    yield name
    yield from (visible(f"{_stem(name)} {number}") for number in count(2))


def _stem(name: str) -> str:
    return name[: LONGEST - 3]


def _content(name: str, options: object) -> tuple[str, str]:
    """A key for a set that stays the same when a number is added to its name."""
    start, _, last = name.rpartition(" ")
    return identity(_stem(start if start and last.isdecimal() else name)), _spelled(options)


def _contents(sets: Sets) -> set[tuple[str, str]]:
    return {_content(name, options) for name, options in sets.items()}


def _spelled(value: object) -> str:
    return json.dumps(value, sort_keys=True)
