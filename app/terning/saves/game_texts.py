"""The texts of the saved games, safe from failing storage and from other tabs."""

from binascii import crc32
from collections.abc import Mapping, Sequence
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.record.fields import parse
from terning.record.record import compact
from terning.saves.storage import Storage, StorageFailed, StorageProblem, picked

PREFIX = "terning:game:"


def family(game_id: str) -> str:
    """What the ids of games that began as one have in common."""
    return game_id.partition("--")[0][:54]


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def as_sibling(game_id: str, text: str) -> tuple[str, str]:
    """A new id for a second game that claims this one, and its text under that id."""
    sibling = f"{family(game_id)}--{fingerprint(text)}"
    with suppress(BadSave):
        text = compact(parse(text) | {"id": sibling})
    return sibling, text


class GameTexts:
    """One key a game. What storage refuses waits in memory, and is tried again at each write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.problem: StorageProblem = ""
        # For each game that waits: its text, and the stored text that it is to replace.
        self._waiting: dict[str, tuple[str, str | None]] = {}

    def _stored(self, game_id: str) -> str | None:
        try:
            return self._storage.get(PREFIX + game_id)
        except StorageFailed as failure:
            self.problem = failure.problem
            return None

    def get(self, game_id: str) -> str | None:
        stored = self._stored(game_id)
        if game_id not in self._waiting:
            return stored
        text, replaces = self._waiting[game_id]
        if stored in (None, replaces, text):
            return text
        # Another tab has played on from an older position, so there are now two games.
        del self._waiting[game_id]
        sibling, text = as_sibling(game_id, text)
        self._waiting[sibling] = text, None
        return stored

    def scan(self, fields: Sequence[str]) -> dict[str, object]:
        """Every id, with these fields of its record."""
        finds = {}
        try:
            stored = self._storage.scan(PREFIX, fields)
            finds = {key[len(PREFIX) :]: find for key, find in stored.items()}
        except StorageFailed as failure:
            self.problem = failure.problem
        self._part_from_other_tabs()
        return finds | {each: picked(text, fields) for each, (text, _) in self._waiting.items()}

    def ids(self) -> list[str]:
        return sorted(self.scan(()))

    def put(self, game_id: str, text: str, replaces: str | None) -> None:
        """Write over `replaces`. If something else is there by then, both are kept."""
        _, replaces = self._waiting.pop(game_id, (text, replaces))
        self._waiting[game_id] = text, replaces
        self._flush()

    def put_all(self, texts: Mapping[str, str]) -> bool:
        """Write every game, or none if there is no room for them all."""
        before = {game_id: self._stored(game_id) for game_id in texts}
        try:
            for game_id, text in texts.items():
                self._storage.set(PREFIX + game_id, text)
        except StorageFailed as failure:
            if failure.problem == "full":
                self._put_back(before)
                return False
            self._waiting |= {each: (text, before[each]) for each, text in texts.items()}
            self.problem = failure.problem
            return True
        self._waiting = {each: kept for each, kept in self._waiting.items() if each not in texts}
        self._flush()
        return True

    def remove(self, game_id: str) -> None:
        self._waiting.pop(game_id, None)
        with suppress(StorageFailed):
            self._storage.remove(PREFIX + game_id)
        self._flush()

    def _put_back(self, before: Mapping[str, str | None]) -> None:
        # The new games go first, which makes room for the old texts.
        for game_id, text in sorted(before.items(), key=lambda item: item[1] is not None):
            if text is None:
                self._storage.remove(PREFIX + game_id)
            elif text != self._stored(game_id):
                self._storage.set(PREFIX + game_id, text)

    def _part_from_other_tabs(self) -> None:
        if self.problem != "blocked":
            for game_id in list(self._waiting):
                self.get(game_id)

    def _flush(self) -> None:
        """Write what waits, the newest first, until storage refuses."""
        while self._waiting:
            game_id = next(reversed(self._waiting))
            self.get(game_id)
            if game_id in self._waiting:
                try:
                    self._storage.set(PREFIX + game_id, self._waiting[game_id][0])
                except StorageFailed as failure:
                    self.problem = failure.problem
                    return
                del self._waiting[game_id]
        self.problem = ""
