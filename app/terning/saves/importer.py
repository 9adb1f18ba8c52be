"""Bringing in a file: checked in small steps, then written all at once."""

from collections.abc import Iterator

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import (
    Fields,
    check_format,
    check_writable,
    foreign,
    parse,
    read_date,
    typed,
)
from terning.record.record import Match
from terning.saves.backup import is_backed_up
from terning.saves.copies import Copy
from terning.saves.ids import fingerprint
from terning.saves.merging import GameMerger
from terning.saves.merging_settings import take_stored
from terning.saves.plan import Plan
from terning.saves.store import BACKED_UP, Store

# Several times what storage can hold.
MOST_GAMES = 20_000


class Import:
    """One file on its way in. Run `check` to its end, then `commit`; only that changes anything.

    One bad game refuses the whole file, unless `salvage` is set: then it is listed in `skipped`.
    """

    def __init__(self, store: Store, data: str | bytes, now: str, *, salvage: bool = False) -> None:
        self._entries, self._stored, self._exported = _contents(parse(data))
        self._salvage, self._checked = salvage, False
        self.plan = Plan(store, now)
        self._games = GameMerger(self.plan)
        self.skipped: list[BadSave] = []

    @property
    def size(self) -> int:
        return len(self._entries)

    def check(self) -> Iterator[float]:
        """Yield the share that is done, after every little piece of work."""
        # A first pass without replaying finds most faults at once, however late in the file.
        for index, entry in enumerate(self._entries):
            try:
                match, moves = _opened(entry)
                self._games.expect(match.notes.id, Copy.of(match, moves))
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
        if not store.texts.put_all({key: text for key, (text, _) in self.plan.writes.items()}):
            raise BadSave(
                "There is no room for these games. Delete some old ones and empty the bin."
            )
        if was_empty and self._exported:
            store.remember(BACKED_UP, self._exported)
        return True

    def _placed(self, index: int, reason: BadSave) -> BadSave:
        if self.size == 1:
            return reason
        return BadSave("Game {number} in the file: {reason}", number=index + 1, reason=reason)

    def _take(self, entry: object) -> Iterator[int]:
        match, moves = _opened(entry)
        # Most of a backup is usually here already, and need not be replayed.
        if self._games.has(match.notes.id, Copy.of(match, moves)):
            self.plan.results["known"] += 1
            return
        yield from record.replay(match, moves)
        match.notes.id = match.notes.id or "file-" + fingerprint(match.to_json())
        self._games.take(match)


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


def _opened(entry: object) -> tuple[Match, list[str]]:
    # A string is a save that could not be read when the file was made. Perhaps it can be now.
    fields = parse(entry) if isinstance(entry, str) else entry
    if not isinstance(fields, dict):
        raise foreign()
    return record.read_opening(fields), record.read_moves(fields)
