"""What we assume of an iPad, as far as WebKitGTK shows it. docs/hosting.md lists the rest."""

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.browser.taps import stored
from tests.other_browsers.browsers import dice, find, reload, tap, wait_for_mark, wait_until, webkit
from tests.playing import played

# Under this name, Pyodide takes the paths that it keeps for iOS.
IPAD = (
    "Mozilla/5.0 (iPad; CPU OS 18_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.4 Mobile/15E148 Safari/604.1"
)


@pytest.fixture
def ipad(host):
    with webkit(f"--user-agent={IPAD}") as driver:
        driver.set_window_size(1180, 900)
        driver.get(host.url)
        wait_for_mark(driver, "terning-offline-ready")
        assert driver.execute_script("return navigator.userAgent") == IPAD
        yield driver


def open_game(driver, host, match):
    driver.execute_script("Object.assign(localStorage, arguments[0])", stored(a=match))
    driver.get(host.url + "#/game/a")
    reload(driver)


def count(driver, selector):
    return driver.execute_script("return document.querySelectorAll(arguments[0]).length", selector)


def test_a_new_window_starts_offline_and_plays_what_was_never_opened(host, ipad):
    host.stop()
    first = ipad.current_window_handle
    ipad.switch_to.new_window("window")
    second = ipad.current_window_handle
    ipad.switch_to.window(first)
    ipad.close()
    ipad.switch_to.window(second)
    ipad.set_window_size(1180, 900)

    ipad.get(host.url)
    wait_for_mark(ipad, "terning-offline-ready")
    tap(ipad, "a[href='#/new/yatzy']")
    tap(ipad, "[data-do=start]")
    tap(ipad, "[data-do='move roll']")
    assert len(dice(ipad)) == 5

    # The best computer cannot move without its table.
    match = played("killer", "roll 1 1 1 2 3")
    match.notes.player_types[0] = "best"
    open_game(ipad, host, match)
    find(ipad, "#totals .seat-1[aria-current]")


def test_a_long_press_lifts_the_cup_until_it_ends_wherever_that_is(host, ipad):
    open_game(ipad, host, played("mexico", "roll 4 5", style="bluff"))
    cup = find(ipad, "#app:not([data-taps-paused]) #cup")

    def act(gesture):
        # WebKitGTK's driver delivers this as a mouse. The Chromium tests use a real touch.
        actions = ActionBuilder(ipad, mouse=PointerInput("touch", "finger"))
        gesture(actions.pointer_action)
        actions.perform()

    for ends_on in (cup, find(ipad, "#totals")):
        assert count(ipad, "#app .die") == 0
        # The pause is the long press: iOS takes half a second for one.
        act(lambda finger: finger.move_to(cup).pointer_down().pause(1))
        assert count(ipad, "#cup .die") == 2
        assert cup.get_attribute("aria-label") == "Under the cup: 5-4"
        act(lambda finger, there=ends_on: finger.move_to(there).pointer_up())
        wait_until(ipad, lambda: count(ipad, "#app .die") == 0, "the cup comes down")
        assert ipad.execute_script("return String(getSelection())") == ""


def test_nothing_that_ios_does_on_a_long_press_can_take_the_cup_over(host, ipad):
    open_game(ipad, host, played("mexico", "roll 4 5", style="bluff"))
    script = """
      const [cup] = arguments, { touchAction, webkitUserSelect } = getComputedStyle(cup);
      const menu = new MouseEvent("contextmenu", { bubbles: true, cancelable: true });
      return { touchAction, webkitUserSelect, opensMenu: cup.dispatchEvent(menu) };
    """
    found = ipad.execute_script(script, find(ipad, "#cup"))
    assert found == {"touchAction": "none", "webkitUserSelect": "none", "opensMenu": False}


def test_the_wake_lock_that_webkit_refuses_after_a_reload_comes_with_the_next_tap(host, ipad):
    open_game(ipad, host, played("killer", "roll 1 1 1 2 3"))
    ipad.execute_script(
        """const locks = navigator.wakeLock, request = locks.request.bind(locks);
        locks.request = async (kind) => (window.lock = await request(kind));"""
    )
    tap(ipad, "#dice button")
    script = "return window.lock && !lock.released"
    wait_until(ipad, lambda: ipad.execute_script(script), "a wake lock")
