import pytest

from tests.playing import play, played, refusal

ROLLED = "roll 1 2 3 4, roll 1 5 5 6"


def game(moves="", players=2, **options):
    return played("liars-dice", moves, players, **options)


@pytest.mark.parametrize(
    ("options", "fives"),
    [({}, 8), ({"staircase": False}, 4), ({"ones_wild": False}, 7)],
)
def test_a_bid_is_true_up_to_what_the_cups_count(options, fives):
    assert game(f"{ROLLED}, bid {fives} 5, lift", **options).scores == (3, 4)
    assert game(f"{ROLLED}, bid {fives + 1} 5, lift", **options).scores == (4, 3)


def test_a_lone_one_is_a_staircase():
    assert game("roll 1, roll 4, bid 3 4, lift", dice=1).winners == (0,)
    assert game("roll 1, roll 4, bid 2 6, lift", dice=1, staircase=False).winners == (1,)


def test_the_lowest_seat_rolls_first_and_the_loser_opens():
    match = game("lose 2", 3)
    assert (match.scores, match.seat, match.to_roll) == ((3, 3, 4), 0, 3)
    play(match, "roll 2 2 2, roll 3 3 3")
    assert (match.seat, match.to_roll, match.legal_moves()) == (2, 4, [])
    play(match, "roll 6 5 4 4")
    assert (match.seat, match.dice) == (2, (4, 4, 5, 6))
    moves = match.legal_moves()
    assert (moves[0], moves[-1], len(moves)) == ("bid 1 2", "bid 13 6", 65)


@pytest.mark.parametrize(
    ("moves", "move", "cause"),
    [
        ("roll 1 2 3 4", "bid 1 2", "Roll the dice first."),
        (ROLLED, "lift", "Someone must bid"),
        (ROLLED, "bid 2 1", "1s are jokers"),
        (ROLLED, "bid 11 2", "from 1 to 10"),
        (ROLLED, "bid 0 2", "from 1 to 10"),
        (ROLLED, "bid 3", "a number of dice and a face"),
        (f"{ROLLED}, bid 3 5", "bid 3 5", "Bid more dice"),
        (f"{ROLLED}, bid 3 5", "bid 2 6", "Bid more dice"),
        ("", "lose 2", "Only a player who has dice"),
    ],
)
def test_a_refusal_gives_its_cause(moves, move, cause):
    assert cause in refusal(game(moves), move)


def test_without_jokers_ones_are_the_lowest_bid():
    assert game(ROLLED, ones_wild=False).legal_moves()[:2] == ["bid 1 1", "bid 1 2"]


def test_all_who_go_free_win_and_are_placed_in_that_order():
    match = game("lose 0, lose 1, lose 1", 3, dice=2)
    assert (match.scores, match.winners) == ((0, 1, 0), (0, 2))
    assert match.rules.places(match.status, match.turn_counts()) == [2, 3, 1]


def test_abroad_the_loser_puts_a_die_away_and_the_next_opens_for_one_who_is_out():
    match = game("lose 1, roll 2, roll 3", 3, dice=1, shed="loser")
    assert (match.scores, match.seat) == ((1, 0, 1), 2)
    play(match, "bid 2 6, lift")
    assert match.winners == (0,)
    assert match.rules.places(match.status, match.turn_counts()) == [1, 3, 2]


def test_a_leaver_with_dice_voids_the_round():
    match = game("roll 2, roll 3, roll 4, bid 1 2, leave 2", 3, dice=1)
    assert (match.to_roll, match.state.calls, match.winners) == (1, (), ())
    assert play(match, "roll 5, roll 6").seat == 0
