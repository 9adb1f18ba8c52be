import pytest

from terning.analysis.highlights import Feat, highlights, last_throw
from terning.games.registry import GAMES
from tests.analysis.computers import computer_game
from tests.playing import DICE_GAMES, as_entered, eventful, played


def told(match):
    return {each.feat: (each.figure, each.seats) for each in highlights(match)}


def totals(points, players=2, then=""):
    moves = ", ".join(f"total {each}" for each in points.split())
    return played("ten-thousand", f"{moves}, {then}", players, entry=0)


def test_a_comeback_with_a_run_of_busts_and_a_close_finish():
    assert told(totals("0 3000 0 3000 0 3000 5000 900 5000")) == {
        Feat.COMEBACK: (9000, (0,)),
        Feat.CLOSE_FINISH: (100, (0,)),
        Feat.BIGGEST_TURN: (5000, (0,)),
        Feat.BUSTS: (3, (0,)),
    }


def test_being_a_turn_behind_is_no_comeback():
    assert told(totals("3000 3100 3000 3100 100 100 0 3700")) == {
        Feat.BIGGEST_TURN: (3700, (1,)),
        Feat.LED_THROUGHOUT: (4, (1,)),
    }


def test_a_record_is_shared_and_a_level_round_changes_no_lead():
    found = told(totals("100 0 0 200 200 0 0 100 0 200", then="end"))
    assert found[Feat.BIGGEST_TURN] == (200, (0, 1))
    assert found[Feat.LEAD_CHANGES] == (3, ())


def test_nobody_comes_back_against_a_leaver():
    assert Feat.COMEBACK not in told(totals("500 100 9000 500 100 0", 3, "leave 2, end"))


def test_a_game_of_lives_tells_of_rounds():
    assert told(played("mexico", "lose 0, lose 0, lose 1, lose 1, lose 1")) == {
        Feat.COMEBACK: (2, (0,)),
        Feat.UNSCATHED: (3, (0,)),
        Feat.LOSSES: (3, (1,)),
    }


@pytest.mark.parametrize("game", DICE_GAMES)
def test_totals_alone_tell_the_same_story(game):
    match = computer_game(game, ["gentle", "ordinary", "gentle"])
    assert highlights(match) == highlights(as_entered(match)) != []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_stopped_at_once_has_nothing_to_tell(game):
    match = played(game, "end")
    assert (highlights(match), last_throw(match)) == ([], None)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", GAMES)
def test_the_last_throw_has_all_the_dice_of_the_game(game, seed):
    match = eventful(game, seed)
    assert all(each.figure > 0 for each in highlights(match))
    if throw := last_throw(match):
        assert sum(map(len, throw)) == match.rewound(0).to_roll


@pytest.mark.parametrize(
    ("game", "moves", "options", "throw"),
    [
        (
            "ten-thousand",
            "roll 1 2 3 4 5 6, keep 1 2 3 4 5 6, roll 1 2 2 3 4 6, keep 1, roll 2 4 4 4 6, "
            "bank 4 4 4",
            {"target": 2000},
            ((1,), (4, 4, 4), (2, 6)),
        ),
        (
            "ten-thousand",
            "total 2000, roll 1 5 2 3 4 4, keep 1 5, roll 2 3 4 6",
            {"target": 2000, "last_round": True},
            ((1, 5), (2, 3, 4, 6), ()),
        ),
        ("ten-thousand", "total 2000", {"target": 2000}, None),
        ("mexico", "roll 3 1, stand, roll 6 6, stand", {"lives": 1}, ((), (3, 1), ())),
        (
            "mexico",
            "roll 6 5, claim 65, challenge",
            {"lives": 1, "style": "bluff"},
            ((), (6, 5), ()),
        ),
        ("mexico", "roll 6 5, claim 21, concede", {"lives": 1, "style": "bluff"}, None),
    ],
)
def test_the_deciding_dice(game, moves, options, throw):
    match = played(game, moves, **options)
    assert match.winners
    assert last_throw(match) == throw
