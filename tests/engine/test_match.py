"""The log: undo, rewinding and renaming."""

import pytest

from terning import BadRules, IllegalMove
from tests.playing import play, played, refusal


def game(moves="", players=2, **options):
    return played("ten-thousand", moves, players, **{"entry": 0, **options})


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
