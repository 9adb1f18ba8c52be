from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from terning import BadRules, IllegalMove, Match
from terning.games.yatzy.scoring import MAXI, YATZY
from tests.playing import played, refusal

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
SHAPES = {
    "one-pair": [2],
    "two-pairs": [2, 2],
    "three-pairs": [2, 2, 2],
    "three-alike": [3],
    "four-alike": [4],
    "five-alike": [5],
    "full-house": [2, 3],
    "villa": [3, 3],
    "tower": [2, 4],
}
STRAIGHTS = {
    "small-straight": ((1, 2, 3, 4, 5), 15),
    "large-straight": ((2, 3, 4, 5, 6), 20),
    "full-straight": ((1, 2, 3, 4, 5, 6), 21),
}


def brute_force(box, dice):
    """The best of every subset of the dice that is exactly what the box asks for."""
    subsets = [pick for size in range(len(dice) + 1) for pick in combinations(dice, size)]
    if box in UPPER:
        return max(sum(pick) for pick in subsets if set(pick) <= {UPPER.index(box) + 1})
    if box in SHAPES:
        fitting = [pick for pick in subsets if sorted(Counter(pick).values()) == SHAPES[box]]
        return max(map(sum, fitting), default=0)
    if box in STRAIGHTS:
        return STRAIGHTS[box][1] if STRAIGHTS[box][0] in subsets else 0
    if box == "yatzy":
        return {5: 50, 6: 100}[len(dice)] if len(set(dice)) == 1 else 0
    return sum(dice)


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def write(match, dice, box):
    return play(match, "final " + " ".join(dice), f"write {box}")


def refused(match, move, reason):
    before = match.moves, match.state
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)
    assert (match.moves, match.state) == before


@pytest.mark.parametrize(("pad", "boxes"), [(YATZY, 15), (MAXI, 20)])
def test_every_box_agrees_with_brute_force(pad, boxes):
    assert len(pad.boxes) == boxes
    for dice in combinations_with_replacement(range(1, 7), pad.dice):
        for box, name in enumerate(pad.boxes):
            assert pad.points(box, dice) == brute_force(name, dice), (name, dice)


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("44426", "three-alike", 12),
        ("33333", "four-alike", 12),
        ("22333", "two-pairs", 10),
        ("12334", "small-straight", 0),
        ("44444", "full-house", 0),
        ("22134", "two-pairs", 0),
        ("44441", "two-pairs", 0),
        ("11111", "yatzy", 50),
        ("555666", "full-house", 28),
        ("222266", "full-house", 18),
        ("222266", "three-pairs", 0),
        ("222266", "tower", 20),
        ("666666", "villa", 0),
        ("123456", "small-straight", 15),
        ("114466", "two-pairs", 20),
        ("111111", "yatzy", 100),
    ],
)
def test_cases_that_are_easy_to_get_wrong(dice, box, points):
    match = Match("yatzy" if len(dice) == 5 else "maxi-yatzy", ["Ada"])
    assert write(match, dice, box).scores == (points,)
    assert match.turns[0].ending.value == ("write" if points else "bust")


def test_a_turn_has_three_rolls_and_held_dice_may_be_let_go():
    match = Match("yatzy", ["Ada", "Bo"])
    refused(match, "write chance", "Roll the dice first")
    play(match, "roll 6 1 2 6 3", "keep 6 6")
    assert (match.to_roll, match.legal_moves()) == (3, [])
    play(match, "roll 2 3 4", "keep 2 3 4 6", "roll 5")
    assert match.legal_moves() == [f"write {name}" for name in YATZY.boxes]
    refused(match, "keep 6", "No rolls are left")
    match.play("write large-straight")
    assert (match.scores, match.seat, match.to_roll) == ((20, 0), 1, 5)


def test_a_box_must_be_on_the_pad_and_empty():
    match = play(write(Match("yatzy", ["Ada"]), "23456", "ones"), "final 1 1 1 1 1")
    refused(match, "write ones", "Ones is already filled")
    refused(match, "write villa", "no box called “villa”")
    refused(match, "write twos threes", "no box called")
    refused(match, "write", "which box")
    refused(match, "keep 1", "No rolls are left")
    refused(match, "final 1 1 1 1 1", "start of a turn")


def test_the_bonus_counts_once_from_the_moment_it_is_earned():
    match = write(write(Match("yatzy", ["Ada"]), "66666", "sixes"), "55555", "fives")
    write(match, "33124", "threes")
    assert write(match, "12345", "ones").scores == (62,)
    assert write(match, "12345", "twos").scores == (114,)
    assert [event.kind.value for event in match.steps[-1].events] == ["turn", "entry", "bonus"]
    assert write(match, "12345", "fours").scores == (118,)
    assert sum(turn.points for turn in match.turns) == 118


@pytest.mark.parametrize(
    ("options", "at_75", "at_84"),
    [
        ({}, 0, 75),
        ({"bonus": 100}, 0, 100),
        ({"bonus": 50}, 0, 50),
        ({"bonus": 50, "bonus_at": 75}, 50, 50),
    ],
)
def test_the_bonuses_of_the_maxi_pads(options, at_75, at_84):
    match = write(Match("maxi-yatzy", ["Ada"], **options), "666666", "sixes")
    write(write(match, "555555", "fives"), "333111", "threes")
    assert match.scores == (75 + at_75,)
    write(write(match, "441111", "fours"), "122222", "ones")
    assert match.scores == (84 + at_84,)


def test_forced_order_goes_from_the_top():
    match = play(Match("yatzy", ["Ada"], order="forced"), "final 6 6 6 6 6")
    assert match.legal_moves() == ["write ones"]
    refused(match, "write yatzy", "Ones is next")
    assert play(match, "write ones", "final 1 2 3 4 5").legal_moves() == ["write twos"]


@pytest.mark.parametrize(
    ("game", "options", "bonus_at"),
    [
        ("yatzy", {}, 63),
        ("yatzy", {"order": "forced"}, 42),
        ("yatzy", {"order": "forced", "bonus_at": 63}, 63),
        ("maxi-yatzy", {"order": "forced"}, 84),
    ],
)
def test_only_forced_yatzy_lowers_the_bonus_line(game, options, bonus_at):
    assert Match(game, ["Ada"], **options).options["bonus_at"] == bonus_at


@pytest.mark.parametrize("options", [{"saved_rolls": True}, {"bonus": -5}, {"order": "any"}])
def test_bad_options_are_named(options):
    with pytest.raises(BadRules, match=next(iter(options))):
        Match("yatzy", ["Ada"], **options)


def rolls_on_offer(match):
    """Roll until refused, and count."""
    match.play("roll 1 2 3 4 5 6")
    count = 1
    while "keep" in match.legal_moves():
        play(match, "keep", "roll 1 2 3 4 5 6")
        count += 1
    return count


@pytest.mark.parametrize(("saved_rolls", "rolls"), [(False, 3), (True, 6)])
def test_unused_rolls_carry_over_only_if_agreed(saved_rolls, rolls):
    match = Match("maxi-yatzy", ["Ada", "Bo"], saved_rolls=saved_rolls)
    play(match, "roll 1 2 3 4 5 6", "write ones")
    assert rolls_on_offer(match) == 3
    play(match, "write ones", "roll 1 2 3 4 5 6", "keep 2", "roll 1 2 3 4 5", "write twos")
    write(match, "123456", "twos")
    assert rolls_on_offer(match) == rolls
    write(play(match, "write threes"), "123456", "threes")
    assert rolls_on_offer(match) == 3


def test_final_neither_saves_nor_spends_a_roll():
    match = Match("maxi-yatzy", ["Ada"], saved_rolls=True)
    play(match, "roll 1 2 3 4 5 6", "write ones", "final 1 2 3 4 5 6")
    refused(match, "keep", "No rolls are left")
    assert rolls_on_offer(play(match, "write twos")) == 5


@pytest.mark.parametrize(("players", "winners"), [(["Ada"], (0,)), (["Ada", "Bo"], (0, 1))])
def test_the_game_ends_with_the_last_box_and_equal_totals_share(players, winners):
    match = Match("yatzy", players)
    for box in YATZY.boxes:
        for _ in players:
            assert not match.winners
            write(match, "22333", box)
    assert match.winners == winners
    assert set(match.scores) == {4 + 9 + 6 + 10 + 9 + 13 + 13}


def test_a_leaver_does_not_disturb_the_turn_of_another():
    match = write(Match("yatzy", ["Ada", "Bo", "Cai", "Dag"]), "66666", "yatzy")
    play(match, "roll 1 2 3 4 5", "leave 0")
    assert (match.seat, match.to_roll) == (1, 0)
    assert (play(match, "leave 1").seat, match.to_roll) == (2, 5)
    assert play(match, "leave 2").winners == (3,)


def test_the_game_ends_if_the_last_box_was_the_leavers():
    match = Match("yatzy", ["Ada", "Bo", "Cai"])
    for box in YATZY.boxes:
        write(write(match, "12346", box), "22333", box)
        if box != "yatzy":
            write(match, "66666", box)
    assert play(match, "leave 2").winners == (1,)


def test_a_solo_player_may_end_but_not_leave_and_nobody_joins():
    match = Match("yatzy", ["Ada"])
    refused(match, "leave 0", "only player")
    refused(match, "join Bo", "Nobody can join")
    assert play(match, "end").winners == (0,)


@pytest.mark.parametrize("game", ["yatzy", "maxi-yatzy"])
def test_a_box_can_be_entered_with_just_the_scores_that_some_dice_give(game):
    pad = played(game).rules.pad
    hands = list(combinations_with_replacement(range(1, 7), pad.dice))
    for box, name in enumerate(pad.boxes):
        possible = {0, *(pad.points(box, hand) for hand in hands)}
        for points in range(102):
            match, move = played(game), f"enter {name} {points}"
            if points in possible:
                assert play(match, move).scores == (points, 0)
            else:
                assert "No dice give" in refusal(match, move)


def test_entering_earns_the_bonus_saves_no_roll_and_needs_a_fresh_turn():
    match = played("maxi-yatzy", "enter sixes 36, enter fives 30", 1, saved_rolls=True)
    assert (play(match, "enter fours 20").scores, match.state.saved) == ((161,), (0,))
    assert "already filled" in refusal(match, "enter fours 4")
    assert "start of a turn" in refusal(play(match, "roll 1 2 3 4 5 6"), "enter ones 1")
