"""Home and set-up fit a phone, and offer few things."""

import json

import pytest

from terning.ui import words
from tests.browser.fitting import CLIPPED, NAMES, SIZES, UNREADABLE, faults_at, table
from tests.browser.taps import go, stored

SMALL_PHONE = SIZES[4]
_OVERFLOW = "() => document.documentElement.scrollHeight - innerHeight"


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_home_fits_with_eight_games_and_has_at_most_six_other_controls(look_at, language):
    games = {f"g{n}": table("yatzy", 9, players=4) for n in range(11)}
    page = look_at("#/", storage=stored(**games), language=language)
    page.set_viewport_size(SMALL_PHONE)
    assert faults_at(page, [SMALL_PHONE], CLIPPED, UNREADABLE) == []
    others = page.locator("#app :is(a, button):not(.game-tile)")
    assert (others.count(), page.locator("[data-do=backup]").count()) == (6, 1)
    assert page.locator(".game-tile").count() == 8
    assert page.evaluate(_OVERFLOW) == 0


@pytest.mark.parametrize("route", ["#/new/ten-thousand", "#/score/yatzy"])
def test_who_plays_the_rules_and_start_fit_one_screen(look_at, route):
    draft = json.dumps([[[name, "person"] for name in NAMES[:4]], False, 0])
    page = look_at(route, storage=stored(a=table("yatzy", 3)) | {"terning:draft": draft})
    page.set_viewport_size(SMALL_PHONE)
    assert page.locator(".to-pick button").count() > 1
    assert page.evaluate(_OVERFLOW) == 0


def test_large_text_enlarges_the_screens_round_a_game(look_at):
    games = stored(a=table("yatzy", 9, players=4), b=table("killer", 99_999, players=2))
    page, found = look_at(storage=games | {"terning:large_text": "true"}, language="nb"), []
    for route in ("", "score", "more", "new/killer", "history", "people", "contests", "saves"):
        go(page, f"#/{route}")
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "19.2px"
        found += faults_at(page, [SIZES[0], SMALL_PHONE], CLIPPED, UNREADABLE)
    assert not found, "\n".join(found)
