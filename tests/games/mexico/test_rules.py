from itertools import product
from random import Random

import pytest

from terning.games.mexico.scoring import RANKING
from tests.playing import play, played, random_play, refusal, told

ORDER = [
    *("31", "32", "41", "42", "43", "51", "52", "53", "54", "61", "62", "63", "64", "65"),
    *("11", "22", "33", "44", "55", "66", "21"),
]


def stands(throws):
    return ", ".join(f"roll {high} {low}, stand" for high, low in throws.split())


def game(moves="", players=3, **options):
    return played("mexico", moves, players, **options)


def bluff(moves="", players=3, **options):
    return game(moves, players, style="bluff", **options)


def test_the_order_and_odds_of_the_throws():
    assert [f"{high}{low}" for high, low in RANKING.throws] == ORDER
    ranks = [RANKING.rank_of(dice) for dice in product(range(1, 7), repeat=2)]
    assert tuple(map(ranks.count, range(21))) == RANKING.ways


def test_defaults():
    standard = {"style": "open", "lives": 3, "double_stakes": False, "lead_passes": False}
    assert (game().options, game().scores) == (standard, (3, 3, 3))
    assert game(lives=6).scores == (6, 6, 6)


@pytest.mark.parametrize(("throws", "loser"), [("21 66 11", 2), ("11 65 22", 1), ("54 61 12", 0)])
def test_the_lowest_loses_a_life_and_leads(throws, loser):
    match = game(stands(throws))
    assert (match.scores[loser], sum(match.scores), match.seat) == (2, 8, loser)


@pytest.mark.parametrize("rolls", [1, 2, 3])
def test_the_others_get_as_many_rolls_as_the_leader_took(rolls):
    match = game("roll 3 1, keep, " * (rolls - 1) + stands("54 65"))
    play(match, "roll 6 6, keep, " * (rolls - 1) + "roll 3 2")
    assert match.legal_moves() == ["stand"]
    assert refusal(match, "keep") == "No rolls are left."
    play(match, "stand, roll 3 1, keep, roll 3 1")
    assert (match.scores, match.legal_moves()) == ((3, 3, 2), ["keep", "stand"])


def test_the_leader_has_three_rolls():
    assert game("roll 3 1, keep, roll 3 1, keep, roll 3 1").legal_moves() == ["stand"]


def test_those_tied_for_lowest_roll_once_each_until_one_is_lowest():
    match = game("lose 2, roll 6 6, keep, " + stands("43 43 66 43"), 4)
    assert (match.seat, told(match).count("roll-off")) == (2, 3)
    assert play(match, "roll 5 1").legal_moves() == ["stand"]
    play(match, "stand, " + stands("21 51"))
    assert (match.seat, match.state.tied, match.scores) == (2, (1, 2), (3, 3, 2, 3))
    assert play(match, stands("32 31")).scores == (3, 2, 2, 3)


def test_a_player_without_lives_is_passed_over_and_the_last_one_wins():
    match = game(stands("65 31 65"), lives=1)
    assert (match.seat, match.winners, "out" in told(match)) == (2, (), True)
    assert "still in" in refusal(match, "lose 1")
    assert play(match, stands("41 42")).winners == (0,)


def test_a_round_is_one_turn_for_everyone_who_was_in_it():
    match = game("lose 1, " + stands("41 42"), lives=1)
    assert [(t.seat, t.round, t.start, t.stop, t.points, t.ending.value) for t in match.turns] == [
        (0, 0, 0, 1, 0, "survived"),
        (1, 0, 0, 1, -1, "bust"),
        (2, 0, 0, 1, 0, "survived"),
        (0, 1, 1, 5, 0, "survived"),
        (2, 1, 1, 5, -1, "bust"),
    ]


@pytest.mark.parametrize("match", [game(), game(stands("65")), bluff("roll 1 2, claim 21")])
def test_lose_ends_the_round_at_any_moment(match):
    match.play("lose 2")
    assert (match.scores, match.seat, match.to_roll) == ((3, 3, 2), 2, 2)
    assert match.rules.between_turns(match.state)


def test_each_claim_must_be_higher():
    match = bluff("roll 3 1")
    assert match.legal_moves() == [f"claim {throw}" for throw in ORDER]
    assert play(match, "claim 56").moves[-1] == "claim 65"
    assert (match.seat, match.to_roll, match.legal_moves()) == (1, 0, ["accept", "challenge"])
    play(match, "accept, roll 6 5")
    assert (match.seat, match.legal_moves()) == (1, [f"claim {throw}" for throw in ORDER[14:]])
    assert refusal(match, "claim 65") == "The claim must beat 6-5."


@pytest.mark.parametrize(
    ("moves", "scores", "leader"),
    [
        ("roll 5 4, claim 54, challenge", (3, 2, 3), 1),
        ("roll 1 1, claim 54, challenge", (3, 2, 3), 1),
        ("roll 5 3, claim 54, challenge", (2, 3, 3), 0),
        ("roll 2 1, claim 21, challenge", (3, 1, 3), 1),
        ("roll 2 1, claim 66, challenge", (3, 2, 3), 1),
        ("roll 6 6, claim 21, challenge", (2, 3, 3), 0),
        ("roll 3 1, claim 21, concede", (3, 2, 3), 1),
        ("roll 3 1, claim 66, accept, roll 4 1, claim 21, challenge", (3, 2, 3), 1),
    ],
)
def test_who_pays_for_a_claim(moves, scores, leader):
    match = bluff(moves)
    assert (match.scores, match.seat) == (scores, leader)


def test_lives_stop_at_zero():
    match = bluff("roll 2 1, claim 21, challenge", lives=1)
    assert (match.scores, match.seat, match.turns[1].points) == ((1, 0, 1), 2, -1)


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (game(), "stand", "Roll the dice first"),
        (game("roll 6 5"), "roll 6 5", "already been rolled"),
        (game("roll 6 5"), "keep 6", "Nothing may follow"),
        (game("roll 6 5"), "claim 65", "not a move"),
        (game("leave 2"), "lose 2", "still in"),
        (bluff("roll 6 5"), "stand", "not a move"),
        (bluff("roll 6 5"), "claim 6", "not a claim"),
        (bluff("roll 6 5"), "claim 71", "not “7”"),
        (bluff("roll 6 5"), "challenge", "no claim to answer"),
        (bluff("roll 6 5, claim 65"), "roll 1 2", "Answer the claim"),
        (bluff("roll 6 5, claim 65"), "concede", "only give in to a Mexico"),
        (bluff("roll 6 5, claim 21"), "accept", "Nothing beats"),
    ],
)
def test_refusals(match, move, reason):
    assert reason in refusal(match, move)


@pytest.mark.parametrize("moves", ["roll 5 4", "roll 5 4, claim 66"])
def test_only_the_roller_sees_under_the_cup(moves):
    match = bluff(moves)
    seen = [match.rules.seen_by(match.state, seat).dice for seat in (0, 1, 2, None)]
    assert seen == [(4, 5), (), (), ()]


def test_open_dice_are_for_all_to_see():
    match = game("roll 5 4")
    assert match.rules.seen_by(match.state, None).dice == (4, 5)
    assert match.steps[0].events[0].dice == (5, 4)


@pytest.mark.parametrize("seed", range(10))
def test_other_hidden_dice_change_nothing_for_the_table_before_a_challenge(seed):
    match = bluff(players=4)
    for move in random_play(match, Random(seed)):
        if move.startswith("roll"):
            twin = play(match.rewound(len(match.steps)), "roll 3 3")
            continue
        assert twin.steps[-1].events == match.steps[-1].events
        assert match.rules.seen_by(twin.state, None) == match.rules.seen_by(match.state, None)
        twin.play(move)


def test_a_challenge_shows_the_dice_and_a_concession_does_not():
    shown = bluff("roll 4 5, claim 21, challenge").steps[-1].events[1]
    assert (shown.kind.value, shown.seat, shown.dice) == ("reveal", 0, (5, 4))
    assert not any(event.dice for event in bluff("roll 4 5, claim 21, concede").steps[-1].events)


@pytest.mark.parametrize(
    ("moves", "scores", "seat"),
    [
        (f"{stands('31 65')}, leave 0, {stands('54 66')}", (3, 3, 2, 3), 2),
        (f"{stands('65 41')}, leave 3, {stands('54')}", (3, 2, 3, 3), 1),
        (f"{stands('65 41 54')}, roll 3 1, leave 3", (3, 2, 3, 3), 1),
        (f"{stands('31 31 66 66')}, leave 0", (3, 2, 3, 3), 1),
        (f"{stands('31 31 66 66')}, leave 2, {stands('41 42')}", (2, 3, 3, 3), 0),
        (f"{stands('31 31 31 66 32')}, leave 0, {stands('42 41')}", (3, 3, 2, 3), 2),
    ],
)
def test_in_open_play_the_round_goes_on_without_a_leaver(moves, scores, seat):
    match = game(moves, 4)
    assert (match.scores, match.seat) == (scores, seat)


def test_the_leaders_limit_holds_while_anyone_has_stood_under_it():
    assert game(f"{stands('65')}, roll 3 1, leave 0", 4).legal_moves() == ["keep", "stand"]
    assert game(f"{stands('65 65')}, roll 3 1, leave 0", 4).legal_moves() == ["stand"]


@pytest.mark.parametrize(
    ("moves", "seat", "claims", "legal"),
    [
        ("leave 0", 1, 0, []),
        ("roll 3 1, leave 0", 1, 0, []),
        ("roll 3 1, claim 66, leave 0", 1, 0, []),
        ("roll 3 1, claim 66, leave 1", 2, 1, ["accept", "challenge"]),
        ("roll 3 1, claim 66, leave 2", 1, 1, ["accept", "challenge"]),
        ("roll 3 1, claim 66, accept, leave 1", 2, 0, []),
        ("roll 3 1, claim 66, accept, leave 0, roll 3 1", 1, 1, ["claim 21"]),
    ],
)
def test_when_bluffing_the_round_restarts_only_if_the_leaver_had_the_cup(
    moves, seat, claims, legal
):
    match = bluff(moves)
    assert (match.seat, len(match.state.calls), match.legal_moves()) == (seat, claims, legal)
    assert match.scores == (3, 3, 3)


def test_players_who_are_out_do_not_count_as_remaining():
    assert game("lose 0, leave 0", lives=1).winners == ()
    assert game("lose 0, leave 1", lives=1).winners == (2,)


def test_when_the_table_stops_the_most_lives_win():
    assert game("lose 1, end").winners == (0, 2)


def test_ten_can_play():
    match = game(stands("65 64 63 62 61 54 53 52 51 43"), 10)
    assert (match.scores, match.seat) == ((*[3] * 9, 2), 9)


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        (stands("65 31 66"), (3, 2, 3)),
        (stands("21 31 66"), (3, 1, 3)),
        (stands("21 31 21"), (3, 1, 3)),
        (stands("21 31 31 65 64"), (3, 3, 1)),
        (stands("65 31 31 21 64"), (3, 3, 1)),
        (stands("21 21 21 65 64 63"), (3, 3, 1)),
        (f"roll 2 1, keep, {stands('65 31 66')}", (3, 2, 3)),
        (stands("21 31 66 31 65 65"), (3, 0, 3)),
        (f"{stands('21 31 31')}, leave 1", (3, 3, 1)),
        (f"{stands('21')}, leave 0, {stands('31 65')}", (3, 1, 3)),
        (f"{stands('21')}, lose 1", (3, 2, 3)),
    ],
)
def test_with_double_stakes_a_mexico_that_is_stood_on_costs_the_loser_two(moves, scores):
    assert game(moves, double_stakes=True).scores == scores


@pytest.mark.parametrize(
    ("moves", "limit"),
    [
        (stands("21"), 3),
        (stands("21 21"), 3),
        (stands("21 65"), 1),
        (f"{stands('21')}, roll 3 1, keep, {stands('65')}", 2),
        (f"roll 3 1, keep, {stands('21')}", 3),
        (stands("65 21"), 1),
        (f"{stands('21 65')}, leave 1", 3),
        (stands("31 31 65 65 21"), 1),
    ],
)
def test_with_lead_passes_a_leaders_mexico_sets_no_limit(moves, limit):
    match, rolls = play(game(moves, 4, lead_passes=True), "roll 4 1"), 1
    while "keep" in match.legal_moves():
        match, rolls = play(match, "keep, roll 4 1"), rolls + 1
    assert rolls == limit


def test_by_default_a_mexico_sets_the_limit_and_costs_one_life():
    match = game(f"{stands('21')}, roll 3 1")
    assert match.legal_moves() == ["stand"]
    assert play(match, f"stand, {stands('65')}").scores == (3, 2, 3)


def test_the_options_of_open_play_leave_bluffing_alone():
    match = bluff("roll 2 1, claim 21, concede", double_stakes=True, lead_passes=True)
    assert match.scores == (3, 2, 3)
