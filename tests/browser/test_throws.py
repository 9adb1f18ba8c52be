"""Dice in flight and a cup that is lifted: nothing tells the result before they do."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import run_python
from tests.browser.taps import go, press, saved_match, stored
from tests.playing import played

# The throw then lasts until it is tapped.
_ENDLESS = """
    import gc
    from terning.browser import flight
    flight._THROW_MS = flight._LIFT_MS = 600_000
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is flight.Flight:
            await each.load()
"""
# The face of each cube that points most towards the eye once it lies still.
_FACES_AT_REST = """() => [...document.querySelectorAll(".cube")].map((cube) => {
  cube.getAnimations().forEach((animation) => animation.finish());
  const turned = (element) => new DOMMatrix(getComputedStyle(element).transform);
  const up = [...cube.children].filter((face) => turned(cube).multiply(turned(face)).m33 > 0.99);
  return up.map((face) => face.className.at(-1)).join();
})"""


def in_motion(visit, **matches):
    page = visit(storage=stored(**matches), reduced_motion="no-preference", pauses=False)
    run_python(page, _ENDLESS)
    return page


def told(page):
    return page.locator("#screen").text_content(), page.locator("#announcer").text_content()


@pytest.mark.parametrize("game", ["ten-thousand", "yatzy", "mexico"])
def test_a_throw_is_saved_first_tells_nothing_and_a_tap_only_ends_it(visit, game):
    page = in_motion(visit, a=played(game))
    go(page, "#/game/a")
    before, button = told(page), page.locator("#action-0").bounding_box()
    page.click("#action-0")
    [roll] = saved_match(page).moves
    assert sorted(page.evaluate(_FACES_AT_REST)) == roll.split()[1:]
    assert told(page) == before
    page.mouse.click(button["x"] + 20, button["y"] + 20)
    expect(page.locator(".cube")).to_have_count(0)
    expect(page.locator("#announcer")).to_contain_text("Ada rolls")
    expect(page.locator(".thrown")).to_have_count(len(roll.split()[1:]))
    assert saved_match(page).moves == (roll,)


def test_a_key_ends_a_throw_and_so_does_leaving_the_game(visit):
    page = in_motion(visit, a=played("killer"))
    go(page, "#/game/a")
    press(page, "r", "w")
    assert (len(saved_match(page).moves), page.locator(".cube").count()) == (1, 0)
    press(page, "r")
    expect(page.locator(".cube")).to_have_count(5)
    page.go_back()
    expect(page.locator(".game-tile").first).to_be_visible()
    expect(page.locator("#flight > *")).to_have_count(0)


def test_a_throw_ends_by_itself(visit):
    page = in_motion(visit, a=played("killer"))
    run_python(page, "from terning.browser import flight; flight._THROW_MS = 900")
    go(page, "#/game/a")
    page.click("#action-0")
    expect(page.locator("button.slot")).to_have_count(5)


def test_with_reduced_motion_the_result_is_there_at_once(visit):
    page = visit("#/game/a", storage=stored(a=played("killer")))
    roll = """() => (document.getElementById("action-0").click(),
      [".cube", "button.slot"].map((each) => document.querySelectorAll(each).length))"""
    assert page.evaluate(roll) == [0, 5]


def test_a_lift_shows_the_dice_and_the_claim_before_any_life_goes(visit):
    page = in_motion(visit, a=played("meyer", "roll 6 2, claim 31"))
    go(page, "#/game/a")
    lives = page.locator("#totals").inner_text()
    page.click("#action-1")
    expect(page.locator(".claim-card")).to_contain_text("Little Meyer")
    assert "loses" not in page.locator("body").inner_text()
    assert (page.locator("#totals").inner_text(), saved_match(page).scores) == (lives, (5, 6))
    page.click(".shield")
    expect(page.locator("#caption")).to_be_visible()
    expect(page.locator("#caption")).to_contain_text("loses a life")


def test_free_dice_fly_too_and_those_that_are_held_stay_in_view(visit):
    page = in_motion(visit)
    go(page, "#/free-dice")
    press(page, "r", "x", "1", "r")
    expect(page.locator(".held .die")).to_have_count(1)
    assert page.locator(".cube").count() == page.locator(".slot").count() - 1
