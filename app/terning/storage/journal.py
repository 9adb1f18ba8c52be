"""Writing several keys so that all change or none does, though storage has no transactions.

What the keys held is first written to a journal, and removing the journal completes the change.
A journal that is found later belongs to a change that was cut short, which is then taken back.
"""

from collections.abc import Mapping
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.formats.fields import parse
from terning.formats.record import compact
from terning.storage.backend import Storage, StorageFailed
from terning.storage.ids import fingerprint

# The journal's key. It lacks the prefix of our other keys, so no backup has it.
JOURNAL = "terning-journal"

# For each key, its new text, or None to remove it.
Change = Mapping[str, str | None]


def write_whole(storage: Storage, change: Change, *, journal: bool = True) -> None:
    """Write every key, or raise `StorageFailed` with the old texts put back.

    Without the `journal` it takes less room, but stays half done if the tab is closed meanwhile.
    """
    if len(change) <= 1:
        _write(storage, change)
        return
    roll_back(storage)
    before = dict(zip(change, storage.get_all(list(change)), strict=True))
    if journal:
        entries = {key: [before[key], _mark(text)] for key, text in change.items()}
        storage.set(JOURNAL, compact(entries))
    try:
        _write(storage, change)
        storage.remove(JOURNAL)
    except StorageFailed:
        with suppress(StorageFailed):
            _put_back(storage, before)
        raise


def roll_back(storage: Storage) -> None:
    """Take back a change that was cut short, except where another tab has written since."""
    if (journal := storage.get(JOURNAL)) is None:
        return
    before: dict[str, str | None] = {}
    with suppress(BadSave):
        for key, entry in parse(journal).items():
            match entry:
                case [str() | None as text, mark] if mark == _mark(storage.get(key)):
                    before[key] = text
    _put_back(storage, before)


def _write(storage: Storage, change: Change) -> None:
    # Removals come last, so that no text is ever in the journal alone.
    for key in sorted(change, key=lambda key: change[key] is None):
        _set(storage, key, change[key])


def _put_back(storage: Storage, before: Change) -> None:
    present = {key: storage.get(key) for key in before}
    # Whatever frees the most room goes first, so that the old texts are sure to fit.
    for key in sorted(before, key=lambda key: len(before[key] or "") - len(present[key] or "")):
        if present[key] != before[key]:
            _set(storage, key, before[key])
    storage.remove(JOURNAL)


def _set(storage: Storage, key: str, text: str | None) -> None:
    if text is None:
        storage.remove(key)
    else:
        storage.set(key, text)


def _mark(text: str | None) -> str:
    return "" if text is None else fingerprint(text)
