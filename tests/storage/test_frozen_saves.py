"""Every release must open the samples in these folders. Add to them, but never change one."""

import json
from pathlib import Path

import pytest

from terning import Match
from terning.features.contests.model import Contests
from terning.features.learn.progress import done_by
from terning.games.registry import GAMES
from terning.storage.expiry import BinDays
from tests.storage.games import KEY, NOW, bring_in, everything, exported, results, store_of

SAMPLES = sorted(Path(__file__).parent.glob("v*/*.exported.json"))
FAMILY = Path(__file__).parent / "v2"


def saved_in(sample):
    return json.loads(sample.read_bytes())["games"][0]


def test_every_game_has_a_sample():
    assert {saved_in(sample)["game"] for sample in SAMPLES} == set(GAMES)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_sample_opens_whole_from_a_file_and_from_storage(sample):
    saved, match = saved_in(sample), Match.from_json(sample.read_bytes())
    summary, notes = saved["summary"], json.loads(json.dumps(vars(match.notes)))
    assert (match.game, list(match.moves)) == (saved["game"], saved["moves"])
    assert saved["options"].items() <= match.options.items()
    assert list(match.players) == saved["players"] + summary["joined"]
    for note in ("id", "started", "updated", "real_dice", "real_moves", "take_backs"):
        assert notes[note] == saved[note]
    assert (notes["hints"], notes["player_types"]) == (saved["hints"], saved["kinds"])
    # The summary was frozen too, so it shows whether the rules still give the same result.
    assert summary.items() <= json.loads(match.to_json())["summary"].items()

    stored, imported = store_of(), store_of()
    text = sample.with_name(sample.name.replace("exported", "stored")).read_text("utf-8")
    stored.storage.set(KEY + saved["id"], text)
    bring_in(imported, sample.read_bytes())
    for store in (stored, imported):
        [summary] = store.unfinished() + store.finished()
        assert (*summary.players, summary.scores) == (*match.players, match.scores)
        assert everything(store.load(saved["id"])) == everything(match)


def from_storage():
    store = store_of()
    store.storage.texts |= json.loads((FAMILY / "family.storage.json").read_bytes())
    return store


def from_its_backup():
    bring_in(store := store_of(), (FAMILY / "family.backup.json").read_bytes())
    return store


def from_a_backup_made_today():
    bring_in(store := store_of(), exported(from_storage()))
    return store


@pytest.mark.parametrize("opened", [from_storage, from_its_backup, from_a_backup_made_today])
def test_a_familys_people_contest_and_archive_open_whole(opened):
    store = opened()
    anne, other_anne, bodil, mormor, guest = store.people.everyone
    assert [(p.name, p.colour, p.token, p.guest) for p in store.people.everyone] == [
        ("Anne", 3, "hare", False),
        ("Anne", 5, "boat", False),
        ("Bodil", 8, "heart", False),
        ("Mormor", 0, "fox", False),
        ("Tante Åse", 4, "flower", True),
    ]
    assert {game.id: (game.people, game.scores) for game in store.summaries(store.ids())} == {
        "namesakes": ((anne, other_anne, None), (21, 59, 86)),
        "latecomer": ((mormor, None, bodil), (2500, 2000, 0)),
        "guest": ((mormor, guest), (1000, 1200)),
        "archived": ((mormor, bodil), (88, 55)),
    }
    assert store.people.for_name("mormor Else") == mormor

    [contest] = Contests(store).all()
    assert (contest.name, contest.game_ids) == ("Påske 2026", ["namesakes", "archived"])
    assert [(paper.people, paper.scores) for paper in contest.papers.values()] == [
        ((mormor.id, bodil.id), (251, 198))
    ]
    assert done_by(store, "yatzy") == {anne.id}
    assert store.setting("sets:ten-thousand", {}) == {"Hytta": {"entry": 500}}

    assert store.summary("archived").archived
    assert results(store, (FAMILY / "family.archive.json").read_bytes()) == {"restored": 1}
    match = store.peek("archived")
    assert (match.players, match.scores) == (("Mormor", "Bodil"), (88, 55))


def stored_in(name):
    store = store_of()
    store.storage.texts |= json.loads((FAMILY.parent / name).read_bytes())
    return store


def test_a_bin_and_an_edited_person_from_before_there_were_stamps_open_whole():
    store = stored_in("v2/bin.storage.json")
    [name] = store.bin.contents()
    assert (BinDays(store).days_left(name), store.last_backup) == (30, NOW)
    assert store.bin.restore(name, NOW)
    assert [(each.players, each.scores) for each in store.finished()] == [
        (("Mormor", "Bo"), (1000, 1500))
    ]
    assert dict(store.person_for("Mormor").stamps)["name"] == NOW


@pytest.mark.parametrize("sample", ["v3/family.storage.json", "v3/family.backup.json"])
def test_the_same_family_with_stamps_deletions_and_a_damaged_setting_opens_whole(sample):
    store = stored_in(sample) if "storage" in sample else store_of()
    if "backup" in sample:
        bring_in(store, (FAMILY.parent / sample).read_bytes())
    # The earlier backup has nothing that is newer.
    bring_in(store, (FAMILY / "family.backup.json").read_bytes())
    assert store.ids() == ["archived", "namesakes"]
    assert sorted(each.id for each in store.bin.contents().values()) == ["guest", "latecomer"]
    assert store.person_for("Bodil Marie").token == "moon"
    assert [each.ended for each in Contests(store).all()] == ["2026-12-30T12:00:00Z"]
    assert '{"rolls":3' in store.storage.texts.values()


@pytest.mark.parametrize(
    ("sample", "version", "places"),
    [
        ("v2/free-pad-out-of-order", 2, [2, 1, 3]),
        ("v3/free-pad-out-of-order", 3, [1, 3, 2]),
        ("v2/playing-on", 2, [2, 3, 1, 4, 5]),
        ("v3/playing-on", 3, [2, 2, 1, 4, 5]),
    ],
)
def test_a_game_keeps_the_result_that_its_table_saw_where_a_rule_is_mended(sample, version, places):
    match = Match.from_json((FAMILY.parent / f"{sample}.exported.json").read_bytes())
    again = Match.from_json(match.to_json())
    assert json.loads(again.to_json())["version"] == version
    assert again.rules.places(again.status, again.turn_counts()) == places


def test_a_fair_start_against_an_opponent_opens_whole():
    match = Match.from_json((FAMILY.parent / "v4/fair-start.exported.json").read_bytes())
    notes = match.notes
    assert (match.status.head_starts, match.player_types) == ((1500, 0), ("person", "huldra"))
    assert (notes.coached, notes.evened, notes.helped) == ([0], ["beginner", "casual"], True)
