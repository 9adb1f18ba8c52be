"""Contests in storage and in backups."""

import json
import re
from pathlib import Path

import pytest

from terning.engine.errors import BadSave
from terning.saves.contests import Contest, Contests, PaperResult, Terms
from tests.saves.games import NOW, bring_in, exported, store_of, totals

LATER = "2026-04-02T12:00:00Z"
KEY = "contest:easter"
PAPER = PaperResult("yatzy", NOW, ("Ada", "Bo"), ("", ""), (2, 1), (201, 240))
EASTER = Contest("easter", "Påske 2027", Terms("league", ("killer",), "places"), NOW, {}, {})


def holding(contest):
    store = store_of(totals("one"))
    Contests(store).save(contest)
    return store


def after_import(ours, theirs):
    store, file = holding(ours), exported(holding(theirs))
    bring_in(store, file)
    assert KEY not in bring_in(store, file).plan.writes
    return Contests(store).get("easter")


def test_a_backup_brings_a_contest_to_another_device():
    contest, store = EASTER.with_game("one").with_paper("a", PAPER), store_of()
    assert bring_in(store, exported(holding(contest))).plan.results["contest"] == 1
    assert Contests(store).all() == [contest]


def test_two_devices_that_each_played_on_end_up_with_everything():
    one = EASTER.with_game("one").with_paper("a", PAPER)
    other = EASTER.with_game("two").with_paper("b", PAPER)._replace(name="Påske").edited(LATER)
    merged = after_import(one, other)
    assert (merged.name, merged.game_ids, set(merged.papers)) == ("Påske", ["one", "two"], {*"ab"})
    assert after_import(other, one) == merged


def test_an_old_backup_brings_back_nothing_that_was_taken_out_or_put_right():
    old = EASTER.with_game("one").with_paper("a", PAPER).with_paper("b", PAPER)
    new = (
        old.with_game("one", held=False)
        .with_paper("a", PAPER._replace(removed=True))
        .with_paper("b", PAPER._replace(scores=(101, 240)))
        ._replace(deleted=LATER)
        .edited(LATER)
    )
    assert after_import(new, old) == after_import(old, new) == new
    assert after_import(new, new.with_game("one")).game_ids == ["one"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"name": ""}, "“name”"),
        ({"kind": "cup"}, "“kind”"),
        ({"programme": []}, "“programme”"),
        ({"programme": ["chess"]}, "“programme”"),
        ({"best_of": 0}, "“best_of”"),
        ({"games": {"one": "yes"}}, "“games”"),
        ({"ended": "Easter"}, "“ended”"),
        ({"papers": {"a": PAPER._replace(places=(1, 3))._asdict()}}, "“places”"),
        ({"papers": {"a": PAPER._replace(scores=(1,))._asdict()}}, "“scores”"),
    ],
)
def test_a_contest_that_cannot_be_read_says_why_and_outlives_an_import(change, cause):
    store, text = store_of(), json.dumps(json.loads(EASTER.text) | change)
    store.texts.put(KEY, text)
    with pytest.raises(BadSave, match=cause):
        Contests(store).get("easter")
    for _ in range(2):
        bring_in(store, exported(holding(EASTER)))
    assert store.texts.get(KEY) == text
    assert [each.name for each in Contests(store).all()] == ["Påske 2027"]


def test_a_deleted_contest_waits_for_thirty_days():
    contests = Contests(holding(EASTER._replace(deleted=NOW)))
    contests.drop_expired("2026-05-01T11:59:00Z")
    assert (contests.all(), len(contests.all(deleted=True))) == ([], 1)
    contests.drop_expired("2026-05-01T12:00:00Z")
    assert contests.ids() == []


def test_an_edit_under_a_clock_that_is_behind_is_still_the_later_one():
    first = EASTER.edited(LATER)
    assert after_import(first, first._replace(name="Påske").edited(NOW)).name == "Påske"


def test_the_frozen_sample_opens_whole():
    text = Path(__file__).with_name("contest-v1.json").read_text("utf-8")
    assert json.loads(Contest.read("easter", text).text) == json.loads(text)


def test_the_documented_example_opens_whole():
    page = (Path(__file__).parents[2] / "docs/contests.md").read_text("utf-8")
    example = re.search("```json(.*?)```", page, re.DOTALL)[1]
    assert json.loads(Contest.read("easter", example).text) == json.loads(example)
