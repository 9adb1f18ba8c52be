"""What a chat or an app sticks on an address makes no difference."""

import pytest

from terning.ui.addresses import cleaned, with_query
from tests.storage.games import store_of, totals
from tests.ui.tablet import Tablet

ADDRESSES = [
    "#/",
    "#/new/farkle?entry=1000",
    "#/new/killer?rolls=3&name=Hytta",
    "#/rules/yatzy",
    "#/daily/2026-01-01",
    "#/game/a",
    "#/history?q=Ada",
    "#/learn/meyer",
]
STUCK_ON = [
    *(".", ",", "!", "?", ").", "...", "&"),
    *("&fbclid=IwAR1", "?fbclid=IwAR1", "?utm_source=x&utm_medium=y", "&igsh=MW==.", "#si=1"),
]


def shown(address):
    tablet = Tablet(address, storage=store_of(totals("a"), totals("b", "end")).storage)
    return tablet.title, tablet.text()


@pytest.mark.parametrize("address", ADDRESSES)
def test_punctuation_and_tracking_make_no_difference(address):
    clean = shown(address)
    assert "does not work" not in clean[0]
    assert [shown(address + end) for end in STUCK_ON] == [clean] * len(STUCK_ON)


@pytest.mark.parametrize("end", ["%22", "%E2%80%A6", "%C2%BB.", "%20", "”"])
def test_nor_do_the_signs_that_a_browser_escapes(end):
    assert cleaned("#/new/farkle?entry=1000" + end) == "#/new/farkle?entry=1000"


@pytest.mark.parametrize("name", ["Hytta%21", "%C2%ABHytta%C2%BB", "Hytta+(jul)", "Hytta+osv."])
def test_a_sign_that_a_player_typed_stays(name):
    address = with_query("#/new/killer", f"rolls=3&name={name}")
    assert cleaned(address) == cleaned(address + ".") == address


def test_a_misspelt_rule_still_gets_its_message():
    assert "entri" in Tablet("#/new/farkle?entri=1000&fbclid=1").text()
