"""The daily challenge, as it is played."""

from datetime import date

import pytest

from terning.analysis.asking import advise
from terning.features.daily.attempts import Attempts, attempts_changed
from tests.features.daily.playing import (
    DAY,
    answer,
    answer_all,
    as_ada,
    at,
    complete,
    make,
    play_the_game,
    table,
    visit,
)
from tests.storage.games import bring_in, exported, store_of
from tests.ui.tablet import Tablet


def test_home_leads_to_a_first_roll_with_only_a_name_asked_for():
    tablet = Tablet()
    tablet.tap("More to play", "Daily challenge", "That's me")
    assert tablet.text(".problem")
    tablet.fill("Your name", " Ada ")
    tablet.tap("That's me", "Play", "Roll")
    assert table(tablet).players == ("Ada",)
    assert not {"Undo", "Hint", "Menu"} & {each.name for each in tablet.page.all("button")}
    assert tablet.app.store.ids() == []


def test_two_devices_get_the_same_dice():
    one, other = as_ada(), as_ada(time="2026-03-01T00:00:00Z")
    other.chance.seed(99)
    for tablet in one, other:
        visit(tablet, f"#/daily-game/{DAY}")
        make(tablet, "roll", "keep", "write chance", "roll")
    assert table(one).moves == table(other).moves


def test_a_reload_goes_on_from_the_same_roll():
    tablet = as_ada()
    tablet.tap("Play")
    make(tablet, "roll", "keep")
    again = tablet.reloaded()
    assert table(again).moves == table(tablet).moves
    visit(again, f"#/daily-game/{DAY}?again")
    assert table(again).moves == table(tablet).moves


def test_a_second_tab_cannot_choose_again():
    one = as_ada()
    one.tap("Play", "Roll")
    other = one.reloaded()
    make(one, "write chance")
    make(other, "keep")
    assert table(other).moves == table(one).moves
    assert "another tab" in other.text(".notice")
    make(other, "roll")
    one.app.storage_changed()
    assert table(one).moves == table(other).moves


def test_the_first_answer_stands_after_a_reload_and_in_another_tab():
    one = as_ada()
    one.tap("Begin")
    other = one.reloaded()
    answer(one, right=False)
    assert "A near miss! It costs 0.4%" in one.text("#answer")
    assert (len(one.page.all(".near")), one.page.all(".wrong")) == (2, [])
    assert "Chance to win" in one.text("#answer")
    answer(other, right=True)
    assert "A near miss!" in other.text("#answer")
    assert one.reloaded().title == "Decision 2 of 5"


def test_the_result_keeps_score_and_accuracy_apart():
    best, careless = as_ada(), as_ada()
    play_the_game(best, choose=lambda match: advise(match)[0].move)
    play_the_game(careless)
    score, accuracy = (each.text for each in best.page.all("dd"))
    assert accuracy == "100%"
    assert f"best play ends on {score} points" in best.text()
    assert f"best play ends on {score} points" in careless.text()
    assert int(careless.page.all("dd")[1].text[:-1]) < 30
    careless.tap("Review")
    careless.wait(1)
    careless.tap("Try again")
    assert "What should Ada do?" in careless.text("#dialog")


def test_a_race_is_scored_in_turns():
    tablet = as_ada(time="2026-01-03T12:00:00Z")
    assert "Reach 5 000 in as few turns" in tablet.text()
    play_the_game(tablet, "2026-01-03", lambda match: advise(match)[0].move)
    assert f"best play ends on {tablet.page.all('dd')[0].text} turns" in tablet.text()


def test_there_is_no_review_before_the_end():
    tablet = as_ada()
    tablet.tap("Play", "Roll")
    visit(tablet, f"#/daily-review/{DAY}")
    assert "once it is over" in tablet.text()


def test_playing_again_changes_nothing():
    tablet = as_ada()
    play_the_game(tablet)
    before = dict(tablet.storage.texts)
    tablet.tap("Again, for fun", "Roll")
    assert len(table(tablet).moves) == 1
    assert tablet.storage.texts == before


def test_what_is_shared_tells_no_die_and_no_move():
    tablet = as_ada()
    play_the_game(tablet)
    assert "Share" not in tablet.text()
    answer_all(tablet)
    tablet.tap("Share")
    score, accuracy, _right = (each.text for each in tablet.page.all("dd"))
    assert tablet.shared[0].splitlines() == [
        "Terning 2026-01-02",
        f"Yatzy: {score} points",
        f"Accuracy: {accuracy}",
        "●●◐●◐ 3 of 5 right, 2 near misses",
        "https://example.org/terning/#/daily/2026-01-02",
    ]


def streak_on(tablet, time, minutes_ahead=0):
    return at(time=time, storage=tablet.storage, minutes_ahead=minutes_ahead).text(".streak")


def test_the_streak_grows_by_the_day_and_a_past_day_does_not_mend_it():
    tablet = as_ada()
    complete(tablet)
    assert streak_on(tablet, "2026-01-03T23:00:00Z") == "1 day in a row"
    tablet.time = "2026-01-03T23:00:00Z"
    complete(tablet, "2026-01-03")
    assert tablet.text(".streak") == "2 days in a row"
    assert streak_on(tablet, "2026-01-05T01:00:00Z") == ""
    tablet.time = "2026-01-05T01:00:00Z"
    complete(tablet, "2026-01-04")
    assert tablet.text(".streak") == ""
    names = [each.name for each in tablet.page.all(".days")[0].all("a")]
    assert names[2:] == ["3 January, done on the day", "4 January, done", "5 January"]


def test_a_try_begun_before_midnight_counts_for_its_day():
    tablet = as_ada(time=f"{DAY}T23:59:00Z")
    tablet.tap("Play", "Roll")
    tablet.time = "2026-01-03T00:10:00Z"
    complete(tablet)
    assert tablet.text(".streak") == "1 day in a row"


def test_another_time_zone_gives_no_second_try_and_keeps_the_streak():
    east = as_ada(time="2026-01-01T20:00:00Z", minutes_ahead=13 * 60)
    assert east.control("Play").attributes["href"].endswith(DAY)
    complete(east)
    assert streak_on(east, "2026-01-01T22:00:00Z", -8 * 60) == "1 day in a row"
    west = at(time="2026-01-02T20:00:00Z", storage=east.storage, minutes_ahead=-8 * 60)
    assert "Tell the others" in west.text()


def test_a_changed_clock_gives_no_second_try_and_mends_no_streak():
    tablet = as_ada(time="2026-01-04T12:00:00Z")
    complete(tablet, "2026-01-04")
    tablet.time = "2026-01-03T12:00:00Z"
    complete(tablet, "2026-01-03")
    tablet.time = "2026-01-04T13:00:00Z"
    visit(tablet, "#/daily")
    assert tablet.text(".streak") == "1 day in a row"
    assert "Tell the others" in tablet.text()


def test_each_person_has_a_try_and_a_merge_keeps_the_first():
    tablet = as_ada()
    complete(tablet)
    tablet.time = f"{DAY}T15:00:00Z"
    tablet.tap("Change player")
    tablet.fill("Your name", "<b>Bo")
    tablet.tap("That's me")
    assert tablet.text(".streak") == ""
    play_the_game(tablet, choose=lambda match: advise(match)[0].move)
    answer_all(tablet, right=[1] * 5)
    assert [each.text for each in tablet.page.all(".everyones")[0].all("bdi")] == ["<b>Bo", "Ada"]
    store = tablet.app.store
    bo, ada = store.people.everyone
    store.save_people(ada._replace(merged_into=bo.id))
    visit(tablet, "#/daily")
    assert "3 of 5 right" in tablet.text(".to-share")


@pytest.mark.parametrize(
    ("route", "message"),
    [
        ("#/daily/2026-01-04", "has not come yet"),
        ("#/daily-game/2026-01-04", "has not come yet"),
        ("#/daily-decisions/9999-12-31", "has not come yet"),
        ("#/daily/2025-12-31", "first daily challenge"),
        ("#/daily/2026-02-30", "not a date"),
        ("#/daily-game/2026-01-01", "say who is playing"),
        ("#/daily/2026-01-01.", "A day gone by"),
    ],
)
def test_an_address_that_is_off_gets_its_cause(route, message):
    assert message in at(route).text()


@pytest.mark.parametrize(
    ("change", "message"),
    [(('"version":1', '"version":3'), "newer version"), (('"moves":1', '"moves":9'), "damaged")],
)
def test_a_try_that_cannot_be_read_is_kept_and_gives_no_other(change, message):
    tablet = as_ada()
    tablet.tap("Play", "Roll")
    texts = tablet.storage.texts
    key = next(key for key in texts if key.startswith("terning:daily:"))
    texts[key] = text = texts[key].replace(*change)
    for route in ("#/daily", f"#/daily-game/{DAY}"):
        visit(tablet, route)
        assert message in tablet.text()
    assert texts[key] == text


def test_the_calendar_turns_back_to_the_first_month():
    tablet = as_ada(time="2026-02-10T12:00:00Z")
    assert tablet.control("Later month").off
    tablet.tap("Earlier month")
    assert tablet.control("Earlier month").off
    tablet.tap("15 January")
    assert "2026-01-15" in tablet.text(".banner")


@pytest.mark.parametrize("game", ["ten-thousand?piggyback=true&entry=0", "meyer?style=cup"])
def test_the_rule_of_thumb_is_for_the_rules_in_the_address(game):
    tablet = Tablet(f"#/rule-of-thumb/{game}")
    assert ("Take over from" if "piggy" in game else "cannot be measured") in tablet.text(".thumb")


def test_the_rules_page_leads_to_a_rule_of_thumb_with_its_loss():
    tablet = Tablet("#/rules/mexico")
    tablet.tap("A rule of thumb")
    assert "fewer than best play" in tablet.text(".loss")
    assert "80 games" in tablet.text(".loss")
    assert "A rule of thumb" not in Tablet("#/rules/free-pad").text()


def test_the_person_keeps_their_colour_and_token():
    tablet = as_ada()
    store = tablet.app.store
    store.save_people(ada := store.person_for("Ada")._replace(colour=5))
    tablet.tap("Play")
    assert table(tablet).players.looks == (ada.look,)
    visit(tablet, f"#/daily-decisions/{DAY}")
    assert any("Ada" in each.text for each in tablet.page.all(".seat-5"))


def test_the_days_rule_of_thumb_is_for_the_days_rules():
    tablet = as_ada(time="2026-01-03T12:00:00Z")
    address = tablet.control("A rule of thumb").attributes["href"]
    assert address.startswith("#/rule-of-thumb/farkle?")
    assert "target=5000" in address


def test_a_backup_carries_the_streak_and_gives_no_second_try():
    here = as_ada()
    here.tap("Play", "Roll")
    begun, there = exported(here.app.store), store_of()
    complete(here)
    bring_in(there, begun)
    second = at(storage=there.storage)
    play_the_game(second, choose=lambda match: advise(match)[0].move)
    answer_all(second, right=[1] * 5)
    assert not bring_in(here.app.store, begun).plan.results[attempts_changed]
    bring_in(here.app.store, exported(there))
    bring_in(there, exported(here.app.store))
    ours, theirs = at(storage=here.storage), at(storage=there.storage)
    assert ours.text(".streak") == theirs.text(".streak") == "1 day in a row"
    assert ours.text(".to-share") == theirs.text(".to-share")


def test_a_stored_answer_that_was_not_on_offer_is_a_wrong_one():
    tablet = as_ada()
    answer_all(tablet)
    texts = tablet.storage.texts
    key = next(key for key in texts if key.startswith("terning:daily:"))
    texts[key] = texts[key].replace('"answers":[[', '"answers":[[7')
    visit(tablet, f"#/daily-decisions/{DAY}")
    assert "not the best move" in tablet.text("#answer")


def test_a_link_from_a_friend_whose_date_is_a_day_ahead_can_be_played():
    tablet = Tablet("#/daily/2026-01-03")
    tablet.fill("Your name", "Ada")
    tablet.tap("That's me")
    assert "This is tomorrow's challenge here." in tablet.text()
    tablet.tap("Play", "Roll")
    store = tablet.app.store
    assert Attempts(store, store.person_for("Ada")).on(date(2026, 1, 3)).on_time


@pytest.mark.parametrize("route", ["#/daily", "#/daily/2026-01-02", "#/daily/2026-01-01"])
@pytest.mark.parametrize("wake", [lambda t: t.wait(60), lambda t: t.app.storage_changed()])
def test_todays_page_left_open_overnight_shows_the_new_day(route, wake):
    tablet = Tablet(route)
    tablet.time = "2026-01-03T07:00:00Z"
    wake(tablet)
    day = "2026-01-01" if route.endswith("01") else "2026-01-03"
    assert tablet.text(".banner").startswith(day)


def test_a_day_goes_with_the_namesake_who_played_it_and_no_backup_brings_it_back():
    tablet = as_ada()
    complete(tablet)
    complete(tablet, "2026-01-01")
    store, day = tablet.app.store, date.fromisoformat(DAY)
    ada, backup = store.person_for("Ada"), exported(store)
    tried = Attempts(store, ada).on(day)
    visit(tablet, f"#/person/{ada.id}")
    assert "has not finished a game" not in tablet.text()
    tablet.tap("Edit Ada", "Some games were another Ada's")
    tablet.fill("Daily challenge 2026-01-02", "on")
    tablet.tap("Move 1 game")
    bring_in(store, backup)
    hers, others = (Attempts(store, store.person_for(name)) for name in ("Ada", "Ada 2"))
    assert (hers.on(day), others.on(day)) == (None, tried)
    assert list(hers.with_an_outcome()) == [date(2026, 1, 1)]

    hers.save(day, own := hers.begin(day, day, f"{DAY}T20:00:00Z"))
    bring_in(store, backup)
    assert hers.on(day) == own
