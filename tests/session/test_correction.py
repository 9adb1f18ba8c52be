"""A correction always has a way through."""

from random import Random

import pytest

from terning import Match, advise
from terning.analysis.review import reviewed
from terning.engine.notes import Mark
from terning.games.registry import GAMES, open_game
from terning.session.correction import Correction
from tests.playing import eventful, played, random_move, random_options


def typed(game, moves, players=2, **options):
    match = played(game, moves, players, **options)
    match.notes.real_moves = [(0, len(match.steps))]
    return match


def totals(moves, players=2, **options):
    """10 000 with real dice. A bare number is a turn's total."""
    spelled = [f"total {move}" if move.isdigit() else move for move in moves.split(", ")]
    return typed("ten-thousand", ", ".join(spelled), players, **{"entry": 0} | options)


def at_turn(match, index):
    correction = Correction(match)
    correction.enter_anew(match.turns[index])
    return correction


def enter(correction, moves):
    for move in moves.split(", "):
        correction.play(correction.new_turn, move)
    assert correction.new_turn is None
    return correction


def corrected(match, index, moves):
    return enter(at_turn(match, index), moves)


def reasons(correction):
    return [str(misfit.reason) for misfit in correction.misfits]


def test_the_later_turns_are_replayed_in_a_separate_match():
    match = played("ten-thousand", "roll 1 2 3 4 6 6, bank 1, roll 5 2 3 4 6 6, bank 5", entry=0)
    correction = corrected(match, 0, "total 650")
    mended = correction.result()
    assert (mended.scores, match.scores, correction.needs_a_look) == ((650, 50), (100, 50), False)
    assert [mended.notes.was_real(index) for index in range(3)] == [True, False, False]
    assert mended.notes.take_backs == [Mark(0, 0)]


def test_a_game_can_reopen_and_a_turn_under_way_is_kept():
    assert corrected(totals("9500, 0, 500"), 0, "total 950").result().winners == ()
    assert corrected(totals("100, roll 1 2 3 4 6 6, keep 1"), 0, "total 0").result().to_roll == 5


def test_a_turn_that_is_now_under_the_entry_is_kept_dropped_or_entered_anew():
    correction = corrected(totals("1000, 0, 450, 1200, 300", entry=1000), 0, "total 0")
    assert reasons(correction) == ["You need 1000 to get on the pad: 550 more."]
    assert correction.result().scores == (750, 1200)
    correction.choose(correction.misfits[0], keep=False)
    assert [(each.kept, each.seat) for each in correction.misfits] == [(False, 0), (True, 0)]
    assert correction.result().scores == (300, 1200)
    correction.reenter(correction.misfits[0])
    assert enter(correction, "total 1450").misfits == []
    assert correction.result().scores == (1750, 1200)


def test_when_the_game_ends_earlier_the_later_entries_are_shown_and_dropped():
    correction = corrected(totals("1000, 500, join Cai, 0, end"), 0, "total 10000")
    assert reasons(correction) == ["The game is over."] * 3
    assert not any(each.can_keep or each.can_reenter for each in correction.misfits)
    assert correction.result().moves == ("total 10000",)


def test_two_killer_turns_that_lock_each_other_can_both_be_put_right():
    moves = "final 5 5 5 1 3, write triple=555, final 1 2 4 5 6, write, "
    match = typed("killer", moves + "final 6 6 5 1 2, write doubles=66")
    correction = corrected(match, 0, "final 5 5 5 1 3, write fives=555")
    assert "5 still fits Fives" in reasons(correction)[0]
    assert correction.result().scores == (27, 0)
    correction.reenter(correction.misfits[0])
    enter(correction, f"{correction.new_turn.same_dice[0]}, write fives=5 doubles=66")
    assert (correction.misfits, correction.result().scores) == ([], (32, 0))


def test_two_yatzy_boxes_can_be_swapped():
    match = typed("yatzy", "final 5 5 6 6 6, write fives, final 5 5 5 6 6, write sixes", 1)
    correction = corrected(match, 0, "final 5 5 6 6 6, write sixes")
    assert [(each.can_keep, each.can_reenter) for each in correction.misfits] == [(False, True)]
    correction.reenter(correction.misfits[0])
    assert enter(correction, "final 5 5 5 6 6, write fives").result().scores == (33,)


def test_a_forgotten_bust_is_put_in_and_the_later_turns_move_along_or_stay():
    correction = at_turn(totals("100, 300, 150, 250", 3), 1)
    correction.put_in_before(correction.new_turn)
    assert enter(correction, "total 0").result().scores == (250, 250, 300)
    correction.choose_move_along(False)
    assert correction.result().scores == (350, 300, 150)


def test_moving_along_stops_where_the_scorer_picked_the_player():
    correction = at_turn(totals("100, 300, turn 0, 150, 250", 3), 1)
    correction.put_in_before(correction.new_turn)
    mended = enter(correction, "total 0").result()
    assert mended.moves == tuple(f"total {points}" for points in (100, 0, 300, 150, 250))


def test_a_turn_that_was_passed_over_is_put_in_for_that_player():
    correction = at_turn(totals("100, turn 2, 300, 150", 3), 1)
    correction.put_in_before(correction.new_turn)
    assert enter(correction, "total 50").result().scores == (250, 50, 300)
    assert correction.move_along is None


def test_an_extra_turn_is_taken_out_and_the_notes_follow_their_turns():
    match = totals("100, 100, 200, 50")
    match.notes.hints = [Mark(0, 1)]
    correction = at_turn(match, 1)
    correction.take_out(correction.new_turn)
    mended = correction.result()
    assert (mended.scores, mended.notes.hints) == ((150, 200), [Mark(1, 0)])


def test_a_turn_can_be_given_to_another_player():
    correction = corrected(totals("100, 300, 150", 3), 1, "turn 2, total 300")
    assert correction.result().scores == (250, 0, 300)


@pytest.mark.parametrize(
    ("options", "scores", "winners", "misfits"),
    [
        ({"target": 20000}, (10000, 450), (), 0),
        ({"target": 5000}, (6000, 0), (0,), 2),
        ({"entry": 500}, (10000, 450), (0,), 1),
    ],
)
def test_other_house_rules_count_from_the_start(options, scores, winners, misfits):
    match = totals("6000, 450, 4000")
    correction = Correction(match, open_game(match.game, match.options | options))
    mended = correction.result()
    assert (mended.scores, mended.winners, len(correction.misfits)) == (scores, winners, misfits)
    assert Match.from_json(mended.to_json()).options == match.options | options


def test_a_roll_that_would_now_be_a_bust_keeps_its_points():
    match = played("ten-thousand", "roll 2 2 3 3 4 4, bank 2 2 3 3 4 4, roll 2 2 3 4 6 6")
    correction = Correction(match, open_game(match.game, {"three_pairs": 0}))
    assert correction.result().moves == ("total 1500", "roll 2 2 3 4 6 6")


def test_whoever_came_or_left_during_the_corrected_turn_still_did():
    left = totals("roll 1 2 3 4 6 6, leave 1, bank 1, 200", 3)
    assert corrected(left, 0, "total 150").result().scores == (150, 0, 200)
    came = totals("100, roll 1 2 3 4 6 6, join Cai, bank 1, 200")
    assert corrected(came, 1, "total 150").result().scores == (100, 150, 200)


def test_a_round_of_mexico_is_corrected_as_a_whole():
    assert corrected(typed("mexico", "lose 1, lose 2", 3), 0, "lose 0").result().scores == (2, 3, 2)
    match = played("mexico", "roll 6 5, stand, roll 3 1, stand, lose 1")
    assert corrected(match, 1, "lose 0").result().moves == ("lose 0", "lose 1")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_correcting_nothing_changes_nothing(game, seed):
    match = eventful(game, seed)
    correction = Correction(match)
    assert correction.misfits == []
    mended = correction.result()
    assert mended.state == match.state
    assert [(t.seat, t.points) for t in mended.turns] == [(t.seat, t.points) for t in match.turns]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_any_correction_gives_a_game_that_saves_advises_and_is_reviewed(game, seed):
    chance, match = Random(seed), eventful(game, seed)
    match = match.rewound(min(len(match.steps), 90))
    match.notes.real_moves = [(0, len(match.steps))]
    if seed % 3 == 0 or not match.turns:
        correction = Correction(match, open_game(game, random_options(game, chance)))
    else:
        correction = at_turn(match, chance.randrange(len(match.turns)))
        chance.choice([correction.take_out, correction.put_in_before, id])(correction.new_turn)
    for _ in range(4):
        while new_turn := correction.new_turn:
            correction.play(new_turn, random_move(new_turn.match, chance))
        if misfits := [each for each in correction.misfits if each.can_reenter]:
            correction.choose(misfits[-1], keep=False)
            correction.reenter(misfits[0])
    correction.new_turn = None
    mended = correction.result()
    assert Match.from_json(mended.to_json()).steps == mended.steps
    assert sorted(each.move for each in advise(mended)) == sorted(mended.legal_moves())
    assert mended.rules.only_keeps_score or reviewed(mended).done
