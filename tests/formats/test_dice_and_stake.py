"""What a program can read off the table, and its seeded dice."""

from random import Random

import pytest

from terning import IllegalMove, Match

PIGGYBACK = {"piggyback": True, "entry": 0}


@pytest.mark.parametrize(
    ("game", "options", "moves", "dice", "stake"),
    [
        ("ten-thousand", {}, "", (), 0),
        ("ten-thousand", {}, "roll 6 1 1 1 3 5", (1, 1, 1, 3, 5, 6), 0),
        ("ten-thousand", {}, "roll 6 1 1 1 3 5, keep 1 1 1", (), 1000),
        ("ten-thousand", {}, "roll 6 1 1 1 3 5, keep 1 1 1, roll 5 2 3", (2, 3, 5), 1000),
        ("ten-thousand", {}, "roll 6 1 1 1 3 5, keep 1 1 1, roll 4 2 3", (), 0),
        ("ten-thousand", {}, "roll 6 1 1 1 3 5, keep 1 1 1, roll 5 2 3, end", (), 0),
        ("ten-thousand", PIGGYBACK, "roll 6 1 1 1 3 5, bank 1 1 1", (), 0),
        ("ten-thousand", PIGGYBACK, "roll 6 1 1 1 3 5, bank 1 1 1, inherit", (), 1000),
        ("farkle", {}, "roll 6 1 1 1 3 5, keep 1 1 1", (), 300),
        ("yatzy", {}, "roll 6 6 1 2 3, keep 6 6", (6, 6), 0),
        ("yatzy", {}, "roll 6 6 1 2 3, keep 6 6, roll 4 6 1", (1, 4, 6, 6, 6), 0),
        ("maxi-yatzy", {}, "final 6 6 1 2 3 4", (1, 2, 3, 4, 6, 6), 0),
        ("killer", {}, "roll 6 6 1 2 3", (1, 2, 3, 6, 6), 0),
        ("mexico", {}, "roll 5 2", (2, 5), 0),
        ("meyer", {}, "roll 5 2", (2, 5), 0),
        ("meyer", {}, "roll 5 2, claim 65", (), 0),
        ("free-pad", {}, "", (), 0),
    ],
)
def test_the_dice_and_the_stake(game, options, moves, dice, stake):
    match = Match(game, ["Ada", "Bo"], **options)
    for move in filter(None, moves.split(", ")):
        match.play(move)
    assert (match.dice, match.stake) == (dice, stake)


def test_a_seed_gives_the_same_dice_in_every_release():
    match, chance = Match("yatzy", ["Ada"]), Random(7)
    assert match.roll(chance) == (1, 1, 2, 4, 4)
    match.play("keep 4 4")
    assert match.roll(chance) == (1, 3, 4)
    assert match.moves == ("roll 1 1 2 4 4", "keep 4 4", "roll 1 3 4")


@pytest.mark.parametrize(("move", "reason"), [("roll 5 2", "No roll is due"), ("end", "is over")])
def test_a_roll_that_is_not_due_uses_up_no_chance(move, reason):
    match, chance = Match("mexico", ["Ada", "Bo"]), Random(1)
    match.play(move)
    with pytest.raises(IllegalMove, match=reason):
        match.roll(chance)
    assert (len(match.moves), chance.getstate()) == (1, Random(1).getstate())
