"""What an import will write, worked out before anything is written."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from terning.engine.errors import BadSave
from terning.formats.fields import Newer
from terning.storage.bin import Binned
from terning.storage.buffered import BIN
from terning.storage.kind import MergedKind, Removal, Result, fault_in, kept_under
from terning.storage.store import Store

T = TypeVar("T")


class Plan:
    def __init__(self, store: Store, now: str) -> None:
        self.store, self.now = store, now
        self.results: Counter[Result] = Counter()
        # What is here now and will be taken away: games as they go to the bin, and the rest.
        self.removed: list[Binned | Removal] = []
        # For each key to be written: the new text or None, and the text that was there.
        self.writes: dict[str, tuple[str | None, str | None]] = {}

    def text(self, key: str) -> str | None:
        """The text that the key will hold once the plan is committed."""
        return self.writes[key][0] if key in self.writes else self.store.texts.get(key)

    def write(self, key: str, text: str | None) -> None:
        before = self.writes.pop(key)[1] if key in self.writes else self.store.texts.get(key)
        if text != before:
            self.writes[key] = text, before

    def put_in_bin(self, binned: Binned) -> None:
        self.write(BIN + binned.name, binned.entry)

    def take(self, kind: MergedKind[T], key: str, text: str) -> None:
        """Merge in another device's text for a key. What cannot be read, on either, is kept."""
        present = self.text(key)
        if text == present:
            return
        fault = None if present is None else fault_in(kind, key, present)
        try:
            theirs: T | None = kind.read(key, text)
        except BadSave as reason:
            if present is None and isinstance(reason, Newer):
                # It will be there after an update.
                self.write(key, text)
                self.results["damaged"] += 1
                return
            self.keep_damaged(key, text)
            theirs = kind.salvaged(text)
        if theirs is None:
            return
        if isinstance(fault, Newer):
            self.keep_damaged(key, text)
        elif present is None:
            self._merge(kind, key, None, theirs)
        elif fault:
            self.write(kept_under(key, present), present)
            self._merge(kind, key, kind.salvaged(present), theirs, mends=True)
        else:
            self._merge(kind, key, kind.read(key, present), theirs)

    def keep_damaged(self, key: str, text: str) -> None:
        if self.text(kept_under(key, text)) is None:
            self.write(kept_under(key, text), text)
            self.results["damaged"] += 1

    def tell(self, news: Iterable[Result | Removal]) -> None:
        """Add to what the preview says."""
        for each in news:
            if isinstance(each, Removal):
                self.removed.append(each)
            else:
                self.results[each] += 1

    def is_outdated(self) -> bool:
        return any(self.store.texts.get(key) != before for key, (_, before) in self.writes.items())

    def commit(self, *, journal: bool = True) -> None:
        """Make every planned write, or raise `NoRoom`."""
        change = {key: text for key, (text, _) in self.writes.items()}
        self.store.texts.change(change, journal=journal)

    def _merge(
        self, kind: MergedKind[T], key: str, ours: T | None, theirs: T, *, mends: bool = False
    ) -> None:
        merged = theirs if ours is None else kind.merged(ours, theirs)
        if mends or ours is None or kind.text(merged) != kind.text(ours):
            self.write(key, kind.text(merged))
            self.tell(kind.news(ours, merged))
