"""The log: undo, rewinding, renaming and corrections."""

import pytest

from terning import BadRules, IllegalMove
from tests.playing import play, played, refusal


def game(moves="", players=2, **options):
    return played("ten-thousand", moves, players, **{"entry": 0, **options})


def corrected(match, turn, moves):
    return match.corrected(match.turns[turn], moves.split(", "))


def test_moves_are_logged_in_their_standard_spelling():
    assert game("roll 6 5  1 3 1 1, keep 5 1").moves == ("roll 1 1 1 3 5 6", "keep 1 5")


@pytest.mark.parametrize("move", ["", "   ", "ROLL 1 2 3 4 5 6", "x" * 10_000, None, 7, b"end"])
def test_nonsense_gets_a_short_answer(move):
    reason = refusal(game(), move)
    assert "is not a move" in reason
    assert len(reason) < 80


def test_the_options_cannot_be_changed_from_outside():
    match = game()
    match.options["entry"] = 2000
    assert match.options["entry"] == 0


def test_turns_index_the_log():
    match = game("total 100, roll 1 2 3 4 6 6, keep 1, roll 2 3 4 6 6, total 50, roll 1 2 3 4 6 6")
    assert [
        (t.seat, t.number, t.start, t.stop, t.points, t.total, t.ending.value) for t in match.turns
    ] == [
        (0, 0, 0, 1, 100, 100, "bank"),
        (1, 0, 1, 4, 0, 0, "bust"),
        (0, 1, 4, 5, 50, 150, "bank"),
    ]
    assert match.turn_start() == 5


def test_nothing_to_undo():
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game().undo()


def test_undoing_a_join_frees_the_seat_and_the_name():
    match = game("join Cai")
    match.undo()
    assert match.players == ("Ada", "Bo")
    assert play(match, "join Cai").players == ("Ada", "Bo", "Cai")


def test_a_rewound_match_is_separate():
    match = game("total 100, join Cai, total 200")
    earlier = match.rewound(1)
    assert (earlier.players, earlier.scores, len(earlier.turns)) == (("Ada", "Bo"), (100, 0), 1)
    play(earlier, "total 50").rename(["Eva", "Bo"])
    earlier.notes.player_types[0] = "best"
    assert (match.players[0], match.scores, len(match.turns)) == ("Ada", (100, 200, 0), 2)
    assert match.notes.player_type(0) == "person"


def test_renaming():
    match = game("join Cai")
    match.rename(["Bo", "Ada", " Kai "])
    assert (match.players, match.moves) == (("Bo", "Ada", "Kai"), ("join Kai",))
    with pytest.raises(BadRules, match="both be called"):
        match.rename(["Eva", "kai", "Kai"])
    assert match.players == ("Bo", "Ada", "Kai")


def test_a_correction_replays_the_later_turns_in_a_separate_match():
    match = game("roll 1 2 3 4 6 6, bank 1, roll 5 2 3 4 6 6, bank 5, total 300")
    match.notes.note_dice(4, real=True)
    mended = corrected(match, 0, "total 650")
    assert (mended.scores, match.scores) == ((950, 50), (400, 50))
    assert [turn.total for turn in mended.turns] == [650, 50, 950]
    assert [mended.notes.was_real(index) for index in range(4)] == [True, False, False, True]


def test_a_correction_can_reopen_a_game_and_keeps_a_turn_in_progress():
    assert corrected(game("total 9500, total 0, total 500"), 0, "total 950").winners == ()
    assert corrected(game("total 100, roll 1 2 3 4 6 6, keep 1"), 0, "total 0").to_roll == 5


@pytest.mark.parametrize(
    ("moves", "instead", "reason"),
    [
        ("total 1000, total 0, total 50", "total 0", "turn 2 of Ada would not fit. The entry is"),
        ("total 1000, total 0", "total 10000", "turn 1 of Bo would not fit. The game is over"),
        ("total 1000, join Cai", "total 10000", "“join Cai” would not fit"),
        ("total 1000, total 0", "total 25", "steps of 50"),
    ],
)
def test_a_correction_that_does_not_fit_says_why_and_changes_nothing(moves, instead, reason):
    match = game(moves, entry=1000)
    with pytest.raises(IllegalMove, match=reason):
        corrected(match, 0, instead)
    assert match.moves == tuple(moves.split(", "))


def test_a_correction_in_killer_can_take_away_an_opening():
    match = played("killer", "final 3 3 3 1 2, write threes=333, final 1 2 4 5 6, write")
    play(match, "final 3 1 2 5 6, write threes=3")
    assert corrected(match, 0, "final 3 3 3 3 2, write threes=3333").scores == (15, 0)
    with pytest.raises(IllegalMove, match=r"turn 2 of Ada .* to open Threes"):
        corrected(match, 0, "final 3 3 3 1 2, write triple=333")


def test_a_leaver_during_the_corrected_turn_is_still_gone():
    match = game("roll 1 2 3 4 6 6, leave 1, bank 1, total 200", 3)
    mended = corrected(match, 0, "total 150")
    assert (mended.scores, mended.table.gone) == ((150, 0, 200), (1,))


def test_a_latecomer_during_the_corrected_turn_is_still_next():
    match = game("total 100, roll 1 2 3 4 6 6, join Cai, bank 1, total 200")
    assert corrected(match, 1, "total 150").scores == (100, 150, 200)


def test_a_life_taken_from_the_wrong_player_can_be_corrected():
    assert corrected(played("mexico", "lose 1, lose 2", 3), 0, "lose 0").scores == (2, 3, 2)


def test_a_round_of_mexico_is_corrected_as_a_whole():
    match = played("mexico", "roll 6 5, stand, roll 3 1, stand, lose 1")
    assert corrected(match, 1, "lose 0").moves == ("lose 0", "lose 1")
