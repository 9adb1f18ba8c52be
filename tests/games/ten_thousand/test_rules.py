import pytest

from tests.playing import play, played, refusal, told

BUST = "roll 2 2 3 3 4 6"
HOT_DICE = "roll 1 2 3 4 5 6, keep 1 2 3 4 5 6"


def game(moves="", players=2, **options):
    return played("ten-thousand", moves, players, **options)


def test_defaults():
    assert game().options == {
        "entry": 1000,
        "target": 10000,
        "exact": False,
        "last_round": False,
        "straight": 1500,
        "three_pairs": 1500,
        "four_and_pair": False,
        "two_triples": 0,
        "three_ones": 1000,
        "many_alike": "2-3-5",
        "hot_dice": "may-roll",
        "min_bank": 0,
        "third_bust": 0,
        **dict.fromkeys(("low_straight", "high_straight", "full_house"), 0),
        **dict.fromkeys(("four_and_pair_points", "six_ones"), 0),
        **dict.fromkeys(("six_as_pairs", "six_ones_win", "piggyback"), False),
    }


def test_a_turn_adds_up_over_its_rolls():
    match = game("roll 1 1 1 3 5 6, keep 1 1 1 5")
    assert (match.to_roll, match.legal_moves()) == (2, [])
    play(match, "roll 5 2, bank 5")
    assert (match.scores, match.seat, match.to_roll) == ((1100, 0), 1, 6)


def test_a_bust_loses_the_turn_and_ends_it():
    match = game("roll 1 1 1 3 5 6, keep 1 1 1 5, roll 5 2, keep 5, roll 3")
    assert (match.scores, match.seat, match.turns[-1].ending.value) == ((0, 0), 1, "bust")


def test_banked_points_are_safe():
    assert game(f"total 1000, total 0, {HOT_DICE}, {BUST}").scores == (1000, 0)


def test_any_scoring_part_of_a_roll_may_be_taken():
    keeps = ["keep 1", "keep 5", "keep 1 5"]
    assert game("roll 6 5 4 4 2 1").legal_moves() == keeps
    banks = ["bank 1", "bank 5", "bank 1 5"]
    assert game("roll 6 5 4 4 2 1", entry=0).legal_moves() == keeps + banks


def test_four_alike_and_a_pair():
    match = game("roll 3 3 3 3 4 4", entry=0)
    assert "Put the 4 back" in refusal(match, "keep 3 3 3 3 4 4")
    assert play(match, "bank 3 3 3 3").scores == (600, 0)
    assert game("roll 3 3 3 3 4 4, bank 3 3 3 3 4 4", four_and_pair=True).scores == (1500, 0)


def test_three_pairs_are_a_bust_when_they_do_not_count():
    assert game("roll 2 2 3 3 6 6").seat == 0
    assert game("roll 2 2 3 3 6 6", three_pairs=0).turns[-1].ending.value == "bust"


def test_combinations_do_not_build_across_rolls():
    assert game("roll 1 1 2 3 4 6, keep 1 1, roll 1 2 3 4, bank 1", entry=0).scores == (300, 0)
    assert game("roll 2 2 2 3 4 6, keep 2 2 2, roll 2 3 4").turns[-1].ending.value == "bust"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "keep 1", "Roll the dice first"),
        ("", "roll 1 2 3", "must be 6, not 3"),
        ("", "roll 1 2 3 4 5 7", "not “7”"),
        ("", "total 1025", "steps of 50"),
        ("", "total -50", "not a whole number"),
        ("", "total ١٠٠٠", "not a whole number"),
        ("", "total 950", "50 more"),
        ("roll 1 2 3 4 6 6", "roll 1 2 3 4 6 6", "Set aside at least one"),
        ("roll 1 2 3 4 6 6", "keep", "Set aside at least one"),
        ("roll 1 2 3 4 6 6", "keep 1 1", "not among the dice"),
        ("roll 1 2 3 4 6 6", "keep 1 6", "Put the 6 back"),
        ("roll 1 2 3 4 6 6", "total 1000", "start of a turn"),
        ("roll 1 2 3 4 6 6, keep 1", "total 0", "start of a turn"),
        (HOT_DICE, "total 1500", "start of a turn"),
        (HOT_DICE, "bank", "Roll the dice first"),
    ],
)
def test_refusals(before, move, reason):
    assert reason in refusal(game(before), move)


def test_the_entry_applies_to_the_first_bank_only():
    match = game("roll 4 4 4 5 2 3", entry=500)
    assert "You need 500 to get on the pad" in refusal(match, "bank 4 4 4 5")
    assert not any(move.startswith("bank") for move in match.legal_moves())
    play(match, "keep 4 4 4 5, roll 5 2, bank 5")
    assert "entry" in told(match)
    assert play(match, "total 0, total 50").scores == (550, 0)


def test_the_first_to_bank_the_target_wins():
    match = game("total 1950, total 0, roll 1 2 3 4 6 6", target=2000)
    assert match.winners == ()
    match.play("bank 1")
    assert (match.winners, match.to_roll, match.legal_moves()) == ((0,), 0, [])
    assert refusal(match, "total 0") == "The game is over."


def test_a_mistaken_win_can_be_undone():
    match = game("total 9500, total 0, total 500")
    assert match.winners == (0,)
    match.undo()
    assert (match.scores, match.winners, match.seat, match.to_roll) == ((9500, 0), (), 0, 6)


def test_an_overshoot_counts_nothing():
    match = game("total 9900, total 0, total 150", exact=True)
    assert (match.scores, match.seat, match.turns[-1].ending.value) == ((9900, 0), 1, "overshoot")
    assert play(match, "total 0, total 100").winners == (0,)


def test_an_overshoot_is_no_entry():
    match = game("total 2500, total 0", exact=True, target=2000)
    assert "You need 1000 to get on the pad" in refusal(match, "total 100")


def test_an_overshoot_ends_a_run_of_busts():
    match = game("total 9900, total 0" + ", total 0" * 4, exact=True, third_bust=500)
    play(match, "total 150, total 0" + ", total 0" * 4)
    assert match.scores == (9900, 0)
    assert play(match, "total 0").scores == (9400, 0)


def test_the_last_round_gives_each_other_player_one_turn():
    match = game("total 0, total 10000", 3, last_round=True)
    assert (match.seat, match.winners, "last-round" in told(match)) == (2, (), True)
    assert (play(match, "total 0").seat, match.winners) == (0, ())
    assert play(match, "total 0").winners == (1,)


@pytest.mark.parametrize(
    ("third", "first", "winner"),
    [(10000, 10000, 1), (10050, 0, 2), (10050, 10050, 2), (10050, 10100, 0)],
)
def test_to_equal_a_sum_is_not_to_beat_it(third, first, winner):
    match = game(f"total 0, total 10000, total {third}, total {first}", 3, last_round=True)
    assert match.winners == (winner,)


def test_all_who_hit_an_exact_target_in_the_last_round_share_the_win():
    match = game("total 10000, total 10050, total 10000", 3, last_round=True, exact=True)
    assert (match.winners, match.scores) == ((0, 2), (10000, 0, 10000))


def test_hot_dice_may_be_banked_or_risked():
    assert game("roll 1 2 3 4 5 6, bank 1 2 3 4 5 6").scores == (1500, 0)
    match = game(HOT_DICE)
    assert (match.to_roll, told(match)) == (6, ["keep", "hot-dice"])
    assert play(match, "roll 1 2 3 4 6 6, bank 1").scores == (1600, 0)
    assert game(f"{HOT_DICE}, {BUST}").scores == (0, 0)


def test_hot_dice_that_must_be_rolled():
    match = game("roll 1 1 1 1 2 3, keep 1 1 1 1, roll 1 5", hot_dice="must-roll")
    assert "must be rolled again" in refusal(match, "bank 1 5")
    assert match.legal_moves() == ["keep 1", "keep 5", "keep 1 5", "bank 1", "bank 5"]


def test_safe_hot_dice_bank_the_latest_amount_on_a_bust():
    match = game(f"{HOT_DICE}, {HOT_DICE}, roll 1 2 3 4 6 6, keep 1", hot_dice="safe")
    play(match, "roll 2 3 4 6 6")
    assert (match.scores, match.turns[-1].ending.value) == ((3000, 0), "safe")
    assert play(match, BUST).scores == (3000, 0)


@pytest.mark.parametrize("options", [{"entry": 1000}, {"entry": 0, "min_bank": 550}])
def test_hot_dice_are_safe_only_if_they_could_be_banked(options):
    match = game(f"roll 2 2 2 3 3 3, keep 2 2 2 3 3 3, {BUST}", hot_dice="safe", **options)
    assert (match.scores, match.turns[-1].ending.value) == ((0, 0), "bust")


@pytest.mark.parametrize(("score", "after", "winners"), [(8500, 10000, (0,)), (9000, 9000, ())])
def test_safe_hot_dice_follow_the_exact_rule(score, after, winners):
    match = game(f"total {score}, total 0, {HOT_DICE}, {BUST}", hot_dice="safe", exact=True)
    assert (match.scores[0], match.winners) == (after, winners)


def test_a_safe_bust_is_not_a_third_bust():
    match = game("total 1000" + ", total 0" * 5, hot_dice="safe", third_bust=1000)
    assert play(match, f"{HOT_DICE}, {BUST}, total 0, total 0").scores == (2500, 0)


def test_the_minimum_bank_does_not_stop_a_win():
    match = game("total 9800, total 0", min_bank=350)
    assert "the least you can bank is 350" in refusal(match, "total 150")
    match.play("roll 1 1 2 3 4 6")
    assert [move for move in match.legal_moves() if move.startswith("bank")] == ["bank 1 1"]
    assert play(match, "bank 1 1").winners == (0,)
    assert game("total 350", entry=0, min_bank=350).scores == (350, 0)


@pytest.mark.parametrize("penalty", [0, 500, 1000])
def test_every_third_bust_costs_once_a_player_has_banked(penalty):
    match = game("total 100, total 0", entry=0, third_bust=penalty)
    scores = [play(match, f"{BUST}, total 0").scores for _ in range(6)]
    assert scores == [(100 - penalty * times, 0) for times in (0, 0, 1, 1, 1, 2)]


@pytest.mark.parametrize(
    ("score", "options", "dice"),
    [
        (1000, {}, (1, 1, 5)),
        (9800, {"exact": True}, (1, 1)),
        (1000, {"min_bank": 300}, ()),
    ],
)
def test_the_suggested_bank_wins_or_is_the_highest_that_counts(score, options, dice):
    match = game(f"total {score}, total 0, roll 1 1 5 2 3 3", **options)
    assert match.rules.suggested_bank(match.state) == dice
