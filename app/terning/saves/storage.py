"""Somewhere to keep text under a key."""

import re
from typing import Literal, Protocol

StorageProblem = Literal["", "full", "blocked"]


class StorageFailed(Exception):
    def __init__(self, problem: StorageProblem) -> None:
        super().__init__(problem)
        self.problem: StorageProblem = problem


class Storage(Protocol):
    """Any method may raise `StorageFailed`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def scan(self, prefix: str, pattern: str) -> dict[str, str]:
        """For each key with this prefix, what the pattern finds in its text, or "".

        This lets a browser sift megabytes without handing them to Python, so the pattern must
        mean the same in JavaScript, have no groups and match no line break.
        """


def found(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[0] if match else ""


class MemoryStorage:
    """Storage on the host. It can be given a size in characters, or be blocked."""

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

    def set(self, key: str, text: str) -> None:
        texts = self._open()
        if self.room is not None:
            needed = sum(len(name) + len(each) for name, each in (texts | {key: text}).items())
            if needed > self.room:
                raise StorageFailed("full")
        texts[key] = text

    def remove(self, key: str) -> None:
        self._open().pop(key, None)

    def scan(self, prefix: str, pattern: str) -> dict[str, str]:
        texts = self._open()
        return {key: found(pattern, texts[key]) for key in texts if key.startswith(prefix)}
