"""The cup for tables that say their claims aloud."""

import pytest

from terning.analysis.review import reviewed
from tests.playing import play, played, refusal
from tests.ui.tablet import Tablet

both = pytest.mark.parametrize("game", ["mexico", "meyer"])
LIFTED = "roll 5 4, hand, challenge"


def bare(game, moves="", players=3, **options):
    return played(game, moves, players, style="cup", lives=3, **options)


@both
@pytest.mark.parametrize(
    ("verdict", "scores", "leader"),
    [
        ("true", (3, 2, 3), 1),
        ("false", (2, 3, 3), 0),
        ("true double", (3, 1, 3), 1),
        ("false double", (1, 3, 3), 0),
    ],
)
def test_the_table_says_who_loses(game, verdict, scores, leader):
    match = bare(game, f"{LIFTED}, {verdict}")
    assert (match.scores, match.seat) == (scores, leader)


@both
def test_the_dice_are_for_the_roller_until_the_cup_is_lifted(game):
    match, sees = bare(game), []
    for move in LIFTED.split(", "):
        match.play(move)
        sees.append([s for s in (0, 1, 2, None) if match.rules.seen_by(match.state, s).dice])
    assert sees == [[0], [0], [0, 1, 2, None]]


@both
@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("roll 5 4", "claim 54", "not a move"),
        ("roll 5 4, hand", "true", "until the cup is lifted"),
        (LIFTED, "accept", "Say who loses"),
        (LIFTED, "true 2", "Nothing may follow"),
    ],
)
def test_refusals(game, moves, move, reason):
    assert reason in refusal(bare(game, moves), move)


def test_each_game_keeps_its_own_answers():
    assert bare("mexico", "roll 5 4, hand, concede").scores == (3, 2, 3)
    match = bare("meyer", "roll 5 4, hand, accept, roll 3 2, blind, roll 1 1", pass_unseen=True)
    assert match.legal_moves() == ["accept", "challenge", "pass"]
    assert play(match, "pass, challenge, false").scores == (3, 3, 2)


@both
@pytest.mark.parametrize(("leaver", "restarts"), [(0, True), (1, True), (2, False)])
def test_a_lifted_cup_is_void_if_either_party_leaves(game, leaver, restarts):
    match = bare(game, f"{LIFTED}, leave {leaver}")
    assert match.rules.between_turns(match.state) == restarts


@both
def test_a_round_by_taps_survives_a_reload_at_every_step(game):
    tablet, shown = Tablet.playing(bare(game)), []
    for name in ("Roll under the cup", "Hand the cup on", "Accept and roll", "Hand the cup on"):
        tablet.tap(name, rolling="6 5")
        tablet = tablet.reloaded()
        assert not tablet.page.all(".die")
        tablet.app.hold("peek")
        shown.append(len(tablet.page.all(".die")))
        tablet.app.release()
    assert shown == [2, 0, 2, 0]
    tablet.tap("Challenge")
    tablet = tablet.reloaded()
    assert tablet.text("#dice") == "Die showing 6 Die showing 5"
    tablet.tap("Two lives")
    assert tablet.text(".note") == "Bo loses two lives. Cai loses two lives."
    tablet.tap("The dice are too low")
    assert tablet.saved.scores == (3, 1, 3)


@both
def test_there_is_no_coach_and_nothing_to_judge(game):
    match = played(game, LIFTED, style="cup", lives=1)
    tablet = Tablet.playing(match)
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    assert "Hint" not in tablet.text("#bar")
    tablet.tap("The claim was good")
    review = reviewed(tablet.saved)
    assert (tablet.saved.winners, review.judged, review.typed) == ((0,), {}, [3])


@both
def test_set_up_refuses_a_computer(game):
    tablet = Tablet(f"#/new/{game}?style=cup")
    tablet.app.enter("kind 1", "best")
    tablet.tap("Start")
    assert "A computer cannot hear" in tablet.text(".problem")
    tablet.app.enter("kind 1", "person")
    tablet.tap("Start")
    assert tablet.saved.options["style"] == "cup"


@both
def test_a_game_with_a_computer_cannot_change_to_a_bare_cup(game):
    tablet = Tablet.playing(played(game), kinds=["person", "best"])
    tablet.tap("Menu", "More", "Change house rules")
    tablet.fill("Way of playing", "cup")
    assert "A computer cannot hear" in tablet.text(".problem")
    assert tablet.control("Continue").off
