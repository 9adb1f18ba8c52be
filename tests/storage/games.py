"""Matches and stores for the tests of saving."""

import json
from datetime import date, timedelta
from random import Random

from terning import Match
from terning.features.backup.exporter import Export
from terning.features.backup.importer import Import
from terning.storage.expiry import BinDays
from terning.storage.store import Store
from tests.playing import NAMES, play, play_out, played
from tests.storage.memory import MemoryStorage

KEY = "terning:game:"
PEOPLES_KEYS = ("terning:people", "terning:device")
NOW = "2026-04-01T12:00:00Z"


def named(match, game_id, day=1):
    match.notes.id = game_id
    match.notes.started = f"2026-03-{day:02}T18:00:00Z"
    match.notes.updated = f"2026-03-{day:02}T19:00:00Z"
    return match


def totals(game_id, moves="total 1000", day=1, players=2):
    return named(played("ten-thousand", moves, players), game_id, day)


def whole(game, seed=1, players=4):
    return named(play_out(Match(game, NAMES[:players]), Random(seed)), f"{game}-{seed}")


def store_of(*matches):
    store = Store(MemoryStorage())
    for match in matches:
        store.save(match)
    return store


def edited(match, **changes):
    return json.loads(match.to_json()) | changes


def collection(*entries):
    return json.dumps({"format": "terning-games", "version": 1, "games": entries})


def exported(store, ids=None):
    export = Export(store, NOW, ids)
    list(export.write())
    return export.content


def bring_in(store, data, now=NOW, **how):
    job = Import(store, data, now, **how)
    shares = list(job.check())
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert job.commit()
    return job


def results(store, data, **how):
    """What becomes of all but the people."""
    found = bring_in(store, data, **how).plan.results
    del found["person"]
    return found


def change(store, game_id, *, undo=0, moves="", names=None, now=NOW):
    """What a visit to the game does."""
    match = store.load(game_id)
    for _ in range(undo):
        match.undo()
        store.save(match, now)
    if names:
        match.rename(names)
    store.save(play(match, moves), now)
    return store


def logs(store):
    return sorted(store.peek(game_id).moves for game_id in store.ids())


def everything(match):
    """All but who the players are, which a store adds to a match that does not say."""
    notes = {
        name: note for name, note in vars(match.notes).items() if name not in ("people", "looks")
    }
    return (match.game, match.options, tuple(match.players), match.moves, match.state, notes)


def besides_people(storage):
    """And besides what can be worked out again."""
    left_out = (*PEOPLES_KEYS, "terning:checked", "terning:local:")
    return {key: text for key, text in storage.texts.items() if not key.startswith(left_out)}


def wait_days(store, days, first=date(2026, 4, 1)):
    """Open the app on so many days in a row."""
    for day in range(days):
        BinDays(store).count_today(f"{first + timedelta(day)}T12:00:00Z")
