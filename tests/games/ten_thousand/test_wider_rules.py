"""The rule sets in print, six 1s, and what the wider options take."""

import pytest

from terning import BadRules, advise
from terning.analysis.tournament import run
from terning.games.registry import open_game
from terning.session.correction import Correction
from tests.playing import played, told
from tests.ui.tablet import at_ten_thousand

WIKIPEDIA = {"many_alike": "2-4-8", "straight": 2000, "six_ones": 10000}
NORWEGIAN = {"three_pairs": 750, "four_and_pair_points": 1500, "many_alike": "2-3-4"}
PHONE_APP = {"straight": 1200, "three_pairs": 600, "many_alike": "2-4-10", "six_ones_win": True}
SIX_ONES = "roll 1 1 1 1 1 1"


@pytest.mark.parametrize(
    ("options", "roll", "taken", "points"),
    [
        (WIKIPEDIA, "3 3 3 3 3 2", "3 3 3 3 3", 1200),
        (WIKIPEDIA, "1 1 1 1 1 1", "", 10000),
        (NORWEGIAN, "2 2 3 3 4 4", "", 750),
        (NORWEGIAN, "3 3 3 3 4 4", "", 1500),
        (PHONE_APP, "4 4 4 4 4 4", "", 4000),
    ],
)
def test_the_rule_sets_in_print(options, roll, taken, points):
    match = played("ten-thousand", f"roll {roll}, bank {taken or roll}", entry=0, **options)
    assert match.scores == (points, 0)


def test_a_low_straight_and_a_five_are_hot_dice():
    match = played("ten-thousand", "roll 1 2 3 4 5 5, keep 1 2 3 4 5 5", low_straight=500)
    assert (match.state.stake, told(match), match.to_roll) == (550, ["keep", "hot-dice"], 6)


@pytest.mark.parametrize("before", ["total 9000", "total 10000"])
def test_six_ones_win_at_once_and_leave_the_scores(before):
    match = played("farkle", f"{before}, {SIX_ONES}", 3, six_ones_win=True)
    assert (match.winners, match.scores[1:]) == ((1,), (0, 0))
    assert Correction(match).result().winners == (1,)
    match.undo()
    assert (match.winners, match.to_roll) == ((), 6)


def test_without_that_rule_after_all_the_six_ones_are_there_to_be_scored():
    match = played("ten-thousand", SIX_ONES, six_ones_win=True)
    mended = Correction(match, open_game("ten-thousand", {})).result()
    assert "bank 1 1 1 1 1 1" in mended.legal_moves()


def test_the_page_tells_of_six_ones():
    tablet = at_ten_thousand("total 5000", six_ones_win=True)
    tablet.tap("Roll 6 dice", rolling="1 1 1 1 1 1")
    assert "Bo wins!" in tablet.text("#result")
    assert "Six 1s win the game outright." in tablet.text("#result")
    assert "Six 1s" in tablet.text("#pad")


def test_advice_uses_the_tables_own_scoring():
    best = advise(played("ten-thousand", "roll 2 3 4 5 6 6", high_straight=2000))[0]
    assert (best.move, best.exact) == ("bank 2 3 4 5 6", False)


@pytest.mark.parametrize(
    ("option", "value", "takes"),
    [
        ("straight", 1225, "0 to 5000 in steps of 50"),
        ("full_house", True, "0 to 5000 in steps of 50"),
        ("six_ones", 20050, "0 to 20000 in steps of 50"),
        ("piggyback", 1, "one of False, True"),
        *(("many_alike", bad, "three rising numbers") for bad in ("2-2-4", "1-2-3", "2-4-21", 248)),
    ],
)
def test_a_bad_value_is_refused_with_what_the_option_takes(option, value, takes):
    with pytest.raises(BadRules, match=f"“{option}” takes {takes}"):
        played("ten-thousand", **{option: value})


@pytest.mark.parametrize(
    ("options", "most"),
    [({}, 3000), ({"straight": 4000}, 8000), (PHONE_APP, 2400), ({"piggyback": True}, 5000)],
)
def test_what_total_is_asked_about_follows_the_scoring(options, most):
    for amount in (most, most + 50):
        tablet = at_ten_thousand("total 2000", real_dice=True, **options)
        tablet.fill("The turn's total", str(amount))
        tablet.tap("Bank")
        assert bool(tablet.page.all("#dialog")) == (amount > most)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "level", "games"),
    [
        (WIKIPEDIA, "ordinary", 400),
        (WIKIPEDIA, "best", 80),
        (NORWEGIAN, "ordinary", 200),
        (NORWEGIAN, "best", 80),
        (PHONE_APP, "ordinary", 200),
        (PHONE_APP, "best", 150),
        ({"piggyback": True}, "ordinary", 600),
        ({"piggyback": True}, "best", 100),
    ],
    ids=str,
)
def test_computers_beat_banking_at_350(options, level, games):
    game = open_game("ten-thousand", options)
    assert run(game, [level, "bank-at-350"], games)[0].wins.low > 0.5
