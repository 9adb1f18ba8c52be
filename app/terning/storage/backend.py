"""The interface of storage that keeps text under keys, and a version of it in memory."""

from collections.abc import Sequence
from typing import Literal, Protocol

from terning.engine.errors import BadSave
from terning.formats.fields import parse

StorageProblem = Literal["", "full", "blocked"]


class StorageFailed(Exception):
    def __init__(self, problem: StorageProblem) -> None:
        super().__init__(problem)
        self.problem: StorageProblem = problem


class Storage(Protocol):
    """A store of texts by key. Any method may raise `StorageFailed`."""

    def get(self, key: str) -> str | None: ...

    def get_all(self, keys: Sequence[str]) -> list[str | None]:
        """The text of each key, or None. In a browser it is quicker than `get` for each."""

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def scan(self, prefix: str, fields: Sequence[str]) -> dict[str, object]:
        """For each key with this prefix, its JSON with only these fields, at any depth.

        A text that is not JSON gives None. This lets a browser sift megabytes without handing
        them to Python.
        """


def picked(text: str, fields: Sequence[str]) -> object:
    """What `Storage.scan` finds in one text."""

    def sifted(value: object) -> object:
        if isinstance(value, dict):
            return {name: sifted(value[name]) for name in fields if name in value}
        return list(map(sifted, value)) if isinstance(value, list) else value

    try:
        return sifted(parse(text))
    except BadSave:
        return None


class MemoryStorage:
    """Storage in memory, for the host. It can be given a size in characters, or be blocked."""

    def __init__(self, room: int | None = None) -> None:
        self.texts: dict[str, str] = {}
        self.room = room
        self.blocked = False

    def _open(self) -> dict[str, str]:
        if self.blocked:
            raise StorageFailed("blocked")
        return self.texts

    def get(self, key: str) -> str | None:
        return self._open().get(key)

    def get_all(self, keys: Sequence[str]) -> list[str | None]:
        return list(map(self.get, keys))

    def set(self, key: str, text: str) -> None:
        texts = self._open()
        if self.room is not None:
            needed = sum(len(name) + len(each) for name, each in (texts | {key: text}).items())
            if needed > self.room:
                raise StorageFailed("full")
        texts[key] = text

    def remove(self, key: str) -> None:
        self._open().pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._open() if key.startswith(prefix)]

    def scan(self, prefix: str, fields: Sequence[str]) -> dict[str, object]:
        return {key: picked(self.texts[key], fields) for key in self.keys(prefix)}
