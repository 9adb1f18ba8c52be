"""Every stored kind: the three that all features share, and each feature's own."""

from collections.abc import Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.features.registry import FEATURES
from terning.storage.bin import BIN_ENTRIES
from terning.storage.buffered import BufferedStorage
from terning.storage.games import SAVED_GAMES
from terning.storage.kind import AnyKind, any_kind
from terning.storage.people_kind import PEOPLE_LIST

KINDS = (
    any_kind(SAVED_GAMES),
    any_kind(BIN_ENTRIES),
    any_kind(PEOPLE_LIST),
    *(find() for feature in FEATURES for find in feature.kinds),
)
_BY_KEY = {kind.key: kind for kind in KINDS}


def kind_of(key: str) -> AnyKind | None:
    """The stored kind that a key belongs to, or None for a setting."""
    return _BY_KEY.get("".join(key.partition(":")[:2]))


def who_has_played(texts: BufferedStorage) -> Iterator[str]:
    """Each person's id, as often as something that is stored names it."""
    for key in texts.names():
        if kind := kind_of(key):
            with suppress(BadSave):
                yield from kind.people(key, kind.read(key, texts.get(key) or ""))
