import pytest

from tests.playing import played
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet


def shown(tablet):
    return len(tablet.page.all("#tray")[0].all(".die"))


def test_the_dice_show_only_while_held_and_are_still_hidden_after_a_reload():
    tablet = Tablet("#/cup")
    tablet.tap("Shake the cup", rolling="5 1 5 6")
    assert (shown(tablet), tablet.announced) == (0, ["The cup is down"])
    tablet.app.hold("peek")
    assert tablet.page.all(".own-cup")[0].name == "Under the cup: 1, 5, 5 and 6"
    later = tablet.reloaded()
    assert shown(later) == 0
    later.tap("Lift the cup")
    assert later.text(".counted") == "1, 5, 5 and 6"


@pytest.mark.parametrize(
    ("query", "dice", "fives"),
    [
        ("", "5 1 5 6", "3 fives"),
        ("", "1 2 3 4", "5 fives"),
        ("?staircase=False", "1 2 3 4", "1 five"),
        ("?ones_wild=false&dice=3", "1 5 5", "2 fives"),
    ],
)
def test_a_face_is_counted_by_the_rules_in_the_address(query, dice, fives):
    tablet = Tablet(f"#/cup{query}").reloaded()
    tablet.tap("Shake the cup", "Lift the cup", "Die showing 5", rolling=dice)
    assert tablet.text("#count") == fives


def test_a_quiet_second_throw_shows_even_after_the_code_is_scanned_again():
    tablet = Tablet("#/cup?dice=2")
    tablet.tap("Shake the cup")
    tablet.app.open("#/cup?dice=2")
    tablet.tap("Shake the cup", "Lift the cup")
    tablet.time = "2026-01-02T03:04:17Z"
    tablet.wait(1)
    assert tablet.text("#caption") == "Throw number 2, 12 seconds ago"


def test_one_tap_puts_a_die_away_and_a_new_game_brings_them_back():
    tablet = Tablet("#/cup")
    tablet.tap("Shake the cup", "Lift the cup", "Put a die away", "Shake the cup", "Lift the cup")
    assert len(tablet.page.all(".counted")[0].all(".die")) == 3
    tablet.tap("New game", "5", "Hand it round", "Send the link")
    assert "5 dice" in tablet.text("#how-many")
    assert tablet.shared[-1].endswith("#/cup?dice=5&ones_wild=true&staircase=true")


@pytest.mark.parametrize("query", ["dice=7", "dice=true", "staircase=1", "lives=3"])
def test_a_bad_address_is_refused_and_leaves_the_cup_alone(query):
    tablet = Tablet("#/cup")
    tablet.tap("Shake the cup")
    before = dict(tablet.storage.texts)
    tablet.app.open(f"#/cup?ones_wild=false&{query}")
    assert f"The cup has no setting “{query}”." in tablet.text()
    assert tablet.storage.texts == before


@pytest.mark.parametrize("text", ["", "[]", '{"counts":[4,9]}', '{"lifted":true}'])
def test_a_damaged_cup_is_a_new_one(text):
    storage = MemoryStorage()
    storage.set("terning:local:cup", text)
    assert Tablet("#/cup", storage=storage).control("Lift the cup").off


def test_the_free_pad_has_dice_beside_it_which_come_back_after_each_entry():
    tablet = Tablet.playing(played("free-pad"))
    tablet.tap("Dice", "Roll 5 dice", "Die 1,", rolling="1 2 3 4 6")
    assert tablet.text("#sum") == "Sum 16"
    tablet.tap("To the pad", "1", "6", "Write 16")
    assert (tablet.saved.scores, tablet.text("#action-0")) == ((16, 0), "Roll 5 dice")
    tablet = tablet.reloaded()
    tablet.tap("Dice")
    assert tablet.text("#action-0") == "Write 0"


def test_the_free_pad_counts_lives():
    tablet = Tablet.playing(played("free-pad", players=3, lives=2), real_dice=True)
    tablet.tap("Bo", "Bo", "Ada")
    assert (tablet.saved.scores, tablet.control("Bo").off) == ((1, 0, 2), True)
    tablet.tap("Ada")
    assert (tablet.saved.winners, tablet.saved.moves[0]) == ((2,), "lose 1")


def test_a_lost_life_on_the_free_pad_is_corrected_as_a_round():
    match = played("free-pad", "lose 1, lose 2", 3, lives=2)
    tablet = Tablet.playing(match, real_dice=True)
    tablet.tap(tablet.page.all(".entry")[0])
    assert tablet.text("#turn").startswith("Correct round 1")
    tablet.tap(tablet.page.all("#loser-0")[0])
    assert tablet.saved.scores == (1, 2, 1)
