"""Updating only what changed must give the page that drawing it all would."""

from random import Random

import pytest
from playwright.sync_api import expect

from terning.games.registry import GAMES
from tests.browser.fitting import table
from tests.browser.harness import run_python
from tests.browser.taps import go, saved_match, stored
from tests.playing import played, random_match

_KEEP_THE_WHOLE_PAGE = """
    import js
    from terning.browser.painter import Painter
    from terning.ui.drawing import pieces

    def paint(self, page, *, arrived, paint=Painter.paint):
        js.wholePage = "".join(pieces(page))
        paint(self, page, arrived=arrived)

    Painter.paint = paint
"""
_TAP_AND_COMPARE = """async (choices) => {
  const app = document.getElementById("app");
  const within = (selector) => [...app.querySelectorAll(
    `${selector}[data-do]:not([aria-disabled], :disabled, [aria-hidden] *, [data-do=delete])`)];
  const tapped = [];
  for (const choice of choices) {
    do await new Promise((go) => setTimeout(go)); while (app.hasAttribute("data-taps-paused"));
    const moves = within("#controls ");
    const buttons = choice % 2 && moves.length ? moves : within("");
    const button = buttons[(choice >> 1) % buttons.length];
    tapped.push(button.dataset.do);
    button.click();
    const whole = app.cloneNode();
    whole.innerHTML = wholePage;
    const patched = app.cloneNode(true);
    patched.normalize();
    patched.querySelector("#screen").removeAttribute("aria-hidden");
    if (!whole.isEqualNode(patched)) return [tapped, patched.innerHTML, whole.innerHTML];
  }
  return [tapped, "", ""];
}"""


@pytest.mark.parametrize("game", GAMES)
def test_after_any_taps_the_patched_page_equals_a_full_render(visit, game):
    chance = Random(game)
    match = random_match(game, chance)
    page = visit("#/game/a", storage=stored(a=match), pauses=False)
    run_python(page, _KEEP_THE_WHOLE_PAGE)
    tapped, patched, whole = page.evaluate(_TAP_AND_COMPARE, chance.choices(range(10_000), k=200))
    assert patched == whole, tapped
    assert len(tapped) == 200


_LOOK_AT_THE_NEXT_FRAME = """(button) => {
  const look = () => ["opacity", "scale", "translate", "backgroundColor"].map(
    (name) => getComputedStyle(button)[name]).join();
  const before = look();
  window.answered = new Promise((resolve) => addEventListener(
    "pointerdown", () => requestAnimationFrame(() => resolve(look() !== before)), { once: true }));
  // Sliding off a die would be a flick, which throws it.
  addEventListener("pointerup", (event) => event.stopPropagation(), { capture: true, once: true });
}"""
_KINDS = """(buttons) => buttons.map(
  (each) => [each.dataset.do.split(" ")[0], each.classList[0], each.ariaPressed].join(" "))"""


def silent_buttons(page):
    """The kinds of button that look the same under a finger. A chosen one is a kind of its own."""
    moves, silent = saved_match(page).moves, []
    buttons = page.locator("#screen button[data-do]:visible:enabled:not([aria-disabled])")
    kinds = buttons.evaluate_all(_KINDS)
    assert kinds
    for kind in dict.fromkeys(kinds):
        button = buttons.nth(kinds.index(kind))
        button.hover()
        button.evaluate(_LOOK_AT_THE_NEXT_FRAME)
        page.mouse.down()
        silent += [] if page.evaluate("() => answered") else [kind]
        # Let go elsewhere, so that it is no tap.
        page.mouse.move(1, 1)
        page.mouse.up()
    assert saved_match(page).moves == moves
    return silent


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_button_answers_a_finger_in_the_next_frame(look_at, game):
    tables = {"app": table(game, 20, players=3), "real": table(game, 20, players=3, real_dice=True)}
    page = look_at(storage=stored(**tables))
    for name in tables:
        go(page, f"#/game/{name}")
        assert silent_buttons(page) == [], name


def test_a_chosen_box_answers_a_finger_too(visit):
    page = visit("#/game/a", storage=stored(a=played("yatzy", "roll 1 2 3 6 6")), pauses=False)
    page.click("#would-sixes")
    expect(page.locator("#would-sixes")).to_have_attribute("aria-pressed", "true")
    assert silent_buttons(page) == []
