"""What is learnt from reviewed games: the mistakes to practise, and the habit."""

import pytest

from terning.analysis.review import reviewed
from terning.engine.notes import Mark
from terning.features.training.study import Study, costliest_habit, slip_key, study_of
from tests.analysis.computers import computer_game, game_with_a_habit
from tests.playing import played


def studies(game, habit, games):
    matches = (game_with_a_habit(game, habit, seed, players=1) for seed in range(games))
    return [study_of(reviewed(match), 0) for match in matches]


def test_a_study_agrees_with_the_review():
    review = reviewed(computer_game("yatzy", ["gentle", "gentle"]))
    for seat in range(2):
        study = study_of(review, seat)
        assert (study.decisions, study.sound) == (review.judged[seat], review.sound[seat])
        assert [each.place for each in study.slips] == [m.place for m in review.costliest(seat)[:3]]


def test_a_turn_with_a_hint_is_left_out():
    match = played("yatzy", "roll 6 6 6 6 6, write ones, roll 5 5 5 5 5, write twos, end", 1)
    assert [each.place for each in study_of(reviewed(match), 0).slips] == [3, 1]
    match.notes.hints.append(Mark(0, 1))
    study = study_of(reviewed(match), 0)
    assert (study.decisions, [each.place for each in study.slips]) == (1, [1])


@pytest.mark.parametrize(
    ("game", "habit"),
    [("farkle", "banks-4"), ("farkle", "rolls-2"), ("yatzy", "straights"), ("yatzy", "chance")],
)
def test_a_planted_habit_is_named(game, habit):
    found = studies(game, habit, 8)
    assert costliest_habit(found).key == habit
    assert costliest_habit(found[:1]) is None


def test_best_play_has_no_habit_and_no_drills():
    found = studies("yatzy", None, 4)
    assert (costliest_habit(found), sum(each.losses.total for each in found)) == (None, 0)
    assert not any(each.slips for each in found)


def game(decisions, **habits):
    return Study(decisions, 0, habits, [])


@pytest.mark.parametrize(
    ("games", "named"),
    [
        ([game(30, a=(3, 9)), game(30, a=(2, 9))], ("a", 5, 2)),
        ([game(30, a=(3, 9)), game(29, a=(2, 9))], None),
        ([game(30, a=(2, 9)), game(30, a=(2, 9))], None),
        ([game(30, a=(9, 9)), game(30)], None),
        ([game(200, a=(3, 9))] * 2, None),
        ([game(50, a=(9, 9), b=(3, 10), c=(1, 99))] * 2, ("b", 6, 2)),
        ([game(50, a=(20, 99))] * 5 + [game(100)] * 3, None),
    ],
    ids=["enough", "few decisions", "few times", "one game", "rare", "costliest", "shaken off"],
)
def test_a_habit_needs_evidence(games, named):
    assert costliest_habit(games) == named


def test_a_slip_keeps_its_key_when_a_latecomer_is_renamed():
    def key(moves):
        return slip_key(played("farkle", moves), 3)

    usual = key("total 500, join Cai, roll 1 1 2 3 4 6, keep 1")
    assert key("total 500, join Dag, roll 1 1 2 3 4 6, keep 1, roll 2 2 3 3 4") == usual
    assert key("total 550, join Cai, roll 1 1 2 3 4 6, keep 1") != usual
