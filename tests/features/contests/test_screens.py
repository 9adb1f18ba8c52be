"""Contests as the table meets them."""

import pytest

from terning.features.contests.model import Contest, Contests, Terms
from terning.storage.store import Store
from terning.ui.picture import Label
from tests.features.contests.samples import ID, game, holding, table_in, won_by
from tests.playing import play
from tests.storage.games import NOW, named
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet


def at(store, route=f"#/contest/{ID}"):
    tablet = Tablet(route, storage=store.storage)
    tablet.time = NOW
    tablet.wait(0.3)
    return tablet


def finish(tablet, moves):
    """Play the open game to its end, and look at the result."""
    store = Store(tablet.storage)
    store.save(play(store.load(tablet.saved.notes.id), moves), tablet.time)
    tablet.app.open(tablet.app.route)
    tablet.wait(0.5)


def rows(tablet):
    return [line.text for line in tablet.page.all(".contest-table")[0].all("tr")[1:]]


def type_paper(tablet, **scores):
    for place, (name, score) in enumerate(scores.items(), 1):
        tablet.fill(f"Name of player {place}", name)
        tablet.fill(f"Score of {name}", score)


def test_a_best_of_three_from_home_to_the_diploma():
    tablet = Tablet()
    tablet.tap("The family", "Contests", "Best of")
    tablet.fill("Name", " Påske  2027 ")
    tablet.tap("Choose the players")
    tablet.fill("Name of player 1", "Ada")
    tablet.fill("Name of player 2", "Bo")
    tablet.tap("Rules and more", "Real dice", "Start the game")
    finish(tablet, "total 2000, total 1000, end")
    assert "Påske 2027 Ada leads." in tablet.text(".after-game")
    assert "game 2 of 3" in tablet.text(".after-game")

    tablet.tap("Next game")
    assert (list(tablet.saved.players), tablet.saved.notes.real_dice) == (["Bo", "Ada"], True)
    finish(tablet, "total 1000, total 2000, end")
    assert rows(tablet) == ["1 Ada 2 2", "2 Bo 2 0"]
    tablet.tap("Diploma")
    assert "Ada is the champion of Påske 2027" in tablet.reloaded().text(".diploma")
    tablet.tap("Print")
    assert tablet.sounds[-1] == "printer"


@pytest.mark.parametrize(
    ("then", "seats"),
    [("end", "Bo Cai Ada"), ("leave 0, end", "Bo Cai"), ("leave 1, end", "Cai Ada")],
)
def test_the_start_passes_to_the_next_who_stayed_under_the_same_rules(then, seats):
    tablet = at(holding(game(then, Ada=100, Bo=200, Cai=300)))
    assert f"{seats.split()[0]} starts" in tablet.text(".contest-head")
    tablet.tap("Next game")
    assert (list(tablet.saved.players), tablet.saved.options["entry"]) == (seats.split(), 0)


def test_the_next_game_is_not_begun_twice():
    store = holding(won_by("Ada", "Bo"))
    tablet = at(store)
    tablet.tap("Next game")
    route = tablet.app.route
    tablet = at(store, "#/game/g1")
    tablet.tap("Next game")
    assert (tablet.app.route, len(store.ids())) == (route, 2)
    tablet.app.open("#/")
    tablet.tap("The family", "Contests", "Påske 2027")
    assert "Not finished, so it does not count yet." in tablet.text(".contest-games")
    tablet.tap("Continue 10")
    assert tablet.app.route == route


def test_a_game_from_home_stays_outside_the_contest():
    store = holding(won_by("Ada", "Bo"))
    tablet = at(store)
    tablet.tap("Next game")
    tablet.app.open("#/")
    tablet.tap("10 000", "Start")
    assert len(store.ids()) == len(Contests(store).get(ID).game_ids) + 1 == 3


def test_an_evening_goes_on_to_set_up_when_the_table_is_too_large_for_its_next_game():
    store = holding(won_by(*"ABCDEF"), kind="evening", programme=("ten-thousand", "killer"))
    tablet = at(store)
    tablet.tap("Next game")
    assert tablet.title == "Påske 2027 · Killer"
    tablet.tap("Rules and more", "Rules", "Back", "Start the game")
    assert (tablet.saved.game, list(tablet.saved.players)) == ("killer", [*"BCDEA"])
    assert Contests(store).get(ID).holds(tablet.saved.notes.id)


def test_someone_can_sit_in_for_another_game():
    store = holding(won_by("Ada", "Bo"))
    tablet = at(store)
    tablet.tap("Another game", "Yatzy", "Add a player")
    tablet.fill("Name of player 3", "Cai")
    tablet = tablet.reloaded()
    tablet.tap("Start the game")
    assert (tablet.saved.game, list(tablet.saved.players)) == ("yatzy", ["Bo", "Cai", "Ada"])
    assert Contests(store).get(ID).holds(tablet.saved.notes.id)


def test_an_earlier_game_can_be_added_taken_out_and_put_back():
    store = holding(won_by("Ada", "Bo"), average=False)
    store.save(named(won_by("Bo", "Ada"), "old", 9))
    tablet = at(store)
    tablet.tap("Add an earlier game")
    tablet.fill("10", "on")
    tablet.tap("Done")
    assert rows(tablet) == ["1 Ada 2 1 12", "1 Bo Up 1 place 2 1 12"]
    tablet.tap("Take 10")
    assert tablet.text("#state") == "Ada leads."
    tablet.tap("Undo")
    assert tablet.reloaded().text("#state") == "Ada and Bo share the lead."


def test_deleting_a_game_leads_back_to_standings_without_it():
    tablet = at(holding(won_by("Ada", "Bo"), won_by("Ada", "Bo"), kind="best-of", counting="wins"))
    assert tablet.text("#state") == "Ada is the champion!"
    tablet.tap("Open", "Delete")
    assert tablet.text("#state") == "Ada leads."
    tablet.tap("Undo")
    assert tablet.text("#state") == "Ada is the champion!"


def test_a_result_from_paper_counts_for_the_same_people_and_can_be_corrected():
    store = holding(won_by("Ada", "Bo"), counting="scores", average=False)
    tablet = at(store)
    tablet.tap("Add a result from paper", "Add a player")
    type_paper(tablet, ADA=" 9 500", bo="10.050", Cai="−50")
    tablet.fill("Day", "2026-02-01")
    tablet.tap("Save")
    assert table_in(store) == [(1, "Ada", 11500), (2, "Bo", 11050), (3, "Cai", -50)]
    assert "2026-02-01 · From paper" in tablet.text(".contest-games")
    tablet.tap("Correct")
    tablet.fill("Score of Bo", "12000")
    tablet.tap("Save")
    assert table_in(store)[:2] == [(1, "Bo", 13000), (2, "Ada", 11500)]


def test_a_result_from_paper_can_be_given_to_a_namesake():
    store = holding(won_by("Ada", "Bo"), counting="scores", average=False)
    tablet = at(store)
    tablet.tap("Add a result from paper")
    type_paper(tablet, Ada="500", Bo="50")
    tablet.fill("Day", "2026-02-01")
    tablet.tap("Save")
    tablet.app.open("#/people")
    tablet.tap("Edit Ada", "Some games were another Ada's")
    tablet.fill("10 000 2026-02-01 · From paper", "on")
    tablet.tap("Move 1 game")
    assert [figure for _place, _name, figure in table_in(store)] == [2000, 1050, 500]


def test_a_result_from_paper_may_have_only_the_places():
    store = holding(programme=("meyer",))
    tablet = at(store)
    tablet.tap("Add a result from paper", "Add a player")
    for line, (name, place) in enumerate([("Ada", "2"), ("Bo", "1"), ("Cai", "1")], 1):
        tablet.fill(f"Name of player {line}", name)
        tablet.fill(f"Place of {name}", place)
    tablet.tap("Save")
    assert table_in(store) == [(1, "Bo", 9), (1, "Cai", 9), (3, "Ada", 0)]


@pytest.mark.parametrize(
    ("scores", "day", "message"),
    [
        ({"Ada": "1"}, "2026-01-01", "at least two players"),
        ({"Ada": "1", "ada": "2"}, "2026-01-01", "ada is on the list twice"),
        ({"Ada": "1", "Bo": ""}, "2026-01-01", "Bo has no score"),
        ({"Ada": "1", "Bo": "2.5"}, "2026-01-01", "“2.5” is not a whole number"),
        ({"Ada": "1", "Bo": "9" * 5000}, "2026-01-01", "is not a whole number"),
        ({"Ada": "1", "B" * 25: "2"}, "2026-01-01", "at most 24 characters"),
        ({"Ada": "1", "Bo": "2"}, "", "Choose the day"),
        ({"Ada": "1", "Bo": "2"}, "2026-04-02", "today or earlier"),
    ],
)
def test_a_faulty_result_is_refused_and_nothing_is_stored(scores, day, message):
    store = holding()
    tablet, before = at(store), dict(store.storage.texts)
    tablet.tap("Add a result from paper")
    type_paper(tablet, **scores)
    tablet.fill("Day", day)
    tablet.tap("Save")
    assert message in tablet.text(".problem")
    assert store.storage.texts == before


def test_the_rules_on_show_follow_the_terms():
    store = holding(won_by("Ada", "Bo"))
    tablet = at(store)
    assert "playing more often gains nothing" in tablet.text(".contest-rules")
    tablet.tap("Change the contest", "Summed scores")
    tablet.fill("Go by the average", "")
    assert "A missed game gives nothing" in tablet.text(".contest-rules")
    tablet.fill("Name", "x" * 49)
    tablet.tap("Save")
    assert "at most 48 characters" in tablet.text(".problem")
    tablet.fill("Name", "Sommer")
    tablet.tap("Save")
    assert (tablet.title, table_in(store)[0]) == ("Sommer", (1, "Ada", 2000))


def test_a_league_can_be_ended_opened_again_deleted_and_restored():
    tablet = at(holding(won_by("Ada", "Bo")), f"#/diploma/{ID}")
    assert "no champion yet" in tablet.text()
    tablet.app.open(f"#/contest/{ID}")
    tablet.tap("End the contest", "End it")
    assert tablet.title == "Diploma"
    tablet.tap("Back", "Open it again")
    assert tablet.text("#state") == "Ada leads."
    tablet.tap("Delete the contest")
    tablet = tablet.reloaded()
    assert tablet.page.all(".contest-card") == []
    tablet.tap("Restore Påske 2027", "Påske 2027")
    assert tablet.text("#state") == "Ada leads."


def test_a_contest_that_another_tab_deletes_says_so_and_its_game_ends_as_any_other():
    store = holding(won_by("Ada", "Bo"))
    page, felt = at(store), at(store, "#/game/g1")
    at(store).tap("Delete the contest")
    for tablet in (page, felt):
        tablet.app.storage_changed()
        tablet.wait(0.3)
    assert "That contest has been deleted" in page.text()
    assert felt.control("Rematch")


def test_names_stay_text_on_the_diploma_and_in_its_picture():
    name, title = "<b>Å</b>&{x}", "<img src=x>"
    store = holding(won_by(name, "Bo"))
    Contests(store).change(ID, lambda contest: contest._replace(name=title, ended=NOW))
    tablet = at(store, f"#/diploma/{ID}")
    assert f"{name} is the champion of {title}" in tablet.text(".diploma")
    tablet.tap("Picture", "Save the picture")
    assert {name, title} <= {each.text for each in tablet.picture.marks if isinstance(each, Label)}
    assert tablet.downloads == [(f"terning-diploma-{ID}.png", b"PNG")]


def test_a_lowest_wins_contest_sets_up_a_game_that_counts():
    store = holding(kind="league", counting="scores", programme=("free-pad",))
    tablet = at(store)
    tablet.tap("Add a result from paper")
    tablet.fill("The lowest score wins", "on")
    type_paper(tablet, Ada="10", Bo="20")
    tablet.tap("Save", "Next game", "Start")
    assert tablet.saved.options["wins"] == "lowest"


def test_an_unnamed_contest_is_called_after_its_new_terms():
    store = holding(won_by("Ada", "Bo"), kind="best-of", counting="wins")
    Contests(store).save(Contests(store).get(ID)._replace(name="Best of 3"))
    tablet = at(store)
    tablet.tap("Change the contest")
    tablet.fill("Number of games", "5")
    tablet.tap("Save")
    assert Contests(store).get(ID).name == "Best of 5"


def test_an_ended_league_promises_no_place():
    store = holding(won_by("Cai", "Ada", "Bo"), won_by("Ada", "Bo"), won_by("Ada", "Bo"))
    assert "Ranked after 2 more games" in at(store).text(".contest-table")
    Contests(store).save(Contests(store).get(ID)._replace(ended=NOW))
    assert "Too few games to be ranked" in at(store).text(".contest-table")


def test_next_game_goes_on_with_one_that_a_correction_has_opened_again():
    tablet = at(holding(game("", Ada=9000, Bo=0), won_by("Ada", "Bo")))
    tablet.tap("Continue 10 000")
    assert tablet.app.route == "#/game/g1"


def test_two_annes_keep_their_labels_from_game_to_game_and_on_paper():
    match = won_by("Anne", "Anne 2")
    store = Store(MemoryStorage())
    first, second = store.add_person("Anne"), store.add_person("Anne")
    match.notes.people = {"Anne": first.id, "Anne 2": second.id}
    store.save(named(match, "g1"))
    terms = Terms("league", ("ten-thousand",), "places")
    Contests(store).save(Contest(ID, "Påske", terms, NOW, {"g1": 1}, {}))
    tablet = at(store)
    tablet.tap("Next game")
    assert tablet.saved.players == ("Anne 2", "Anne")
    assert tablet.saved.person_ids == (second.id, first.id)
    tablet = at(store)
    tablet.tap("Add a result from paper")
    type_paper(tablet, **{"anne 2": "900", "Anne": "100"})
    tablet.tap("Save")
    [paper] = Contests(store).get(ID).papers.values()
    assert paper.people == (second.id, first.id)
    counts = "1 game · 1 result from paper"
    assert f"Anne 2 {counts} · 1 under way" in at(store, "#/people").text(".people")
    page = at(store, f"#/person/{second.id}").text(".introduction")
    assert "Anne 2 1 game since 2026-03-01 · 1 result from paper" in page


def test_the_next_game_is_evened_out_in_its_own_unit():
    tablet = Tablet()
    tablet.tap("The family", "Contests", "League", "Choose the players")
    tablet.fill("Name of player 1", "Ada")
    tablet.fill("Name of player 2", "Bo")
    tablet.tap("Even it out")
    tablet.fill("Skill", "beginner")
    tablet.tap("Done", "Start the game")
    assert tablet.saved.scores[0] > 1000
    finish(tablet, "end")
    tablet.tap("Next game")
    assert (tablet.saved.players, tablet.saved.scores[1] > 1000) == (("Bo", "Ada"), True)
    finish(tablet, "end")
    [contest] = Contests(Store(tablet.storage)).all()
    tablet.app.open(f"#/contest/{contest.id}")
    tablet.tap("Another game", "Yatzy", "Start")
    assert 0 < dict(zip(tablet.saved.players, tablet.saved.scores, strict=True))["Ada"] < 60
