import pytest

from terning import advise
from terning.games.registry import open_game, view_for
from terning.games.yatzy.scoring import UPPER, YATZY
from terning.ui.table.view import Scene
from tests.playing import play, played
from tests.ui.tablet import Tablet

NEAR_THE_BONUS = "final 6 6 6 6 6, write sixes, final 5 5 5 5 1, write fives"


def cells(tablet, row):
    return [cell.text for cell in tablet.page.all(row)[0].all("td")]


def enter(tablet, faces):
    tablet.tap(*(f"Add a die showing {face}" for face in faces))


def shortcut(tablet, key):
    (element,) = (
        e for e in tablet.page if key in e.attributes.get("aria-keyshortcuts", "").split()
    )
    return element


def test_the_pad_shows_what_the_dice_would_give_in_each_empty_box():
    match = played("yatzy", "final 1 2 3 4 6, write twos, final 1 2 3 4 5, write small-straight")
    tablet = Tablet.playing(play(match, "roll 2 2 3 3 3"))
    assert cells(tablet, "#box-twos") == ["2", ""]
    assert cells(tablet, "#box-small-straight") == ["0", "15"]
    offers = [each.name for each in tablet.page.all(".would")]
    assert len(offers) == 14
    assert {"Threes: 9 points", "Two pairs: 10 points", "Yatzy: 0 points"} <= set(offers)
    assert [way.name for way in tablet.page.all(".way")] == [
        "13 Full house",
        "10 Two pairs",
        "9 Threes",
        "9 Three alike",
    ]


def test_a_turn_of_holding_picking_and_writing():
    tablet = Tablet.playing(played("yatzy"))
    tablet.tap("Roll 5 dice", rolling="1 2 4 6 6")
    tablet.tap("Die 4", "Die 5", "Roll 3 dice", rolling="6 2 2")
    tablet.tap("Sixes: 18")
    assert tablet.text("#note-1") == "Then 45 to go for the bonus"
    tablet.tap("Write 18 in Sixes")
    assert tablet.saved.moves == ("roll 1 2 4 6 6", "keep 6 6", "roll 2 2 6", "write sixes")
    assert tablet.announced[-1] == "Ada writes 18 in Sixes. Bo's turn"


def test_scratching_asks_first():
    tablet = Tablet.playing(played("yatzy", "roll 1 2 4 6 6"))
    tablet.tap("Yatzy: 0", "Scratch Yatzy")
    assert "Scratch Yatzy?" in tablet.text("#dialog")
    tablet.tap("Cancel")
    assert not tablet.saved.turns
    tablet.tap("Scratch Yatzy", "Scratch it")
    assert tablet.saved.moves[-1] == "write yatzy"
    assert cells(tablet, "#box-yatzy") == ["0", ""]


def test_progress_towards_the_bonus():
    tablet = Tablet.playing(played("yatzy", f"{NEAR_THE_BONUS}, roll 1 4 4 4 4", players=1))
    assert cells(tablet, "#row-sum") + cells(tablet, "#row-bonus") == ["50", "13 to go"]
    tablet.tap("Fours: 16")
    assert tablet.text("#note-1") == "Earns the bonus of 50"
    tablet.tap("Write 16")
    assert cells(tablet, "#row-bonus") == ["50"]
    assert tablet.text("#caption") == "Ada writes 16 in Fours. That earns the bonus of 50!"


def test_a_bonus_that_slips_out_of_reach_is_foretold_and_struck_out():
    moves = "final 1 1 1 1 1, write sixes, final 1 1 1 1 1, write fives"
    assert cells(Tablet.playing(played("yatzy", moves, players=1)), "#row-bonus") == ["0"]
    tablet = Tablet.playing(played("yatzy", moves.rpartition(",")[0], players=1))
    assert cells(tablet, "#row-bonus") == ["63 to go"]
    tablet.tap("Fives: 0")
    assert tablet.text("#note-1") == "Puts the bonus out of reach"


def test_forced_order_offers_one_box():
    tablet = Tablet.playing(played("yatzy", "roll 1 6 6 6 6", order="forced"))
    assert [each.name for each in tablet.page.all(".would")] == ["Ones: 1 point"]
    assert "50 at 42" in tablet.text("#row-bonus")


def test_keys_step_through_the_empty_boxes():
    tablet = Tablet.playing(played("yatzy", f"{NEAR_THE_BONUS}, roll 1 2 4 4 6", players=1))
    assert shortcut(tablet, "W").name == "Write 8 in Fours"
    tablet.tap(shortcut(tablet, "N"))
    assert shortcut(tablet, "W").name == "Write 8 in One pair"
    for _ in range(5):
        tablet.tap(shortcut(tablet, "P"))
    assert shortcut(tablet, "W").name == "Scratch Yatzy"


def test_real_dice_save_rolls_when_entered_roll_by_roll():
    tablet = Tablet.playing(played("maxi-yatzy", players=1, saved_rolls=True), real_dice=True)
    enter(tablet, "123455")
    tablet.tap(*(f"Die {place}" for place in range(1, 6)), "Roll 1 die")
    enter(tablet, "6")
    assert tablet.text("#note-1") == "Saves 1 roll"
    tablet.tap("Write 21 in Full straight")
    assert cells(tablet, "#row-saved") == ["1"]
    enter(tablet, "112233")
    assert tablet.text("#note-0") == "3 rolls left"


def test_a_correction_moves_the_bonus_and_shows_a_box_that_is_used_later():
    match = played("yatzy", f"{NEAR_THE_BONUS}, final 1 4 4 4 4, write fours", players=1)
    tablet = Tablet.playing(match, real_dice=True)
    tablet.tap(tablet.page.all("#box-sixes")[0].all("button")[0], "Tap in the dice")
    enter(tablet, "55566")
    tablet.tap("Fives: 15", "Write 15")
    assert "Fives is already filled" in tablet.text(".misfits")
    assert tablet.saved.scores == (116,)
    tablet.tap("Cancel")
    tablet.tap(tablet.page.all("#box-sixes")[0].all("button")[0])
    enter(tablet, "55566")
    tablet.tap("Sixes: 12", "Write 12")
    assert "1 other entry changes" in tablet.text("#dialog")
    tablet.tap("Change the pad")
    assert tablet.saved.scores == (48,)


@pytest.mark.parametrize(
    ("moves", "options", "start"),
    [
        ("roll 1 2 6 6 6", {}, "Roll again"),
        ("roll 2 3 4 5 6", {}, "Write now"),
        ("final 1 1 1 4 6", {}, "Chance would give 13 now"),
        ("final 2 3 4 5 6", {}, "No box gives more than Large straight"),
        ("final 2 3 4 5 6", {"order": "forced"}, "Ones is the only box"),
    ],
)
def test_the_coach_says_why(moves, options, start):
    match = played("yatzy", moves, **options)
    assert view_for(match.rules).why(Scene(match), advise(match)).startswith(start)


def test_the_coach_picks_the_box_to_give_up():
    filled = [f"final 1 2 3 4 6, write {box}" for box in YATZY.boxes[1:-1]]
    match = played("yatzy", ", ".join([*filled, "final 2 2 3 4 6"]), players=1)
    assert view_for(match.rules).why(Scene(match), advise(match)).startswith("Nothing fits")


@pytest.mark.parametrize("key", ["yatzy", "maxi-yatzy"])
def test_the_rules_page_pictures_every_lower_box_and_the_blank_sheet_lists_all(key):
    pad = open_game(key, {}).pad
    rows = Tablet(f"#/rules/{key}").page.all(".pictures")[0].all("tr")
    assert len(rows) == len(pad.boxes) - UPPER
    assert all(int(row.all("td")[-1].text) > 0 for row in rows)
    lines = Tablet(f"#/blank/{key}").page.all("tbody")[0].all("th")
    assert len(lines) == len(pad.boxes) + 3


@pytest.mark.parametrize("game", ["yatzy", "maxi-yatzy"])
def test_any_turn_with_real_dice_is_two_taps_scratching_included(game):
    tablet = Tablet.playing(played(game), real_dice=True)
    tablet.tap("Two pairs", "14")
    tablet.tap("Yatzy", "Scratch Yatzy")
    assert tablet.saved.moves == ("enter two-pairs 14", "enter yatzy 0")
    assert tablet.control("Two pairs").off


def test_a_double_tap_on_a_box_enters_nothing_and_the_box_can_be_changed():
    tablet = Tablet.playing(played("yatzy"), real_dice=True)
    tablet.app.tap("box chance")
    tablet.app.tap("move enter chance 5")
    tablet.wait(1)
    assert (tablet.saved.moves, tablet.announced) == ((), ["Chance: how many points?"])
    tablet.tap("Another box", "Sixes", "18")
    assert tablet.saved.moves == ("enter sixes 18",)


def test_forced_order_says_which_box_is_due():
    match = played("yatzy", "enter ones 3", players=1, order="forced")
    assert Tablet.playing(match).text("#facts") == "This turn: Twos"
    tablet = Tablet.playing(match, real_dice=True)
    assert tablet.text("#caption") == "Twos: how many points?"
    tablet.tap("6")
    assert tablet.saved.scores == (9,)


def test_saved_rolls_are_on_the_felt_and_stay_in_view_on_the_pad():
    match = played("maxi-yatzy", "roll 1 2 3 4 5 6, write chance", 1, saved_rolls=True)
    tablet = Tablet.playing(match)
    assert (tablet.text("#facts"), tablet.text("tfoot")) == ("2 saved rolls", "Saved rolls 2")


def test_the_bonus_is_announced_with_real_dice_too():
    match = played("yatzy", f"{NEAR_THE_BONUS}, final 1 4 4 4 4, write fours", players=1)
    assert "Ada earns the bonus of 50!" in Tablet.playing(match, real_dice=True).text(".felt")
