"""What is past a limit is refused before the work, and whatever is exported can be imported."""

import json
import tracemalloc

import pytest

from terning import Match
from terning.engine import names
from terning.engine.errors import BadSave
from terning.features.backup import exporter as backup
from terning.features.contests.model import Contest
from terning.formats import fields, packing
from tests.storage.failing import used
from tests.storage.games import (
    KEY,
    bring_in,
    collection,
    edited,
    exported,
    logs,
    store_of,
    totals,
    whole,
)
from tests.storage.test_kinds import EASTER, PAPER

GAME = edited(totals("a"), people=["a", "b", "c"])
# Each makes a file of under 20 MB.
TOO_MUCH = {
    "packed moves": (lambda: json.dumps(GAME | {"moves": "e" * 19_000_000}), "more than 20000"),
    "empty entries": (lambda: collection().replace("[]", f"[{'{},' * 6_500_000}0]"), "more than"),
    "empty texts": (
        lambda: collection().replace("[]", "[" + '"",' * 6_500_000 + "0]"),
        "more than",
    ),
}


@pytest.mark.parametrize("opening", [Match.from_json, lambda file: bring_in(store_of(), file)])
@pytest.mark.parametrize(("make", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_huge_file_is_refused_with_little_more_memory_than_its_text(make, cause, opening):
    file = make()
    packing._spelled.cache_clear()
    tracemalloc.start()
    try:
        with pytest.raises(BadSave, match=cause):
            opening(file)
        assert tracemalloc.get_traced_memory()[1] < 2 * len(file)
    finally:
        tracemalloc.stop()
    calls = packing._spelled.cache_info()
    assert calls.hits + calls.misses < 50_000


def test_no_name_is_looked_at_in_a_list_of_too_many_players(monkeypatch):
    many = [f"P{number}" for number in range(20_000)]
    paper = PAPER._replace(players=many, people=[""] * len(many))
    archived = {name: value for name, value in GAME.items() if name != "moves"}
    archived |= {"archived": {"log": ""}, "summary": GAME["summary"] | {"joined": many}}
    checked, check = [], names.checked_name
    monkeypatch.setattr(names, "checked_name", lambda *given: checked.append(1) or check(*given))
    with pytest.raises(BadSave, match="damaged"):
        Contest.read("c", EASTER.with_paper("p", paper).text)
    for game in (archived, GAME | {"players": many}):
        with pytest.raises(BadSave):
            bring_in(store_of(), collection(game))
    assert len(checked) < 10


def test_a_backup_stays_within_the_size_that_an_import_takes(monkeypatch):
    store = store_of(*(whole("killer", seed) for seed in range(8)))
    plain = len(exported(store))
    monkeypatch.setattr(fields, "MOST_BYTES", plain * 2 // 3)
    monkeypatch.setattr(backup, "_PLAIN_BYTES", fields.MOST_BYTES // 2)
    bring_in(other := store_of(), exported(store))
    assert logs(other) == logs(store)


def test_the_backup_of_a_full_device_fits_in_an_empty_one():
    store, other = store_of(*(totals(f"game-{n}") for n in range(50))), store_of()
    other.storage.room = used(store.storage)
    bring_in(other, exported(store))
    assert other.ids() == store.ids()


@pytest.mark.parametrize(
    ("moves", "opens"), [("t0" * 20_001, True), ("t1001", False), ("t0\ud83c", False)]
)
def test_a_game_that_is_too_long_or_damaged_unnoticed_comes_along_as_it_is(moves, opens):
    store = store_of(totals("a", "end"), totals("b"))
    store.storage.texts[KEY + "a"] = store.text("a").replace('"moves":"', f'"moves":"{moves}')
    bring_in(other := store_of(), exported(store))
    assert (other.ids(), other.opens("a")) == (["a", "b"], opens)
