"""Bringing in a file of games: checked in small steps, then merged all at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, check_format, foreign, parse, typed
from terning.record.packing import Packer
from terning.record.record import Match
from terning.saves.game_texts import as_sibling, family, fingerprint
from terning.saves.store import Store

# New here; further on than our copy; a copy that took another course; nothing new.
ImportResult = Literal["added", "updated", "diverged", "known"]

# Several times what storage can hold.
MOST_GAMES = 20_000


class Copy(NamedTuple):
    """What decides whether two records are the same game."""

    setting: tuple[object, ...]
    moves: list[str]
    updated: str

    @staticmethod
    def of(match: Match, moves: list[str]) -> "Copy":
        setting = (match.game, match.options, len(match.notes.player_types))
        # Names are left out, a latecomer's too, since players can be renamed.
        nameless = ["join" if move.startswith("join ") else move for move in moves]
        return Copy(setting, nameless, match.notes.updated)

    def leads_to(self, other: "Copy") -> bool:
        return self.setting == other.setting and self.moves == other.moves[: len(self.moves)]


class Import:
    """One file on its way in. Run `check` to its end, then `commit`; only that changes anything.

    One bad game refuses the whole file, unless `salvage` is set: then it is listed in `skipped`.
    """

    def __init__(self, store: Store, data: str | bytes, *, salvage: bool = False) -> None:
        self._store = store
        self._entries = _entries(parse(data))
        self._salvage = salvage
        self.results: Counter[ImportResult] = Counter()
        self.skipped: list[BadSave] = []
        # For each id to be written: the new text, and the text that was there.
        self._plan: dict[str, tuple[str, str | None]] = {}
        self._families: dict[str, list[str]] = {}
        for game_id in store.texts.ids():
            self._families.setdefault(family(game_id), []).append(game_id)

    @property
    def size(self) -> int:
        return len(self._entries)

    def check(self) -> Iterator[float]:
        """Yield the share that is done, after every little piece of work."""
        # A first pass without replaying finds most faults at once, however late in the file.
        for index, entry in enumerate([] if self._salvage else self._entries):
            try:
                _opened(entry)
            except BadSave as reason:
                raise self._placed(index, reason) from None
            yield 0
        for index, entry in enumerate(self._entries):
            try:
                yield from (index / self.size for _move in self._take(entry))
            except BadSave as reason:
                if not self._salvage:
                    raise self._placed(index, reason) from None
                self.skipped.append(self._placed(index, reason))
            yield (index + 1) / self.size

    def commit(self) -> None:
        if self.results.total() + len(self.skipped) < self.size:
            raise RuntimeError("The file has not been checked to its end.")
        stored = self._store.texts
        # A game may have been played on while the file was being checked.
        texts = dict(
            (game_id, text) if stored.get(game_id) == before else as_sibling(game_id, text)
            for game_id, (text, before) in self._plan.items()
        )
        if not stored.put_all(texts):
            raise BadSave("There is no room for these games. Delete some old ones and try again.")

    def _placed(self, index: int, reason: BadSave) -> BadSave:
        if self.size == 1:
            return reason
        return BadSave("Game {number} in the file: {reason}", number=index + 1, reason=reason)

    def _take(self, entry: object) -> Iterator[int]:
        match, moves = _opened(entry)
        # Most of a backup is usually here already, and need not be replayed.
        if match.notes.id and Copy.of(match, moves) in self._copies(match.notes.id).values():
            self.results["known"] += 1
            return
        yield from record.replay(match, moves)
        match.notes.id = match.notes.id or "file-" + fingerprint(match.to_json())
        self.results[self._merge(match)] += 1

    def _merge(self, match: Match) -> ImportResult:
        new, copies = Copy.of(match, list(match.moves)), self._copies(match.notes.id)
        for game_id, old in copies.items():
            has_news = new.moves == old.moves and new.updated > old.updated
            if new.leads_to(old) and not has_news and self._opens(game_id):
                return "known"
        for game_id, old in copies.items():
            if old.leads_to(new):
                match.notes.id = game_id
                self._write(game_id, _stored_form(match))
                return "updated"
        game_id, text = match.notes.id, _stored_form(match)
        taken = self._text(game_id) is not None
        self._write(*(as_sibling(game_id, text) if taken else (game_id, text)))
        return "diverged" if taken else "added"

    def _text(self, game_id: str) -> str | None:
        return self._plan[game_id][0] if game_id in self._plan else self._store.texts.get(game_id)

    def _write(self, game_id: str, text: str) -> None:
        before = self._plan[game_id][1] if game_id in self._plan else self._text(game_id)
        self._plan[game_id] = text, before
        relatives = self._families.setdefault(family(game_id), [])
        if game_id not in relatives:
            relatives.append(game_id)

    def _copies(self, game_id: str) -> dict[str, Copy]:
        """The readable games, here or earlier in the file, that began under this id."""
        copies = {}
        for relative in self._families.get(family(game_id), ()):
            with suppress(BadSave):
                fields = parse(self._text(relative) or "")
                moves = record.read_moves(fields, most=None)
                copies[relative] = Copy.of(record.read_opening(fields), moves)
        return copies

    def _opens(self, game_id: str) -> bool:
        """A longer copy is no reason to turn a backup away if its later moves are damaged."""
        try:
            return game_id in self._plan or bool(self._store.peek(game_id))
        except BadSave:
            return False


def _entries(fields: Fields) -> list[object]:
    if fields.get("format") == record.FORMAT:
        return [fields]
    check_format(fields, record.COLLECTION, record.VERSION)
    entries = typed(fields.get("games"), list, "games")
    if not entries:
        raise BadSave("The file holds no games.")
    if len(entries) > MOST_GAMES:
        raise BadSave("The file holds more than {limit} games.", limit=MOST_GAMES)
    return entries


def _opened(entry: object) -> tuple[Match, list[str]]:
    # A string is a save that could not be read when the file was made. Perhaps it can be now.
    fields = parse(entry) if isinstance(entry, str) else entry
    if not isinstance(fields, dict):
        raise foreign()
    return record.read_opening(fields), record.read_moves(fields)


def _stored_form(match: Match) -> str:
    return record.write(match, Packer().pack(match.steps))
