"""Access to all stored texts, guarding against failing storage and other tabs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from terning.engine.errors import BadSave, Translatable
from terning.storage.backend import Storage, StorageFailed, StorageProblem, picked
from terning.storage.ids import as_sibling
from terning.storage.journal import Change, roll_back, write_whole

# The prefix that sets our keys apart from other pages' on the same host. The keys below omit it.
OURS = "terning:"
# The key that `has_room` tries. It lacks the prefix, so no backup has it even after a crash.
_TRIAL = "terning-room"
GAME = "game:"
BIN = "bin:"
LESSON = "lesson:"
# A key that begins with this tells of this device, and so is left out of a backup.
LOCAL = "local:"


_NO_ROOM = Translatable("There is no room. Archive old games or empty the bin, and try again.")


class NoRoom(BadSave):
    """Storage has no room for a change. Nothing has changed."""

    def __init__(self) -> None:
        super().__init__(_NO_ROOM)


class BufferedStorage:
    """Storage with two ways to write, each of which stores all of a change or none of it.

    What is `put` may wait in memory until storage takes it, so that play can go on.
    A `change` that finds no room is refused.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.problem: StorageProblem = ""
        # For each key that waits: its text, and the stored text that it is to replace.
        self._waiting: dict[str, tuple[str | None, str | None]] = {}
        self._gathering = False
        with suppress(StorageFailed):
            roll_back(storage)

    def get(self, key: str) -> str | None:
        stored = self._stored(key)
        if key not in self._waiting:
            return stored
        text, replaces = self._waiting[key]
        if stored in (None, replaces, text) or not key.startswith(GAME):
            return text
        # Another tab has played on from an older position, so there are now two games.
        del self._waiting[key]
        if text is not None:
            sibling, text = as_sibling(key.removeprefix(GAME), text)
            self._waiting[GAME + sibling] = text, None
        return stored

    def get_all(self, keys: Sequence[str]) -> list[str | None]:
        if not self._waiting:
            with suppress(StorageFailed):
                return self._storage.get_all([OURS + key for key in keys])
        return list(map(self.get, keys))

    def names(self, prefix: str = "") -> list[str]:
        """The keys with this prefix, sorted and without the prefix."""
        stored = []
        try:
            stored = [key[len(OURS + prefix) :] for key in self._storage.keys(OURS + prefix)]
        except StorageFailed as failure:
            self.problem = failure.problem
        waiting = self._waiting_under(prefix)
        return sorted(name for name in {*stored, *waiting} if waiting.get(name, "") is not None)

    def scan(self, prefix: str, fields: Sequence[str]) -> dict[str, object]:
        """These fields of the JSON under each key with this prefix, by the rest of the key."""
        finds = {}
        try:
            stored = self._storage.scan(OURS + prefix, fields)
            skip = len(OURS + prefix)
            finds = {key[skip:]: find for key, find in stored.items()}
        except StorageFailed as failure:
            self.problem = failure.problem
        for name, text in self._waiting_under(prefix).items():
            if text is None:
                finds.pop(name, None)
            else:
                finds[name] = picked(text, fields)
        return finds

    def put(self, key: str, text: str | None, replaces: str | None = None) -> None:
        """Store a text in place of `replaces`. If another game is there by then, keep both."""
        _, replaces = self._waiting.get(key, (text, replaces))
        self._waiting[key] = text, replaces
        self.flush()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Store all that is `put` inside as one change."""
        gathering, self._gathering = self._gathering, True
        try:
            yield
        finally:
            self._gathering = gathering
            if self._waiting:
                self.flush()

    def change(self, change: Change, *, journal: bool = True) -> None:
        """Write a change now, or raise `NoRoom`. It waits only if the browser blocks storage."""
        before = {key: self._stored(key) for key in change}
        try:
            self._write(change, journal=journal)
        except StorageFailed as failure:
            if failure.problem == "full":
                # Storage may have refused the old texts too.
                half_done = (key for key in change if self._stored(key) != before[key])
                self._waiting = {k: (before[k], change[k]) for k in half_done} | self._waiting
                raise NoRoom from None
            self._waiting |= {key: (text, before[key]) for key, text in change.items()}
            self.problem = failure.problem
            return
        self._waiting = {key: kept for key, kept in self._waiting.items() if key not in change}
        self.flush()

    def cache(self, key: str, text: str) -> None:
        """Write a text that can be worked out again, and ignore any failure."""
        with suppress(StorageFailed):
            self._storage.set(OURS + key, text)

    def has_room(self, characters: int) -> bool:
        """Whether so much more fits, by trial: browsers count differently and tell no limit."""
        try:
            # A tab may have been closed in the middle of this.
            self._storage.remove(_TRIAL)
            self._storage.set(_TRIAL, "-" * characters)
            self._storage.remove(_TRIAL)
        except StorageFailed as failure:
            return failure.problem != "full"
        return True

    def flush(self) -> None:
        """Try to store all that waits, as one change."""
        if self._gathering:
            return
        self._split_conflicting_games()
        try:
            self._write({key: text for key, (text, _) in self._waiting.items()})
        except StorageFailed as failure:
            self.problem = failure.problem
        else:
            self._waiting, self.problem = {}, ""

    def _write(self, change: Change, *, journal: bool = True) -> None:
        prefixed = {OURS + key: text for key, text in change.items()}
        write_whole(self._storage, prefixed, journal=journal)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(OURS + key)
        except StorageFailed as failure:
            self.problem = failure.problem
            return None

    def _split_conflicting_games(self) -> None:
        """Give a waiting game an id of its own if another tab has played on in it."""
        for key in list(self._waiting):
            self.get(key)

    def _waiting_under(self, prefix: str) -> dict[str, str | None]:
        if self.problem != "blocked":
            self._split_conflicting_games()
        waiting = self._waiting.items()
        return {key[len(prefix) :]: text for key, (text, _) in waiting if key.startswith(prefix)}
