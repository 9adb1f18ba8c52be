import re
from pathlib import Path

import pytest

from terning.games.registry import open_game
from terning.storage.away import remember_away, seats_away
from terning.ui.picture import Label
from terning.ui.result import poster
from tests.playing import played
from tests.ui.tablet import Tablet, at_ten_thousand

NEARLY = "total 0, total 3000, total 0, total 3000, total 0, total 3000, total 9000, total 900"


def make(tablet, move):
    tablet.app.run(lambda: tablet.app.screen.moves.make(move))
    tablet.wait(0.3)


def won():
    tablet = at_ten_thousand(f"{NEARLY}, roll 1 1 1 2 3 4")
    tablet.tap("Bank")
    return tablet


def test_the_last_tap_names_the_winner_and_the_rest_is_there_before_taps_count_again():
    tablet = at_ten_thousand(f"{NEARLY}, roll 1 1 1 2 3 4")
    tablet.app.tap(tablet.control("Bank").attributes["data-do"])
    assert (tablet.text("#turn"), tablet.page.all("#result")) == ("Ada wins!", [])
    assert tablet.announced[-1].endswith("Ada wins!")
    tablet.wait(0.3)
    assert tablet.text(".deciding") == "The last dice: 1, 1, 1, 2, 3, 4"
    assert tablet.text(".highlights") == (
        "Comeback Was 9 000 behind Ada Close finish Won by 100 Ada Biggest turn 9 000 Ada"
    )
    assert tablet.page.all(".chart")


def test_only_the_moment_itself_is_celebrated():
    tablet = won()
    assert tablet.page.all("#confetti")[0].children
    later = tablet.reloaded()
    later.wait(1)
    assert later.page.all(".highlights")
    assert not later.page.all("#confetti")[0].children


def test_the_end_can_be_undone_and_reached_in_another_way():
    tablet = at_ten_thousand("total 9000, total 9500", real_dice=True)
    make(tablet, "total 1000")
    tablet.tap("Undo")
    assert not tablet.page.all("#result")
    for move in ("total 0", "total 500"):
        make(tablet, move)
    assert tablet.text(".verdict") == "Bo wins!"
    assert "9 500 Bo" in tablet.text(".highlights")


def test_a_draw_has_no_crown_and_no_confetti_but_a_shared_win_has():
    for players, words, crowns in [(2, "It is a draw.", 0), (3, "Ada and Bo share the win!", 2)]:
        tablet = at_ten_thousand("total 500, total 500", players)
        make(tablet, "end")
        assert (tablet.text(".verdict"), len(tablet.page.all(".won"))) == (words, crowns)
        assert bool(tablet.page.all("#confetti")[0].children) is bool(crowns)


def test_the_picture_tells_the_result_and_is_saved_from_the_table_or_from_history():
    tablet = won()
    for route in ("#/game/game", "#/history/game"):
        tablet.app.open(route)
        tablet.tap("Picture", "Save the picture")
        assert tablet.downloads.pop() == ("terning-ten-thousand-game.png", b"PNG")
        written = {mark.text for mark in tablet.picture.marks if isinstance(mark, Label)}
        assert {"Ada wins!", "Bo", "9\u00a0900", "Comeback"} <= written


def test_the_picture_goes_to_the_share_sheet_where_there_is_one():
    tablet, asked = won(), []
    tablet.can_share_files = True
    tablet.share_file = lambda *given: asked.append(given)
    tablet.tap("Picture", "Share the picture")
    *file, answer = asked.pop()
    assert file == ["terning-ten-thousand-game.png", b"PNG", "image/png"]
    answer("failed")
    assert "could not be shared" in tablet.text("#dialog")
    answer("shared")
    assert not tablet.page.all("#dialog")


def test_a_game_without_a_turn_has_a_picture_too():
    tablet = Tablet.playing(played("yatzy", "end", players=1))
    tablet.tap("Picture")
    assert tablet.page.all(".poster")[0].attributes["alt"] == "The game is over."


def test_the_picture_has_the_pages_colours():
    styles = (Path(__file__).parents[3] / "static/css/0-base.css").read_text(encoding="utf-8")
    light = dict(re.findall(r"--([\w-]+): (#\w+);", styles.partition("@media")[0]))
    seats = {f"seat-{seat}": colour for seat, colour in enumerate(poster.SEATS)}
    assert (poster.COLOURS | seats).items() <= light.items()


@pytest.mark.parametrize("again", [["Rematch"], ["Home", "Play 10 000 again"]])
def test_again_means_the_rules_the_dice_and_the_distance_of_the_last_game(again):
    tablet = Tablet("#/new/ten-thousand")
    tablet.tap("Start", "Menu", "Real dice", "Close")
    store, first = tablet.app.store, tablet.saved.notes.id
    tablet.app.screen.correcting.change_rules(open_game("ten-thousand", {"target": 5000}))
    tablet.app.run()
    tablet.wait(1)
    tablet.tap("Change the pad")
    remember_away(store, first, [1])
    tablet.app.open(tablet.app.route)
    tablet.tap("Menu", "End the game now", "End the game")
    tablet.wait(1)
    tablet.tap(*again)
    match = tablet.saved
    assert match.notes.id != first
    assert (match.options["target"], match.notes.real_dice) == (5000, True)
    assert list(seats_away(store, match.notes.id)) == [1]
