"""The page that is kept for the next start shows only what is saved, and nothing hidden."""

import pytest

from terning import Match
from terning.games.registry import GAMES
from tests.ui.tablet import Tablet


@pytest.mark.parametrize("game", GAMES)
def test_the_page_of_the_latest_move_is_kept(game):
    tablet = Tablet.playing(Match(game, ["Ada", "Bo"]))
    opening = tablet.kept_page.html
    assert opening == tablet.html
    tablet.app.tap(tablet.page.all("#action-0")[0].attributes["data-do"])
    assert (tablet.kept_page.game_id, tablet.kept_page.html) == ("game", tablet.html)
    assert tablet.html != opening


def test_neither_a_dialog_nor_a_look_under_the_cup_is_kept():
    match = Match("mexico", ["Ada", "Bo"], style="bluff")
    match.play("roll 6 4")
    tablet = Tablet.playing(match)
    covered = tablet.html
    (cup,) = (each for each in tablet.page if "data-hold" in each.attributes)
    tablet.app.hold(cup.attributes["data-hold"])
    assert tablet.html != covered == tablet.kept_page.html
    assert not tablet.app.screen.can_be_kept()
    tablet.app.release()

    tablet.app.open("#/game/game?show=players")
    assert tablet.page.all("#dialog") and tablet.kept_page.html is None


def test_a_move_that_could_not_be_saved_is_not_kept():
    tablet = Tablet.playing(Match("yatzy", ["Ada", "Bo"]))
    tablet.storage.room = 0
    tablet.tap(tablet.page.all("#action-0")[0])
    assert tablet.kept_page.html is None
