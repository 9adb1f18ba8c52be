"""What an import will write, worked out before anything is written."""

from collections import Counter
from typing import Literal

from terning.saves.bin import Binned
from terning.saves.store import Store
from terning.saves.texts import BIN

Result = Literal[
    # What becomes of a game in the file. docs/saves.md has the cases.
    "added",
    "updated",
    "restored",
    "replaced",
    "diverged",
    "known",
    "older",
    "deleted",
    "unreadable",
    # What becomes of the rest.
    "binned",
    "rule set",
    "regular",
    "person",
    "edited person",
    "contest",
    "lesson",
    "daily",
    "drill",
    "setting",
    "kept",
]


class Plan:
    def __init__(self, store: Store, now: str) -> None:
        self.store, self.now = store, now
        self.results: Counter[Result] = Counter()
        # For each key to be written: the new text, and the text that was there.
        self.writes: dict[str, tuple[str, str | None]] = {}
        # Archived games' moves: lack of room for those must not keep out the rest of a backup.
        self.may_wait: set[str] = set()

    def text(self, key: str) -> str | None:
        """What the key will hold."""
        return self.writes[key][0] if key in self.writes else self.store.texts.get(key)

    def write(self, key: str, text: str) -> None:
        before = self.writes[key][1] if key in self.writes else self.store.texts.get(key)
        self.writes[key] = text, before

    def put_in_bin(self, binned: Binned) -> bool:
        """False if it is there already."""
        if new := self.text(BIN + binned.name) is None:
            self.write(BIN + binned.name, binned.entry)
        return new

    def is_outdated(self) -> bool:
        return any(self.store.texts.get(key) != before for key, (_, before) in self.writes.items())
