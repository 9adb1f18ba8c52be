from terning.games.killer.scoring import CATEGORIES
from tests.playing import played
from tests.ui.tablet import Tablet

WRITES = {
    **{
        name: f"final {f'{n} ' * 5}, write {name}={str(n) * 5}"
        for n, name in enumerate(CATEGORIES[:6], 1)
    },
    "triple": "final 1 1 1 2 4, write triple=111",
    "bulls-eye": "final 1 1 2 2 4, write bulls-eye=1122",
    "doubles": "final 1 1 2 4 6, write doubles=11",
}
ALL_BUT_SEQUENCES = ", ".join(f"{turn}, {turn}" for turn in WRITES.values())


def at(moves="", players=2, real_dice=False, **options):
    return Tablet.playing(played("killer", moves, players, **options), real_dice=real_dice)


def cells(tablet, category):
    return [cell.text for cell in tablet.page.all(f"#category-{category}")[0].all("td")]


def test_hold_reroll_and_write_the_preselected_best():
    tablet = at(f"{WRITES['threes']}, final 1 2 4 5 6, write")
    tablet.tap("Roll 5 dice", "Die 4,", "Die 5,", "Roll 3 dice", rolling="1 2 4 5 5 1 3 5")
    assert (tablet.control("Roll").off, tablet.text("#note-0")) == (True, "No rolls are left.")
    tablet.tap("Write 18")
    assert tablet.saved.moves[-3:] == ("keep 5 5", "roll 1 3 5", "write threes=3 fives=555")
    assert cells(tablet, "threes") == ["18", "last one"]


def test_the_highest_few_come_first_and_a_tap_previews_another():
    tablet = at("roll 3 3 5 5 5")
    assert [way.text.split()[0] for way in tablet.page.all(".way")] == ["21", "21", "16", "16"]
    assert cells(tablet, "fives") == ["+15", ""]
    tablet.tap("16 Doubles")
    assert (cells(tablet, "fives"), cells(tablet, "doubles")) == (["", ""], ["+16", ""])
    assert len(tablet.saved.moves) == 1
    assert [words.split(".")[0] for words in tablet.announced] == ["Write Doubles 16"]
    tablet.tap("Write 16")
    assert tablet.saved.moves[-1] == "write doubles=3355"


def test_more_ways_to_write_come_a_few_at_a_time_and_then_begin_again():
    tablet = at("final 1 1 1 2 3, write ones=111, final 1 2 4 5 6, write, roll 1 1 6 6 6")
    first, seen = tablet.text("#ways"), []
    while True:
        *ways, more = tablet.page.all(".way")
        seen += [way.text for way in ways]
        assert len(ways) <= 3
        tablet.tap(more)
        if more.text == "Back to the highest":
            break
    assert len(seen) == len(set(seen)) == len(tablet.saved.rules.writings(tablet.saved.state)) > 4
    assert tablet.text("#ways") == first


def test_closing_is_foretold_and_then_crossed():
    tablet = at(f"{WRITES['sixes']}, roll 1 2 6 6 6")
    assert tablet.text("#caption") == "Writing this closes Sixes."
    assert "About to close" in tablet.text("#category-sixes")
    tablet.tap("Write 18")
    assert tablet.text("#category-sixes") == "Sixes Closed 30 18 Closed it"


def test_the_end_is_foretold_and_a_shared_win_shown_as_shared():
    last = "final 1 2 3 4 6, write sequences=1234, roll 1 2 3 4 6"
    tablet = at(f"{ALL_BUT_SEQUENCES}, {last}", must_score=False)
    assert tablet.text("#caption") == "Writing this ends the game. It is a draw."
    tablet.tap("Write 10")
    assert tablet.text(".verdict") == "It is a draw."
    assert [place.text for place in tablet.page.all(".place")] == ["1", "1"]


def test_dice_cannot_be_held_where_a_reroll_takes_all():
    tablet = at("roll 1 2 2 5 6", reroll="all")
    assert not tablet.page.all("#dice")[0].all("button")
    tablet.tap("Roll 5 dice")
    assert tablet.saved.moves[1] == "keep"


def test_a_shared_opening_shows_for_the_others():
    assert cells(at(WRITES["twos"], 3, opening="shared"), "twos") == ["10", "is open", "is open"]


def test_real_dice_are_five_taps_and_a_choice():
    tablet = at(real_dice=True)
    tablet.tap(*(f"Add a die showing {face}" for face in "43215"), "Write 14")
    assert tablet.saved.moves == ("final 1 2 3 4 5", "write sequences=2345")


def test_a_cell_of_several_entries_asks_which_to_correct():
    moves = f"{WRITES['sixes']}, final 1 2 4 5 6, write, final 1 2 4 5 6, write sixes=6"
    tablet = at(moves, real_dice=True)
    tablet.tap("36", "Turn 1: 30 points", *(f"Add a die showing {face}" for face in "12456"))
    tablet.tap("Write nothing")
    assert "It takes at least three dice" in tablet.text(".misfits")
    assert tablet.saved.scores == (36, 0)
    tablet.tap("Change the pad")
    assert tablet.saved.scores == (6, 0)


def test_a_leaver_closes_what_waited_only_for_them():
    tablet = at(f"{WRITES['sixes']}, {WRITES['sixes']}", 3)
    tablet.tap("Menu", "Players")
    tablet.tap(tablet.page.all(".seats")[0].all("button")[-1], "Leave the game")
    assert "Closed" in tablet.text("#category-sixes")
    assert tablet.announced[-1] == "Cai has left the game. That closes Sixes. Ada's turn"


def test_a_row_explains_itself():
    tablet = at()
    tablet.tap("Bull's eye")
    assert "3 3 6 6 = 18 It takes two different pairs" in tablet.text("#dialog")


def test_the_pad_is_right_again_after_an_undo():
    tablet = at(WRITES["sixes"], real_dice=True)
    tablet.tap("Undo", "Write 30", "Undo")
    assert cells(tablet, "sixes") == ["+30", ""]
