"""The table's own moves: end, leave, join, turn, rest and back; and allow."""

import pytest

from tests.playing import play, played, refusal, told


def game(moves="", players=3, **options):
    return played("ten-thousand", moves, players, **{"entry": 0, **options})


@pytest.mark.parametrize(
    ("moves", "winners"),
    [
        ("", (0, 1, 2)),
        ("total 300, total 500", (1,)),
        ("total 500, total 300, total 500", (0, 2)),
        ("total 500, total 300, leave 0", (1,)),
        ("total 50, roll 1 1 1 2 3 4, keep 1 1 1", (0,)),
    ],
)
def test_when_the_table_stops_the_present_scores_decide(moves, winners):
    match = game(f"{moves}, end")
    assert (match.winners, told(match)) == (winners, ["over"])


def test_stopping_in_a_last_round_favours_whoever_had_the_sum_first():
    assert game("total 0, total 10000, total 10000, end", last_round=True).winners == (1,)


def test_a_leaver_does_not_shift_the_turn_or_disturb_it():
    match = game("total 100, roll 1 2 3 4 6 6, keep 1, leave 0")
    assert (match.seat, match.to_roll, match.scores) == (1, 5, (100, 0, 0))
    assert play(match, "roll 5 2 3 4 6, bank 5, total 0").seat == 1
    assert match.scores == (100, 150, 0)


def test_a_player_who_leaves_in_mid_turn_takes_the_turn_along():
    match = game("roll 1 2 3 4 6 6, keep 1, leave 0")
    assert (match.seat, match.to_roll, match.turns) == (1, 6, [])
    assert play(match, "total 50").turns[0].start == 3


def test_the_sole_remaining_player_wins():
    assert game("total 900, total 500, leave 0, leave 1").winners == (2,)


@pytest.mark.parametrize("move", ["leave 0", "leave 3", "leave -1", "leave", "leave Bo", "end now"])
def test_bad_table_moves(move):
    assert refusal(game("leave 0"), move)


def test_a_last_round_is_called_off_when_all_who_reached_the_target_have_left():
    match = game("total 10000, total 10500, leave 0", 4, last_round=True)
    assert told(match) == ["leave"]
    assert told(play(match, "leave 1")) == ["leave", "called-off"]
    assert play(match, "total 0, total 0, total 0, total 10000").winners == ()
    assert play(match, "total 0").winners == (3,)


def test_a_last_round_goes_on_for_a_player_who_reached_the_target_later():
    assert game("total 10500, total 10000, leave 0, total 0", last_round=True).winners == (1,)


@pytest.mark.parametrize("moves", ["total 0, leave 2", "leave 2, total 0", "leave 1, total 0"])
def test_a_last_round_does_not_wait_for_a_leaver(moves):
    assert game(f"total 10000, {moves}", last_round=True).winners == (0,)


@pytest.mark.parametrize("key", ["ten-thousand", "farkle"])
def test_a_latecomer_takes_a_new_last_seat_and_needs_the_entry(key):
    match = played(key, "total 1000, join  Åse   Marie")
    assert (match.players[2], match.scores, match.seat) == ("Åse Marie", (1000, 0, 0), 1)
    assert play(match, "total 0").seat == 2
    assert "to get on the pad" in refusal(match, "total 100")


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (game(), "join ada", "cannot both be called"),
        (game(), "join", "cannot be empty"),
        (game(), "join " + "x" * 25, "at most 24"),
        (game(players=10), "join Kim", "All 10 seats"),
        (
            game("leave 0, join I, leave 1, join J, leave 2, join K, leave 3, join L, leave 4", 8),
            "join M",
            "room for 12",
        ),
        (game("total 10000", last_round=True), "join Ida", "last round"),
        (played("killer"), "join Ida", "Nobody can join"),
        (played("mexico"), "join Ida", "Nobody can join"),
    ],
)
def test_joining_is_refused(match, move, reason):
    assert reason in refusal(match, move)


def test_a_leavers_chair_is_free_again():
    match = game("leave 0, join Kim", 10)
    assert (match.players[10], match.status.present) == ("Kim", tuple(range(1, 11)))
    assert "All 10 seats" in refusal(match, "back 0")


def test_a_leaver_comes_back_to_the_old_seat_and_score():
    match = game("total 300, leave 0, total 0, total 0, back 0, total 0, total 0, total 50")
    assert (match.scores, match.status.gone) == ((350, 0, 0), ())


def test_what_closed_while_a_player_was_away_stays_closed():
    sixes = "final 6 6 6 6 6, write sixes=66666"
    match = played("killer", f"{sixes}, {sixes}, leave 2, back 2, turn 2, final 6 6 6 6 6", 3)
    assert "is closed" in refusal(match, "write sixes=66666")


def test_play_goes_on_from_the_player_who_was_handed_the_dice():
    match = game("total 100, turn 2, total 200, total 50")
    assert (match.scores, match.seat) == ((150, 0, 200), 1)


def test_whoever_sits_out_is_passed_until_back_and_can_still_win():
    match = game("total 900, rest 0, total 0, total 0")
    assert match.seat == 1
    assert play(match, "back 0, total 0, total 0").seat == 0
    assert play(match, "rest 0, end").winners == (0,)


def test_a_last_round_waits_for_whoever_sits_out():
    match = game("rest 1, total 10000, total 0", last_round=True)
    assert (match.winners, match.seat) == ((), 1)


def test_yatzy_ends_only_when_every_card_is_full():
    match = played("yatzy", "rest 1")
    for seat in (0, 1):
        for box in match.rules.pad.boxes:
            assert (match.seat, match.winners) == (seat, ())
            play(match, f"final 1 2 3 4 6, write {box}")
    assert match.winners == (0, 1)


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (game("roll 1 2 3 4 6 6"), "turn 1", "Finish this turn"),
        (game("roll 1 2 3 4 6 6"), "rest 0", "Finish this turn"),
        (game("leave 1"), "turn 1", "Nobody is sitting"),
        (game("total 10000", last_round=True), "turn 0", "no turn left"),
        (game("rest 0, rest 1"), "rest 2", "left to play"),
        (game("rest 0"), "rest 0", "already"),
        (game(), "back 0", "neither"),
        (game("leave 2, total 10000", last_round=True), "back 2", "target has been reached"),
        (played("mexico", players=3), "rest 0", "Nobody can sit out"),
        (game(), "allow end", "not a move"),
        (game(), "allow total 25", "steps of 50"),
        (played("killer", "final 1 2 3 4 6"), "allow write fives=5", "not among the dice"),
    ],
)
def test_the_other_table_moves_are_refused_with_a_reason(match, move, reason):
    assert reason in refusal(match, move)


@pytest.mark.parametrize(
    ("match", "move", "points"),
    [
        (game(entry=1000), "total 450", 450),
        (played("killer", "final 1 2 3 4 6"), "write sixes=6", 6),
        (played("yatzy", "final 1 2 3 4 6", order="forced"), "write chance", 16),
    ],
)
def test_the_table_can_allow_what_the_rules_would_refuse(match, move, points):
    assert refusal(match, move)
    assert play(match, f"allow {move}").scores[0] == points
    assert match.rules.strict


def test_mexicos_losers_are_placed_by_how_long_they_lasted():
    match = played("mexico", "lose 2, lose 0, lose 3", 4, lives=1)
    assert match.rules.places(match.status, match.turn_counts()) == [3, 1, 4, 2]
