"""The saved games and the settings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import repeat
from os import urandom
from typing import NamedTuple, TypeVar

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.engine.names import identity, is_default
from terning.engine.notes import PERSON
from terning.formats import record
from terning.formats.fields import parse, parse_value, read_date, read_id
from terning.formats.packing import Packer
from terning.storage.backend import Storage, StorageProblem
from terning.storage.bin import Bin
from terning.storage.buffered import GAME, LOCAL, BufferedStorage
from terning.storage.copies import EditCounter
from terning.storage.ids import fingerprint
from terning.storage.kind import kept_under
from terning.storage.people import People, Person
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.summaries import GameSummary, finished_among, read_summary

# The ids of those who played last.
RECENT = "recent"
# Keys that tell of this device, and so are left out of a backup.
DEVICE = "device"
BACKED_UP = "backed-up"
CHECKED = "checked"
# A mark for each game as the last backup has it. Dates would not do, since a clock can be wrong.
_IN_BACKUP = LOCAL + "in-backup"

# In characters: a tenth of what most browsers give, and some two hundred games.
LITTLE_ROOM = 500_000

# Enough of a record to tell that the game is over, and whether it has changed.
_HEAD = ("format", "version", "updated", "changed", "summary", "winners", "scores", "playing_on")

T = TypeVar("T")


class ChangedElsewhere(Exception):
    """Another tab has changed this game. Nothing was written: load it again."""


class Unreadable(NamedTuple):
    id: str
    reason: BadSave
    text: str


class Overview(NamedTuple):
    """Every saved game, the newest first."""

    # A game that is being played on for the next places is in both.
    unfinished: list[GameSummary]
    finished_ids: list[str]
    # Damaged and newer saves. Damage inside a log shows once that log has been replayed.
    unreadable: list[Unreadable]
    # How many games have changed since the last backup.
    not_backed_up: int

    @property
    def has_games(self) -> bool:
        return bool(self.unfinished or self.finished_ids or self.unreadable)


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.texts = BufferedStorage(storage)
        self.bin = Bin(self.texts)
        self._packer = Packer()
        # The text of each game as this tab last loaded or saved it.
        self._seen: dict[str, str] = {}
        self._edit_counters: dict[str, EditCounter] = {}
        # The text, if any, of each game that was looked at or would not open.
        self._watched: dict[str, str | None] = {}
        self._faults: dict[str, Unreadable] = {}
        # Each game's summary, with the text and the people that it was read from.
        self._summaries: dict[str, tuple[tuple[str, People], GameSummary]] = {}
        self._people: tuple[str | None, People] | None = None
        # None until `check_room` has looked.
        self.nearly_full: bool | None = None

    @property
    def people(self) -> People:
        """The people as stored now. Each use reads storage, so keep it when looping over games."""
        text = self.texts.get(PEOPLE)
        if not self._people or self._people[0] != text:
            self._people = text, PEOPLE_LIST.usable(text).on(self._device)
        return self._people[1]

    def save_people(self, *people: Person) -> None:
        """Add these people, or change those who have their ids."""
        with self.texts.together():
            if self.texts.get(DEVICE) is None:
                # Storage had no room for it, and these people's ids may rest on it.
                self.texts.put(DEVICE, self._device)
            PEOPLE_LIST.save(self.texts, PEOPLE, self.people.changed(*people))

    def add_person(self, name: str) -> Person:
        """Store and return a new person, even if another has the name."""
        known = self.people.called(name)
        if known and identity(known[0].name) != identity(name):
            # Another "Anne 2" is another Anne.
            name = known[0].name
        self.save_people(person := self.people.new(name, namesake=bool(known)))
        return self.people.get(person.id) or person

    def person_for(self, name: str) -> Person:
        """The person whom a typed name means. A new name is stored as a new person."""
        person = self.people.for_name(name)
        if person.id not in self.people.entries:
            self.save_people(person)
        return person

    @cached_property
    def _device(self) -> str:
        """This device's random word, which gives its Anne another id than any other device's."""
        if not (word := self.texts.get(DEVICE)):
            self.texts.cache(DEVICE, word := urandom(4).hex())
        return word

    @property
    def problem(self) -> StorageProblem:
        """Why changes are being kept in memory only, if they are."""
        return self.texts.problem

    def check_room(self) -> None:
        self.nearly_full = not self.texts.has_room(LITTLE_ROOM)

    def ids(self) -> list[str]:
        return self.texts.names(GAME)

    def text(self, game_id: str) -> str | None:
        return self.texts.get(GAME + game_id)

    def load(self, game_id: str) -> record.PublicMatch:
        """Open a game to play on."""
        match = self.peek(game_id)
        self._seen[game_id] = self._watched.pop(game_id) or ""
        self._edit_counters[game_id] = EditCounter(match)
        return match

    def peek(self, game_id: str) -> record.PublicMatch:
        """Open a game to look at. Unlike `load`, this does not allow saving over it."""
        *_, match = self.peek_in_steps(game_id)
        return match

    def peek_in_steps(self, game_id: str) -> Iterator[record.PublicMatch]:
        """Do `peek` in short steps. Each yields the same match, complete after the last."""
        self._watched[game_id] = text = self.text(game_id)
        if text is None:
            raise BadSave("That game is not saved on this device.")
        return self._with_current_names(self._replaying(game_id, text))

    def opens(self, game_id: str) -> bool:
        """Whether every move of a game is whole. If not, `unreadable` will now report it."""
        with suppress(BadSave):
            return bool(list(self._replaying(game_id, self.text(game_id) or "")))
        return False

    def save(self, match: Match, now: str = "") -> None:
        """Store a game as it is or, given the time, as a change to the one that was loaded."""
        game_id = match.notes.id
        if not read_id({"id": game_id}):
            raise ValueError("A match needs an id to be saved.")
        present = self.text(game_id)
        if present not in (None, self._seen.get(game_id)):
            raise ChangedElsewhere(game_id)
        with self.texts.together():
            self._note_people(match)
            if now:
                self._edit_counters[game_id].mark(match, now)
            self._seen[game_id] = text = record.write(match, self._packer.pack(match.steps))
            self._watched.pop(game_id, None)
            self.texts.put(GAME + game_id, text, present)

    def is_stale(self, game_id: str) -> bool:
        present = self.text(game_id)
        if present is None and self.problem == "blocked":
            return False
        return present != self._seen.get(game_id)

    def watched_game_changed(self) -> bool:
        """Whether a game that was peeked at, or would not open, has changed since."""
        return any(self.text(game_id) != text for game_id, text in self._watched.items())

    def stop_watching(self) -> None:
        self._watched.clear()

    def summary(self, game_id: str) -> GameSummary | None:
        """A game's summary. None if it is missing, or damaged: `unreadable` then reports it."""
        return self._summary(game_id, self.text(game_id), self.people)

    def summaries(self, ids: Sequence[str]) -> Iterator[GameSummary]:
        """The summaries of these games, one at a time, leaving out any that cannot be read."""
        texts = self.texts.get_all([GAME + game_id for game_id in ids])
        return filter(None, map(self._summary, ids, texts, repeat(self.people)))

    def _summary(self, game_id: str, text: str | None, people: People) -> GameSummary | None:
        if text is None or self.is_faulty(game_id, text):
            return None
        known = self._summaries.get(game_id)
        if not known or known[0] != (text, people):
            try:
                known = (text, people), self._read_summary(game_id, text, people)
            except BadSave:
                return None
            self._summaries[game_id] = known
        return known[1]

    def overview(self) -> Overview:
        """An overview of every saved game, made without reading the finished ones in full."""
        ended, unfinished, heads = {}, [], self.texts.scan(GAME, _HEAD)
        for game_id, head in heads.items():
            # A summary that was built anew from the log may say otherwise than the stored one.
            known = self._summaries.get(game_id)
            if (date := _ended(head)) and (not known or known[1].winners):
                ended[game_id] = date
            elif summary := self.summary(game_id):
                if summary.winners:
                    ended[game_id] = summary.updated
                if summary.playing_on or not summary.winners:
                    unfinished.append(summary)
        faults = [self._faults[e] for e in sorted(self._faults) if self.is_faulty(e, self.text(e))]
        for fault in faults:
            ended.pop(fault.id, None)
        in_backup = (self.texts.get(_IN_BACKUP) or "").split()
        return Overview(
            sorted(unfinished, key=lambda summary: (summary.updated, summary.id), reverse=True),
            sorted(sorted(ended, reverse=True), key=ended.__getitem__, reverse=True),
            faults,
            len(_marks(heads).difference(in_backup)),
        )

    def backup_marks(self) -> set[str]:
        """A mark for each game as it is now, to hand to `note_backup` once the backup is made."""
        return _marks(self.texts.scan(GAME, _HEAD))

    def note_backup(self, made: str, marks: set[str]) -> None:
        # With storage full, a note of the backup is not worth a warning of its own.
        self.texts.cache(_IN_BACKUP, " ".join(sorted(marks)))
        self.texts.cache(BACKED_UP, record.compact(made))

    @property
    def last_backup(self) -> str:
        """The date of the last backup. Empty if there has been none, or the date is damaged."""
        with suppress(BadSave):
            return read_date({BACKED_UP: self.setting(BACKED_UP, "")}, BACKED_UP)
        return ""

    def unfinished(self) -> list[GameSummary]:
        return self.overview().unfinished

    def finished_ids(self) -> list[str]:
        return self.overview().finished_ids

    def finished(self) -> list[GameSummary]:
        """The summaries of the finished games, newest first. This reads every summary."""
        return finished_among(self.summaries(self.ids()))

    def unreadable(self) -> list[Unreadable]:
        return self.overview().unreadable

    def note_fault(self, game_id: str, text: str, reason: BadSave) -> None:
        if not isinstance(reason, record.Archived):
            self._faults[game_id] = Unreadable(game_id, reason.with_traceback(None), text)

    def is_faulty(self, game_id: str, text: str | None) -> bool:
        return game_id in self._faults and self._faults[game_id].text == text

    def setting(self, name: str, default: T) -> T:
        """A remembered value, or the default if it is missing, damaged or of another type."""
        try:
            value = parse_value(self.texts.get(name) or "")
        except BadSave:
            return default
        return value if type(value) is type(default) else default

    def remember(self, name: str, value: object) -> None:
        """Store a setting. A damaged text that it replaces is kept under another key."""
        with self.texts.together():
            if (present := self.texts.get(name)) and not name.startswith(LOCAL):
                try:
                    parse_value(present)
                except BadSave:
                    self.texts.put(kept_under(name, present), present)
            self.texts.put(name, record.compact(value))

    def _note_people(self, match: Match) -> None:
        """Give a person to each name that has none: a latecomer's, or one that was typed anew."""
        for name, kind in zip(match.players, match.player_types, strict=True):
            if kind == PERSON and name not in match.notes.people and not is_default(name):
                match.notes.people[name] = self.person_for(name).id
        # Most saves are of one more move, and need not read the people.
        if match.notes.people.keys() != match.notes.looks.keys():
            self.people.give_looks(match)

    def _with_current_names(
        self, steps: Iterator[record.PublicMatch]
    ) -> Iterator[record.PublicMatch]:
        for match in steps:
            yield match
        self.people.name_seats(match)

    def _replaying(self, game_id: str, text: str) -> Iterator[record.PublicMatch]:
        try:
            yield from replay_save(game_id, text)
        except BadSave as reason:
            self.note_fault(game_id, text, reason)
            raise

    def _read_summary(self, game_id: str, text: str, people: People) -> GameSummary:
        try:
            return read_summary(game_id, parse(text), people)
        except BadSave as reason:
            try:
                # The log may be whole though the summary is not.
                *_, match = self._replaying(game_id, text)
            except record.Archived:
                self.note_fault(game_id, text, reason)
                raise reason from None
        return read_summary(game_id, parse(match.to_json()), people)


def replay_save(game_id: str, text: str) -> Iterator[record.PublicMatch]:
    """The game of a stored text, before its first move and after each. Raises `BadSave`."""
    fields = parse(text) | {"id": game_id}
    yield (match := record.read_opening(fields))
    # The limit on moves is for files: a game that was played here always opens.
    for _played in record.replay(match, record.read_moves(fields, most=None)):
        yield match


def _ended(head: object) -> str:
    """The end date of a game whose scanned fields show that it is finished, or else empty."""
    if not isinstance(head, dict) or not isinstance(summary := head.get("summary"), dict):
        return ""
    ours = head.get("format") == record.FORMAT and head.get("version") in range(
        1, record.VERSION + 1
    )
    match head.get("updated"), summary.get("winners"):
        case str(date), [int(), *_] if ours and not summary.get("playing_on"):
            return date
    return ""


def _marks(heads: dict[str, object]) -> set[str]:
    """For each game, a mark that changes when the game does."""
    return {fingerprint(f"{game_id}{head}") for game_id, head in heads.items() if head}
