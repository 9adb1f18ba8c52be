"""Importing a file: it is checked in small steps, then written all at once."""

from collections.abc import Iterator
from contextlib import suppress
from os import urandom

from terning.engine.errors import BadSave
from terning.features.backup.exporter import is_backed_up
from terning.features.backup.merging_games import GameMerger
from terning.features.backup.merging_people import PeopleMerger
from terning.formats import record
from terning.formats.fields import (
    Fields,
    check_format,
    check_writable,
    foreign,
    parse,
    read_date,
    read_id,
    too_much,
    typed,
)
from terning.storage.buffered import BIN, NoRoom
from terning.storage.copies import Copy
from terning.storage.expiry import BinDays
from terning.storage.games import check_archived
from terning.storage.ids import family
from terning.storage.kind import DAMAGED, MergedKind, Restorable
from terning.storage.kinds import kind_of
from terning.storage.like_names import LikeNames
from terning.storage.migration import REGULARS
from terning.storage.people import People
from terning.storage.people_kind import PEOPLE
from terning.storage.plan import Plan
from terning.storage.seats import Seats
from terning.storage.store import DEVICE, Store

# Each is more than storage can hold.
MOST_GAMES, _MOST_KEYS = 20_000, 100_000
# Before this version of the file, restoring a game left no trace, so its bin may be outdated.
_DELETES_FROM = 3


class Import:
    """The import of one file. Run `check` to its end, then `commit`, which alone stores anything.

    One bad game refuses the whole file, unless `salvage` is set: then it is listed in `skipped`.
    With `only`, nothing but the game of that id is taken.
    """

    def __init__(
        self, store: Store, data: str | bytes, now: str, *, salvage: bool = False, only: str = ""
    ) -> None:
        fields = parse(data)
        self._entries, self._stored, self._exported = _contents(fields)
        if only:
            self._entries, self._stored, self._exported = _one_game(self._entries, only), {}, ""
        self._deletes = fields.get("version") not in range(_DELETES_FROM)
        self._salvage, self._checked = salvage, False
        self.plan = Plan(store, now)
        self._games = GameMerger(self.plan)
        self._people = PeopleMerger(self.plan, self._stored.pop(PEOPLE, None), _device_of(fields))
        self._people.add_regulars(self._stored.pop(REGULARS, None))
        self.skipped: list[BadSave] = []
        # Set once the file is checked. Changed answers take effect through its `write_into`.
        self.like_names = LikeNames(People(), ())

    @property
    def size(self) -> int:
        return len(self._entries)

    def check(self) -> Iterator[float]:
        """Check the file and build the plan, yielding the share that is done after each step."""
        # A first pass without replaying finds most faults at once, however late in the file.
        for index, entry in enumerate(self._entries):
            try:
                record_of = _fields(entry)
                Copy.read(record_of, record.MOST_MOVES)
                # The summary may be damaged, and is then built anew.
                with suppress(BadSave):
                    self._people.expect(Seats.read(record_of))
            except BadSave as reason:
                if not self._salvage and not isinstance(entry, str):
                    raise self._with_number(index, reason) from None
            yield 0
        yield from (0 for _game in self._games.read_stored())
        share = 0.0
        for index, entry in enumerate(self._entries):
            share = index / self.size
            try:
                yield from (share for _move in self._take(entry))
            except BadSave as reason:
                if isinstance(entry, str):
                    self._games.take_unreadable(entry)
                elif self._salvage:
                    self.skipped.append(self._with_number(index, reason))
                else:
                    raise self._with_number(index, reason) from None
            yield share
        waiting = BinDays(self.plan.store)
        for key, text in self._stored.items():
            self._take_stored(key, text, waiting)
            yield share
        # A backup has the moves of games that have been archived since, and must not undo that.
        merging = self._games.finish(restores_moves=not self._exported, deletes=self._deletes)
        yield from (share for _game in merging)
        self.like_names = self._people.finish()
        self._checked = True
        yield 1

    def commit(self) -> bool:
        """Write the plan. Return False, writing nothing, if another tab changed what it replaces.

        Raises `NoRoom`.
        """
        if not self._checked:
            raise RuntimeError("The file has not been checked to its end.")
        store = self.plan.store
        if self.plan.is_outdated():
            return False
        was_empty = not store.ids()
        try:
            self.plan.commit()
        except NoRoom:
            if not (was_empty and self._exported):
                raise
            # The backup of a full device leaves no room for a journal, and no game here needs one.
            self.plan.commit(journal=False)
        if was_empty and self._exported:
            store.note_backup(self._exported, store.backup_marks())
        return True

    def _with_number(self, index: int, reason: BadSave) -> BadSave:
        if self.size == 1:
            return reason
        return BadSave("Game {number} in the file: {reason}", number=index + 1, reason=reason)

    def _take(self, entry: object) -> Iterator[int]:
        fields = _fields(entry)
        if record.is_archived(fields):
            check_archived(fields)
            self._games.take_archived(fields)
            return
        moves = record.read_moves(fields)
        match = record.read_opening(fields)
        # Most of a backup is usually here already.
        if self._games.take_if_known(read_id(fields), Copy.of(match, moves)):
            return
        yield from record.replay(match, moves)
        match.notes.id = match.notes.id or self._games.id_by_content(match)
        self._people.give_ids(match)
        self._games.take(match)

    def _take_stored(self, key: str, text: str, waiting: BinDays) -> None:
        plan = self.plan
        if key.startswith(BIN):
            self._games.take_binned(key, text)
        elif isinstance(kind := kind_of(key), MergedKind):
            plan.take(kind, key, text)
            if isinstance(kind, Restorable):
                with suppress(BadSave):
                    waiting.offer_again(plan, kind, key, text)
        elif plan.text(key) is None:
            plan.write(key, text)
            plan.results["damaged" if key.startswith(DAMAGED) else "setting"] += 1
        elif plan.text(key) != text:
            plan.results["kept"] += 1


def _contents(fields: Fields) -> tuple[list[object], dict[str, str], str]:
    """The games, whatever else was stored, and the date of a whole backup."""
    if fields.get("format") == record.FORMAT:
        return [fields], {}, ""
    check_format(fields, record.COLLECTION, record.COLLECTION_VERSION)
    entries = typed(fields.get("games"), list, "games")
    if len(entries) > MOST_GAMES:
        raise BadSave.counted(
            "The file holds more than {count} game.",
            "The file holds more than {count} games.",
            MOST_GAMES,
        )
    if len(given := typed(fields.get("stored", {}), dict, "stored")) > _MOST_KEYS:
        raise too_much()
    stored = {key: typed(given[key], str, "stored") for key in given if is_backed_up(key)}
    if not entries and not stored:
        raise BadSave("The file holds no games.")
    check_writable([stored, [entry for entry in entries if isinstance(entry, str)]], "stored")
    return entries, stored, read_date(fields, "exported")


def _one_game(entries: list[object], game_id: str) -> list[object]:
    records = (each for each in entries if isinstance(each, dict) and "moves" in each)
    found: list[object] = [
        each for each in records if family(str(each.get("id"))) == family(game_id)
    ]
    if not found:
        raise BadSave("This game's moves are not in that file.")
    return found


def _device_of(fields: Fields) -> str:
    """The file's device id. Only a backup from a failed start has one; others get a new id."""
    stored = fields.get("stored")
    word = stored.get(DEVICE) if isinstance(stored, dict) else None
    return word if isinstance(word, str) else urandom(4).hex()


def _fields(entry: object) -> Fields:
    # A string is a save that could not be read when the file was made. Perhaps it can be now.
    fields = parse(entry) if isinstance(entry, str) else entry
    if not isinstance(fields, dict):
        raise foreign()
    return fields
