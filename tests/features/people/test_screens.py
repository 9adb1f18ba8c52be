"""People on the pretend tablet: at set-up, at the table, in their list and in an import."""

import json

import pytest

from terning.engine.looks import Look, roster
from terning.storage.store import LITTLE_ROOM, Store
from tests.storage.games import KEY, edited, exported, store_of, totals, whole
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import END_IT, Tablet


def seated(*names, **device):
    tablet = Tablet.setting_up("#/new/ten-thousand", **device)
    for seat, name in enumerate(names, 1):
        if seat > len(tablet.page.all(".seats")[0].all("li")):
            tablet.tap("Add a player")
        tablet.fill(f"Name of player {seat}", name)
    return tablet


def after_a_game(*names):
    tablet = seated(*names)
    tablet.tap("Start", "Home")
    return tablet


def everyone(tablet):
    return [person.name for person in Store(tablet.storage).people.everyone]


def rename(tablet, old, new):
    tablet.tap("The family", "People", f"Edit {old}")
    tablet.fill("Name", new)
    tablet.tap("Done")


def test_someone_who_has_played_is_picked_with_one_tap():
    tablet = after_a_game("Ada", "Bo", "Cai")
    before = tablet.app.store.people.everyone
    tablet.tap("10 000", "Remove Cai", "Remove Ada")
    assert tablet.text(".to-pick") == "Ada Cai"
    tablet.tap("Cai", "Start")
    assert tablet.saved.person_ids == (before[1].id, before[2].id)


def test_a_long_list_shows_those_who_played_last_and_the_rest_on_request():
    tablet = after_a_game("Åse", "Zoe")
    for name in "ABCDEFGHIJ":
        tablet.app.store.person_for(name)
    tablet.tap("10 000", "Remove Åse")
    assert tablet.text(".to-pick") == "Åse A B C D E F G More people"
    tablet.tap("More people", "J", "Start")
    assert tablet.saved.players == ("Zoe", "J")


def test_a_new_name_follows_to_the_game_to_play_again_and_to_set_up():
    tablet = after_a_game("Ada", "Bo")
    rename(tablet, "Ada", " Mormor ")
    tablet.tap("Home")
    assert "Mormor's turn" in tablet.text(".resume")
    tablet.tap("Continue", *END_IT, "Home", "Play 10 000 again")
    assert tablet.saved.players == ("Mormor", "Bo")
    tablet.tap("Home", "Yatzy", "Start")
    assert (tablet.saved.players, everyone(tablet)) == (("Mormor", "Bo"), ["Bo", "Mormor"])


def test_version_ones_settings_follow_a_new_name_too():
    storage, seats = MemoryStorage(), [["Ada", "person", None], ["Bo", "person", None]]
    old = {
        "draft": [seats, False, 0],
        "last": ["yatzy", seats, {}, False, 0],
        "regulars": ["Ada", "Bo", "Cai"],
    }
    storage.texts |= {f"terning:{key}": json.dumps(value) for key, value in old.items()}
    tablet = Tablet(storage=storage)
    rename(tablet, "Ada", "Mormor")
    tablet.tap("Home")
    assert tablet.text(".resume").endswith("Mormor and Bo")
    tablet.tap("Killer", "Cai", "Start")
    assert tablet.saved.players == ("Mormor", "Bo", "Cai")
    assert everyone(tablet) == ["Bo", "Cai", "Mormor"]


def test_old_games_are_brought_up_to_date_while_home_is_open():
    storage = MemoryStorage()
    storage.set(KEY + "a", json.dumps(edited(totals("a", "end"), version=1)))
    (tablet := Tablet(storage=storage)).wait(5)
    assert everyone(tablet) == ["Ada", "Bo"]
    assert json.loads(storage.get(KEY + "a"))["version"] == 2


@pytest.mark.parametrize("typed", ["", "x" * 25, "Spiller 2"])
def test_a_name_that_will_not_do_is_refused_with_the_reason(typed):
    tablet = after_a_game("Ada", "Bo")
    rename(tablet, "Ada", typed)
    assert tablet.text(".problem")
    assert everyone(tablet) == ["Ada", "Bo"]


def test_a_colour_and_a_token_chosen_at_set_up_are_seen_at_the_table():
    tablet = seated("Ada", "Bo")
    for colour, token in (("Teal", "Boat"), ("Pink", "Moon")):
        tablet.tap("Edit Ada", colour, token, "Done")
        assert tablet.app.route == "#/new/ten-thousand"
        tablet.tap("Start")
        ada = tablet.app.store.person_for("Ada")
        assert (ada.colour, ada.token) == ({"Teal": 5, "Pink": 6}[colour], token.lower())
        for place in ("#totals", "#turn", "#sheet-head", "tbody"):
            assert tablet.page.all(place)[0].all(f".seat-{ada.colour}"), place
        assert tablet.page.all("#totals")[0].all(".badge")[0].all("path")
        tablet.tap("Home", "10 000")


def test_two_annes_are_kept_apart_from_their_first_game():
    tablet = seated("Anne", "anne")
    tablet.tap("Start")
    assert tablet.text(".problem") == "Two players cannot both be called anne."
    tablet.tap("This is another anne", "Start")
    ids = tablet.saved.person_ids
    assert (tablet.saved.players, len(set(ids))) == (("Anne", "anne 2"), 2)
    tablet.tap("Home", "Yatzy", "Remove Anne")
    assert tablet.text(".to-pick") == "Anne"
    tablet.tap("Anne", "Start")
    assert (tablet.saved.person_ids, tablet.saved.players) == (ids[::-1], ("anne 2", "Anne"))


def test_the_games_of_two_who_were_taken_for_one_can_be_parted():
    store = store_of(totals("a"), totals("b", day=2))
    tablet = Tablet("#/people", storage=store.storage)
    tablet.tap("Edit Ada", "Some games were another Ada's")
    tablet.fill("10 000 2026-03-02", "on")
    tablet.tap("Move 1 game")
    first, second = (store.summary(each).people[0] for each in "ab")
    assert (first.name, second.name, first.id == second.id) == ("Ada", "Ada", False)
    assert tablet.app.route == f"#/people/{second.id}"


def test_like_names_are_merged_and_the_merge_is_undone_at_once_or_later():
    tablet = after_a_game("Mormor", "Bo")
    tablet = seated("mormor Else", storage=tablet.storage, seed=2)
    tablet.tap("Start", "Home", "The family", "People", "The same person", "Merge")
    assert "Mormor 2 under way" in tablet.text(".people")
    tablet.tap("Undo")
    assert everyone(tablet) == ["Bo", "Mormor", "mormor Else"]
    tablet.tap("Edit Mormor")
    tablet.tap("mormor Else")
    tablet.wait(1)
    tablet.tap("Merge")
    assert everyone(tablet) == ["Bo", "Mormor"]
    tablet = tablet.reloaded()
    tablet.tap("Undo the merge", "Back", "Two people")
    assert "mormor Else 1 under way" in tablet.text(".people")
    assert not tablet.reloaded().page.all(".pairs")


def test_merging_two_who_have_met_says_so_and_seats_nobody_twice():
    tablet = after_a_game("Ada", "Bo")
    tablet.tap("The family", "People", "Edit Ada")
    tablet.tap("Bo")
    assert "They have met in 1 game" in tablet.text("#dialog")
    tablet.wait(1)
    tablet.tap("Merge", "Back", "Home", "Yatzy", "Start")
    assert tablet.saved.players == ("Ada", "Player 2")


def test_a_guest_is_marked_at_set_up_and_asked_in_later():
    tablet = seated("Ada", "Tante")
    tablet.fill("Who plays as Tante", "guest")
    tablet.tap("Start", "Home", "The family", "People")
    assert [each.text for each in tablet.page.all(".people")] == [
        "Ada 1 under way Edit Ada",
        "Tante 1 under way Edit Tante",
    ]
    tablet.tap("Edit Tante")
    tablet.fill("Guest", "")
    assert not tablet.app.store.person_for("Tante").guest


def test_someone_without_games_can_be_taken_off_the_list_and_put_back():
    tablet = Tablet("#/people")
    for answer in ([], ["Add another Anne"]):
        tablet.fill("A new person's name", "Anne")
        tablet.tap("Add", *answer)
    tablet.tap("Edit Anne 2", "Take off the list")
    assert everyone(tablet) == ["Anne"]
    tablet.tap("Undo")
    assert everyone(tablet) == ["Anne", "Anne"]


@pytest.mark.parametrize(
    ("games", "typed", "people"),
    [
        (1, "Ada", ["Ada", "Bo"]),
        (2, "Ada", ["Ada", "Bo"]),
        (2, "Cai", ["adda", "Bo", "Cai"]),
        (2, "Adda", ["Adda", "Bo"]),
    ],
)
def test_a_new_name_at_the_table_mends_a_slip_or_else_seats_someone_else(games, typed, people):
    tablet = seated("adda", "Bo")
    tablet.tap("Start", *[*END_IT, "Home", "Play 10 000 again"] * (games - 1), "Menu", "Players")
    tablet.fill("Name of player 1", typed)
    tablet.tap("Save the names")
    assert (everyone(tablet), tablet.saved.players) == (people, (typed, "Bo"))


def test_an_import_asks_about_like_names():
    other = totals("b")
    other.rename(["Ada Marie", "Bo"])
    tablet = Tablet("#/saves", storage=store_of(totals("a")).storage)
    tablet.file = exported(store_of(other))
    tablet.tap("Import a file")
    tablet.wait(1)
    assert "1 person will be added" in tablet.text("#dialog")
    tablet.tap("Is our Ada")
    assert "person will be added" not in tablet.text("#dialog")
    tablet.tap("Import")
    assert everyone(tablet) == ["Ada", "Bo"]


def test_storage_that_is_getting_full_leads_to_an_archive_from_which_a_game_comes_back():
    storage = store_of(whole("yatzy")).storage
    storage.room = LITTLE_ROOM + sum(map(len, [*storage.texts, *storage.texts.values()])) - 1
    (tablet := Tablet(storage=storage)).wait(2)
    assert "Storage is getting full" in tablet.text(".messages")
    assert "Storage is getting full" in tablet.text(".notice")
    tablet.tap("Make room", "Archive old games", "Save 1 game")
    tablet.wait(1)
    tablet.tap("Cancel")
    assert not tablet.app.store.summary("yatzy-1").archived
    tablet.tap("Archive old games", "Save 1 game")
    tablet.wait(1)
    tablet.tap("Yes, make room")
    assert "getting full" not in tablet.text()
    tablet.app.open("#/review/yatzy-1")
    assert "moves are in an archive file" in tablet.text()
    tablet.app.open("#/")
    tablet.tap("The family", "Yatzy")
    tablet.file = tablet.downloads[-1][1]
    tablet.tap("Bring back")
    tablet.wait(1)
    tablet.tap("Import")
    assert tablet.page.all(".replaying")


def renaming(old, new):
    tablet = seated(old, "Bo")
    tablet.tap("Start", *END_IT, "Home", "Play 10 000 again", "Menu", "Players")
    tablet.fill("Name of player 1", new)
    return tablet


@pytest.mark.parametrize(
    ("typed", "taps", "told", "people"),
    [
        ("Karianne", [], "Kari will be called Karianne in every game.", ["Bo", "Karianne"]),
        ("Karianne", ["It is someone else"], "takes the place of Kari", ["Bo", "Kari", "Karianne"]),
        ("Mormor", [], "Mormor takes the place of Kari in this game.", ["Bo", "Kari", "Mormor"]),
        ("Mormor", ["It is the same person"], "Kari will be called Mormor", ["Bo", "Mormor"]),
    ],
)
def test_a_new_name_at_the_table_says_what_it_will_do(typed, taps, told, people):
    tablet = renaming("Kari", typed)
    tablet.tap(*taps)
    assert told in tablet.text(".known")
    tablet.tap("Save the names")
    assert (everyone(tablet), tablet.saved.players) == (people, (typed, "Bo"))


@pytest.mark.parametrize("picked", [True, False])
def test_a_latecomer_can_be_the_second_anne(picked):
    tablet = seated("Ada", "Bo")
    _first, second = (tablet.app.store.add_person("Anne") for _ in range(2))
    tablet.tap("Start", "Menu", "Players", *["Anne 2"] * picked)
    if not picked:
        tablet.fill("A latecomer's name", "anne 2")
    tablet.tap("Joins")
    assert (tablet.saved.players[2], tablet.saved.person_ids[2]) == ("Anne 2", second.id)
    assert everyone(tablet) == ["Ada", "Anne", "Anne", "Bo"]


def test_someone_who_takes_a_name_that_is_in_use_gets_the_number():
    tablet = after_a_game("Ada", "Anne")
    ada, anne = tablet.app.store.people.everyone
    rename(tablet, "Ada", "Anne")
    tablet.tap("Use the name anyway")
    people = Store(tablet.storage).people
    assert (people.get(anne.id).label, people.get(ada.id).label) == ("Anne", "Anne 2")


def test_a_merge_from_a_guests_page_keeps_the_family_member_and_waits_for_a_yes():
    tablet = seated("Tante", "Else")
    tablet.fill("Who plays as Tante", "guest")
    tablet.tap("Start", "Home", "The family", "People", "Edit Tante")
    before = tablet.text()
    tablet.tap("Else", "Cancel")
    assert tablet.text() == before
    tablet.tap("Else", "Merge")
    assert [(each.name, each.guest) for each in tablet.app.store.people.everyone] == [
        ("Else", False)
    ]


def test_the_only_person_here_plays_the_computer():
    tablet = Tablet("#/people")
    tablet.fill("A new person's name", "Ada")
    tablet.tap("Add", "Home", "More to play", "Play the nisse")
    assert tablet.saved.players[0] == "Ada"


def test_back_from_a_persons_page_leads_to_where_one_came_from():
    tablet = after_a_game("Ada", "Bo")
    tablet.tap("The family", "People", "Ada", "Edit Ada", "Done", "Back")
    assert tablet.app.route == "#/people"


def test_two_foxes_from_two_devices_are_told_apart_at_the_table():
    foxes = roster(("Ada", "Bo"), (Look(0, "fox"), Look(0, "fox")))
    assert (foxes.tokens, foxes.colours) == (("fox", "owl"), (0, 1))
