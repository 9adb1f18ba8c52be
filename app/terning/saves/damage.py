"""Finding damage inside the logs, which lists never read, and saving what comes before it."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, parse, typed
from terning.record.packing import before_damage
from terning.saves.ids import fingerprint, sibling_id
from terning.saves.store import CHECKED, Store, Unreadable, replay_save

# Progress is written down after this many games, since the player may leave at any time.
_BATCH = 10


def check_logs(store: Store, found: Callable[[], object]) -> Iterator[float]:
    """Steps that replay each saved text that has never been replayed whole on this device."""
    before, whole = set((store.texts.get(CHECKED) or "").split()), set()
    overview, unchecked = store.overview(), []
    for game_id in [summary.id for summary in overview.unfinished] + overview.finished_ids:
        if (mark := fingerprint(store.text(game_id) or "")) in before:
            whole.add(mark)
        else:
            unchecked.append(game_id)
        yield 0
    for done, game_id in enumerate(unchecked, start=1):
        if text := store.text(game_id):
            try:
                yield from (0 for _match in replay_save(game_id, text))
                whole.add(fingerprint(text))
            except record.Archived:
                whole.add(fingerprint(text))
            except BadSave as reason:
                store.note_fault(game_id, text, reason)
                found()
        if done % _BATCH == 0 or done == len(unchecked):
            store.texts.cache(CHECKED, " ".join(sorted(whole)))


def good_part(save: Unreadable) -> record.Match | None:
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
