"""An installed iPad app's backup, in WebKitGTK. Only the share sheet itself is pretended."""

from tests.browser import ipad
from tests.other_browsers.browsers import find, tap, wait_for_mark, wait_until, webkit
from tests.storage.games import KEY, store_of, totals


def test_a_backup_is_shared_inside_a_tap(host):
    head = f"<head><script>{{{ipad.INSTALLED}}}</script>"
    host.site["index.html"] = host.site["index.html"].replace(b"<head>", head.encode())
    texts = store_of(totals("a"), totals("b", "end")).storage.texts | {KEY + "c": "{"}
    with webkit() as driver:
        driver.set_window_size(1180, 900)
        driver.get(host.url)
        wait_for_mark(driver, "terning-ready")
        find(driver, "[data-do=paste]")
        driver.execute_script("Object.assign(localStorage, arguments[0])", texts)
        tap(driver, "[data-do=settings]")
        tap(driver, "#dialog a[href='#/saves']")
        for action in ("discard 0", "backup", "save_file"):
            tap(driver, f"[data-do='{action}']")
        shared = wait_until(driver, lambda: driver.execute_script("return ipad.shared[0]"), "share")
    ipad.check_backup(shared, "a", "b")
