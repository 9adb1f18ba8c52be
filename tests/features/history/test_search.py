"""History's search and filters."""

from datetime import date

import pytest

from terning.features.contests.model import Contest, Contests, Terms
from terning.features.history.search import midnight
from tests.playing import played
from tests.storage.games import NOW, named, store_of, totals
from tests.ui.tablet import Tablet


def history(query=""):
    games = [
        totals("a", "total 1000, end", 1),
        totals("b", "total 1000, end", 2, players=3),
        named(played("yatzy", "end", order="forced"), "c", 3),
    ]
    games[2].rename(["Åse Sø", "Bo"])
    store = store_of(*games)
    terms = Terms("league", ("yatzy",), "wins")
    Contests(store).save(Contest("p", "Påske", terms, NOW, {"a": 1, "b": 2, "c": 1}, {}))
    return Tablet(f"#/history{query}", storage=store.storage)


def shown(tablet):
    return "".join(each.attributes["href"][-1] for each in tablet.page.all(".past-game"))


def choose(tablet, name, label):
    if name == "Person":
        return tablet.tap(label)
    field = next(each for each in tablet.page.all("select") if each.parent.text.startswith(name))
    value = next(o for o in field.all("option") if o.text == label).attributes["value"]
    return tablet.app.enter(field.attributes["data-input"], value)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("  CAI ", "b"),
        ("bo", "cba"),
        ("ada 10000", "ba"),
        ("10 000", "ba"),
        ("10.000", "ba"),
        ("ase so", "c"),
        ("aase soe", "c"),
        ("A\u030ase", "c"),
        ("yatzy bottom", "c"),
        ("påske", "ca"),
        ("cai yatzy", ""),
        ('"><b>&page=2#', ""),
    ],
)
def test_words_find_names_games_rules_and_contests(words, found):
    tablet = history()
    tablet.fill("Search", words)
    assert (shown(tablet), shown(tablet.reloaded())) == (found, found)
    assert tablet.reloaded().control("Search").attributes["value"] == words
    assert ("No finished game matches." in tablet.announced) == (not found)


def test_filters_narrow_together_and_survive_a_reload_and_a_visit_to_a_game():
    tablet, seen = history(), []
    for name, label in [("Person", "Bo"), ("Contest", "Påske"), ("Game", "10 000")]:
        choose(tablet, name, label)
        seen.append(shown(tablet))
    assert seen == ["cba", "ca", "a"]
    tablet = tablet.reloaded()
    tablet.tap("10 000", "Back")
    assert (shown(tablet), tablet.text(".found")) == ("a", "1 game matches. Clear the search")
    tablet.tap("Clear the search")
    assert (shown(tablet), tablet.app.route) == ("cba", "#/history")


def test_a_person_is_found_by_id_also_after_a_merge():
    tablet = history()
    choose(tablet, "Person", "Cai")
    assert shown(tablet) == "b"
    store = tablet.app.store
    store.save_people(store.person_for("Cai")._replace(merged_into=store.person_for("Åse Sø").id))
    tablet = tablet.reloaded()
    assert shown(tablet) == "cb"
    tablet.tap("Åse Sø")
    assert shown(tablet) == "cba"
    tablet.fill("Search", "cai")
    assert shown(tablet) == "cb"


@pytest.mark.parametrize(("minutes_ahead", "found"), [(0, "b"), (299, "b"), (300, "a")])
def test_dates_are_whole_local_days(minutes_ahead, found):
    tablet = history()
    tablet.minutes_ahead = minutes_ahead
    tablet.fill("From date", "2026-03-02")
    tablet.fill("To date", "2026-03-02")
    assert shown(tablet) == found


def test_midnight_on_the_night_that_the_clocks_change():
    def sydney(moment):
        return 600 if moment < "2026-10-03T16:00" else 660

    assert midnight(date(2026, 10, 4), sydney) == "2026-10-03T14:00:00"


@pytest.mark.parametrize(
    ("query", "found", "told"),
    [
        ("game=YATZY", "c", "1 game matches."),
        ("game=chess", "", "Unknown"),
        ("person=nobody", "", "Unknown"),
        ("contest=gone", "", "Unknown"),
        ("from=0002-01-01&to=9999-12-31", "cba", "3 games match."),
        ("from=2026-03-03&to=2026-03-01", "", "The first date is after the last."),
        ("q=" + "x" * 10_000, "", "No finished game matches."),
    ],
    ids=lambda value: value[:20],
)
def test_an_odd_address_says_what_it_found(query, found, told):
    tablet = history(f"?{query}")
    assert shown(tablet) == found
    assert told in tablet.text()


def test_the_pages_of_a_search_keep_it():
    games = [totals(f"g{day}", "end", day, players=2 + day % 2) for day in range(1, 29)]
    tablet = Tablet("#/history?q=cai", storage=store_of(*games).storage)
    tablet.tap("Older")
    assert (tablet.app.route, shown(tablet)) == ("#/history?q=cai&page=2", "31")
