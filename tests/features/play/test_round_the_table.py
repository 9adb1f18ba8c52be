"""The felt faces whoever is to move, and each kind of move looks and sounds like itself."""

import pytest

from terning.ui.throwing import Shaking, is_flick
from tests.games.killer.test_view import WRITES
from tests.playing import played
from tests.ui.tablet import Tablet, at_ten_thousand


def facing(tablet):
    classes = tablet.page.all("#edge")[0].attributes["class"].split()
    return next(each for each in classes if each.startswith("at-"))


def test_the_felt_stays_put_unless_the_players_have_sides():
    assert facing(at_ten_thousand("total 100")) == "at-bottom"


def test_the_felt_turns_at_a_tap_and_never_by_a_timer():
    match = played("ten-thousand", "roll 1 2 3 4 6 6", 3, entry=0)
    match.notes.sides = ["left", "top", "right"]
    tablet = Tablet.playing(match, kinds=["person", "gentle", "person"])
    assert facing(tablet) == "at-left"
    tablet.tap("Bank")
    assert (tablet.saved.seat, facing(tablet)) == (1, "at-right")
    tablet.wait(60)
    assert (tablet.saved.seat, facing(tablet.reloaded())) == (2, "at-right")
    tablet.tap("Menu")
    assert tablet.page.all("#backdrop")[0].attributes["class"] == "at-right"


@pytest.mark.parametrize(
    ("game", "moves", "taps", "rolling", "effect"),
    [
        ("ten-thousand", "", ["Roll"], "2 2 3 3 4 6", "bust"),
        ("ten-thousand", "roll 2 2 3 3 4 4", ["Roll 6"], "1 2 3 4 6 6", "hot"),
        ("killer", f"{WRITES['sixes']}, roll 1 2 6 6 6", ["Write 18"], "", "closed"),
        ("yatzy", "roll 3 3 3 3 3", ["Write 50"], "", "yatzy"),
    ],
)
def test_a_move_of_note_has_its_own_look_and_sound_once(game, moves, taps, rolling, effect):
    tablet = Tablet.playing(played(game, moves))
    tablet.tap(*taps, rolling=rolling)
    assert tablet.sounds == [effect]
    assert tablet.page.all(f".is-{effect}")[0].all(".flourish")
    assert not tablet.reloaded().page.all(".flourish")


def test_a_flick_is_long_and_quick():
    assert [is_flick(90, 0.15), is_flick(8, 0.1), is_flick(90, 1.5)] == [True, False, False]


def test_a_shake_throws_once_and_a_bump_not_at_all():
    shaking = Shaking()
    assert not any(shaking.throws(25, frame / 60) for frame in range(4))
    for start in (10, 20):
        assert sum(shaking.throws(20, start + frame / 60) for frame in range(120)) == 1
