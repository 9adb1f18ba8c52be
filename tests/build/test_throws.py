"""The simulated throws."""

import json
import re
from itertools import combinations
from math import dist

import pytest

from terning.build import throws


@pytest.fixture(scope="module")
def every():
    return json.loads(throws.as_json())


def place(track, frame):
    return tuple(map(float, re.findall(r"[-\d.]+", track["place"]["translate"][frame])))


def test_there_are_throws_of_one_to_ten_dice_and_no_two_are_alike(every):
    assert [{len(throw["dice"]) for throw in each} for each in every] == [
        {n + 1} for n in range(10)
    ]
    assert len({str(throw) for each in every for throw in each}) == sum(map(len, every))


def test_the_dice_come_from_the_hand_and_rest_apart_in_the_tray_with_the_front_face_up(every):
    for throw in (throw for each in every for throw in each):
        assert throw["thuds"]
        for track in throw["dice"]:
            x, y = place(track, -1)
            assert place(track, 0)[1] > throws.REACH[1] > abs(y)
            assert abs(x) < throws.REACH[0]
            assert dist(place(track, -2), (x, y)) < 0.1
            at_rest = r"translateZ\(0\.5em\) rotate3d\(-?0,-?0,-?99,\d+deg\)"
            assert re.fullmatch(at_rest, track["turn"]["transform"][-1])
        assert all(
            dist(place(a, -1), place(b, -1)) > 1.2 for a, b in combinations(throw["dice"], 2)
        )
