import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terning import Match
from terning.engine.errors import BadSave
from terning.engine.match import Step
from terning.engine.notes import Mark
from terning.formats import packing as record_packing
from terning.formats.packing import Packer, unpack
from tests.playing import DICE_GAMES, NAMES, play, played, random_play
from tests.storage.games import (
    KEY,
    NOW,
    collection,
    edited,
    everything,
    exported,
    named,
    store_of,
    totals,
    whole,
)


def packed(*moves):
    return Packer().pack([Step(move, 0, None, ()) for move in moves])


def summary(match):
    return json.loads(match.to_json())["summary"]


def test_a_match_made_in_python_has_no_id_and_comes_back_whole():
    match = played("ten-thousand", "roll 1 1 1 3 5 6, bank 1 1 1 5, join Åse", entry=500)
    again = Match.from_json(match.to_json())
    assert everything(again) == everything(match)
    assert (again.notes.id, again.scores) == ("", (1050, 0, 0))


def test_notes_come_back_even_where_undo_has_left_them_past_the_log():
    match = totals("a", "total 1000, join Cai, total 0, total 0")
    match.notes.player_types = ["person", "best"]
    match.notes.real_dice, match.notes.real_moves = True, [(0, 1), (2, 4)]
    match.notes.hints, match.notes.take_backs = [Mark(2, 0)], [Mark(0, 0), Mark(0, 0)]
    match = match.rewound(1)
    assert everything(Match.from_json(match.to_json())) == everything(match)


def test_no_field_of_ours_is_taken_for_an_unknown_one():
    match = totals("a")
    match.notes.sides, match.notes.changed, match.notes.edits = ["top", "left"], NOW, {"a1": 1}
    assert everything(Match.from_json(match.to_json())) == everything(match)


def test_the_export_of_one_game_opens_as_a_match():
    assert Match.from_json(exported(store_of(totals("a")))).scores == (1000, 0)
    with pytest.raises(BadSave, match="holds 2 games"):
        Match.from_json(exported(store_of(totals("a"), totals("b"))))


def test_a_date_that_another_program_gave_in_local_time_becomes_utc():
    text = json.dumps(edited(totals("a"), updated="2026-03-01 00:30:00+01:00"))
    assert Match.from_json(text).notes.updated == "2026-02-28T23:30:00Z"


@pytest.mark.parametrize(
    "date",
    ["2026-03-04T10:11Z", "2026-03-04 11:11+01", " 2026-03-04t10:11:00z", "2026-03-04T10:11+00:00"],
)
def test_a_date_needs_no_seconds(date):
    match = Match.from_json(json.dumps(edited(totals("a"), updated=date)))
    assert match.notes.updated == "2026-03-04T10:11:00Z"


def test_the_summary_in_a_file_is_not_believed():
    forged = edited(totals("a"), summary={"winners": [1], "scores": [0, 99999]})
    assert summary(Match.from_json(json.dumps(forged)))["scores"] == [1000, 0]


def test_a_finished_game_sums_up_its_turns_and_its_dice():
    match = played("ten-thousand", "roll 1 1 1 3 5 6, bank 1 1 1 5, roll 2 2 3 3 4 6, total 50")
    match.notes.real_moves = [(2, 4)]
    assert "turns" not in summary(match)
    done = summary(play(match, "end"))
    assert done["turns"] == [[2, 1100, 1050, 0], [1, 0, 0, 1]]
    assert (done["app_faces"], done["real_faces"]) == ([3, 0, 1, 0, 1, 1], [0, 2, 2, 1, 0, 1])


@pytest.mark.parametrize(
    "match",
    [
        played("killer", "final 6 6 6 6 6, write sixes=66666, end"),
        played("mexico", "roll 6 6, claim 66, accept, roll 2 1, end", style="bluff"),
    ],
    ids=["chosen", "hidden"],
)
def test_chosen_and_hidden_dice_are_not_counted(match):
    assert summary(match)["app_faces"] == summary(match)["real_faces"] == [0] * 6


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "chess"}, "not a saved game"),
        ({"version": 5}, "newer version"),
        ({"version": True}, "“version”"),
        ({"version": 0}, "“version”"),
        ({"game": "ludo"}, "no game called “ludo”"),
        ({"id": "../a"}, "“id”"),
        ({"id": "a\n"}, "“id”"),
        ({"updated": "2026-02-30T10:00:00Z"}, "“updated”"),
        ({"started": "yesterday"}, "“started”"),
        ({"options": {"entry": 5}}, "“entry” takes 0 to 2000"),
        ({"options": {"players": 5}}, "no option “players”"),
        ({"options": {"entry": float("nan")}}, "impossible number"),
        ({"options": {"entry": [[]]}}, "“options”"),
        ({"players": ["Ada", "ada"]}, "cannot both"),
        ({"players": ["Ada", "\ud800"]}, "control characters"),
        ({"players": "AB"}, "“players”"),
        ({"kinds": ["person"]}, "“kinds”"),
        ({"kinds": ["person", "oracle"]}, "“kinds”"),
        ({"real_moves": [[0, 10**15]]}, "“real_moves”"),
        ({"real_moves": [[4, 6], [0, 5]]}, "“real_moves”"),
        ({"hints": [[0]]}, "“hints”"),
        ({"take_backs": [[-1, 0]]}, "“take_backs”"),
        ({"started": "2026-03-04T10:11"}, "“started”"),
        ({"edits": {"a": "1"}}, "“edits”"),
        ({"venue": "\ud800"}, "“venue”"),
        ({"moves": None}, "“moves”"),
        ({"moves": ["total 0", 7]}, "“moves”"),
        ({"moves": ["total 0", "total 50"]}, "Move 2, “total 50”, is not allowed. You need 1000"),
        ({"moves": "t0t0?"}, "Move 3 is damaged"),
        ({"moves": "t0(join Cai"}, "Move 2 is damaged"),
        ({"moves": ["total 0"] * 20_001}, "more than 20000 moves"),
        ({"moves": "t0" * 20_001}, "more than 20000 moves"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadSave, match=cause):
        Match.from_json(json.dumps(edited(totals("a"), **changes)))


NOT_RECORDS = {
    "empty": (" \n", "empty"),
    "a list": ("[1, 2]", "not a saved game"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xfe\x00", "not a saved game"),
    "nothing": (None, "not a saved game"),
    "deep": ('{"a":' * 100_000, "not a saved game"),
    "deep behind a quote": (r'{"a":"\"]]]\\","b":' + "[" * 50, "not a saved game"),
    "long number": ('{"version":' + "9" * 5000 + "}", "impossible number"),
    "garbled": ('{"a": 1,\n"b" 2}', "line 2, column 5"),
    "latin-1": ('{"players": ["Åse"]}'.encode("latin-1"), "UTF-8"),
}


@pytest.mark.parametrize(("text", "cause"), NOT_RECORDS.values(), ids=NOT_RECORDS)
def test_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadSave, match=cause):
        Match.from_json(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_short(encoding):
    whole_file = totals("a", "total 1000, join Åse 🎲").to_json().encode(encoding)
    for length in range(8, len(whole_file)):
        with pytest.raises(BadSave, match="cut short"):
            Match.from_json(whole_file[:length])


def test_brackets_in_names_are_not_nesting():
    names = ['"' + "[" * 22 + "\\", "{" * 24, "[" * 24]
    assert Match.from_json(Match("killer", names).to_json()).players == tuple(names)


def test_the_packed_spelling():
    moves = ("roll 1 1 1 3 5 6", "keep", "write threes=3 fives=555", "write two-pairs", "total 650")
    assert packed(*moves, "join (50%)") == "r111356kwC3E555wLt650(join %2850%25%29)"


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text(max_size=30) | st.text("rollkewit 16=()%28A", max_size=9), max_size=5))
def test_any_move_of_a_future_game_survives_packing(moves):
    assert unpack(packed(*moves)) == moves


@pytest.mark.parametrize("game", ["ten-thousand", "killer", "yatzy", "maxi-yatzy", "mexico"])
def test_the_letters_spell_the_games_that_they_were_made_for(game):
    assert "(" not in packed(*whole(game).moves)


@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_game_comes_back_whole_from_its_packing(game):
    match = whole(game)
    assert everything(store_of(match).load(match.notes.id)) == everything(match)


def test_packing_follows_undo_and_renaming():
    match, packer = totals("a", "join Cai, total 0, total 1000"), Packer()
    assert packer.pack(match.steps) == "(join Cai)t0t1000"
    match.undo()
    assert packer.pack(match.steps) == "(join Cai)t0"
    match.undo()
    assert packer.pack(play(match, "total 1500").steps) == "(join Cai)t1500"
    match.rename(["Ada", "Bo", "Dag"])
    assert packer.pack(match.steps) == "(join Dag)t1500"


def test_a_save_packs_only_the_new_move(monkeypatch):
    match, packer, asked = totals("a", "total 0," * 50), Packer(), []
    packer.pack(match.steps)
    monkeypatch.setattr(record_packing, "_packed", lambda move: asked.append(move) or "")
    packer.pack(play(match, "total 1000").steps)
    assert asked == ["total 1000"]


@pytest.mark.parametrize(
    ("game", "options"), [("ten-thousand", {"target": 20000, "entry": 2000}), ("killer", {})]
)
def test_a_thousand_usual_games_fit_in_five_megabytes_at_two_bytes_a_character(game, options):
    match = named(Match(game, [name * 2 for name in NAMES[:4]], **options), "0123456789abcdef")
    match.notes.changed, match.notes.edits = NOW, dict.fromkeys(("0a1b2c", "3d4e5f", "6a7b8c"), 100)
    for _move in random_play(match, Random(2)):
        if len("\n".join(match.moves)) >= 3700:
            match.play("end")
            break
    text = store_of(match).storage.texts[KEY + match.notes.id]
    assert len("\n".join(match.moves)) >= 3700
    assert 1000 * 2 * (len(KEY + match.notes.id) + len(text)) < 5 * 1024 * 1024


def test_a_newer_collection_is_not_read_as_one_game():
    with pytest.raises(BadSave, match="newer version"):
        Match.from_json(collection().replace('"version": 1', '"version": 4'))
