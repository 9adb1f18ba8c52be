from itertools import product

import pytest

from terning.games.meyer.rules import RANKING
from tests.playing import play, played, refusal

ORDER = [
    *("32", "41", "42", "43", "51", "52", "53", "54", "61", "62", "63", "64", "65"),
    *("11", "22", "33", "44", "55", "66", "31", "21"),
]
BLIND = "roll 6 6, claim 66, accept, roll 4 2, blind"


def game(moves="", players=3, **options):
    return played("meyer", moves, players, **options)


def passing(moves="", players=3, **options):
    return game(moves, players, pass_unseen=True, **options)


def test_the_order_and_odds_of_the_throws():
    assert [f"{high}{low}" for high, low in RANKING.throws] == ORDER
    ranks = [RANKING.rank_of(dice) for dice in product(range(1, 7), repeat=2)]
    assert tuple(map(ranks.count, range(21))) == RANKING.ways


def test_defaults():
    assert game().options == {
        "style": "bluff",
        "lives": 6,
        "pass_unseen": False,
        "first_out": False,
    }
    assert game(players=10).scores == (6,) * 10


def test_a_blind_little_meyer_beats_a_pair_of_sixes():
    match = game(f"{BLIND}, roll 3 1, challenge", 2)
    assert (match.scores, match.seat) == ((5, 6), 0)


def test_a_claim_is_the_same_or_higher():
    match = game("roll 3 2")
    assert match.legal_moves() == [f"claim {throw}" for throw in ORDER]
    assert play(match, "claim 56").legal_moves() == ["accept", "challenge"]
    play(match, "accept, roll 3 2")
    assert match.legal_moves() == [*(f"claim {throw}" for throw in ORDER[12:]), "blind"]
    assert refusal(match, "claim 64") == "The claim must be 6-5 or higher."


def test_even_a_meyer_can_be_accepted():
    match = game("roll 2 1, claim 21, accept, roll 3 2")
    assert match.legal_moves() == ["claim 21", "blind"]


def test_a_blind_roll_hands_the_cup_on_with_the_standing_claim():
    match = game(BLIND)
    assert (match.seat, match.to_roll, match.legal_moves()) == (1, 2, [])
    play(match, "roll 1 1")
    assert (match.seat, match.legal_moves()) == (2, ["accept", "challenge"])
    assert play(match, "accept, roll 1 1").legal_moves()[0] == "claim 66"


@pytest.mark.parametrize(
    ("moves", "scores", "leader"),
    [
        ("roll 5 4, claim 54", (6, 5, 6), 1),
        ("roll 5 3, claim 54", (5, 6, 6), 0),
        ("roll 3 1, claim 66", (6, 5, 6), 1),
        ("roll 3 1, claim 31", (6, 5, 6), 1),
        ("roll 2 1, claim 31", (6, 5, 6), 1),
        ("roll 2 1, claim 21", (6, 4, 6), 1),
        ("roll 3 1, claim 21", (4, 6, 6), 0),
        (f"{BLIND}, roll 5 5", (6, 5, 6), 1),
        (f"{BLIND}, roll 2 1", (6, 6, 5), 2),
        ("roll 2 1, claim 21, accept, roll 2 1, blind, roll 6 6", (6, 4, 6), 1),
        ("roll 5 4, claim 54, pass 55", (6, 5, 6), 1),
        ("roll 6 6, claim 54, pass 55", (6, 6, 5), 2),
        ("roll 6 6, claim 54, pass 55, pass 21", (6, 6, 4), 2),
    ],
)
def test_who_pays_for_a_challenge(moves, scores, leader):
    match = passing(f"{moves}, challenge")
    assert (match.scores, match.seat) == (scores, leader)


def test_lives_stop_at_zero_and_the_next_player_leads():
    match = game("roll 2 1, claim 21, challenge", lives=1)
    assert (match.scores, match.seat) == ((1, 0, 1), 2)
    assert play(match, "lose 0").winners == (2,)


def test_a_pass_must_be_higher():
    match = passing("roll 3 2, claim 55")
    assert match.legal_moves() == ["accept", "challenge", "pass 66", "pass 31", "pass 21"]
    assert refusal(match, "pass 55") == "The claim must beat 5-5."
    assert play(match, "pass 12").moves[-1] == "pass 21"
    assert match.legal_moves() == ["accept", "challenge"]


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (game("roll 6 5"), "blind", "first player must make a claim"),
        (game("roll 6 5, claim 65"), "blind", "Answer the claim"),
        (game("roll 6 5, claim 65, accept"), "blind", "Roll the dice first"),
        (game(BLIND), "blind", "Roll the dice first"),
        (game(BLIND), "claim 66", "Roll the dice first"),
        (game("roll 6 5, claim 65"), "pass 66", "not a move"),
        (game("roll 6 5, claim 21"), "concede", "not a move"),
        (passing("roll 6 5"), "pass 66", "no claim to answer"),
        (passing("roll 6 5, claim 65"), "pass", "not a claim"),
    ],
)
def test_refusals(match, move, reason):
    assert reason in refusal(match, move)


@pytest.mark.parametrize(
    ("moves", "sees"),
    [
        ("roll 5 4", [0]),
        ("roll 5 4, claim 54", [0]),
        ("roll 5 4, claim 54, accept, roll 1 1", [1]),
        ("roll 5 4, claim 54, pass 55", []),
        ("roll 5 4, claim 54, pass 55, pass 66", []),
        (f"{BLIND}, roll 1 1", []),
        (f"{BLIND}, roll 1 1, pass 21", []),
    ],
)
def test_whoever_hands_on_an_unseen_cup_does_not_see_the_dice(moves, sees):
    match = passing(moves)
    assert [seat for seat in (0, 1, 2, None) if match.rules.seen_by(match.state, seat).dice] == sees
    assert not any(event.dice for s in match.steps if s.verb == "roll" for event in s.events)


@pytest.mark.parametrize(
    ("moves", "seat", "claims"),
    [
        (f"{BLIND}, leave 1", 2, 0),
        (f"{BLIND}, roll 1 1, leave 1", 2, 0),
        (f"{BLIND}, roll 1 1, leave 2", 3, 2),
        ("roll 5 4, claim 54, pass 55, leave 1", 2, 0),
        ("roll 5 4, claim 54, pass 55, leave 0", 2, 2),
    ],
)
def test_the_round_restarts_if_the_leaver_had_the_cup_or_handed_it_on(moves, seat, claims):
    match = passing(moves, 4)
    assert (match.seat, len(match.state.calls), match.scores) == (seat, claims, (6,) * 4)


def test_with_first_out_those_with_the_most_lives_win_once_anyone_has_none():
    moves = "lose 1, lose 0, lose 0"
    assert played("meyer", moves, 4, lives=2).winners == ()
    assert played("meyer", moves, 4, lives=2, first_out=True).winners == (2, 3)
