"""In mid-game, the page is there before Python, and a tap on it counts only as it was meant."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks import games
from terning import Match
from tests.browser.harness import axe_violations, wait_for_mark
from tests.browser.taps import go, saved_match, stored, takes_taps

KEY = "terning-kept-page"


def rolled(*moves):
    match = Match("ten-thousand", ["Ada", "Bo"], entry=0)
    for move in ("roll 1 1 1 2 3 4", "bank 1 1 1", *moves):
        match.play(move)
    return match


@pytest.fixture
def reopened(host, visit):
    """Open a game, and reload with Python held back until `python()` is called."""

    def reopen(match, meanwhile=lambda page: None):
        page = visit("#/game/game", storage=stored(game=match), service_workers="block")
        meanwhile(page)
        wasm = host.hold(".wasm")
        page.reload(wait_until="domcontentloaded")
        return page, lambda: (wasm.set(), wait_for_mark(page))

    return reopen


def test_the_pad_shows_before_python_and_an_impatient_roll_is_made_once(reopened):
    page, python = reopened(rolled())
    expect(page.locator("#pad")).to_be_visible()
    expect(page.locator("#totals")).to_contain_text("1 000")
    assert axe_violations(page) == []
    page.dblclick("#action-0")
    python()
    assert len(saved_match(page).moves) == 3
    expect(page.locator(".boot-tapped, .boot-kept")).to_have_count(0)


def test_a_game_has_its_own_styles_before_python_and_after(reopened):
    page, python = reopened(games.half_played("mexico", 2))
    board = page.locator(".life-board")
    before = board.bounding_box()
    python()
    assert board.bounding_box() == before
    page.evaluate("() => { document.adoptedStyleSheets = [] }")
    assert board.bounding_box() != before


def test_early_taps_on_dice_add_up_and_an_unsaved_choice_is_not_shown(reopened):
    def dice(page):
        return page.locator("#dice button")

    page, python = reopened(rolled("roll 1 2 3 3 5 5"), lambda page: dice(page).nth(5).click())
    expect(page.locator("#dice [aria-pressed=true]")).to_have_count(0)
    for place in (0, 5, 4, 5):
        dice(page).nth(place).click()
    python()
    pressed = [die.get_attribute("aria-pressed") == "true" for die in dice(page).all()]
    assert pressed == [True, False, False, False, True, False]


def test_an_early_tap_is_dropped_if_another_tab_has_moved_on(reopened):
    page, python = reopened(rolled())
    page.click("#action-0")
    later = rolled("roll 2 2 3 3 4 6")
    page.evaluate("texts => void Object.assign(localStorage, texts)", stored(game=later))
    python()
    assert saved_match(page).moves == later.moves


def test_an_early_tap_is_dropped_if_its_button_now_says_something_else(reopened):
    page, python = reopened(rolled())
    page.locator("#action-0").evaluate("button => { button.textContent = 'Bank'; button.click() }")
    python()
    assert len(saved_match(page).moves) == 2


@pytest.mark.parametrize("change", [{"version": "0"}, {"language": "da"}, {"game": "{}"}, None])
def test_a_page_that_is_out_of_date_or_damaged_is_not_shown(reopened, change):
    def spoil(page):
        page.evaluate("() => dispatchEvent(new Event('pagehide'))")
        kept = json.loads(page.evaluate("key => localStorage[key]", KEY))
        text = json.dumps(kept | change) if change else "{cut sho"
        page.evaluate("texts => void Object.assign(localStorage, texts)", {KEY: text})

    page, python = reopened(rolled(), spoil)
    expect(page.locator("#boot-loading")).to_be_visible()
    expect(page.locator("#pad")).to_have_count(0)
    python()
    expect(page.locator("#pad")).to_be_visible()


def test_the_page_gives_way_when_storage_is_full_and_goes_when_the_game_is_left(visit):
    page = visit("#/game/game", storage=stored(game=rolled()))
    page.wait_for_function("key => key in localStorage", arg=KEY)
    page.evaluate(
        """() => {
          for (let size = 2 ** 23, text = ""; size >= 1; size /= 2) {
            try { localStorage.full = text + "x".repeat(size); text = localStorage.full } catch {}
          }
        }"""
    )
    page.click("#action-0")
    takes_taps(page)
    assert len(saved_match(page).moves) == 3
    expect(page.locator(".storage-warning")).to_have_count(0)

    page.evaluate("() => localStorage.removeItem('full')")
    go(page, "#/")
    go(page, "#/game/game")
    page.wait_for_function("key => key in localStorage", arg=KEY)
    go(page, "#/")
    page.wait_for_function("key => !(key in localStorage)", arg=KEY)
