"""Taking over the last player's bank: the rules, corrections, the advice and the page."""

from contextlib import suppress
from random import Random

import pytest

from terning import IllegalMove, Match, advise
from terning.analysis.asking import strategy_for
from terning.analysis.highlights import last_throw
from terning.analysis.review import reviewed
from terning.games.registry import open_game
from terning.session.correction import Correction
from tests.playing import play, played, random_move, random_options, refusal
from tests.ui.tablet import Tablet, at_ten_thousand

BANK = "roll 1 1 1 2 3 4, bank 1 1 1"
RULES = {"piggyback": True, "entry": 0}
OFFER = ["inherit", "fresh"]


def after(moves, players=2, **options):
    return played("ten-thousand", moves, players, **RULES | options)


def test_the_heir_builds_on_the_bank_and_the_banker_keeps_it():
    match = after(BANK)
    assert (match.legal_moves(), match.to_roll) == (OFFER, 0)
    assert play(match, "inherit").to_roll == 3
    assert play(match, "roll 5 2 3, bank 5").scores == (1000, 1050)
    assert play(match, "inherit, roll 2 3").scores == (1000, 1050)
    assert (match.legal_moves(), match.to_roll) == ([], 6)
    assert [(turn.start, turn.stop) for turn in match.turns] == [(0, 2), (2, 5), (5, 7)]


def test_afresh_is_six_dice_and_nothing_at_stake():
    assert after(f"{BANK}, fresh, roll 5 2 3 4 6 6, bank 5").scores == (1000, 50)


def test_a_bank_of_all_the_dice_leaves_six_and_none_of_it_is_safe():
    match = after("roll 1 2 3 4 5 6, bank 1 2 3 4 5 6, inherit", hot_dice="safe")
    assert match.to_roll == 6
    assert play(match, "roll 2 2 3 3 4 6").scores == (1500, 0)


def test_the_offer_is_answered_once_and_before_any_roll():
    assert "First take over" in refusal(after(BANK), "roll 1 2 3 4 5 6")
    assert "no points to take over" in refusal(after(f"{BANK}, fresh"), "inherit")
    assert "no points to take over" in refusal(after(BANK, piggyback=False), "fresh")
    assert "Roll the dice first" in refusal(after(f"{BANK}, inherit"), "bank 1")
    assert "start of a turn" in refusal(after(f"{BANK}, inherit"), "total 1100")
    assert "Nothing may follow" in refusal(after(BANK), "inherit 3")


@pytest.mark.parametrize(
    ("moves", "players", "options"),
    [
        (BANK, 2, {"entry": 500}),
        (f"{BANK}, total 1100", 2, {}),
        (f"{BANK}, fresh, total 300", 2, {}),
        (f"total 9500, total 0, {BANK}", 2, {"exact": True}),
        ("roll 1 2 3 4 5 6, keep 1 2 3 4 5 6, roll 2 2 3 3 4 6", 2, {"hot_dice": "safe"}),
        (f"total 500, total 0, total 500, {BANK}, roll 2 2 3 3 4 6", 3, {"entry": 500}),
        (BANK, 1, {}),
        (f"{BANK}, turn 0", 2, {}),
        (f"{BANK}, rest 1", 2, {}),
        (f"{BANK}, inherit, leave 1", 3, {}),
    ],
)
def test_when_there_is_nothing_to_inherit(moves, players, options):
    match = after(moves, players, **options)
    assert (match.legal_moves(), match.to_roll) == ([], 6)


@pytest.mark.parametrize("moves", ["turn 2", "rest 1", "leave 1", "turn 0, turn 2"])
def test_the_offer_goes_to_whoever_is_handed_the_dice(moves):
    match = after(f"{BANK}, {moves}", 3)
    assert (match.seat, match.legal_moves()) == (2, OFFER)


def test_a_winning_bank_can_be_inherited_in_the_last_round():
    match = after(f"total 9000, total 9000, {BANK}, inherit, roll 1 2 3, bank 1", last_round=True)
    assert match.winners == (1,)
    assert last_throw(match) == ((1, 1, 1), (1,), (2, 3))


def test_changing_the_rule_midway_disturbs_only_the_turns_that_inherited():
    small = "roll 1 2 3 4 6 6, bank 1"
    plain = after(f"{small}, {small}, {small}", piggyback=False)
    turned_on = Correction(plain, open_game("ten-thousand", RULES))
    assert (turned_on.misfits, turned_on.result().scores) == ([], (200, 100))

    match = after(f"{small}, fresh, {BANK}, inherit, roll 5 2 3, bank 5, fresh")
    turned_off = Correction(match, plain.rules)
    assert [(each.entry.seat, each.kept) for each in turned_off.misfits] == [(0, True)]
    assert (turned_off.result().scores, turned_off.result().to_roll) == ((1150, 1000), 6)


def test_a_corrected_bank_is_what_the_heir_built_on():
    match = after(f"{BANK}, inherit, roll 5 2 3, bank 5")
    correction = Correction(match)
    correction.enter_anew(match.turns[0])
    for move in ("roll 6 6 6 2 3 4", "bank 6 6 6"):
        correction.play(correction.new_turn, move)
    assert (correction.misfits, correction.result().scores) == ([], (600, 650))


@pytest.mark.parametrize(
    ("bank", "best"), [("roll 1 1 1 1 3 4, bank 1 1 1 1", "inherit"), ("", "fresh")]
)
def test_the_advice_takes_a_large_offer_and_leaves_a_small_one(bank, best):
    advice = advise(after(bank or "roll 2 2 2 3 4 6, bank 2 2 2"))
    assert advice[0].move == best
    assert not any(each.exact for each in advice)


@pytest.mark.parametrize("last_round", [False, True])
def test_a_bank_is_worth_less_for_what_it_leaves_the_next_player(last_round):
    moves = f"total {9000 if last_round else 3000}, total 8000, roll 1 1 1 1 3 4"

    def banking(piggyback):
        advice = advise(after(moves, piggyback=piggyback, last_round=last_round))
        return next(each.value for each in advice if each.move == "bank 1 1 1 1")

    assert banking(True) < 0.95 * banking(False)


@pytest.mark.parametrize(
    ("last_round", "totals"), [(False, (8350, 7250, 3850)), (True, (7650, 9400, 5700))]
)
@pytest.mark.slow
def test_a_bank_at_a_larger_table_counts_on_the_heir_going_for_the_target(last_round, totals):
    moves = "".join(f"total {each}, " for each in totals) + "roll 1 2 3 4 5 6"
    match, bank = after(moves, 3, last_round=last_round, straight=1500), "bank 1 2 3 4 5 6"
    before = next(each.value for each in advise(match) if each.move == bank)
    banked = strategy_for(match.rules).outlook(play(match, bank).state).values[0]
    assert before == pytest.approx(banked, abs=0.03)


def test_the_review_judges_the_answer():
    match = after("roll 1 1 1 1 1 4, bank 1 1 1 1 1, fresh, roll 2 2 3 3 4 6, end")
    costliest = reviewed(Match.from_json(match.to_json())).costliest(1)[0]
    assert (costliest.played.move, costliest.advice[0].move) == ("fresh", "inherit")


def test_taking_over_with_the_apps_dice_rolls_those_that_were_left():
    tablet = at_ten_thousand(BANK, piggyback=True)
    assert "Roll 3 dice" in tablet.text("#note-1")
    tablet.tap("Take over 1 000", "Bank 1 050", rolling="5 2 3")
    assert tablet.saved.scores == (1000, 1050)
    tablet.tap("Start afresh", rolling="1 2 3 4 6 6")
    assert tablet.saved.moves[-2:] == ("fresh", "roll 1 2 3 4 6 6")


def test_with_real_dice_a_total_or_the_tapped_dice_answer_the_offer():
    tablet = at_ten_thousand(BANK, real_dice=True, piggyback=True)
    assert "Take over 1 000 and roll 3 dice?" in tablet.text("#facts")
    tablet.tap("Tap in the dice", "Take over", *(f"Add a die showing {face}" for face in "523"))
    tablet.tap("Bank 1 050", "Type the total", "1 000", "+500", "Bank 1 500")
    assert tablet.saved.scores == (2500, 1050)


def test_the_coach_and_a_computer_answer_an_offer():
    tablet = Tablet.playing(after(BANK), kinds=["person", "best"])
    tablet.wait(1)
    assert tablet.saved.moves[2] == "inherit"
    tablet = at_ten_thousand(BANK, piggyback=True)
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    tablet.tap("Hint")
    assert "Take over: you win about" in tablet.text("#dialog")


@pytest.mark.parametrize("seed", range(8))
def test_random_games_with_the_tables_moves_replay_under_the_rule_and_without_it(seed):
    chance = Random(seed)
    options = random_options("ten-thousand", chance) | RULES | {"min_bank": 0}
    match = played("ten-thousand", "", 4, **options)
    while not match.winners and len(match.steps) < 150:
        verb = chance.choice(["turn", "turn", "rest", "back", "leave", *[""] * 40])
        with suppress(IllegalMove):
            match.play(f"{verb} {chance.randrange(4)}" if verb else random_move(match, chance))
    assert {"inherit", "fresh"} & set(match.moves)
    same = Correction(match)
    assert (same.misfits, same.result().state) == ([], match.state)
    without = Correction(match, open_game("ten-thousand", options | {"piggyback": False})).result()
    if match.rules.between_turns(match.state):
        assert without.scores == match.scores
    again = Correction(without, match.rules)
    assert (again.misfits, again.result().scores) == ([], without.scores)
