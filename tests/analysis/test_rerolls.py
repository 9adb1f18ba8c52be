from functools import cache
from itertools import product
from random import Random

import pytest

from terning.analysis.rerolls import rerolls
from terning.engine.dice import FACES, selections


def test_the_chance_of_five_alike_in_three_rolls():
    five = rerolls(5)
    alike = [float(len(set(hand)) == 1) for hand in five.hands]
    assert five.turn(alike, 3)[-1][-1] == pytest.approx(2783176 / 6**10)


def test_six_dice_kept_for_their_sum():
    six = rerolls(6)
    stages = six.turn([sum(hand) for hand in six.hands], 3)
    assert [stage[-1] for stage in stages] == pytest.approx([21, 25.5, 28])


@pytest.mark.parametrize("may_hold", [True, False])
def test_every_worth_matches_a_search_of_all_rolls(may_hold):
    three, chance = rerolls(3), Random(1)
    final = {hand: chance.uniform(-9, 9) for hand in three.hands}

    @cache
    def worth(dice, rerolls_left):
        if len(dice) < 3:
            rolls = list(product(FACES, repeat=3 - len(dice)))
            hands = [tuple(sorted(dice + roll)) for roll in rolls]
            return sum(worth(hand, rerolls_left) for hand in hands) / len(hands)
        holds = selections(dice)[:-1] if may_hold else [()]
        return max([final[dice], *(worth(h, rerolls_left - 1) for h in holds if rerolls_left)])

    for left, stage in enumerate(three.turn(list(final.values()), 3, may_hold=may_hold)):
        assert stage == pytest.approx([worth(hold, left) for hold in three.holds])
