"""Play, reload, update and go offline in Firefox and WebKitGTK: `make test-other-browsers`."""

import pytest

from tests.browser.harness import next_version
from tests.other_browsers.browsers import (
    dice,
    find,
    firefox,
    reload,
    tap,
    wait_for_mark,
    wait_until,
    webkit,
)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1180, 900)
        yield started


def test_start_play_reload_and_offline(host, driver):
    driver.get(host.url)
    wait_for_mark(driver, "terning-offline-ready")
    tap(driver, "a[href='#/new/killer']")
    tap(driver, "[data-do=start]")
    tap(driver, "[data-do='move roll']")
    rolled = dice(driver)
    assert len(rolled) == 5
    reload(driver)
    assert dice(driver) == rolled

    host.stop()
    reload(driver)
    assert dice(driver) == rolled
    tap(driver, "#controls [aria-keyshortcuts=W]")
    find(driver, "#totals .seat-1[aria-current]")


def test_solid_dice_fly_and_come_to_show_the_roll(host, driver):
    driver.get(host.url + "#/new/yatzy")
    wait_for_mark(driver, "terning-offline-ready")
    tap(driver, "[data-do=start]")
    find(driver, "#app:not([data-taps-paused]) #action-0")
    up = driver.execute_script(
        """document.getElementById("action-0").click();
        return [...document.querySelectorAll(".cube")].map((cube) => {
          cube.getAnimations().forEach((animation) => animation.finish());
          const isUp = new DOMMatrix(getComputedStyle(cube).transform).m33 > 0.99;
          return isUp && cube.firstChild.className.at(-1);
        })"""
    )
    assert up == [label[-1] for label in dice(driver)]


def test_an_update_is_taken_offline_and_the_old_version_removed(host, driver):
    """The worker tells old caches from new by the order in which the browser lists them."""

    def caches():
        return driver.execute_script("return caches.keys()")

    driver.get(host.url)
    wait_for_mark(driver, "terning-offline-ready")
    (old,) = caches()
    host.site = next_version()
    driver.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
    find(driver, "[data-do=update]")
    first, new = caches()
    assert first == old

    host.stop()
    tap(driver, "[data-do=update]")
    wait_until(driver, lambda: driver.execute_script("return window.pythonVersion"), "version 2")
    wait_for_mark(driver, "terning-offline-ready")
    assert caches() == [new]
