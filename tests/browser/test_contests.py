"""A contest's screens, whose code a reopened game has yet to fetch."""

from playwright.sync_api import expect

from terning.features.contests.model import Contests
from tests.browser.fitting import NAMES
from tests.browser.harness import reload
from tests.browser.taps import go, press, saved_match
from tests.browser.test_screens import faults
from tests.features.contests.samples import ID, holding, won_by
from tests.storage.games import NOW


def test_from_a_result_to_the_next_game_the_standings_and_the_diploma(visit):
    store = holding(won_by(*NAMES[:8]), won_by(*NAMES[3::-1]))
    contests = Contests(store)
    contests.save(contests.get(ID)._replace(id="over", name="W" * 48, ended=NOW))
    page = visit("#/game/g2", storage=store.storage.texts)
    expect(page.locator(".after-game")).to_contain_text("Påske 2027")
    press(page, "Enter")
    expect(page.locator("#result")).to_have_count(0)
    assert saved_match(page).players[0] == NAMES[2]

    go(page, f"#/contest/{ID}")
    reload(page)
    expect(page.get_by_role("button", name="Continue 10")).to_be_visible()
    found = faults(page)
    page.get_by_role("button", name="Add a result from paper").click()
    found += faults(page)
    for route in ("#/new-contest?kind=evening", "#/diploma/over"):
        go(page, route)
        found += faults(page)
    assert not found, "\n".join(found)
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
