"""Every release must open the samples in these folders. Add to them, but never change one."""

import json
from pathlib import Path

import pytest

from terning import Match
from terning.games.registry import GAMES
from tests.saves.games import KEY, bring_in, everything, store_of

SAMPLES = sorted(Path(__file__).parent.glob("v*/*.exported.json"))


def saved_in(sample):
    return json.loads(sample.read_bytes())["games"][0]


def test_every_game_has_a_sample():
    assert {saved_in(sample)["game"] for sample in SAMPLES} == set(GAMES)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_sample_opens_whole_from_a_file_and_from_storage(sample):
    saved, match = saved_in(sample), Match.from_json(sample.read_bytes())
    summary, notes = saved["summary"], json.loads(json.dumps(vars(match.notes)))
    assert (match.game, list(match.moves)) == (saved["game"], saved["moves"])
    assert saved["options"].items() <= match.options.items()
    assert list(match.players) == saved["players"] + summary["joined"]
    for note in ("id", "started", "updated", "real_dice", "real_moves", "take_backs"):
        assert notes[note] == saved[note]
    assert (notes["hints"], notes["player_types"]) == (saved["hints"], saved["kinds"])
    # The summary was frozen too, so it shows whether the rules still give the same result.
    assert summary.items() <= json.loads(match.to_json())["summary"].items()

    stored, imported = store_of(), store_of()
    text = sample.with_name(sample.name.replace("exported", "stored")).read_text("utf-8")
    stored.storage.set(KEY + saved["id"], text)
    bring_in(imported, sample.read_bytes())
    for store in (stored, imported):
        [summary] = store.unfinished() + store.finished()
        assert (summary.players, summary.scores) == (match.players, match.scores)
        assert everything(store.load(saved["id"])) == everything(match)
