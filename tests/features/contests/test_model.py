"""Contests in storage and in backups."""

import json
import re
from datetime import date
from pathlib import Path

import pytest

from terning.engine.errors import BadSave
from terning.features.contests.model import (
    CONTESTS,
    Contest,
    Contests,
    PaperResult,
    Terms,
    contests_changed,
)
from terning.features.contests.standings import Standings
from terning.storage.expiry import BinDays
from tests.storage.games import NOW, bring_in, change, exported, store_of, totals, wait_days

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
    assert bring_in(store, exported(holding(contest))).plan.results[contests_changed] == 1
    assert Contests(store).all() == [contest]


def test_two_devices_that_each_played_on_end_up_with_everything():
    one = EASTER.with_game("one").with_paper("a", PAPER)
    other = EASTER.with_game("two").with_paper("b", PAPER).edited(LATER, name="Påske")
    merged = after_import(one, other)
    assert (merged.name, merged.game_ids, set(merged.papers)) == ("Påske", ["one", "two"], {*"ab"})
    assert after_import(other, one) == merged


def test_an_old_backup_brings_back_nothing_that_was_taken_out_or_put_right():
    old = EASTER.with_game("one").with_paper("a", PAPER).with_paper("b", PAPER)
    new = (
        old.with_game("one", held=False)
        .with_paper("a", PAPER._replace(removed=True))
        .with_paper("b", PAPER._replace(scores=(101, 240)))
        .edited(LATER, deleted=LATER)
    )
    assert after_import(new, old) == after_import(old, new) == new
    assert after_import(new, new.with_game("one")).game_ids == ["one"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer version"),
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
    # A newer one stays where the newer version will look for it.
    newer = "version" in change
    assert store.texts.get(KEY) == (text if newer else EASTER.text)
    assert list(map(store.texts.get, map("damaged:{}".format, store.texts.names("damaged:")))) == [
        EASTER.text if newer else text
    ]


def test_a_deleted_contest_waits_for_thirty_days_and_an_old_backup_only_offers_it_again():
    store = holding(EASTER.edited(NOW, deleted="2001-01-01T00:00:00Z"))
    wait_days(store, 31)
    assert (Contests(store).all(), len(BinDays(store).restorable(CONTESTS))) == ([], 1)
    wait_days(store, 1, first=date(2027, 1, 1))
    assert BinDays(store).restorable(CONTESTS) == []
    bring_in(store, exported(holding(EASTER)))
    assert (Contests(store).all(), len(BinDays(store).restorable(CONTESTS))) == ([], 1)


def test_a_deletion_is_named_and_waits_here_however_long_ago_it_was_made():
    store = holding(EASTER)
    job = bring_in(store, exported(holding(EASTER.edited(NOW, deleted="2026-01-05T12:00:00Z"))))
    wait_days(store, 1)
    assert [str(each)[:24] for each in job.plan.removed] == ["“Påske 2027” was deleted"]
    assert [each.id for each in BinDays(store).restorable(CONTESTS)] == ["easter"]


def test_results_that_were_added_elsewhere_outlive_a_deletion():
    deleted, played_on = EASTER.edited(NOW, deleted=NOW), EASTER.with_paper("a", PAPER)
    merged = after_import(played_on, deleted)
    assert (merged.deleted, set(merged.papers)) == ("", {"a"})
    assert merged == after_import(deleted, played_on) == after_import(merged, deleted)


def test_a_game_that_was_played_on_two_devices_counts_once_and_alike_on_both():
    home, cabin = holding(EASTER.with_game("one")), store_of()
    bring_in(cabin, exported(change(home, "one", moves="total 0")))
    change(home, "one", moves="total 0")
    change(cabin, "one", moves="total 3000, end")

    def counted():
        bring_in(home, exported(cabin))
        bring_in(cabin, exported(home))
        assert list(home.summaries(home.ids())) == list(cabin.summaries(cabin.ids()))
        ours, theirs = (Standings.of(Contests(e).get("easter"), e).results for e in (home, cabin))
        assert ours == theirs
        return [each.scores for each in ours]

    assert (counted(), len(home.ids())) == ([(4000, 0)], 2)
    for held, scores in ((False, []), (True, [(4000, 0)])):
        Contests(home).save(Contests(home).get("easter").with_game(home.ids()[1], held=held))
        assert counted() == scores


def test_an_edit_under_a_clock_that_is_behind_is_still_the_later_one():
    first = EASTER.edited(LATER, name="Jul")
    assert after_import(first, first.edited(NOW, name="Påske")).name == "Påske"


def test_ending_it_on_one_device_undoes_no_new_name_from_another():
    renamed, ended = EASTER.edited(NOW, name="Påske"), EASTER.edited(LATER, ended=LATER)
    merged = after_import(renamed, ended)
    assert (merged.name, merged.ended, merged) == ("Påske", LATER, after_import(ended, renamed))


def test_the_frozen_samples_open_whole():
    first, second = (
        Path(__file__).with_name(f"contest-v{n}.json").read_text("utf-8") for n in "12"
    )
    fields = json.loads(first)
    stamps = dict.fromkeys(["deleted", "ended", "name", "terms"], fields.pop("changed"))
    assert json.loads(Contest.read("easter", first).text) == fields | {
        "version": 2,
        "stamps": stamps,
    }
    assert json.loads(Contest.read("easter", second).text) == json.loads(second)


def test_the_documented_example_opens_whole():
    page = (Path(__file__).parents[3] / "docs/reference/formats.md").read_text("utf-8")
    example = re.search("```json([^`]*terning-contest[^`]*)```", page)[1]
    assert json.loads(Contest.read("easter", example).text) == json.loads(example)
