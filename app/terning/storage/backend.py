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
