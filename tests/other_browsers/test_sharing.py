"""An installed iPad app's backup, in WebKitGTK. Only the share sheet itself is pretended."""

from selenium.webdriver.support.wait import WebDriverWait

from terning.build.site import build
from tests.browser import ipad
from tests.browser.harness import Host
from tests.other_browsers.test_short_game import find, tap, wait_for_mark, webkit
from tests.saves.games import KEY, store_of, totals


def test_a_backup_is_shared_inside_a_tap():
    site = build()
    site["index.html"] = site["index.html"].replace(
        b"<head>", f"<head><script>{{{ipad.INSTALLED}}}</script>".encode()
    )
    texts = store_of(totals("a"), totals("b", "end")).storage.texts | {KEY + "c": "{"}
    host = Host(site)
    try:
        with webkit() as driver:
            driver.set_window_size(1180, 900)
            driver.get(host.url)
            wait_for_mark(driver, "terning-ready")
            find(driver, "[data-do=import]")
            driver.execute_script("Object.assign(localStorage, arguments[0])", texts)
            tap(driver, "a[href='#/saves']")
            tap(driver, "[data-do='discard 0']")
            tap(driver, "[data-do=backup]")
            tap(driver, "[data-do=save_file]")
            wait = WebDriverWait(driver, 30)
            shared = wait.until(lambda _: driver.execute_script("return ipad.shared[0]"))
    finally:
        host.stop()
    ipad.check_backup(shared, "a", "b")
