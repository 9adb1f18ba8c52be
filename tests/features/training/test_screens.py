"""Drills, accuracy and habits, as a person meets them."""

from datetime import date, timedelta
from functools import cache
from random import Random

import pytest

from terning import Match, advise
from terning.analysis import tables
from terning.analysis.review import Review
from terning.features.training.drills import drills_changed
from terning.storage.store import Store
from tests.analysis.computers import computer_game, game_with_a_habit
from tests.features.daily.playing import DAY, as_ada, at, make, play_the_game, visit
from tests.playing import DICE_GAMES, eventful, play_out, played
from tests.storage.games import bring_in, change, exported, named, store_of, totals

# Ada's mistakes, the costliest last.
SLIPS = "roll 2 2 2 2 2, write twos, roll 6 6 6 6 6, write ones, end"


def slips(game_id="a", moves=SLIPS, day=1):
    return named(played("yatzy", moves, 1), game_id, day)


@cache
def cautious(seed):
    return game_with_a_habit("farkle", "banks-4", seed, players=1).to_json()


def cautious_games(count):
    return [named(Match.from_json(cautious(n)), f"g{n}", n + 1) for n in range(count)]


def training(store, days_later=0, name="Ada", page="training"):
    day = date(2026, 4, 1) + timedelta(days=days_later)
    return at(f"#/{page}/{store.person_for(name).id}", f"{day}T12:00:00Z", store.storage)


def pick(tablet, right):
    asked = tablet.app.screen._asked
    move = asked.advice[0].move if right else asked.played
    tablet.tap(tablet.page.all(".guesses")[0].all("button")[asked.offered.index(move)])


def do_round(tablet):
    """Every answer is right. Tells the moves that were played in the games."""
    tablet.tap("Do ")
    asked = []
    while "#/drills" in tablet.app.route:
        asked.append(tablet.app.screen._asked.played)
        pick(tablet, right=True)
        tablet.tap(tablet.page.all("#answer")[0].all(".button")[0])
    return asked


def test_drills_come_back_until_they_are_mastered():
    store = store_of(slips())
    tablet = training(store)
    assert do_round(tablet) == ["write ones", "write twos"]
    assert "Still to master 2 Mastered 0 That is all for today. There is more tom" in tablet.text()
    do_round(tablet := training(store, 1))
    assert "more in 3 days" in tablet.text()
    assert "more tomorrow" in training(store, 3).text()
    do_round(tablet := training(store, 4))
    assert "Still to master 0 Mastered 2 There is no mistake left" in tablet.text()
    assert "no mistake left" in training(store, 400).text()


def test_a_wrong_answer_starts_over_and_comes_again_in_the_round():
    store = store_of(slips())
    do_round(training(store))
    tablet = training(store, 1)
    tablet.tap("Do 2 drills")
    first = tablet.app.screen._asked.key
    assert "Right 1 of 3" in tablet.text(".quiz-head")
    assert "Best move" not in tablet.text()
    pick(tablet, right=False)
    assert "Right 0 of 3" in tablet.text(".quiz-head")
    assert "It costs" in tablet.text("#answer")
    assert "Your pick · Played in the game" in tablet.text("#answer")
    tablet.tap("Next drill")
    pick(tablet, right=True)
    assert "again in 3 days" in tablet.text("#answer")
    tablet.tap("Next drill")
    assert (tablet.title, tablet.app.screen._asked.key) == ("Drill 3 of 3", first)
    assert "Do 1 drill" in training(store, 1).text()


def test_two_tabs_do_not_master_a_drill_in_a_day():
    store = store_of(slips())
    tabs = [training(store) for _tab in range(3)]
    for tab in tabs:
        tab.tap("Do 2 drills")
    for tab in tabs:
        pick(tab, right=True)
        assert "Right 1 of 3" in tab.text(".quiz-head")


def test_an_answer_by_a_clock_that_was_ahead_holds_nothing_up():
    store = store_of(slips())
    do_round(training(store, 300))
    assert "Do 2 drills" in training(store).text()


def test_no_more_than_ten_are_learnt_at_once():
    games = [play_out(Match("yatzy", ["Ada"]), Random(seed)) for seed in range(4)]
    tablet = training(store_of(*(named(each, f"g{n}") for n, each in enumerate(games))))
    assert [len(do_round(tablet)), len(do_round(tablet))] == [5, 5]
    assert "That is all for today" in tablet.text()


def test_a_begun_drill_outlasts_the_latest_games(monkeypatch):
    monkeypatch.setattr("terning.features.training.studies.LATEST_GAMES", 1)
    store = store_of(slips())
    do_round(training(store))
    store.save(slips("b", "roll 6 6 6 6 6, write yatzy, end", day=2))
    assert sorted(do_round(training(store, 1))) == ["write ones", "write twos"]


def test_a_corrected_or_deleted_game_takes_its_drills_along():
    store = store_of(slips())
    do_round(training(store))
    change(store, "a", undo=2, moves="write yatzy, end")
    tablet = training(store, 1)
    assert do_round(tablet) == ["write twos"]
    assert "Still to master 1" in tablet.text()
    store.bin.put("a", tablet.time)
    assert "Finish a game" in training(store, 9).text()


def test_progress_is_in_the_backup_and_the_later_answer_counts():
    here = store_of(slips())
    do_round(training(here))
    early, there = exported(here), store_of()
    assert b"studies" not in early
    assert bring_in(there, early).plan.results[drills_changed] == 2
    do_round(training(there, 1))
    assert not bring_in(there, early).plan.results[drills_changed]
    bring_in(here, exported(there))
    assert "more in 3 days" in training(here, 1).text()


def test_progress_follows_a_merge_of_people_and_its_undoing():
    store = store_of(slips())
    do_round(training(store))
    ada, other = store.person_for("Ada"), store.person_for("Gran")
    assert "Finish a game" in training(store, name="Gran").text()
    store.save_people(ada.merged(other.id, "2026-04-01T13:00:00Z"))
    assert "Still to master 2" in training(store, name="Gran").text()
    store.save_people(ada)
    assert "Still to master 2" in training(store).text()
    assert "Finish a game" in training(store, name="Gran").text()


def test_only_ones_own_mistakes_are_drilled():
    match = played("yatzy", "roll 6 6 6 6 6, write yatzy, roll 6 6 6 6 6, write ones, end")
    store = store_of(named(match, "a"))
    assert "no mistake left" in training(store).text()
    assert do_round(training(store, name="Bo")) == ["write ones"]


def test_the_days_game_gives_drills_but_not_before_it_is_over():
    tablet = as_ada()
    tablet.tap("Play")
    make(tablet, "roll", "write yatzy")
    visit(tablet, "#/daily")
    tablet.tap("Go to training")
    assert "Finish a game" in tablet.text()
    play_the_game(tablet, DAY)
    tablet.tap("Go to training")
    assert len(do_round(tablet)) == 3
    tablet.tap("Back")
    assert tablet.app.route == "#/daily"


def test_a_persons_page_names_the_habit_once_there_is_enough_to_go_by():
    few = training(store_of(*cautious_games(1)), page="person")
    assert "It takes more games" in few.text()
    many = training(store_of(*cautious_games(8)), page="person")
    assert "You bank too early with four dice left." in many.text(".habit")
    assert "in the last 8 games" in many.text(".rating")
    assert (few.text(".rating"), "a few more games" in few.text()) == ("", True)
    many.tap("Go to training")
    assert "You bank too early with four dice left." in many.text(".habit")
    assert many.control("A rule of thumb").attributes["href"] == "#/rule-of-thumb/farkle"


def test_a_near_miss_comes_again_and_does_not_break_the_run():
    match = played("yatzy", "roll 1 1 2 3 6", 1)
    advice = advise(match)
    near = next(each.move for each in advice if 1 < advice[0].value - each.value < 2.4)
    ending = "" if near.startswith("write") else "roll " + " 4" * (6 - len(near.split()))
    store = store_of(slips(moves=f"roll 1 1 2 3 6, {near}, {ending}, end"))
    do_round(training(store))
    tablet = training(store, 1, page="drills")
    pick(tablet, right=False)
    assert tablet.text(".near").startswith("A near miss!")
    assert "again in this round" in tablet.text()
    assert "Hard" in tablet.text("h2")
    assert "Right 1 of 3 times in a row" in tablet.text()


def test_typed_totals_are_not_judged():
    tablet = training(store_of(totals("a", "total 10000")), page="person")
    assert "rating" not in tablet.text()
    assert not any("studies" in key for key in tablet.storage.texts)


@pytest.mark.parametrize("damage", [None, "[", '{"STAMP":[1,"x"]}', '{"STAMP":[1,1,{},[[]]]}'])
def test_a_game_is_reviewed_once_unless_that_is_lost(monkeypatch, damage):
    store = store_of(slips())
    before, texts = training(store).text(), store.storage.texts
    key = next(key for key in texts if "studies" in key)
    if damage:
        texts[key] = damage.replace("STAMP", texts[key].split('"')[1])
    else:
        monkeypatch.delattr(Review, "__init__")
    assert training(store).text() == before


def test_a_damaged_game_or_drill_stops_nothing():
    store = store_of(slips(), slips("b", "roll 1 1 1 1 1, write twos, end"))
    texts = store.storage.texts
    texts["terning:game:b"] = texts["terning:game:b"].replace("r11111", "r11")
    do_round(training(store))
    texts[next(key for key in texts if "drill:" in key)] = '{"format":"terning-drill"'
    assert "Do 1 drill" in training(Store(store.storage)).text()


def test_a_table_that_cannot_be_fetched_can_be_asked_for_again(monkeypatch):
    store, tablet = store_of(slips()), at("#/")
    tablet.storage.texts.update(store.storage.texts)

    def missing(_review):
        raise tables.SolverTableMissing("yatzy")

    monkeypatch.setattr(Review, "advance", missing)
    tablet.tables_load = False
    visit(tablet, f"#/training/{store.person_for('Ada').id}")
    assert "could not be loaded" in tablet.text()
    monkeypatch.undo()
    tablet.tap("Load it again")
    assert "Do 2 drills" in tablet.text()


@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_game_gives_drills_whatever_happened_at_the_table(game):
    careless = [computer_game(game, ["gentle"] * 2, seed) for seed in range(1 + (game == "mexico"))]
    matches = [*careless, eventful(game, 1)]
    tablet = training(store_of(*(named(each, f"g{n}") for n, each in enumerate(matches))))
    assert do_round(tablet)


@pytest.mark.parametrize("page", ["training", "drills"])
def test_an_address_with_nothing_behind_it_says_so(page):
    assert "not on this device" in at(f"#/{page}/nobody").text()
    assert "Finish a game" in training(store_of(), page=page).text()
