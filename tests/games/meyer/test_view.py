from random import Random

import pytest

from terning import advise
from terning.games.meyer.rules import RANKING
from terning.games.registry import view_for
from terning.ui.table.view import Scene
from terning.ui.tags import render
from tests.playing import played, random_play
from tests.ui.tablet import Tablet

ACCEPTED = "roll 6 6, claim 66, accept, roll 4 2"


def table(moves="", players=3, *, kinds=(), languages=("en",), **options):
    match = played("meyer", moves, players, **options)
    return Tablet.playing(match, kinds=kinds, languages=languages)


def test_a_round_with_a_blind_roll():
    tablet = table()
    tablet.tap("Roll under the cup", rolling="6 6")
    assert tablet.control("That or higher").off
    tablet.tap("6-6", "Claim double 6", "Accept and roll", "That or higher", rolling="4 2 3 1")
    assert tablet.reloaded().text("#calls") == "Ada double 6 Bo double 6 unseen"
    tablet.tap("Challenge")
    assert tablet.announced[-2:] == [
        "Bo rolls again without looking. Bo says “that or higher”. Cai's turn",
        "Cai challenges the claim. The cup hid Little Meyer. "
        "The claim was good, so Cai loses a life.",
    ]


def test_the_words_are_a_danes():
    tablet = table(ACCEPTED, languages=["da"])
    tablet.tap("Det eller derover", rolling="3 1")
    assert tablet.text("#calls") == "Ada par 6 Bo par 6 uset"
    tablet.tap("Løft bægeret")
    assert "Under bægeret lå Lillemeyer." in tablet.text("#caption")


def test_a_blind_roll_that_falls_short_is_not_called_a_bluff():
    tablet = table(f"{ACCEPTED}, blind, roll 5 5, challenge")
    assert tablet.text("#caption").endswith("That is too low, so Bo loses a life.")


def test_the_cup_is_passed_on_unseen():
    tablet = table("roll 5 4, claim 54", pass_unseen=True)
    tablet.tap("Pass it on unseen", "6-1", "Back")
    assert tablet.text("#action-0") == "Accept and roll"
    tablet.tap("Pass it on unseen")
    tablet.app.hold("peek")
    assert "disabled" in tablet.control("5-4").attributes
    assert (tablet.page.all(".true"), tablet.control("Pick a claim").off) == ([], True)
    tablet.tap("Meyer", "Pass it on as Meyer")
    assert tablet.announced[-1] == "Bo passes the cup on unseen as Meyer. Cai's turn"
    assert tablet.control("Pass it on unseen").off
    tablet.tap("Challenge")
    assert tablet.saved.scores == (6, 4, 6)


def test_undo_after_a_blind_roll_shows_nobody_the_roll_before_it():
    tablet = table(f"{ACCEPTED}, blind, roll 1 1")
    tablet.tap("Undo", "Take it back")
    assert tablet.saved.moves == ("roll 6 6", "claim 66")


def test_advice_to_roll_blind_stays_under_the_cup():
    tablet = table(ACCEPTED, 2)
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    tablet.tap("Hint")
    assert not tablet.page.all(".advice")
    tablet.app.hold("peek")
    assert tablet.page.all(".advice")[0].text.startswith("That or higher about")
    tablet.app.release()
    tablet.tap("That or higher", rolling="1 1")
    assert tablet.saved.moves[-2:] == ("blind", "roll 1 1")


@pytest.mark.parametrize("seed", range(4))
def test_every_position_can_be_drawn_and_explained(seed):
    match = played("meyer", "", 2 + seed, lives=3, pass_unseen=bool(seed % 2))
    view = view_for(match.rules)
    for _ in random_play(match, Random(seed)):
        scene = Scene(match, onlooker=match.seat, live=True)
        assert "data-do" in render([view.tray(scene), view.actions(scene), view.sheet(scene)])
        assert "data-" not in render(view.tray(Scene(match)))
        advice = advise(match)
        assert all(view.why(scene, [each]).endswith(".") for each in advice)
        assert len({view.move_words(scene, each.move) for each in advice}) == len(advice)


def test_the_rules_page_pictures_every_throw_and_follows_the_options():
    plain, other = Tablet("#/rules/meyer"), Tablet("#/rules/meyer?style=cup&pass_unseen=true")
    pictures = [each.text for group in plain.page.all(".throws") for each in group.all(".pictured")]
    assert pictures == [f"{high} {low}" for high, low in reversed(RANKING.throws)]
    for words in ("unrolled and unseen", "With a bare cup"):
        assert (words in plain.text(), words in other.text()) == (False, True)
