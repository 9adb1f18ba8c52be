"""Deleted games, and copies that were set aside.

When a deleted game leaves the bin, a short note of the deletion takes its place for good. It
keeps an old backup from bringing the game back, and tells other devices that it is deleted.
"""

from contextlib import suppress
from typing import NamedTuple

from terning.engine.errors import BadSave, Translatable
from terning.formats.fields import Fields, check_version, damaged, parse, read_date, typed
from terning.formats.record import compact, read_edits
from terning.storage.buffered import BIN, GAME, BufferedStorage
from terning.storage.copies import Copy, after_edit, as_an_edit, copy_in, is_within, with_fields
from terning.storage.ids import as_sibling, family, sibling_id
from terning.storage.kind import StoredKind

DAYS = 30
VERSION = 2


class Deletion(NamedTuple):
    """A note of which copy of a game somebody has deleted."""

    id: str
    game: str
    started: str
    changed: str
    edits: dict[str, int]
    mark: str

    @staticmethod
    def read(fields: Fields) -> "Deletion":
        game_id, game, mark = (typed(fields.get(f), str, f) for f in ("id", "game", "mark"))
        started, changed = read_date(fields, "started"), read_date(fields, "changed")
        return Deletion(game_id, game, started, changed, read_edits(fields), mark)

    @staticmethod
    def of(game_id: str, copy: Copy) -> "Deletion":
        return Deletion(game_id, *copy.origin, copy.changed, copy.edits, copy.mark)

    @property
    def entry(self) -> str:
        return compact({"version": VERSION, "deleted": self._asdict()})

    def covers(self, other: "Deletion") -> bool:
        """Whether the other's copy is this one or an earlier one, and so is deleted too."""
        if (other.game, other.started) != (self.game, self.started):
            return False
        if other.edits:
            return is_within(other.edits, self.edits)
        return other.mark == self.mark or (other.changed, False) < (self.changed, bool(self.edits))

    def takes(self, copy: Copy) -> bool:
        return self.covers(Deletion.of(self.id, copy))

    def is_undone_by(self, copy: Copy) -> bool:
        """Whether the game has been restored, or played on, since."""
        return Deletion.of(self.id, copy).covers(self) and not self.takes(copy)


class Binned(NamedTuple):
    id: str
    # The game's text, exactly as it was stored.
    text: str
    since: str
    # Set aside for a newer copy, or deleted for its damage. Neither is a wish to lose the game.
    older_copy: bool = False
    damaged: bool = False

    @staticmethod
    def read(fields: Fields) -> "Binned":
        if not (since := read_date(fields, "since")):
            raise damaged("since")
        game_id, text = (typed(fields.get(field), str, field) for field in ("id", "text"))
        older, spoiled = (fields.get(field) is True for field in ("older_copy", "damaged"))
        return Binned(game_id, text, since, older, spoiled)

    @property
    def name(self) -> str:
        """This copy's key in the bin, which may hold several copies of one game."""
        return sibling_id(self.id, self.text)

    @property
    def entry(self) -> str:
        return compact({"version": VERSION, **self._asdict()})


class BinEntries(StoredKind[Binned | Deletion]):
    """The bin's entries as a stored kind. merging.py merges them along with their games."""

    key = BIN
    title = Translatable("A game in the bin")

    def read(self, key: str, text: str) -> Binned | Deletion:
        fields = parse(text)
        check_version({"version": 1} | fields, VERSION)
        if "deleted" in fields:
            return Deletion.read(typed(fields["deleted"], dict, "deleted"))
        return Binned.read(fields)


BIN_ENTRIES = BinEntries()


def deletion_in(entry: Binned | Deletion) -> Deletion | None:
    """The deletion that a bin entry stands for. None for a set-aside or damaged copy."""
    if isinstance(entry, Deletion):
        return entry
    copy = None if entry.older_copy or entry.damaged else copy_in(entry.text)
    return Deletion.of(entry.id, copy) if copy else None


class Bin:
    """The bin of deleted games. Each writing method makes one whole change, or raises `NoRoom`."""

    def __init__(self, texts: BufferedStorage) -> None:
        self._texts = texts

    def put(self, game_id: str, now: str, *, damaged: bool = False) -> str:
        """Move a game to the bin, and return the name by which to restore it."""
        if (text := self._texts.get(GAME + game_id)) is None:
            return ""
        binned = Binned(game_id, text, now, damaged=damaged)
        self._texts.change({BIN + binned.name: binned.entry, GAME + game_id: None})
        return binned.name

    def skip(self, game_id: str, now: str, *, damaged: bool = False) -> None:
        """Delete a game for good, which needs no room."""
        binned = Binned(game_id, self._texts.get(GAME + game_id) or "", now, damaged=damaged)
        deletion = deletion_in(binned)
        self._texts.change({GAME + game_id: None})
        if deletion:
            self._texts.cache(BIN + binned.name, deletion.entry)

    def entries(self, game_id: str = "") -> dict[str, Binned | Deletion]:
        """The readable entries, by name: all, or those of one game's copies."""
        prefix, found = game_id and f"{family(game_id)}--", {}
        for name in (prefix + rest for rest in self._texts.names(BIN + prefix)):
            with suppress(BadSave):
                found[name] = BIN_ENTRIES.read(BIN + name, self._texts.get(BIN + name) or "")
        return found

    def contents(self) -> dict[str, Binned]:
        """The games that can be restored, by name, the latest first."""
        found = [(name, each) for name, each in self.entries().items() if isinstance(each, Binned)]
        return dict(sorted(found, key=lambda item: item[1].since, reverse=True))

    def restore(self, name: str, now: str) -> bool:
        """Restore a game, beside any copy that has diverged. False if it is not in the bin."""
        if not isinstance(binned := self.entries(name).get(name), Binned):
            return False
        self._texts.change({**self._restoring(binned, now), BIN + name: None})
        return True

    def delete_for_good(self, name: str, binned: Binned) -> None:
        """Replace a binned game with the note of its deletion, which is shorter and so fits."""
        deletion = deletion_in(binned)
        self._texts.change({BIN + name: deletion.entry if deletion else None})

    def empty(self) -> None:
        for name, binned in self.contents().items():
            self.delete_for_good(name, binned)

    def _restoring(self, binned: Binned, now: str) -> dict[str, str]:
        """The key and the text to write, or nothing if the game is here already."""
        game_id, text = binned.id, binned.text
        if not binned.damaged and (copy := copy_in(text)):
            # It must be later than every deletion, or the next import would delete it again.
            deletions = filter(None, map(deletion_in, self.entries(game_id).values()))
            histories = [copy.edits, *(each.edits for each in deletions if each.takes(copy))]
            for other_id, other in copies_here(self._texts, game_id).items():
                relation, same_log = copy.against(other), copy.log == other.log
                wins = relation == "later" or (same_log and binned.older_copy)
                if wins and (other.archived or not copy.archived):
                    text = _edited(text, other_id, [*histories, other.edits], now)
                    return {GAME + other_id: text}
                if same_log or (relation == "earlier" and not binned.older_copy):
                    return {}
            text = _edited(text, game_id, histories, now)
        if self._texts.get(GAME + game_id) is not None:
            game_id, text = as_sibling(game_id, text)
        return {GAME + game_id: text}


def copies_here(texts: BufferedStorage, game_id: str) -> dict[str, Copy]:
    """The saved games that began as this one and can be read, by id."""
    ids = (family(game_id) + rest for rest in texts.names(GAME + family(game_id)))
    found = {each: texts.get(GAME + each) or "" for each in ids if family(each) == family(game_id)}
    return {each: copy for each, text in found.items() if (copy := copy_in(text))}


def _edited(text: str, game_id: str, histories: list[dict[str, int]], now: str) -> str:
    fields = parse(text)
    edit = as_an_edit(fields, now) | {"id": game_id, "edits": after_edit(*histories)}
    return compact(with_fields(fields, edit))
