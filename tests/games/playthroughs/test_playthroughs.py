import json
from pathlib import Path

import pytest

from terning.games.registry import GAMES
from tests.games.playthroughs.checker import check

RECORDINGS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).parent.glob("*.json"))
}


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recorded_game_replays_alike(name):
    assert check(RECORDINGS[name]) == len(json.loads(RECORDINGS[name])["steps"])


def test_every_game_has_a_recording():
    assert {json.loads(text)["game"] for text in RECORDINGS.values()} == set(GAMES)


def test_the_checker_names_the_move_that_differs():
    recording = json.loads(RECORDINGS["killer"])
    recording["steps"][4][1][0] += 1
    with pytest.raises(AssertionError, match="move 5, "):
        check(json.dumps(recording))
