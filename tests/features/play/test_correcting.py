"""Putting the pad right, as the scorer does it."""

import pytest

from terning.engine.notes import Mark
from tests.playing import played
from tests.ui.tablet import Tablet
from tests.ui.tablet import at_ten_thousand as at


def test_a_correction_replays_the_later_turns():
    tablet = at("total 300, total 0, total 450, total 200", real_dice=True)
    tablet.tap("+300 300")
    assert "Correct turn 1 of Ada" in tablet.text("#turn")
    tablet.tap("350", "Bank")
    assert tablet.saved.scores == (800, 200)
    assert tablet.text("#round-1") == "2 +450 800 +200 200"


def test_the_apps_dice_cannot_be_corrected_unmarked():
    tablet = at("roll 2 2 3 3 4 6")
    assert not tablet.page.all(".entry")
    tablet.tap("Menu", "Real dice", "Close")
    tablet.tap(tablet.page.all(".entry")[0], "500", "Bank")
    assert (tablet.saved.scores, tablet.saved.notes.take_backs) == ((500, 0), [Mark(0, 0)])


def test_the_old_value_and_the_whole_pad_show_while_correcting():
    tablet = at("total 300, total 0, total 450, join Cai", real_dice=True)
    tablet.tap("+300 300")
    assert "It was: Ada banks 300." in tablet.text("#turn")
    assert tablet.text(".corrected") == "+300 300"
    assert tablet.text("#round-1") == "2 +450 750"
    before = dict(tablet.storage.texts)
    tablet.tap("Cancel")
    assert (tablet.storage.texts, tablet.text("#turn")) == (before, "Bo's turn")


@pytest.mark.parametrize(
    ("taps", "total"),
    [
        (["Change the pad"], 450),
        (["Drop it", "Change the pad"], 0),
        (["Drop it", "Keep it", "Change the pad"], 450),
        (["Enter it anew", "1 000", "Bank"], 1000),
        (["Enter it anew", "Cancel", "Change the pad"], 450),
        (["Cancel"], 1450),
    ],
)
def test_a_later_turn_that_no_longer_fits_is_shown_and_the_table_decides(taps, total):
    tablet = at("total 1000, total 0, total 450", real_dice=True, entry=1000)
    tablet.tap("+1 000 1 000", "Bust")
    assert tablet.text(".misfits").startswith(
        "Turn 2: Ada banks 450. You need 1 000 to get on the pad"
    )
    assert "Ada 1 450 450" in tablet.text("#before-after")
    assert tablet.saved.scores == (1450, 0)
    tablet.tap(*taps)
    assert (tablet.saved.scores, tablet.text("#turn")) == ((total, 0), "Bo's turn")


def test_a_correction_that_ends_the_game_earlier_says_so_and_can_be_undone():
    tablet = at("total 1000, total 500, total 0", real_dice=True, target=2000)
    tablet.tap("+1 000 1 000", "1 000", "+1 000", "Bank")
    assert "2 entries no longer fit" in tablet.text("#dialog")
    assert tablet.text("#outcome") == "The game is over. Ada wins!"
    tablet.tap("Change the pad")
    assert tablet.saved.winners == (0,)
    tablet.tap("Undo")
    assert (tablet.saved.scores, len(tablet.saved.moves)) == ((1000, 500), 3)


def test_a_forgotten_bust_is_put_in_and_an_extra_turn_taken_out():
    tablet = at("total 100, total 300, total 150", 3, real_dice=True)
    tablet.tap("+300 300", "Missed turn")
    assert "A missed turn of Bo" in tablet.text("#turn")
    tablet.tap("Bust", "Change the pad")
    assert tablet.saved.scores == (250, 0, 300)
    tablet.tap("+300 300", "Take out", "Stay with", "Change the pad")
    assert (tablet.saved.scores, tablet.saved.seat) == ((250, 0, 0), 1)


def test_tapping_a_player_scores_for_that_one():
    tablet = at("total 100", 3, real_dice=True)
    tablet.tap("300", "Score for Cai", "400", "Bank")
    assert (tablet.saved.scores, tablet.text("#turn")) == ((100, 0, 400), "Ada's turn")
    assert not at("total 100", 3).page.all(".pick")


def test_the_target_is_changed_in_mid_game_and_changed_back_by_undo():
    tablet = at("total 1500", real_dice=True)
    tablet.tap("Menu", "More", "Change house rules")
    assert tablet.control("Continue").off
    tablet.fill("Points to win", "5000")
    tablet.tap("Continue", "Change the pad", "Bust")
    assert tablet.reloaded().text("#facts") == "3 500 more to reach 5 000"
    tablet.tap("Menu", "More", "Change house rules")
    tablet.fill("Points to win", "3000")
    tablet.tap("Continue", "Change the pad", "Undo")
    assert (tablet.saved.options["target"], tablet.text("#facts")) == (
        5000,
        "3 500 more to reach 5 000",
    )


def test_two_yatzy_boxes_are_swapped_without_tapping_the_dice_again():
    match = played("yatzy", "final 5 5 6 6 6, write fives, final 5 5 5 6 6, write sixes", 1)
    tablet = Tablet.playing(match, real_dice=True)
    tablet.tap("10", "Same dice", "Sixes: 18", "Write 18")
    tablet.tap("Enter it anew", "Same dice", "Fives: 15", "Write 15")
    assert tablet.saved.scores == (33,)


@pytest.mark.parametrize("correcting", [False, True])
def test_a_slip_on_the_last_die_costs_only_that_die(correcting):
    tablet = Tablet.playing(played("killer", "final 1 2 4 5 6, write"), real_dice=True)
    tablet.tap(*["1 ×"] * correcting, *(f"Add a die showing {face}" for face in "66621"))
    tablet.tap("Remove the last die", "Add a die showing 6", "Write 24")
    assert "final 2 6 6 6 6" in tablet.saved.moves


def test_a_past_game_is_corrected_and_renamed_from_its_history_page():
    tablet = at("total 1000, total 500, end", real_dice=True)
    tablet.app.open("#/history/game")
    tablet.tap("Print", "Back")
    assert tablet.app.route == "#/history/game"
    tablet.tap("Correct", "+1 000 1 000", "Bust")
    assert "Bo wins!" in tablet.text("#outcome")
    tablet.tap("Change the pad")
    assert tablet.text(".verdict") == "Bo wins!"
    tablet.tap("Replay", "Rename players")
    tablet.fill("Name of player 2", "Bodil")
    tablet.tap("Save the names")
    assert tablet.text(".verdict") == "Bodil wins!"


def test_later_entries_that_change_are_shown_first():
    moves = "roll 1 1 1 2 3 4, bank 1 1 1, inherit, roll 5 2 3, bank 5, inherit, roll 1 2, bank 1"
    tablet = at(moves, 3, real_dice=True, piggyback=True)
    tablet.tap("+1 000 1 000", "Tap in the dice")
    tablet.tap(*(f"Add a die showing {face}" for face in "222346"))
    tablet.app.tap("move bank 2 2 2")
    assert tablet.saved.scores == (1000, 1050, 1150)
    changes = tablet.text("#changed-turns")
    assert "Bo Turn 1 1 050 250" in changes
    assert "Cai Turn 1 1 150 350" in changes


def test_a_correction_that_takes_the_win_away_says_so_and_keeps_the_date():
    match = played("ten-thousand", "total 1000, total 0, total 2000", target=3000, exact=True)
    match.notes.updated = ended = "2025-12-24T18:00:00Z"
    tablet = Tablet.playing(match, real_dice=True)
    tablet.app.open("#/history/game")
    tablet.tap("Correct", "+1 000 1 000", "1 050", "Bank")
    assert tablet.saved.winners == (0,)
    assert "Nobody has won it now" in tablet.text("#outcome")
    tablet.tap("Change the pad")
    assert (tablet.saved.winners, tablet.saved.notes.updated) == ((), ended)


@pytest.mark.parametrize(
    "moves",
    [
        "roll 1 1 2 2 3 3, write ones",
        "roll 6 6 6 1 2 3, write sixes, roll 1 1 2 2 4 4"
        + ", keep 1 1 2 2, roll 4 4" * 2
        + ", keep 1 1 2 2, roll 3 3, write ones",
    ],
)
def test_same_dice_changes_the_box_and_leaves_the_saved_rolls(moves):
    match = played("maxi-yatzy", moves, 1, saved_rolls=True)
    tablet = Tablet.playing(match, real_dice=True)
    saved = tablet.text("#row-saved")
    tablet.tap(tablet.page.all("#box-ones")[0].all("button")[0], "Same dice")
    tablet.tap("Threes: 6", "Write 6")
    assert tablet.saved.moves == (*match.moves[:-1], "write threes")
    assert tablet.text("#row-saved") == saved


def test_a_latecomers_turn_is_named_by_its_row():
    tablet = at("total 100, " * 6 + "join Cai, total 100, total 100, total 750", real_dice=True)
    tablet.tap("+750 750")
    assert "Correct turn 4 of Cai" in tablet.text("#turn")


def test_a_tap_beside_a_dialog_closes_it_only_until_something_is_typed():
    tablet = at("total 100")
    tablet.tap("Menu", "Players")
    tablet.app.tap_beside_the_dialog()
    assert not tablet.page.all("#dialog")
    tablet.wait(1)
    tablet.tap("Menu", "Players")
    tablet.fill("A latecomer's name", "Cai")
    tablet.app.tap_beside_the_dialog()
    assert tablet.control("A latecomer's name").attributes["value"] == "Cai"
