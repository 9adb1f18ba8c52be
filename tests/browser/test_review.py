from playwright.sync_api import expect

from tests.analysis.computers import computer_game
from tests.browser.harness import PHONE, axe_violations
from tests.browser.taps import press, stored, takes_taps


def violations_in_light_and_dark(page):
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += axe_violations(page)
    return found


def test_a_review_and_a_second_try_by_keyboard(visit):
    match = computer_game("killer", ["gentle", "ordinary", "gentle"])
    match.rename(["<b>Åse</b>", "W" * 24, "Cai"])
    page = visit("#/review/game", storage=stored(game=match))
    expect(page.locator(".account h3 .name")).to_have_text(list(match.players), timeout=60_000)
    expect(page.locator(".chart-lines polyline")).to_have_count(3)
    assert violations_in_light_and_dark(page) == []

    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    again = page.get_by_role("button", name="Try again").first
    again.focus()
    press(page, "Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("What should <b>Åse</b> do?")
    expect(dialog).not_to_contain_text("Best move")
    assert violations_in_light_and_dark(page) == []

    dialog.locator(".guesses button").first.focus()
    press(page, "Enter")
    expect(dialog).to_contain_text("Best move")
    expect(dialog.locator(":focus")).to_have_count(1)
    assert violations_in_light_and_dark(page) == []

    dialog.get_by_role("button", name="Back to the review").click()
    takes_taps(page)
    expect(again).to_be_focused()
