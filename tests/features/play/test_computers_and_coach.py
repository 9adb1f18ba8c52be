import pytest

from terning.analysis import tables
from terning.analysis.asking import _strategy
from terning.engine.notes import Mark
from terning.session import jobs
from tests.games.killer.test_view import ALL_BUT_SEQUENCES
from tests.playing import played
from tests.ui.tablet import Tablet


def against(level, moves="", **options):
    return Tablet.playing(played("ten-thousand", moves, **options), kinds=["person", level])


def coached(game, moves, **options):
    tablet = Tablet.playing(played(game, moves, **options))
    tablet.tap("Menu", "Settings")
    tablet.fill("Coach", "on")
    tablet.tap("Close")
    return tablet


def test_a_computer_plays_one_visible_move_at_a_time_and_survives_a_reload():
    tablet = against("best", "total 1000")
    tablet.chance.faces = [1, 2, 3, 4, 6, 6]
    assert not tablet.page.all("#dice")[0].all("button")
    tablet.wait(0.7)
    assert tablet.saved.moves[1:] == ("roll 1 2 3 4 6 6",)
    tablet.wait(0.7)
    assert tablet.saved.moves[2:] == ("keep 1",)
    assert tablet.text("#caption") == "One 1: 100"
    later = tablet.reloaded()
    later.wait(60)
    assert (later.saved.seat, len(later.saved.turns)) == (0, 2)


def test_the_pace_can_be_raised_or_skipped():
    made = {}
    for button in ("Menu", "Faster", "Skip ahead"):
        tablet = against("ordinary", "total 1000, roll 1 2 3 4 6 6")
        tablet.tap(button, rolling="1 2 3 4 6 1 2 3 4 2 3 4")
        tablet.wait(0.7)
        made[button] = len(tablet.saved.moves)
    assert made["Menu"] == 2 < made["Faster"] < made["Skip ahead"] == 8


def test_a_computer_waits_until_a_persons_bust_has_been_seen():
    tablet = against("gentle")
    tablet.tap("Roll", rolling="2 2 3 3 4 6")
    tablet.wait(60)
    assert (tablet.text("#stake"), len(tablet.saved.moves)) == ("Bust!", 1)
    tablet.tap("Continue")
    tablet.wait(60)
    assert len(tablet.saved.turns) == 2


def test_undo_returns_to_the_persons_decision():
    tablet = against("best", "roll 1 1 1 2 3 4, bank 1 1 1")
    tablet.wait(60)
    tablet.tap("Undo", "Take it back")
    tablet.wait(60)
    assert tablet.saved.moves == ("roll 1 1 1 2 3 4",)


def test_a_computer_uses_the_apps_dice_at_a_real_dice_table():
    tablet = Tablet.playing(played("ten-thousand", ""), kinds=["person", "gentle"], real_dice=True)
    tablet.tap("Bust")
    tablet.wait(60)
    assert tablet.saved.moves[1].startswith("roll")
    assert tablet.saved.notes.real_moves == [(0, 1)]


@pytest.fixture
def tables_to_fetch(monkeypatch, tmp_path):
    """As in the page, where a table is not there until it has been fetched."""
    files = {name: path.read_bytes() for name, path in tables.files().items()}
    monkeypatch.setattr(tables, "GAMES_FOLDER", tmp_path)
    monkeypatch.setattr(tables, "_loaded", {})
    monkeypatch.setattr(
        Tablet,
        "fetch_solver_table",
        lambda self, name, then: self.later(1, lambda: then(files.get(name))),
    )
    _strategy.cache_clear()
    yield files
    _strategy.cache_clear()


def test_a_table_is_fetched_when_first_needed(tables_to_fetch):
    tablet = coached("ten-thousand", "roll 1 2 3 4 6 6", entry=750)
    tablet.tap("Hint")
    assert not tablet.page.all("#dialog")
    tablet.wait(1)
    assert "Keep the 1, and roll 5 dice" in tablet.text("#dialog")


def test_the_game_goes_on_without_a_table_and_says_so(tables_to_fetch):
    tables_to_fetch.clear()
    tablet = against("best", "total 1500, roll 1 1 2 3 4 5", entry=1500)
    tablet.wait(60)
    assert "plays by rule of thumb" in tablet.text(".notice")
    assert tablet.saved.seat == 0

    tablet = coached("ten-thousand", "roll 1 2 3 4 6 6", entry=1500)
    tablet.tap("Hint")
    tablet.wait(1)
    assert "could not be loaded" in tablet.text(".notice")
    assert tablet.saved.notes.hints == []


@pytest.fixture
def slow_tables(tables_to_fetch, monkeypatch):
    def fetch(tablet, name, then):
        tablet.later(100, lambda: then(tables_to_fetch[name]))

    monkeypatch.setattr(Tablet, "fetch_solver_table", fetch)


def test_a_download_that_hangs_is_told_of_and_the_computer_plays_on(slow_tables):
    tablet = against("best", "total 1500, roll 1 1 2 3 4 5", entry=1500)
    tablet.wait(4)
    assert ("Still getting" in tablet.text(".notice"), tablet.saved.seat) == (True, 1)
    tablet.wait(40)
    assert ("rule of thumb" in tablet.text(".notice"), tablet.saved.seat) == (True, 0)
    moves = tablet.saved.moves
    tablet.wait(100)
    assert tablet.saved.moves == moves


def test_a_table_that_comes_too_late_for_one_hint_serves_the_next(slow_tables):
    tablet = coached("killer", "roll 1 2 3 4 6")
    tablet.tap("Hint")
    tablet.wait(2)
    assert "Still getting" in tablet.text(".notice")
    tablet.wait(13)
    assert "could not be loaded" in tablet.text(".notice")
    tablet.wait(100)
    assert not tablet.page.all("#dialog")
    tablet.tap("Hint")
    assert tablet.page.all(".advice")


def test_a_hint_is_worked_out_in_slices_and_dropped_if_the_game_moves_on(monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", -1)
    for moves_on in (False, True):
        tablet = coached("yatzy", "roll 1 2 3 4 6")
        tablet.app.tap(tablet.control("Hint").attributes["data-do"])
        assert not tablet.page.all(".advice")
        if moves_on:
            tablet.app.tap("move write chance")
        tablet.wait(1)
        assert bool(tablet.page.all(".advice")) is not moves_on


def test_a_review_whose_download_hangs_offers_to_load_it_again(slow_tables):
    tablet = Tablet.playing(played("killer", "roll 1 2 3 4 5, keep, end"))
    tablet.tap("Review")
    tablet.wait(15)
    assert ("could not be loaded" in tablet.text(".problem"), tablet.text(".notice")) == (True, "")
    tablet.wait(100)
    tablet.tap("Load it again")
    assert "Luck or decisions?" in tablet.text()


def test_the_coach_is_off_until_asked_for():
    assert "Hint" not in Tablet.playing(played("ten-thousand", "roll 1 2 3 4 6 6")).text()


@pytest.mark.parametrize(("game", "options"), [("free-pad", {}), ("meyer", {"style": "cup"})])
def test_no_coach_is_offered_where_there_is_nothing_to_advise(game, options):
    tablet = Tablet.playing(played(game, "", **options))
    tablet.app.settings.turn("coach", True)
    tablet.tap("Menu")
    assert 'data-do="hint"' not in tablet.html
    assert "Coach" not in tablet.text("#dialog")


def test_a_hint_gives_values_and_a_reason_and_marks_the_game():
    tablet = coached("ten-thousand", "roll 1 1 1 3 5 6, keep 1 1 1, roll 2 3 5")
    tablet.tap("Hint")
    sentence = tablet.page.all("#dialog")[0].all("p")[0].text
    assert sentence.startswith("Bank: you win 62%.")
    assert "Roll 2 dice: " in sentence
    assert sentence.endswith("and 4 rolls in 9 bust.")
    tablet.tap("Keep the 5, and bank 1 050")
    assert (tablet.saved.scores, tablet.saved.notes.hints) == ((1050, 0), [Mark(0, 0)])
    assert tablet.text("#footnotes") == "Ada had hints in 1 turn."


def test_an_estimate_says_about():
    tablet = coached("killer", "roll 3 3 5 5 5", players=3)
    tablet.tap("Hint")
    assert all("about" in move.text for move in tablet.page.all(".advice"))


def test_the_coach_warns_before_a_move_that_ends_the_game_as_a_loss():
    last = "final 3 4 5 6 6, write sequences=3456, roll 1 2 3 4 6"
    tablet = coached("killer", f"{ALL_BUT_SEQUENCES}, {last}", must_score=False)
    tablet.tap("Write 10")
    assert (tablet.text("#dialog-title"), tablet.saved.winners) == ("This move loses the game", ())
    tablet.tap("Do it anyway")
    assert tablet.saved.winners == (0,)


def test_a_hint_that_is_opened_twice_counts_once():
    tablet = Tablet.playing(played("killer", "roll 1 2 4 5 5"))
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    tablet.tap("Hint", "Close")
    tablet = tablet.reloaded()
    tablet.tap("Hint", "Close")
    assert tablet.text("#footnotes") == "Ada had hints in 1 turn."
