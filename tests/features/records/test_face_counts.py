from fractions import Fraction
from math import comb

import pytest

from terning.features.records.face_counts import face_counts, normal_range


def test_faces_are_added_up():
    assert face_counts([]) == [0] * 6
    assert face_counts([(1, 2, 3, 4, 5, 6), (1, 0, 0, 0, 0, 1)]) == [2, 2, 3, 4, 5, 7]


@pytest.mark.parametrize("thrown", [0, 1, 6, 60, 600])
def test_the_normal_range_is_the_narrowest_that_leaves_out_one_in_240_on_each_side(thrown):
    chances = [Fraction(comb(thrown, n) * 5 ** (thrown - n), 6**thrown) for n in range(thrown + 1)]
    low, high = normal_range(thrown)
    assert sum(chances[:low]) <= Fraction(1, 240) < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= Fraction(1, 240) < sum(chances[high:])
