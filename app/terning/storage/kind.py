"""The base classes of stored kinds, on which backups, imports and damage reports rely."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import ClassVar, Generic, Literal, TypeVar, cast

from terning.engine.errors import BadSave, Refusal, Translatable
from terning.storage.buffered import BufferedStorage
from terning.storage.ids import fingerprint
from terning.storage.seats import Participants

T = TypeVar("T")

# A text that could not be read, and had to make way, is kept under a key that begins so.
DAMAGED = "damaged:"

# What an import does with one thing in the file. docs/reference/formats.md has the cases.
CommonResult = Literal[
    "added",
    "updated",
    "restored",
    "replaced",
    "doubled",
    "diverged",
    "known",
    "older",
    "deleted",
    "unreadable",
    # These are about other things than the file's games.
    "binned",
    "noted",
    "damaged",
    "person",
    "edited person",
    "setting",
    "kept",
]
# A feature's kind counts its changes under a function that puts their number into words.
Result = CommonResult | Callable[[int], str]


class Removal(Refusal):
    """A message about what an import will remove here, because another device has removed it."""


class StoredKind(ABC, Generic[T]):
    """A kind of stored data. A key of no known kind is kept and backed up as a setting is."""

    # Its one key or, with a colon at the end, the beginning of its keys.
    key: ClassVar[str]
    # What a report of damage calls it.
    title: ClassVar[Translatable]

    @abstractmethod
    def read(self, key: str, text: str) -> T:
        """The value in a stored text. Raises `BadSave`."""

    def people(self, key: str, value: T) -> Iterable[str]:
        """The ids of the people who have played in this value."""
        return ()


# A kind is only ever handed values that it has read itself, so their types need not be known.
AnyKind = StoredKind[object]


def any_kind(kind: StoredKind[T]) -> AnyKind:
    return cast(AnyKind, kind)


class MergedKind(StoredKind[T]):
    """A kind in which two copies of a key are merged with no look at any other key."""

    @abstractmethod
    def text(self, value: T) -> str: ...

    @abstractmethod
    def merged(self, ours: T, theirs: T) -> T:
        """A value with the changes of both, the same whichever device imports first."""

    @abstractmethod
    def news(self, ours: T | None, merged: T) -> Iterable[Result | Removal]:
        """What an import's preview tells of a merge that changes something."""

    def salvaged(self, text: str) -> T | None:
        """The part of a damaged text that can still be used, or None."""
        return None

    def get(self, texts: BufferedStorage, key: str) -> T | None:
        """The value under a key, or None if nothing usable is there."""
        if (text := texts.get(key)) is None:
            return None
        with suppress(BadSave):
            return self.read(key, text)
        return self.salvaged(text)

    def every(self, texts: BufferedStorage) -> dict[str, T]:
        """Every usable value of this kind, by key."""
        found = {
            self.key + name: self.get(texts, self.key + name) for name in texts.names(self.key)
        }
        return {key: value for key, value in found.items() if value is not None}

    def save(self, texts: BufferedStorage, key: str, value: T) -> None:
        """Store a value. An unreadable text that it replaces is kept under another key."""
        with texts.together():
            if (present := texts.get(key)) is not None and fault_in(self, key, present):
                texts.put(kept_under(key, present), present)
            texts.put(key, self.text(value))


class HoldsResults(MergedKind[T]):
    """A kind that holds results from paper, which count among a person's games."""

    @abstractmethod
    def results(self, key: str, value: T) -> Iterable[Participants]: ...

    @abstractmethod
    def reseated(self, value: T, result_id: str, people: Iterable[str]) -> T:
        """The value with these person ids in the seats of one result."""


class Restorable(MergedKind[T]):
    """A kind that stays stored when it is deleted, and can be restored as long as a game can."""

    @abstractmethod
    def deleted_at(self, value: T) -> str:
        """When the value was deleted, or empty if it is not deleted."""


def fault_in(kind: StoredKind[T], key: str, text: str) -> BadSave | None:
    try:
        kind.read(key, text)
    except BadSave as reason:
        return reason
    return None


def kept_under(key: str, text: str) -> str:
    return f"{DAMAGED}{fingerprint(text)}:{key}"
