"""Scoring in 10 000, against a brute force that shares no code with the rules."""

from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from random import Random

import pytest

from terning.games.registry import open_game
from terning.games.ten_thousand.scoring import best_split, bust_chance, scoring_selections, worth
from tests.playing import played, random_options

FACES = range(1, 7)
DEFAULTS = open_game("ten-thousand", {})


def price_list(options):
    """Every combination with its points, written out one by one."""
    prices = [((1,), 100), ((5,), 50), ((1, 2, 3, 4, 5, 6), options["straight"])]
    prices += [((1, 2, 3, 4, 5), options["low_straight"])]
    prices += [((2, 3, 4, 5, 6), options["high_straight"])]
    for face in FACES:
        triple = options["three_ones"] if face == 1 else face * 100
        more = {"flat": [1000, 2000, 3000], "none": [0, 0, 0]}.get(options["many_alike"])
        more = more or [triple * int(times) for times in options["many_alike"].split("-")]
        if face == 1 and options["six_ones"]:
            more[2] = options["six_ones"]
        prices += [((face,) * size, points) for size, points in enumerate([triple, *more], 3)]
        prices.append(((face,) * 6, options["three_pairs"] * options["six_as_pairs"]))
    prices += [(faces * 2, options["three_pairs"]) for faces in combinations(FACES, 3)]
    as_pairs = options["three_pairs"] * options["four_and_pair"]
    for a, b in permutations(FACES, 2):
        prices.append(((a, b) * 3, options["two_triples"]))
        prices.append(((a, a, a, b, b), options["full_house"]))
        prices.append(((a, a, a, a, b, b), options["four_and_pair_points"] or as_pairs))
    return [(dice, points) for dice, points in prices if points]


def brute_force(options):
    """A function from a roll to its scoring selections, by piling up combinations."""
    best, prices = {(): 0}, price_list(options)
    for size in range(6):
        for pile in [pile for pile in best if len(pile) == size]:
            for dice, points in prices:
                if len(larger := tuple(sorted(pile + dice))) <= 6:
                    best[larger] = max(best.get(larger, 0), best[pile] + points)

    @cache
    def choices(roll):
        picks = (pick for size in range(1, 7) for pick in combinations(roll, size))
        return {pick: best[pick] for pick in picks if pick in best}

    return lambda roll: choices(tuple(sorted(roll)))


def test_every_roll_of_six_dice_offers_the_right_selections_or_busts():
    choices = brute_force(DEFAULTS.options)
    start, busts = DEFAULTS.start(2), 0
    for roll in product(FACES, repeat=6):
        _, after, _ = DEFAULTS.apply(start, "roll " + " ".join(map(str, roll)))
        assert dict(scoring_selections(DEFAULTS.scoring, after.dice)) == choices(roll)
        assert after.status.seat == (0 if choices(roll) else 1)
        busts += after.status.seat
    assert busts == 1080


@pytest.mark.parametrize("seed", range(20))
def test_scoring_and_bust_chances_under_random_house_rules(seed):
    game = open_game("ten-thousand", random_options("ten-thousand", Random(seed)))
    choices = brute_force(game.options)
    for count in FACES:
        for roll in combinations_with_replacement(FACES, count):
            assert dict(scoring_selections(game.scoring, roll)) == choices(roll)
        # A 1 or a 5 always scores.
        busts = sum(not choices(roll) for roll in product((2, 3, 4, 6), repeat=count))
        assert bust_chance(game.scoring, count) == (busts, 6**count)


@pytest.mark.parametrize(
    ("count", "busts"), [(1, 4), (2, 16), (3, 60), (4, 204), (5, 600), (6, 1080)]
)
def test_bust_counts(count, busts):
    rolls = (tuple(sorted(roll)) for roll in product(FACES, repeat=count))
    assert sum(not scoring_selections(DEFAULTS.scoring, roll) for roll in rolls) == busts
    assert bust_chance(DEFAULTS.scoring, count) == (busts, 6**count)


def points(game, dice, **options):
    return worth(best_split(open_game(game, options).scoring, tuple(map(int, dice))))


@pytest.mark.parametrize(
    ("dice", "options", "expected"),
    [
        ("1", {}, 100),
        ("55", {}, 100),
        ("111", {}, 1000),
        ("666", {}, 600),
        ("2222", {}, 400),
        ("22222", {}, 600),
        ("222222", {}, 1000),
        ("111111", {}, 5000),
        ("222333", {}, 500),
        ("113355", {}, 1500),
        ("123456", {}, 1500),
        ("333344", {}, 0),
        ("333344", {"four_and_pair": True}, 1500),
        ("333344", {"four_and_pair": True, "three_pairs": 0}, 0),
        ("111155", {"four_and_pair": True}, 2100),
        ("222222", {"four_and_pair": True, "two_triples": 2500}, 1000),
        ("123456", {"straight": 0}, 0),
        ("123456", {"straight": 2500}, 2500),
        ("223366", {"three_pairs": 750}, 750),
        ("222333", {"two_triples": 2500}, 2500),
        ("111", {"three_ones": 300}, 300),
        ("1111", {"three_ones": 300}, 600),
        ("444444", {"many_alike": "2-3-4"}, 1600),
        ("44444", {"many_alike": "2-4-8"}, 1600),
        ("444444", {"many_alike": "2-4-8"}, 3200),
        ("22222", {"many_alike": "flat"}, 2000),
        ("1111", {"many_alike": "flat"}, 1100),
        ("4444", {"many_alike": "none"}, 0),
        ("5555", {"many_alike": "none"}, 550),
        ("444444", {"many_alike": "none"}, 800),
        ("444444", {"many_alike": "3-7-20"}, 8000),
        ("12345", {}, 0),
        ("123455", {"low_straight": 500}, 550),
        ("123456", {"low_straight": 500, "straight": 0}, 0),
        ("123456", {"high_straight": 750, "straight": 0}, 850),
        ("234566", {"high_straight": 750}, 0),
        ("33344", {"full_house": 1000}, 1000),
        ("133344", {"full_house": 1000}, 1100),
        ("11155", {"full_house": 750}, 1100),
        ("33333", {"full_house": 5000}, 900),
        ("333344", {"four_and_pair_points": 1000, "four_and_pair": True}, 1000),
        ("333344", {"four_and_pair_points": 1000, "three_pairs": 0}, 1000),
        ("222222", {"six_as_pairs": True}, 1500),
        ("444444", {"six_as_pairs": True}, 2000),
        ("111111", {"six_ones": 4000}, 4000),
        ("111111", {"six_ones": 500}, 3100),
    ],
)
def test_worth_in_ten_thousand(dice, options, expected):
    assert points("ten-thousand", dice, **options) == expected


@pytest.mark.parametrize(
    ("dice", "expected"),
    [("111", 300), ("1111", 1000), ("666666", 3000), ("333344", 1500), ("222333", 2500)],
)
def test_worth_in_farkle(dice, expected):
    assert points("farkle", dice) == expected


def test_farkle_differs_from_ten_thousand_only_in_its_defaults():
    assert played("farkle").options == DEFAULTS.options | {
        "entry": 500,
        "last_round": True,
        "three_ones": 300,
        "many_alike": "flat",
        "four_and_pair": True,
        "two_triples": 2500,
    }
    assert played("farkle", **DEFAULTS.options).options == DEFAULTS.options
