import pytest

from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet


def test_dice_are_rolled_held_and_summed_and_lie_as_they_were_after_a_reload():
    tablet = Tablet("#/free-dice")
    tablet.tap("Roll 5 dice", "Die 2,", "Die 5,", "Roll 3 dice", rolling="1 6 2 3 6 4 4 4")
    assert tablet.announced[-1] == "4, 6, 4, 4, 6. The sum is 24."
    later = tablet.reloaded()
    assert (later.text("#sum"), later.text("#note-0")) == ("Sum 24", "This will be roll 3.")
    later.tap("Roll all", rolling="1 1 1 1 2")
    assert (later.text("#sum"), later.text("#action-0")) == ("Sum 6", "Roll 5 dice")


def test_there_are_one_to_ten_dice():
    tablet = Tablet("#/free-dice")
    tablet.tap(*["One die more"] * 5, "Roll 10 dice", "Die 10,")
    assert tablet.control("One die more").off
    tablet.tap(*["One die fewer"] * 9)
    assert (tablet.control("One die fewer").off, tablet.text("#action-0")) == (True, "Roll 1 die")
    tablet.tap("Die 1,")
    assert tablet.control("Roll again").off


@pytest.mark.parametrize("text", ["", "[]", "[[],[],0]", '[[9,"x",[]],[0,7],1]'])
def test_damaged_dice_are_simply_not_thrown_yet(text):
    storage = MemoryStorage()
    storage.set("terning:free-dice", text)
    assert Tablet("#/free-dice", storage=storage).text("#sum") == ""
