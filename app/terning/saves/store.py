"""The saved games and the settings."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.record import record
from terning.record.fields import parse, read_id
from terning.record.packing import Packer
from terning.saves.game_texts import GameTexts
from terning.saves.storage import Storage, StorageFailed, StorageProblem
from terning.saves.summaries import GameSummary, read_summary

# Enough of a record to tell that the game is over, and when.
_HEAD = ("format", "version", "updated", "summary", "winners")

T = TypeVar("T")


class ChangedElsewhere(Exception):
    """Another tab has changed this game. Nothing was written: load it again."""


class Unreadable(NamedTuple):
    id: str
    reason: BadSave
    text: str


def _ended(head: object) -> str:
    match head:
        case {
            "format": record.FORMAT,
            "version": record.VERSION,
            "updated": str(date),
            "summary": {"winners": [int(), *_]},
        }:
            return date
    return ""


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.texts = GameTexts(storage)
        self._packer = Packer()
        # The text of each game as this tab last loaded or saved it.
        self._seen: dict[str, str] = {}
        self._deleted: dict[str, str] = {}
        self._faults: dict[str, Unreadable] = {}
        self._summaries: dict[str, tuple[str, GameSummary]] = {}
        self._unsaved_settings: dict[str, str] = {}

    @property
    def problem(self) -> StorageProblem:
        """Why games are being kept in memory only, if they are."""
        return self.texts.problem

    def load(self, game_id: str) -> record.Match:
        """Open a game to play on."""
        text = self._text(game_id)
        match = self._replayed(game_id, text)
        self._seen[game_id] = text
        return match

    def peek(self, game_id: str) -> record.Match:
        """Open a game to look at, which gives no right to save over it."""
        return self._replayed(game_id, self._text(game_id))

    def save(self, match: Match) -> None:
        game_id = match.notes.id
        if not read_id({"id": game_id}):
            raise ValueError("A match needs an id to be saved.")
        present = self.texts.get(game_id)
        if present not in (None, self._seen.get(game_id)):
            raise ChangedElsewhere(game_id)
        self._seen[game_id] = text = record.write(match, self._packer.pack(match.steps))
        self.texts.put(game_id, text, present)

    def is_stale(self, game_id: str) -> bool:
        present = self.texts.get(game_id)
        if present is None and self.problem == "blocked":
            return False
        return present != self._seen.get(game_id)

    def delete(self, game_id: str) -> None:
        """Remove a game. `restore` brings it back for as long as this tab is open."""
        if (text := self.texts.get(game_id)) is not None:
            self._deleted[game_id] = text
            self.texts.remove(game_id)

    def restore(self, game_id: str) -> None:
        if game_id in self._deleted:
            self.texts.put(game_id, self._deleted.pop(game_id), None)

    def summary(self, game_id: str) -> GameSummary | None:
        """None for a game that is not there, or that `unreadable` will now report."""
        text = self.texts.get(game_id)
        if text is None or self._is_faulty(game_id, text):
            return None
        if game_id not in self._summaries or self._summaries[game_id][0] != text:
            try:
                self._summaries[game_id] = text, self._read_summary(game_id, text)
            except BadSave:
                return None
        return self._summaries[game_id][1]

    def unfinished(self) -> list[GameSummary]:
        """Newest first. Finished games are not even read."""
        summaries = [summary for summary in self._sorted_out()[1] if not summary.winners]
        return sorted(summaries, key=lambda summary: (summary.updated, summary.id), reverse=True)

    def finished_ids(self) -> list[str]:
        """Newest first, without reading the games."""
        dates, others = self._sorted_out()
        dates |= {summary.id: summary.updated for summary in others if summary.winners}
        for fault in self._present_faults():
            dates.pop(fault.id, None)
        return sorted(dates, key=lambda game_id: (dates[game_id], game_id), reverse=True)

    def finished(self) -> list[GameSummary]:
        """Newest first. This reads every summary."""
        return list(filter(None, map(self.summary, self.finished_ids())))

    def unreadable(self) -> list[Unreadable]:
        """Damaged and newer saves. Damage deep inside a game shows once it has been read."""
        self._sorted_out()
        return self._present_faults()

    def export(self, ids: Iterable[str] | None = None) -> str:
        """A file of these games, or of all. What cannot be read goes in as it is, as a string."""
        entries = []
        for game_id in self.texts.ids() if ids is None else ids:
            if (text := self.texts.get(game_id)) is not None:
                entries.append(self._exported(game_id, text))
        games = ",\n".join(entries)
        return f'{{"format":"{record.COLLECTION}","version":1,"games":[\n{games}\n]}}\n'

    def setting(self, name: str, default: T) -> T:
        """A remembered value, or the default if it is missing, damaged or of another type."""
        try:
            text = self._unsaved_settings.get(name) or self.storage.get(f"terning:{name}")
            value: T = json.loads(text or "")
        except (StorageFailed, ValueError, RecursionError):
            return default
        return value if type(value) is type(default) else default

    def remember(self, name: str, value: object) -> None:
        self._unsaved_settings[name] = text = record.compact(value)
        with suppress(StorageFailed):
            self.storage.set(f"terning:{name}", text)
            del self._unsaved_settings[name]

    def _text(self, game_id: str) -> str:
        if (text := self.texts.get(game_id)) is None:
            raise BadSave("That game is not saved on this device.")
        return text

    def _replayed(self, game_id: str, text: str) -> record.Match:
        try:
            # The limit on moves is for files: a game that was played here always opens.
            return record.read(parse(text) | {"id": game_id}, most=None)
        except BadSave as reason:
            self._faults[game_id] = Unreadable(game_id, reason.with_traceback(None), text)
            raise

    def _read_summary(self, game_id: str, text: str) -> GameSummary:
        with suppress(BadSave):
            return read_summary(game_id, parse(text))
        # The log may be whole though the summary is not.
        return read_summary(game_id, parse(self._replayed(game_id, text).to_json()))

    def _sorted_out(self) -> tuple[dict[str, str], list[GameSummary]]:
        """The date of each plainly finished game, and the summaries of the others."""
        ends = {each: _ended(head) for each, head in self.texts.scan(_HEAD).items()}
        others = [self.summary(game_id) for game_id, date in ends.items() if not date]
        return {each: date for each, date in ends.items() if date}, list(filter(None, others))

    def _is_faulty(self, game_id: str, text: str | None) -> bool:
        return game_id in self._faults and self._faults[game_id].text == text

    def _present_faults(self) -> list[Unreadable]:
        ids = [each for each in sorted(self._faults) if self._is_faulty(each, self.texts.get(each))]
        return [self._faults[game_id] for game_id in ids]

    def _exported(self, game_id: str, text: str) -> str:
        if not self._is_faulty(game_id, text):
            with suppress(BadSave):
                fields = parse(text) | {"id": game_id}
                record.read_opening(fields)
                return record.compact(fields | {"moves": record.read_moves(fields, most=None)})
        return json.dumps(text)
