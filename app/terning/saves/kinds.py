"""Every stored kind."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from terning.engine.errors import BadSave
from terning.saves.bin import BIN_ENTRIES
from terning.saves.contests import CONTESTS
from terning.saves.daily import ATTEMPTS
from terning.saves.drills import DRILLS
from terning.saves.games import SAVED_GAMES
from terning.saves.kind import StoredKind
from terning.saves.lessons import LESSONS
from terning.saves.people_kind import PEOPLE_LIST
from terning.saves.rule_sets import RULE_SETS
from terning.saves.texts import Texts

# A kind is only ever handed values that it has read itself, so their types need not be known.
KINDS = cast(
    tuple[StoredKind[object], ...],
    (SAVED_GAMES, BIN_ENTRIES, PEOPLE_LIST, CONTESTS, ATTEMPTS, DRILLS, LESSONS, RULE_SETS),
)
_BY_KEY = {kind.key: kind for kind in KINDS}


def kind_of(key: str) -> StoredKind[object] | None:
    """None for a setting."""
    return _BY_KEY.get("".join(key.partition(":")[:2]))


def who_has_played(texts: Texts) -> Iterator[str]:
    """Each person's id, as often as something that is stored names it."""
    for key in texts.names():
        if kind := kind_of(key):
            with suppress(BadSave):
                yield from kind.people(key, kind.read(key, texts.get(key) or ""))
