"""What every game shares: saving, undo, the menu and the end."""

from random import Random

import pytest

from terning.games.registry import GAMES
from terning.games.ten_thousand.view import TenThousandView
from terning.ui import words
from terning.ui.drawing import changed_regions, pieces
from terning.ui.sounds import voices
from tests.playing import DICE_GAMES, random_match
from tests.ui.tablet import Tablet
from tests.ui.tablet import at_ten_thousand as at


def test_a_double_tap_makes_one_move():
    tablet = at("roll 1 1 1 3 5 6")
    for action in ("move bank 1 1 1", "move roll"):
        tablet.app.tap(action)
        tablet.wait(0.1)
    assert tablet.saved.moves[1:] == ("bank 1 1 1",)


def test_a_move_is_saved_before_it_is_drawn():
    tablet, saved_at_paint = at(), []
    paint = tablet.paint
    tablet.paint = lambda *a, **k: (saved_at_paint.append(len(tablet.saved.moves)), paint(*a, **k))
    tablet.tap("Roll")
    assert saved_at_paint == [1]


def test_undo_is_free_back_to_the_last_roll_and_asks_beyond_it():
    tablet = at("roll 1 1 1 3 5 6, keep 1 1 1, roll 2 3 5, bank 5")
    tablet.tap("Undo")
    assert (len(tablet.saved.moves), tablet.saved.notes.take_backs) == (3, [])
    tablet.tap("Undo", "Cancel")
    assert len(tablet.saved.moves) == 3
    tablet.tap("Undo", "Take it back")
    assert tablet.saved.moves == ("roll 1 1 1 3 5 6",)
    tablet.tap("Bank")
    assert "A roll was taken back" in tablet.reloaded().text("#round-0")
    assert tablet.text("#footnotes") == "Ada took back a roll in turn 1."


def test_the_winning_move_can_be_undone_and_redone():
    tablet = at("total 9500, total 0, total 500", real_dice=True)
    assert not tablet.offline.awake
    tablet.tap("Undo")
    assert (tablet.saved.scores, tablet.saved.winners, tablet.offline.awake) == (
        (9500, 0),
        (),
        True,
    )
    tablet.tap("Redo")
    assert tablet.text(".verdict") == "Ada wins!"


def test_real_dice_undo_and_redo_without_limit_or_mark():
    tablet = at(
        "total 100, roll 1 2 3 4 6 6, keep 1, roll 1 2 3 3 4, bank 1, total 0", real_dice=True
    )
    moves = tablet.saved.moves
    tablet.tap(*["Undo"] * 6)
    assert (tablet.saved.moves, tablet.control("Undo").off) == ((), True)
    tablet.tap(*["Redo"] * 6)
    assert (tablet.saved.moves, tablet.saved.notes.take_backs) == (moves, [])
    tablet.tap("Undo", "Bust")
    assert tablet.control("Redo").off


def test_the_dice_change_between_turns_only():
    tablet = at("roll 1 1 1 3 5 6")
    tablet.tap("Menu", "Real dice")
    assert "change after this turn" in tablet.text("#dialog")
    tablet.tap("Close", "Die 1,", "Roll 5 dice", "Bank", "300", "Bank", rolling="1 2 3 4 6")
    assert tablet.saved.moves[-1] == "total 300"
    assert tablet.saved.notes.real_moves == [(4, 5)]


def test_the_table_stops_and_has_a_rematch():
    tablet = at("total 100, total 500, total 100, total 900, leave 3", 4, target=5000)
    tablet.tap("Menu", "End the game now", "End the game")
    assert tablet.text(".standings") == "1 Bo 500 2 Ada 100 2 Cai 100 – Dag 900".replace(
        "Dag", tablet.saved.players[3]
    )
    tablet.tap("Rematch")
    assert (tablet.saved.players, tablet.saved.moves) == (("Ada", "Bo", "Cai"), ())
    assert tablet.saved.options["target"] == 5000


def test_a_deleted_game_can_be_brought_back():
    tablet = at("total 100")
    tablet.tap("Menu", "More", "Delete")
    assert "Continue" not in tablet.text()
    tablet.tap("Undo", "Continue 10 000")
    assert tablet.saved.scores == (100, 0)


def test_a_tab_that_missed_a_move_catches_up_instead_of_overwriting():
    first = at(real_dice=True)
    second = first.reloaded()
    first.tap("500", "Bank")
    second.tap("Bust")
    assert second.saved.moves == ("total 500",)
    assert "another tab" in second.text(".notice")
    assert second.text("#turn") == "Bo's turn"


def test_a_crash_leads_back_to_the_saved_game(monkeypatch):
    tablet = at()
    tablet.crashes = []
    with monkeypatch.context() as broken:
        broken.setattr(TenThousandView, "tray", lambda *_: 1 / 0)
        tablet.tap("Roll", rolling="1 2 3 4 6 6")
    assert "No game is lost" in tablet.text()
    assert [type(each) for each in tablet.crashes] == [ZeroDivisionError]
    tablet.tap("Back to the game")
    assert tablet.text("#action-1") == "Bank 100"


def test_an_update_is_offered_at_home_and_never_mid_game():
    tablet = at()
    tablet.offline.update_waiting = True
    tablet.app.run()
    assert "Update" not in tablet.text()
    tablet.tap("Home", "Update now")
    assert tablet.offline.updated


def test_no_update_is_offered_while_a_game_is_only_in_memory():
    tablet = at()
    tablet.offline.update_waiting, tablet.storage.room = True, 0
    tablet.tap("Roll", "Home")
    assert "Storage is full" in tablet.text()
    assert "Update" not in tablet.text()


def test_the_mute_is_remembered():
    tablet = at()
    tablet.tap("Roll", "Bank", "Roll", rolling="1 2 3 4 6 6 2 2 3 3 4 6")
    assert tablet.sounds == ["roll", "score", "bust"]
    tablet.tap("Menu", "Settings")
    tablet.fill("Sound", "")
    later = tablet.reloaded()
    later.tap("Roll")
    assert later.sounds == []


def test_a_throw_does_not_sound_the_same_each_time():
    assert len({repr(voices("roll")) for _ in range(50)}) > 10


def test_tapping_a_die_updates_only_the_tray_and_the_buttons():
    tablet = at("total 100, roll 1 2 3 5 6 6")
    before = pieces(tablet.html)
    tablet.tap("Die 1,")
    assert list(changed_regions(before, pieces(tablet.html))) == [
        "tray",
        "controls",
    ]
    before = pieces(tablet.html)
    tablet.tap("Bank")
    changes = changed_regions(before, pieces(tablet.html))
    assert [name for name in changes if name.startswith("round")] == ["round-0", "round-1"]
    before = pieces(tablet.html)
    tablet.tap("Menu")
    assert list(changed_regions(before, pieces(tablet.html))) == ["overlay"]
    tablet.tap("Rules")
    assert changed_regions(before, pieces(tablet.html)) is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_tapping_at_random_never_breaks_the_page_or_the_save(game, seed):
    chance = Random(f"{game} {seed}")
    match = random_match(game, chance)
    kinds = [
        "person",
        *(
            chance.choice(["person", "gentle"][: 1 + (game in DICE_GAMES)])
            for _ in match.players[1:]
        ),
    ]
    language = list(words.LANGUAGES)[seed]
    tablet = Tablet.playing(
        match, kinds=kinds, real_dice=seed == 1, languages=[language], seed=seed
    )
    tablet.app.settings.turn("coach", True)
    for _ in range(120):
        buttons = [each for each in tablet.reachable().all("button") if not each.off]
        usable = [
            b for b in buttons if b.attributes.get("data-do") not in (None, "delete", "end", "skip")
        ]
        big = [each for each in usable if each.attributes.get("id", "").startswith("action")]
        tablet.tap(chance.choice(usable + big * 5))
        ids = [each.attributes["id"] for each in tablet.page if "id" in each.attributes]
        assert len(ids) == len(set(ids))
    assert tablet.saved.moves == tablet.app.screen.session.match.moves
