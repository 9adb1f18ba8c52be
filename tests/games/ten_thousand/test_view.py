import pytest

from terning.games.ten_thousand.felt import playing_for
from terning.ui.table.keypad import read_amount
from tests.playing import played
from tests.ui.tablet import Tablet, at_ten_thousand


def at(moves="", players=2, real_dice=False, **options):
    return Tablet.playing(played("ten-thousand", moves, players, **options), real_dice=real_dice)


def buttons(tablet):
    return [(tablet.text(f"#action-{n}"), tablet.text(f"#note-{n}")) for n in (0, 1)]


def test_a_one_roll_turn_is_two_taps():
    tablet = at()
    tablet.tap("Roll 6 dice", "Bank 1 050", rolling="1 1 1 3 5 6")
    assert tablet.saved.moves == ("roll 1 1 1 3 5 6", "bank 1 1 1 5")
    assert "Three 1s: 1 000 + One 5: 50" in tablet.text("#caption")
    assert tablet.text("#turn") == "Bo's turn"


def test_a_selection_shows_its_points_rule_and_risk_at_once():
    tablet = at("roll 1 2 2 2 3 5")
    assert buttons(tablet)[0] == ("Roll again", "Set a die aside first.")
    tablet.tap("Die 2,", "Die 3,")
    assert "Put the 2 back" in tablet.text("#caption")
    assert tablet.control("Roll").off
    tablet.tap("Die 4,", "Die 6,")
    assert tablet.text("#caption") == "Three 2s: 200 + One 5: 50"
    assert (tablet.text("#stake"), tablet.text("#facts")) == (
        "At stake 250",
        "You need 1 000 to get on the pad",
    )
    assert buttons(tablet) == [
        ("Roll 2 dice", "Chance of a bust: 44%"),
        ("Bank 250", "You need 1 000 to get on the pad: 750 more."),
    ]
    assert tablet.saved.moves == ("roll 1 2 2 2 3 5",)


def test_hot_dice_roll_all_six_again():
    tablet = at("roll 1 2 3 4 5 6", hot_dice="must-roll")
    tablet.tap(*(f"Die {n}," for n in range(1, 7)))
    assert tablet.text("#caption") == "Hot dice! Straight: 1 500"
    assert buttons(tablet) == [
        ("Roll 6 dice", "Chance of a bust: 2%"),
        ("Bank 1 500", "Hot dice must be rolled again."),
    ]


def test_bank_takes_the_winning_selection_rather_than_the_highest():
    tablet = at("total 9900, total 0, roll 1 1 2 3 4 5", exact=True)
    assert buttons(tablet)[1] == ("Bank 100", "That wins the game!")
    tablet.tap("Die 1,", "Die 6,")
    assert buttons(tablet)[1] == ("End the turn", "Past the target: it counts nothing.")
    tablet.tap("End the turn")
    assert tablet.saved.scores == (9900, 0)
    assert "Too many" in tablet.text("#round-1")


def test_bank_with_nothing_tapped_never_overshoots():
    tablet = at("total 9950, total 0, roll 1 1 3 3 4 6", exact=True)
    assert tablet.control("Bank").off
    assert buttons(tablet)[1][1] == "That would pass the target."


def test_the_last_round_shows_the_sum_to_beat():
    tablet = at("total 10350", last_round=True)
    assert "beat 10 350" in tablet.text("#facts")


def test_a_bust_stays_until_the_next_roll_even_through_a_reload():
    tablet = at("roll 1 1 1 3 5 6")
    tablet.tap("Die 1,", "Die 2,", "Die 3,", "Die 5,", "Roll 2 dice", rolling="2 3")
    tablet.wait(600)
    for shown in (tablet, tablet.reloaded()):
        assert shown.text("#stake") == "Bust!"
        assert shown.text("#caption") == "Ada busts. 1 050 are lost."
        assert shown.text("#dice").endswith("Die showing 2 Die showing 3")
        assert "Bust" in shown.text("#round-0")
    assert tablet.announced[3:] == [
        "Three 1s: 1 000 + One 5: 50",
        "Ada sets aside 1 050. Ada rolls 2, 3. Ada busts. Bo's turn",
    ]


def test_a_long_pad_shows_its_last_pages_until_asked():
    tablet = at(", ".join(["total 0"] * 100))
    assert not tablet.page.all("#round-0")
    assert tablet.page.all("#round-50")
    tablet.tap("Show the earlier rounds")
    assert tablet.text("#round-0") == "1 Bust Bust"


@pytest.mark.parametrize("text", ["1050", "1 050", "1.050", "1,050", "1\u00a0050", " 1\u202f050\n"])
def test_a_total_reads_the_same_however_it_is_grouped(text):
    tablet = at(real_dice=True)
    tablet.fill("The turn's total", text)
    tablet.tap("Bank 1 050")
    assert tablet.saved.moves == ("total 1050",)


@pytest.mark.parametrize("text", ["10.50", "1,05", "1.0500", "-50", "1e3", "１０５０", "9" * 7])
def test_what_is_no_amount_is_not_guessed_at(text):
    assert read_amount(text) is None


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1025", "steps of 50"),
        ("950", "You need 1 000 to get on the pad"),
        ("10.50", "“10.50” is not a number"),
    ],
)
def test_an_impossible_total_is_refused_with_the_reason(text, why):
    tablet = at(real_dice=True)
    tablet.fill("The turn's total", text)
    assert tablet.control("Bank").off
    assert why in tablet.text("#note-1")
    tablet.app.tap(tablet.page.all("#amount")[0].attributes["data-enter"])
    assert why in tablet.text(".complaint")
    assert why in tablet.announced[-1]
    assert tablet.saved.moves == ()


def test_a_bust_is_one_tap_a_usual_total_two_and_any_other_is_on_the_digits():
    tablet = at(real_dice=True, entry=0)
    assert len(tablet.page.all("#keypad")[0].all("button")) == 12
    tablet.tap("Bust")
    tablet.tap("450", "Bank")
    tablet.tap("1 000", "+350", "Bank")
    tablet.tap("Other", "7", "1", "Remove the last digit", "00", "Bank")
    assert tablet.saved.moves == ("total 0", "total 450", "total 1350", "total 700")


def test_the_keypad_begins_at_the_entry_for_a_player_who_needs_it():
    tablet = at(real_dice=True)
    tablet.tap("1 050", "Bank")
    assert tablet.text("#keypad").startswith("1 000 1 050 1 100")
    tablet.tap("Bust")
    assert tablet.text("#keypad").startswith("300 350 400")


def test_the_app_counts_real_dice_that_are_tapped_in():
    tablet = at(real_dice=True)
    faces = lambda text: [f"Add a die showing {face}" for face in text]  # noqa: E731
    tablet.tap("Tap in the dice", *faces("4"), "Remove the last die", *faces("513116"))
    tablet.tap("Die 1,", "Die 2,", "Die 3,", "Roll 3 dice", *faces("252"), "Bank 1 050")
    assert tablet.saved.moves == ("roll 1 1 1 3 5 6", "keep 1 1 1", "roll 2 2 5", "bank 5")
    assert tablet.saved.notes.real_moves == [(0, 4)]


@pytest.mark.parametrize(
    ("keys", "shown", "bank"),
    [
        (["500", "Other", "5", "0"], "500 + 50", "Bank 550"),
        (["500", "Other", "0", "5", "0"], "500 + 50", "Bank 550"),
        (["500", "Other", "5", "Remove", "1", "00"], "500 + 100", "Bank 600"),
        (["300", "+50", "+400", "Remove"], "350", "Bank 350"),
    ],
)
def test_digits_after_a_quick_amount_are_added_to_it(keys, shown, bank):
    tablet = at_ten_thousand(real_dice=True)
    tablet.tap(*keys)
    assert (tablet.page.all("#amount")[0].attributes["value"], tablet.text("#action-1")) == (
        shown,
        bank,
    )


def test_the_keyboard_too_adds_to_a_quick_amount():
    tablet = at_ten_thousand(real_dice=True)
    tablet.tap("500")
    tablet.fill("The turn's total", "5005")
    tablet.fill("The turn's total", tablet.page.all("#amount")[0].attributes["value"] + "0")
    assert tablet.text("#action-1") == "Bank 550"


def test_an_implausible_total_asks_first():
    tablet = at_ten_thousand(real_dice=True)
    tablet.tap("Other", "5", "00", "0", "Bank")
    assert (tablet.text("#dialog-title"), tablet.saved.moves) == ("Did Ada get 5 000?", ())
    tablet.tap("Yes")
    assert tablet.saved.moves == ("total 5000",)


def test_a_total_under_the_entry_cannot_be_banked_and_the_bust_is_pointed_out():
    tablet = at_ten_thousand(real_dice=True, entry=1000)
    tablet.tap("Other", "6", "00")
    assert tablet.control("Bank 600").off
    assert tablet.text("#note-1") == "You need 1 000 to get on the pad: 400 more."
    assert "main" in tablet.control("Bust").attributes["class"]


def test_tapping_in_the_dice_is_remembered():
    tablet = at_ten_thousand(real_dice=True)
    tablet.tap("Tap in the dice")
    assert tablet.reloaded().page.all("#faces")


@pytest.mark.parametrize("exact", [False, True])
def test_a_last_round_says_what_is_needed_and_warns_of_every_bank_that_cannot_win(exact):
    moves = "total 8500, total 10000"
    tablet = at_ten_thousand(moves + ", total 0", 4, True, last_round=True, exact=exact)
    tablet.tap("Score for Ada", "1 000")
    needed = "Exactly 1 500" if exact else "Last round: you need 1 550 to beat 10 000"
    assert tablet.text("#facts").startswith(needed)
    assert tablet.text("#note-1") == f"Not enough to win: you need {500 if exact else 550} more."


def test_a_finished_game_has_nothing_left_to_play_for():
    match = played("farkle", "total 5000", 1, target=5000)
    assert playing_for(match.rules, match.state, 0, 2) == ()
