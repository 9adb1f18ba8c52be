"""Every text that Terning stores, safe from failing storage and from other tabs."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from terning.saves.ids import as_sibling
from terning.saves.storage import Storage, StorageFailed, StorageProblem, picked

# The keys below leave this out. It sets ours apart from those of other pages on the same host.
OURS = "terning:"
# It lacks that prefix, and so is in no backup even if a crash leaves it behind.
_TRIAL = "terning-room"
GAME = "game:"
BIN = "bin:"
CONTEST = "contest:"
LESSON = "lesson:"


class Texts:
    """What storage refuses waits in memory, and is tried again at each write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.problem: StorageProblem = ""
        # For each key that waits: its text, and the stored text that it is to replace.
        self._waiting: dict[str, tuple[str, str | None]] = {}

    def get(self, key: str) -> str | None:
        stored = self._stored(key)
        if key not in self._waiting:
            return stored
        text, replaces = self._waiting[key]
        if stored in (None, replaces, text) or not key.startswith(GAME):
            return text
        # Another tab has played on from an older position, so there are now two games.
        del self._waiting[key]
        sibling, text = as_sibling(key.removeprefix(GAME), text)
        self._waiting[GAME + sibling] = text, None
        return stored

    def get_all(self, keys: Sequence[str]) -> list[str | None]:
        if not self._waiting:
            with suppress(StorageFailed):
                return self._storage.get_all([OURS + key for key in keys])
        return list(map(self.get, keys))

    def names(self, prefix: str = "") -> list[str]:
        """The rest of each key that begins so, in order."""
        stored = []
        try:
            stored = [key[len(OURS + prefix) :] for key in self._storage.keys(OURS + prefix)]
        except StorageFailed as failure:
            self.problem = failure.problem
        return sorted({*stored, *self._waiting_under(prefix)})

    def scan(self, prefix: str, fields: Sequence[str]) -> dict[str, object]:
        """For the rest of each key that begins so, these fields of its JSON."""
        finds = {}
        try:
            stored = self._storage.scan(OURS + prefix, fields)
            skip = len(OURS + prefix)
            finds = {key[skip:]: find for key, find in stored.items()}
        except StorageFailed as failure:
            self.problem = failure.problem
        waiting = self._waiting_under(prefix)
        return finds | {name: picked(text, fields) for name, text in waiting.items()}

    def put(self, key: str, text: str, replaces: str | None = None) -> None:
        """Write over `replaces`. If another game is there by then, both are kept."""
        _, replaces = self._waiting.pop(key, (text, replaces))
        self._waiting[key] = text, replaces
        self.flush()

    def put_all(self, texts: Mapping[str, str]) -> bool:
        """Write every text, or none if there is no room for them all."""
        before = {key: self._stored(key) for key in texts}
        try:
            for key, text in texts.items():
                self._storage.set(OURS + key, text)
        except StorageFailed as failure:
            if failure.problem == "full":
                self._put_back(before)
                return False
            self._waiting |= {key: (text, before[key]) for key, text in texts.items()}
            self.problem = failure.problem
            return True
        self._waiting = {key: kept for key, kept in self._waiting.items() if key not in texts}
        self.flush()
        return True

    def cache(self, key: str, text: str) -> None:
        """Write what can be worked out again, and so is worth no warning."""
        with suppress(StorageFailed):
            self._storage.set(OURS + key, text)

    def has_room(self, characters: int) -> bool:
        """Browsers count differently and do not tell their limit, so this tries."""
        try:
            # A tab may have been closed in the middle of this.
            self._storage.remove(_TRIAL)
            self._storage.set(_TRIAL, "-" * characters)
            self._storage.remove(_TRIAL)
        except StorageFailed as failure:
            return failure.problem != "full"
        return True

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        with suppress(StorageFailed):
            self._storage.remove(OURS + key)
        self.flush()

    def flush(self) -> None:
        """Write what waits, the newest first and the bin last, until storage refuses."""
        while self._waiting:
            key = min(reversed(self._waiting), key=lambda key: key.startswith(BIN))
            self.get(key)
            if key in self._waiting:
                try:
                    self._storage.set(OURS + key, self._waiting[key][0])
                except StorageFailed as failure:
                    self.problem = failure.problem
                    return
                del self._waiting[key]
        self.problem = ""

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(OURS + key)
        except StorageFailed as failure:
            self.problem = failure.problem
            return None

    def _put_back(self, before: Mapping[str, str | None]) -> None:
        def growth(key: str) -> int:
            return len(before[key] or "") - len(self._stored(key) or "")

        # Whatever frees the most room goes first, so that the old texts are sure to fit.
        for key in sorted(before, key=growth):
            if (text := before[key]) is None:
                self._storage.remove(OURS + key)
            elif text != self._stored(key):
                self._storage.set(OURS + key, text)

    def _waiting_under(self, prefix: str) -> dict[str, str]:
        if self.problem != "blocked":
            # This parts our games from those that another tab has played on.
            for key in list(self._waiting):
                self.get(key)
        waiting = self._waiting.items()
        return {key[len(prefix) :]: text for key, (text, _) in waiting if key.startswith(prefix)}
