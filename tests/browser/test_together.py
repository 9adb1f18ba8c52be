"""Far-away play between two browsers, a duel, and the cup on a phone."""

from playwright.sync_api import expect

from tests.browser.fitting import CLIPPED, SIZES, TOO_SMALL, UNREADABLE, faults_at
from tests.browser.harness import PHONE, TABLET, axe_violations, drop_pauses, reload
from tests.browser.taps import go, over, saved_match, takes_taps, tap, ten_thousand_move

# A share sheet that only notes what it is given, and a count of the taps.
WATCHED = """
  navigator.share = async ({ text }) => void (window.shared = text);
  window.taps = 0;
  addEventListener("click", () => window.taps++, true);
"""
SHAKE = """() => [0, 100, 200, 300].forEach((timeStamp) => {
  const jolt = Object.assign(new Event("devicemotion"), { acceleration: { x: 30, y: 0, z: 0 } });
  dispatchEvent(Object.defineProperty(jolt, "timeStamp", { value: 5000 + timeStamp }));
})"""


def sent(page, label):
    page.evaluate("() => { window.shared = null }")
    tap(page, label)
    return "#" + page.wait_for_function("() => window.shared").json_value().partition("#")[2]


def follow(page, route):
    page.evaluate("route => { location.hash = route }", route)


def faults(page):
    takes_taps(page)
    sizes = (TABLET, SIZES[3], PHONE)
    return faults_at(page, sizes, TOO_SMALL, CLIPPED, UNREADABLE) + axe_violations(page)


def test_a_turn_from_afar_costs_one_tap_more_than_at_the_table(visit):
    ada = visit("#/new/ten-thousand?target=2000&entry=0", script=WATCHED, pauses=False)
    bo = visit(script=WATCHED, pauses=False, seed=2)
    tap(ada, "Far away")
    ada.get_by_label("Name of player 1").fill("Ada")
    ada.get_by_label("Name of player 2").fill("Bo")
    tap(ada, "Start the game")
    mover, other, turns = ada, bo, 0
    while True:
        name = "Ada" if mover is ada else "Bo"
        expect(
            mover.locator("#turn-of-0" if mover is ada else "#turn-of-1, .busted")
        ).to_be_visible()
        mover.wait_for_function("() => !location.hash.includes('?')")
        count = len(saved_match(mover).turns)
        mover.evaluate("() => { window.taps = 0 }")
        while len(saved_match(mover).turns) == count:
            ten_thousand_move(mover)
        at_the_table = mover.evaluate("() => window.taps")
        ended = over(mover)
        route = sent(
            mover, "Send the result" if ended else f"Send to {'Bo' if name == 'Ada' else 'Ada'}"
        )
        other.evaluate("() => { window.taps = 0 }")
        follow(other, route)
        if not turns:
            tap(other, "Save and play")
        other.wait_for_url("**/#/game/*")
        assert mover.evaluate("() => window.taps") == at_the_table + 1
        assert other.evaluate("() => window.taps") == (0 if turns else 1)
        mover, other, turns = other, mover, turns + 1
        if ended:
            break
    expect(mover.locator("#result")).to_be_visible()
    assert saved_match(ada).moves == saved_match(bo).moves
    assert turns > 2


def play_yatzy(page, box):
    while not page.locator("#winner").count():
        page.click("#action-0")
        page.locator(".would").nth(box).click()
        page.click("#action-1")
        if page.locator("#dialog [data-do=yes]").count():
            page.click("#dialog [data-do=yes]")
    tap(page, "See how you did")


def test_a_duel_is_played_answered_and_survives_a_reload(visit):
    page, found = visit("#/duel", script=WATCHED, pauses=False), []
    page.get_by_label("Your name").fill("Wilhelmine-Margrethe Wås")
    tap(page, "That's me")
    found += faults(page)
    page.get_by_role("button", name="Yatzy", exact=True).click()
    page.wait_for_selector("#action-0")
    play_yatzy(page, 0)
    challenge = sent(page, "Challenge a friend")
    page = visit(challenge, script=WATCHED, pauses=False)
    page.get_by_label("Your name").fill("Bo")
    tap(page, "That's me")
    page.get_by_role("link", name="Play").click()
    page.wait_for_selector(".ghost")
    reload(page)
    drop_pauses(page)
    found += faults(page)
    play_yatzy(page, -1)
    expect(page.locator("#side-by-side tbody tr")).to_have_count(15)
    found += faults(page)
    assert not found, "\n".join(found)


def test_the_cup_is_shaken_and_hides_its_dice_across_a_reload(visit):
    page = visit("#/free-dice", viewport=PHONE, pauses=False)
    go(page, "#/cup")
    page.evaluate(SHAKE)
    page.hover(".own-cup")
    page.mouse.down()
    expect(page.locator(".own-cup .die")).to_have_count(4)
    seen = page.get_attribute(".own-cup", "aria-label")
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(page.locator("#tray .die")).to_have_count(0)
    page.mouse.up()
    reload(page)
    expect(page.locator("#tray .die")).to_have_count(0)
    found = faults(page)
    tap(page, "Lift the cup")
    assert seen.endswith(page.get_attribute(".counted", "aria-label"))
    found += faults(page)
    tap(page, "Hand it round")
    page.wait_for_selector(".qr")
    found += faults(page)
    assert not found, "\n".join(found)
