"""A review works in steps so short that the page never stands still. Lines stand in for time."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import takewhile
from multiprocessing import get_context

import pytest

from benchmarks import games
from terning import Match
from terning.analysis.review import Review
from terning.games.ten_thousand.analysis.throws import prepare_throws


def longest(steps):
    lines = [0]

    def count(_frame, event, _argument):
        lines[-1] += event == "line"
        return count

    sys.settrace(count)
    for _step in steps:
        lines.append(0)
    sys.settrace(None)
    return max(lines)


def in_the_first_moves(saved):
    review = Review(Match.from_json(saved))
    return longest(takewhile(lambda _share: len(review.was_sound) < 4, review))


def in_sorting_the_throws(game):
    return longest(prepare_throws(Match(game, ["Anne"]).rules.scoring))


def in_a_new_process(work, argument):
    """It has worked out nothing yet, like a page that was just opened."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(work, argument).result()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("killer", 4, {}),
        ("mexico", 4, {}),
        ("mexico", 4, {"style": "bluff"}),
        ("meyer", 2, {}),
        ("meyer", 4, {}),
    ],
)
def test_the_first_moves_are_reviewed_in_short_steps(game, players, options):
    saved = games.played(game, players, 1, **options).to_json()
    assert 0 < in_a_new_process(in_the_first_moves, saved) < 15_000


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_the_throws_of_six_dice_are_sorted_in_short_steps(game):
    assert 0 < in_a_new_process(in_sorting_the_throws, game) < 30_000
