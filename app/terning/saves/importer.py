"""Bringing in a file: checked in small steps, then written all at once."""

from collections.abc import Iterator
from contextlib import suppress
from os import urandom

from terning.engine.errors import BadRules, BadSave
from terning.engine.names import checked_names
from terning.record import record
from terning.record.fields import (
    Fields,
    check_format,
    check_writable,
    damaged,
    foreign,
    parse,
    read_date,
    read_id,
    typed,
)
from terning.saves.attendance import Seats
from terning.saves.backup import is_backed_up
from terning.saves.copies import Copy
from terning.saves.ids import family
from terning.saves.like_names import LikeNames
from terning.saves.merging import GameMerger
from terning.saves.merging_people import PeopleMerger
from terning.saves.merging_settings import take_stored
from terning.saves.people import People
from terning.saves.plan import Plan, Result
from terning.saves.store import BACKED_UP, DEVICE, PEOPLE, Store
from terning.saves.summaries import read_summary

# Several times what storage can hold.
MOST_GAMES = 20_000
# What becomes of a game whose players must then be here too.
_STORED: tuple[Result, ...] = ("added", "updated", "replaced", "diverged", "older")


class Import:
    """One file on its way in. Run `check` to its end, then `commit`; only that changes anything.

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
        self._salvage, self._checked = salvage, False
        self.plan = Plan(store, now)
        self._games = GameMerger(self.plan)
        self._people = PeopleMerger(self.plan, self._stored.pop(PEOPLE, None), _device_of(fields))
        self.skipped: list[BadSave] = []
        # Once the file is checked. Changed answers take effect through its `write_into`.
        self.like_names = LikeNames(People(), ())
        # How many archived games found no room for their moves.
        self.left_archived = 0

    @property
    def size(self) -> int:
        return len(self._entries)

    def check(self) -> Iterator[float]:
        """Yield the share that is done, after every little piece of work."""
        # A first pass without replaying finds most faults at once, however late in the file.
        for index, entry in enumerate(self._entries):
            try:
                record_of = _fields(entry)
                self._games.expect(read_id(record_of), Copy.read(record_of, record.MOST_MOVES))
                # The summary may be damaged, and is then built anew.
                with suppress(BadSave):
                    self._people.expect(Seats.read(record_of))
            except BadSave as reason:
                if not self._salvage and not isinstance(entry, str):
                    raise self._placed(index, reason) from None
            yield 0
        yield from (0 for _game in self._games.look_round())
        for index, entry in enumerate(self._entries):
            try:
                yield from (index / self.size for _move in self._take(entry))
            except BadSave as reason:
                if isinstance(entry, str):
                    self._games.take_unreadable(entry)
                elif self._salvage:
                    self.skipped.append(self._placed(index, reason))
                else:
                    raise self._placed(index, reason) from None
            yield index / self.size
        self.like_names = self._people.finish()
        for key, text in self._stored.items():
            take_stored(self.plan, key, text)
        self._checked = True
        yield 1

    def commit(self) -> bool:
        """False, with nothing written, if another tab has changed what the plan would replace."""
        if not self._checked:
            raise RuntimeError("The file has not been checked to its end.")
        store = self.plan.store
        if self.plan.is_outdated():
            return False
        was_empty = not store.ids()
        if not self._write():
            raise BadSave(
                "There is no room for these games. Delete some old ones and empty the bin."
            )
        if was_empty and self._exported:
            store.remember(BACKED_UP, self._exported)
        return True

    def _write(self) -> bool:
        plan = self.plan
        texts = {key: text for key, (text, _) in plan.writes.items()}
        if plan.store.texts.put_all(texts):
            return True
        needed = {key: text for key, text in texts.items() if key not in plan.may_wait}
        self.left_archived = len(plan.may_wait)
        return bool(plan.may_wait and needed) and plan.store.texts.put_all(needed)

    def _placed(self, index: int, reason: BadSave) -> BadSave:
        if self.size == 1:
            return reason
        return BadSave("Game {number} in the file: {reason}", number=index + 1, reason=reason)

    def _take(self, entry: object) -> Iterator[int]:
        fields = _fields(entry)
        if record.is_archived(fields):
            self._take_archived(fields)
            return
        match, moves = record.read_opening(fields), record.read_moves(fields)
        # Most of a backup is usually here already, and need not be replayed.
        if self._games.has(match.notes.id, Copy.of(match, moves)):
            self.plan.results["known"] += 1
            return
        yield from record.replay(match, moves)
        match.notes.id = match.notes.id or self._games.id_by_content(match)
        seats = self._people.give_ids(match)
        if self._games.take(match) in _STORED:
            self._people.bring(seats)

    def _take_archived(self, fields: Fields) -> None:
        """With no moves to work it out from, the summary must be whole."""
        if not (game_id := read_id(fields)):
            raise damaged("id")
        if not (summary := read_summary(game_id, fields)).archived:
            raise damaged("summary")
        try:
            checked_names(summary.players)
        except BadRules:
            raise damaged("summary") from None
        check_writable(fields, "summary")
        if self._games.take_archived(game_id, fields) in _STORED:
            self._people.bring(Seats.read(fields))


def _contents(fields: Fields) -> tuple[list[object], dict[str, str], str]:
    """The games, whatever else was stored, and the date of a whole backup."""
    if fields.get("format") == record.FORMAT:
        return [fields], {}, ""
    check_format(fields, record.COLLECTION, record.VERSION)
    entries = typed(fields.get("games"), list, "games")
    given = typed(fields.get("stored", {}), dict, "stored")
    stored = {key: typed(given[key], str, "stored") for key in given if is_backed_up(key)}
    if not entries and not stored:
        raise BadSave("The file holds no games.")
    if len(entries) > MOST_GAMES:
        raise BadSave.counted(
            "The file holds more than {count} game.",
            "The file holds more than {count} games.",
            MOST_GAMES,
        )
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
    """Only the backup from a failed start tells. Any other file counts as a device of its own."""
    stored = fields.get("stored")
    word = stored.get(DEVICE) if isinstance(stored, dict) else None
    return word if isinstance(word, str) else urandom(4).hex()


def _fields(entry: object) -> Fields:
    # A string is a save that could not be read when the file was made. Perhaps it can be now.
    fields = parse(entry) if isinstance(entry, str) else entry
    if not isinstance(fields, dict):
        raise foreign()
    return fields
