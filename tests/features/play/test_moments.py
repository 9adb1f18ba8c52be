"""What is thrown, lifted and celebrated, and whose bust it is."""

import pytest

from tests.playing import played
from tests.ui.tablet import Tablet, at_ten_thousand


def test_only_the_apps_open_dice_fly():
    tablet = at_ten_thousand()
    tablet.tap("Roll", "Die 1,", "Roll 5", rolling="1 2 3 4 6 6 5 2 3 4 4")
    assert tablet.thrown == [(1, 2, 3, 4, 6, 6), (2, 3, 4, 4, 5)]
    real = Tablet.playing(played("killer"), real_dice=True)
    real.tap(*["Add a die showing 2"] * 5)
    cup = Tablet.playing(played("meyer"))
    cup.tap("Roll")
    assert (real.thrown, cup.thrown, cup.sounds) == ([], [], ["shake"])


def test_a_bust_stands_under_the_name_of_whoever_threw_it():
    tablet = at_ten_thousand("roll 1 1 1 2 3 4, keep 1 1 1")
    tablet.tap("Roll", rolling="2 3 4")
    assert tablet.page.all(".lost")[0].text == "1 000"
    for seen in (tablet, tablet.reloaded()):
        assert (seen.text("#turn"), seen.text("#stake")) == ("Ada's roll", "Bust!")
        assert seen.text("#action-0") == "Roll 6 dice, Bo"
    tablet.tap("Roll", rolling="1 2 3 4 6 6")
    assert tablet.text("#turn") == "Bo's turn"


@pytest.mark.parametrize(
    ("moves", "options", "effect", "words"),
    [
        ("total 0, total 500", {}, "lead", "Ada takes the lead!"),
        # She led after her last turn too, so it is no news.
        ("total 600, total 700", {}, "score", None),
        ("total 1500, total 0", {"target": 2000, "last_round": True}, "last", "Last round!"),
    ],
)
def test_a_new_leader_and_the_last_round_have_their_moments(moves, options, effect, words):
    tablet = at_ten_thousand(moves, real_dice=True, **options)
    tablet.tap("1 000", "Bank")
    assert (tablet.sounds, tablet.page.all(".won")[0].text) == ([effect], "+1 000")
    assert [each.all("b")[0].text for each in tablet.page.all(".flourish")] == [words] * bool(words)


def test_a_lift_shows_the_dice_the_claim_and_the_lives_that_go():
    tablet = Tablet.playing(played("meyer", "roll 6 2, claim 21"))
    tablet.tap("Challenge")
    assert (len(tablet.lifted), tablet.sounds) == (1, ["lift"])
    assert tablet.text("#uncovered") == "Die showing 6 Die showing 2 Ada said Meyer 2 1"
    assert (tablet.text("#spotlight"), len(tablet.page.all(".going"))) == ("Ada 4 lives", 2)
