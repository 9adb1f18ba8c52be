"""Quicker than a pencil: no needless tap, no bad move pushed, and no long wait for a computer."""

from statistics import mean

import pytest

from tests.playing import DICE_GAMES, played
from tests.ui.tablet import END_IT, Tablet, at_ten_thousand


def highlighted(tablet):
    return [each.name for each in tablet.page.all("#controls")[0].all(".main")]


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("killer", "roll 1 2 4 5 6", ["Roll 5 dice"]),
        ("killer", "roll 1 1 3 3 6", []),
        ("killer", "roll 1 2 4 5 6, keep, roll 1 1 3 3 6", ["Write 8"]),
        ("ten-thousand", "total 1000, total 0, roll 2 3 4 5 6 6", []),
        ("ten-thousand", "roll 2 3 4 5 6 6", ["Roll 5 dice"]),
        ("ten-thousand", "total 9950, total 0, roll 2 3 4 5 6 6", ["Bank 50"]),
    ],
)
def test_a_button_is_highlighted_only_where_it_is_plainly_right(game, moves, expected):
    assert highlighted(Tablet.playing(played(game, moves))) == expected


def test_the_stake_is_what_bank_would_take():
    tablet = at_ten_thousand("roll 1 1 1 2 3 4")
    assert (tablet.text("#stake"), tablet.text("#action-1")) == ("At stake 1 000", "Bank 1 000")


def test_the_only_dice_that_score_need_no_tap():
    tablet = at_ten_thousand("roll 2 3 4 5 6 6")
    tablet.tap("Roll 5 dice")
    assert tablet.saved.moves[1] == "keep 5"


def test_the_only_move_makes_itself_once_it_has_been_seen_but_not_after_an_undo():
    tablet = Tablet.playing(played("mexico", "roll 6 5, stand, roll 4 2"))
    tablet.wait(1.5)
    assert len(tablet.saved.moves) == 3
    tablet.wait(1)
    assert tablet.saved.moves[3] == "stand"
    tablet.wait(1)
    tablet.tap("Undo")
    tablet.wait(60)
    assert len(tablet.saved.moves) == 3


def test_the_only_claim_waits_for_its_player():
    match = played("mexico", "roll 4 5, claim 66, accept, roll 3 1", style="bluff")
    tablet = Tablet.playing(match)
    tablet.wait(60)
    assert len(tablet.saved.moves) == 4


def test_the_true_claim_is_marked_only_while_the_cup_is_held():
    tablet = Tablet.playing(played("mexico", "roll 4 5", style="bluff"))
    tablet.app.hold("peek")
    assert [each.name for each in tablet.page.all(".true")] == ["5-4"]
    tablet.app.release()
    assert not tablet.page.all(".true")


def test_a_round_that_costs_two_lives_is_two_taps():
    tablet = Tablet.playing(played("mexico", style="bluff"), real_dice=True)
    tablet.tap("Two lives", "Bo")
    assert tablet.saved.scores == (3, 1)


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_computers_turn_takes_about_three_seconds_at_most(game):
    tablet, times = Tablet.playing(played(game), kinds=["ordinary"] * 2), []
    match = tablet.app.screen.session.match
    while len(times) < 20 and not match.winners:
        seat, began = match.seat, tablet.clock
        while match.seat == seat and not match.winners:
            tablet.wait(0.05)
        times.append(tablet.clock - began)
    assert 1 < mean(times) < 3.5


def test_from_a_cold_start_to_the_first_roll_and_the_first_written_score():
    rolling, scoring = Tablet(), Tablet()
    rolling.tap("10 000", "Start", "Roll")
    scoring.tap("Keep score", "10 000", "Start", "1 050", "Bank")
    assert (rolling.saved.moves[0][:4], scoring.saved.moves) == ("roll", ("total 1050",))
    for family, taps in ((rolling, ["Roll"]), (scoring, ["1 050", "Bank"])):
        family.tap(*END_IT, "Home")
        later = family.reloaded()
        later.chance.seed(2)
        later.tap("Play 10 000 again", *taps)
        assert len(later.saved.moves) == 1


def test_keeping_score_leaves_the_other_doors_dice_as_they_were():
    tablet = Tablet()
    tablet.tap("Keep score", "Yatzy", "Start")
    assert tablet.saved.notes.real_dice
    tablet.tap("Home", "Yatzy", "Start")
    assert not tablet.saved.notes.real_dice
