"""What only a browser can show of set-up: its Back button, its address and its keys."""

from playwright.sync_api import expect

from tests.browser.harness import axe_violations, reload
from tests.browser.taps import go, press, saved_match, takes_taps


def test_a_changed_link_survives_the_browsers_back_and_a_reload(visit):
    page = visit("#/new/ten-thousand?entry=500&exact=True&name=Hytta&fbclid=abc")
    page.get_by_label("Points needed").select_option("750")
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".in-force")).to_contain_text("750")
    page.go_back()
    expect(page.get_by_label("Points needed")).to_have_value("750")
    reload(page)
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/game/*")
    options = saved_match(page).options
    assert (options["entry"], options["exact"]) == (750, True)


def test_enter_goes_to_the_next_name_and_starts_nothing(visit):
    page = visit("#/new/yatzy")
    page.get_by_label("Name of player 1").focus()
    press(page, "A", "Enter", "B", "Enter", "Enter")
    expect(page.get_by_label("Name of player 2")).to_have_value("B")
    expect(page.get_by_label("Name of player 2")).not_to_be_focused()
    assert page.url.endswith("#/new/yatzy")
    for _ in range(5):
        takes_taps(page)
        page.get_by_role("button", name="Add a player").click()
    go(page, "#/new/killer")
    expect(page.locator(".sitting-out li")).to_have_count(2)
    assert axe_violations(page) == []
