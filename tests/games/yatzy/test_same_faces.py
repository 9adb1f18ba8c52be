"""The house rule that lets the groups of a box share a face."""

from itertools import combinations_with_replacement, permutations

import pytest

from terning import advise
from terning.games.registry import open_game
from tests.playing import played, refusal

GROUPS = {
    "two-pairs": (2, 2),
    "full-house": (3, 2),
    "three-pairs": (2, 2, 2),
    "villa": (3, 3),
    "tower": (4, 2),
}


def best_by_trying_every_order(sizes, dice):
    def points(order):
        starts = [sum(sizes[:place]) for place in range(len(sizes))]
        fits = all(len(set(order[at : at + n])) == 1 for at, n in zip(starts, sizes, strict=True))
        return fits * sum(order[: sum(sizes)])

    return max(map(points, set(permutations(dice))))


@pytest.mark.parametrize("game", ["yatzy", pytest.param("maxi-yatzy", marks=pytest.mark.slow)])
def test_every_hand_in_every_box_of_groups(game):
    pad = open_game(game, {"same_faces": True}).pad
    hands = list(combinations_with_replacement(range(1, 7), pad.dice))
    for name in GROUPS.keys() & set(pad.boxes):
        box = pad.boxes.index(name)
        expected = [best_by_trying_every_order(GROUPS[name], dice) for dice in hands]
        assert [pad.points(box, dice) for dice in hands] == expected
        assert pad.amounts(box) == tuple(sorted(set(expected)))


def test_real_dice_and_the_advice_follow_the_rule():
    assert played("yatzy", "enter full-house 30", same_faces=True).scores == (30, 0)
    assert "No dice give 30" in refusal(played("yatzy"), "enter full-house 30")

    def two_pairs(**options):
        advice = advise(played("yatzy", "final 6 6 6 6 1", **options))
        return next(each for each in advice if each.move == "write two-pairs")

    usual, shared = two_pairs(), two_pairs(same_faces=True)
    assert shared.value - usual.value == pytest.approx(24)
    assert (usual.exact, shared.exact) == (True, False)
