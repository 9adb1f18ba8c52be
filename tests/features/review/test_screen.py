import json
import re

import pytest

from terning.analysis import tables
from terning.session import jobs
from tests.analysis.computers import computer_game
from tests.playing import DICE_GAMES, played
from tests.ui.tablet import Tablet

# Ada rolls five sixes, and throws away all but two of them.
BLUNDER = "roll 6 6 6 6 6, keep 6 6, roll 1 2 4, write doubles=66, end"


def opened(match):
    tablet = Tablet.playing(match)
    tablet.app.open("#/review/game")
    return tablet


def reviewed(match):
    tablet = opened(match)
    tablet.wait(1)
    return tablet


def figure(text):
    return float(re.sub(r"[^\d.-]", "", text.replace("−", "-")))


@pytest.fixture
def no_tables(monkeypatch):
    """As in the page, a table is there only once it has been fetched."""

    def read(name):
        if name not in tables._loaded:
            raise tables.SolverTableMissing(name)
        return tables._loaded[name]

    monkeypatch.setattr(tables, "_loaded", {})
    monkeypatch.setattr(tables, "read", read)


def test_progress_is_shown_while_the_review_is_made_in_slices(monkeypatch):
    monkeypatch.setattr(jobs, "SHORT_SLICE_SECONDS", 0)
    tablet, shown = opened(played("killer", BLUNDER)), []
    paint = tablet.paint

    def watch(*args, **kwargs):
        paint(*args, **kwargs)
        shown.extend(int(bar.attributes["value"]) for bar in tablet.page.all("progress"))

    tablet.paint = watch
    tablet.wait(1)
    assert list(dict.fromkeys(shown)) == [0, 20, 40, 60, 80, 100]
    assert tablet.announced[-1] == "The review is ready."
    assert tablet.page.all(".chart")


@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_game_adds_up_as_shown_and_can_be_tried_again(game):
    tablet = reviewed(computer_game(game, ["gentle"] * 2, seed=3))
    assert len(tablet.page.all(".sum")) == 2
    for table in tablet.page.all(".sum"):
        *parts, result = [figure(row.all("td")[-1].text) for row in table.all("tr")]
        assert sum(parts) == pytest.approx(result)
    tablet.tap("Try again")
    assert "Best move" not in tablet.text("#dialog")
    tablet.tap(tablet.page.all(".guesses")[0].all("button")[0])
    for tag in ("Best move", "Your pick", "Played in the game"):
        assert tablet.text(".answers").count(tag) == 1


def test_a_second_try_is_told_what_it_costs_and_changes_nothing():
    tablet = reviewed(played("killer", BLUNDER))
    saved = dict(tablet.storage.texts)
    (cost,) = re.findall(r"It costs [\d.]+ points\.", tablet.text(".mistakes"))
    tablet.tap("Try again")
    assert tablet.text("#dialog-title") == "What should Ada do?"
    assert tablet.text("#dice").count("Die showing 6") == 5
    tablet.tap("Hold two 6s, and")
    assert tablet.announced[-1] == f"That is not the best move. {cost}"
    best = tablet.page.all(".answers")[0].all("tbody")[0].all("th")[0].children[0]
    tablet.tap("Back to the review", "Try again", " ".join(best.split()))
    assert tablet.announced[-1] == "Well found! No move is clearly better."
    assert tablet.storage.texts == saved


@pytest.mark.parametrize(("players", "estimate"), [(2, False), (3, True)])
def test_estimates_say_about(players, estimate):
    tablet = reviewed(played("killer", BLUNDER, players))
    tablet.tap("Try again", "Hold two 6s, and")
    for part in (".sum", ".mistakes", ".answers"):
        assert ("about" in tablet.text(part)) == estimate


def test_typed_totals_are_compared_with_the_expected_and_claim_no_luck_or_skill():
    tablet = reviewed(played("ten-thousand", "total 5000, total 0, total 5000"))
    assert "nobody can tell luck from skill" in tablet.text()
    assert "Ada +5 000 Round 1 Chance to win: from 53% to" in tablet.text(".swings")
    card = tablet.page.all(".account")[0]
    assert card.text.startswith("Ada Points a turn 5 000 Expected ")
    assert "2 of 2 turns went better than expected." in card.text
    assert [each.text for each in card.all("th")] == [
        *("At the start", "Own entered turns", "Others' entered turns", "At the end")
    ]


def test_a_game_whose_moves_are_damaged_is_refused_with_the_reason():
    tablet = Tablet.playing(played("ten-thousand", "total 5000, total 0, total 5000"))
    key = "terning:game:game"
    damaged = json.loads(tablet.storage.texts[key]) | {"moves": ["total 5000", "total 7"]}
    tablet.storage.set(key, json.dumps(damaged))
    tablet.app.open("#/review/game")
    tablet.wait(1)
    assert "Move 2, “total 7”, is not allowed." in tablet.text()


def test_a_table_that_cannot_load_gets_a_message_and_another_go(no_tables):
    tablet = opened(played("killer", BLUNDER))
    tablet.tables_load = False
    tablet.wait(1)
    assert "could not be loaded" in tablet.text(".problem")
    tablet.tables_load = True
    tablet.tap("Load it again")
    assert not tablet.page.all(".problem")
    assert "Costliest decisions" in tablet.text()


def test_a_game_under_way_is_not_reviewed():
    tablet = reviewed(played("killer", "roll 6 6 6 6 6, keep 6 6, roll 1 2 4"))
    assert "A game can be reviewed once it is over." in tablet.text()
    assert not tablet.page.all(".chart")


def test_a_second_try_at_an_answer_does_not_show_the_hidden_dice():
    dialogs = []
    for dice in ("3 1", "4 2"):
        tablet = reviewed(played("mexico", f"roll {dice}, claim 31, challenge, end", style="bluff"))
        tablet.tap(tablet.page.all(".account")[1].all("button")[0])
        dialogs.append(tablet.html.partition('id="dialog"')[2])
    assert dialogs[0] == dialogs[1] != ""


def test_a_second_try_at_a_claim_shows_the_roller_the_dice():
    tablet = reviewed(played("mexico", "roll 6 5, claim 21, challenge, end", style="bluff"))
    tablet.tap("Try again")
    assert "Die showing 6 Die showing 5" in tablet.text(".felt")


@pytest.mark.parametrize(("answer", "offered"), [("challenge", True), ("accept", False)])
def test_a_claim_is_offered_again_only_if_the_cup_was_lifted(answer, offered):
    tablet = reviewed(played("mexico", f"roll 6 5, claim 66, {answer}, end", style="bluff"))
    assert bool(tablet.page.all("#retry-1")) is offered


def test_a_pad_has_no_review():
    tablet = Tablet.playing(played("free-pad", "score 5, score 3, end"))
    assert "Review" not in tablet.text()
    tablet.app.open("#/review/game")
    tablet.wait(1)
    assert "there are no moves to judge" in tablet.text()


def test_a_race_alone_is_told_in_turns():
    tablet = reviewed(
        played(
            "ten-thousand",
            "roll 1 1 1 1 1 1, keep 1, roll 1 1 1 1 1, bank 1 1 1 1 1",
            1,
            target=2000,
        )
    )
    assert "In turns. Fewer is better." in tablet.text(".sum")
    assert "they can only add turns" in tablet.text()
    assert "the most they can give is zero" not in tablet.text()
