"""What Mexico and Meyer share at the table: claims, lives and corrections."""

import pytest

from terning.session.correction import Correction
from tests.playing import played, refusal
from tests.ui.tablet import Tablet

pytestmark = pytest.mark.parametrize("game", ["mexico", "meyer"])


def bluff(game, moves="", players=3, lives=3):
    return played(game, moves, players, style="bluff", lives=lives)


def test_every_claim_takes_the_same_two_taps(game):
    for claim in bluff(game, "roll 5 4").legal_moves():
        tablet = Tablet.playing(bluff(game, "roll 5 4"))
        assert tablet.page.all("#action-0")[0].off
        named = {"21": game.title()} | ({"31": "Little Meyer"} if game == "meyer" else {})
        tablet.tap(named.get(claim[-2:], "-".join(claim[-2:])), "Claim ")
        assert tablet.saved.moves[-1] == claim


def test_two_lives_with_real_dice_are_one_round(game):
    match = bluff(game, "lose 1 double")
    assert (match.scores, match.seat, match.turn_counts()) == ((3, 1, 3), 1, [1, 1, 1])
    assert "whole number" in refusal(match, "lose 1 2")
    assert "whole number" in refusal(match, "lose double")


def test_a_round_is_corrected_to_two_lives_and_back(game):
    tablet = Tablet.playing(bluff(game, "lose 0, lose 2"), real_dice=True)
    tablet.tap(tablet.page.all(".entry")[0], "Two lives", "Bo")
    assert (tablet.saved.moves, tablet.saved.scores) == (("lose 1 double", "lose 2"), (3, 1, 2))
    tablet.tap(tablet.page.all(".entry")[1])
    assert tablet.text("#turn") == "Correct round 1 It was: Bo loses two lives."
    tablet.tap("Ada")
    assert tablet.saved.moves == ("lose 0", "lose 2")


@pytest.mark.parametrize("first", ["lose 1", "lose 1 double"])
def test_a_later_round_that_cost_two_lives_is_kept_as_one_round(game, first):
    """Its leader is out after the correction. Its loser may have had one life left."""
    match = bluff(game, f"{first}, lose 0 double, roll 1 2, claim 21, challenge")
    correction = Correction(match)
    correction.enter_anew(match.turns[0])
    correction.play(correction.new_turn, "lose 0")
    assert [misfit.kept for misfit in correction.misfits] == [True]
    mended = correction.result()
    assert (mended.moves[2:], mended.scores) == (("lose 1 double",), (0, 1, 3))


def test_the_tenth_player_has_the_key_0(game):
    tablet = Tablet.playing(bluff(game, players=10), real_dice=True)
    assert tablet.control("Jon").attributes["aria-keyshortcuts"] == "0"
