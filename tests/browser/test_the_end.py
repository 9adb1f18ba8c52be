"""The result, its picture, and sitting down at the table."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.fitting import CLIPPED, NAMES, OUT_OF_VIEW, SIZES, TOO_SMALL, faults_at, table
from tests.browser.harness import axe_violations
from tests.browser.taps import go, press, stored, takes_taps, unfold
from tests.playing import as_entered, played


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_confetti_falls_only_where_motion_is_welcome_and_stops_no_tap(visit, motion, moves):
    match = played("ten-thousand", "total 9500, total 0, roll 1 1 1 2 3 4")
    page = visit("#/game/a", storage=stored(a=match))
    page.emulate_media(reduced_motion=motion)
    press(page, "b")
    page.wait_for_selector("#confetti span", state="attached")
    falling = "box => box.getAnimations({ subtree: true }).length > 0"
    assert page.locator("#confetti").evaluate(falling) is moves
    assert page.evaluate(OUT_OF_VIEW) == []
    expect(page.locator("[data-do=rematch]")).to_be_focused()


def test_the_picture_is_a_png_of_the_felt(visit):
    page = visit("#/game/a", storage=stored(a=table("killer", 99_999)))
    page.click("[data-do=picture]")
    page.wait_for_function("() => document.querySelector('.poster')?.naturalWidth === 1080")
    assert axe_violations(page) == []
    takes_taps(page)
    with page.expect_download() as download:
        page.click("[data-do=save_picture]")
    assert download.value.suggested_filename == "terning-killer-a.png"
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.getpixel((40, 300))[:3]) == ("PNG", (0x1F, 0x5C, 0x46))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_win_shared_by_all_but_one_fits_and_totals_are_reviewed(visit, scheme):
    shared = played("free-pad", "score 5, " * 9 + "end", players=10)
    shared.rename(NAMES)
    storage = stored(a=shared, b=as_entered(table("ten-thousand", 99_999, players=3)))
    page = visit("#/game/a", storage=storage, locale="da-DK")
    page.emulate_media(color_scheme=scheme)
    page.wait_for_selector("#story .chart")
    found = axe_violations(page) + faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED, TOO_SMALL)
    go(page, "#/review/b")
    page.wait_for_selector(".swings")
    assert found + axe_violations(page) + faults_at(page, SIZES[::5], CLIPPED) == []


def test_ten_sit_down_by_keyboard(visit):
    draft = json.dumps([[[name, "person"] for name in NAMES], False, 0])
    page = visit("#/new/free-pad", storage={"terning:draft": draft}, locale="nb-NO")
    unfold(page)
    page.focus("[data-input=flat]")
    press(page, "Space")
    page.focus("[data-do='sit left']")
    press(page, *["Enter"] * 10)
    expect(page.locator(".to-left .badge")).to_have_count(10)
    assert axe_violations(page) + faults_at(page, SIZES, CLIPPED, TOO_SMALL) == []
