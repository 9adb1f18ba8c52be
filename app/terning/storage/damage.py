"""Finding damage in the games' logs and all other stored texts, and saving what can be read."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from terning.engine.errors import BadSave, Translatable
from terning.engine.hidden_dice import without_hidden_dice
from terning.formats import record
from terning.formats.fields import Fields, parse, typed
from terning.formats.packing import before_damage
from terning.storage.buffered import GAME, BufferedStorage
from terning.storage.ids import fingerprint, sibling_id
from terning.storage.kind import DAMAGED, MergedKind, fault_in
from terning.storage.kinds import kind_of
from terning.storage.store import CHECKED, Store, Unreadable, replay_save

# Progress is written down after this many games, since the player may leave at any time.
_BATCH = 10


class LogChecks:
    """Which saved texts have been replayed whole on this device."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._whole = set((store.texts.get(CHECKED) or "").split())
        self._unsaved = 0

    def of(self, game_id: str, text: str) -> Iterator[None]:
        """Replay a text in steps, unless already checked. Notes damage and raises `BadSave`."""
        if (mark := fingerprint(text)) in self._whole:
            return
        try:
            with suppress(record.Archived):
                yield from (None for _match in replay_save(game_id, text))
        except BadSave as reason:
            self._store.note_fault(game_id, text, reason)
            raise
        self._whole.add(mark)
        self._unsaved += 1
        if self._unsaved >= _BATCH:
            self.save()

    def keep_only(self, marks: set[str]) -> None:
        self._whole &= marks

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = 0
            self._store.texts.cache(CHECKED, " ".join(sorted(self._whole)))


def check_logs(store: Store, found: Callable[[], object]) -> Iterator[float]:
    """Replay, in steps, each saved text that has never been replayed whole on this device."""
    checks, overview, marks = LogChecks(store), store.overview(), set()
    for game_id in [summary.id for summary in overview.unfinished] + overview.finished_ids:
        if text := store.text(game_id):
            marks.add(fingerprint(text))
            try:
                yield from (0 for _move in checks.of(game_id, text))
            except BadSave:
                found()
        yield 0
    checks.keep_only(marks)
    checks.save()


class Damaged(NamedTuple):
    """Something stored, other than a game, that cannot be read."""

    key: str
    title: Translatable
    # None where the text has been moved aside, and the app goes on without it.
    reason: BadSave | None


def find_damaged(
    texts: BufferedStorage, then: Callable[[list[Damaged]], object]
) -> Iterator[float]:
    """Read every key of a stored kind in steps, and hand the damaged ones to `then`."""
    found = []
    for key in texts.names():
        if key.startswith(DAMAGED):
            kind = kind_of(key.split(":", 2)[-1])
            found.append(Damaged(key, kind.title if kind else Translatable("A setting"), None))
        elif not key.startswith(GAME) and (kind := kind_of(key)):
            if (text := texts.get(key)) is not None and (reason := fault_in(kind, key, text)):
                found.append(Damaged(key, kind.title, reason))
            yield 0
    then(found)


def discard(texts: BufferedStorage, damaged: Damaged) -> None:
    """Delete a damaged text for good, keeping any part of it that can be read."""
    kind, text, rest = kind_of(damaged.key), texts.get(damaged.key) or "", None
    if isinstance(kind, MergedKind):
        if not fault_in(kind, damaged.key, text):
            return
        salvaged = kind.salvaged(text)
        rest = None if salvaged is None else kind.text(salvaged)
    texts.put(damaged.key, rest)


def good_part(save: Unreadable) -> record.PublicMatch | None:
    """The game up to its damage, under an id of its own. None if not one move can be read."""
    try:
        fields = _readable_fields(save.text) | {"id": sibling_id(save.id, save.text)}
        match = record.read_opening(fields)
    except BadSave:
        return None
    given = fields.get("moves")
    with suppress(BadSave):
        moves = before_damage(given) if isinstance(given, str) else typed(given, list, "moves")
        for _number in record.replay(match, moves):
            pass
    # Whoever has downloaded the damaged text can read the dice of its last round.
    match = without_hidden_dice(match)
    # As the mere beginning of the game, it gives way to a whole copy from a backup.
    match.notes.edits, match.notes.changed, match.notes.updated = {}, "", match.notes.started
    return match if match.steps else None


def _readable_fields(text: str) -> Fields:
    """A record's fields, even if its JSON breaks off inside the packed log."""
    try:
        return parse(text)
    except BadSave as reason:
        if not isinstance(fault := reason.__cause__, json.JSONDecodeError):
            raise
    whole = fault.doc if fault.msg.startswith("Unterminated") else fault.doc[: fault.pos]
    # The question mark stands for the damage, so that the move next to it is not trusted.
    return parse(whole.removesuffix('"') + '?"}')
