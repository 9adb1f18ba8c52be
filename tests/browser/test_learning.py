from datetime import date

from playwright.sync_api import expect

from terning.features.daily.challenge import new_game
from terning.features.daily.schedule import dice_of
from terning.storage.people import Person
from tests.browser.harness import PHONE, axe_violations, run_python
from tests.browser.taps import go, press, stored, takes_taps
from tests.playing import played


def test_a_days_dice_a_hard_decision_and_a_drill(visit):
    slip = played("yatzy", "roll 6 6 6 6 6, write ones, end", 1)
    page = visit("#/daily/2026-01-02", storage=stored(game=slip), viewport=PHONE, pauses=False)
    expect(page.locator(".banner")).to_contain_text("Ada")
    assert axe_violations(page) == []
    thrown = """
        from datetime import date
        from terning import Match
        from terning.features.daily.schedule import dice_of
        dice_of(date(2026, 1, 2), Match("yatzy", ["Ada"]))
    """
    day = date(2026, 1, 2)
    assert tuple(run_python(page, thrown)) == dice_of(day, new_game(day, Person.plain("a", "Ada")))

    page.get_by_role("link", name="Begin").click()
    page.locator(".guesses button").first.focus()
    press(page, "Enter")
    expect(page.locator("#answer")).to_be_focused()

    go(page, "#/daily/2026-01-02")
    page.get_by_role("link", name="Go to training").click()
    drills = page.get_by_role("link", name="Do 1 drill")
    expect(drills).to_be_visible()
    assert axe_violations(page) == []
    drills.click()
    takes_taps(page)
    page.locator(".guesses [data-do$='write yatzy']").click()
    expect(page.locator("#answer")).to_contain_text("comes again tomorrow")
    assert axe_violations(page) == []
