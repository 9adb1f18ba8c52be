"""Start, play, reload and go offline in Firefox and WebKitGTK: `make test-other-browsers`."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from terning.build.site import build
from tests.browser.harness import Host

# Selenium must not go looking for browsers to download.
os.environ["SE_OFFLINE"] = "true"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. docs/development.md says what to install."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    # Given no options, the driver starts WebKitGTK's own MiniBrowser.
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1180, 900)
        yield started


def find(driver, selector):
    wait = WebDriverWait(driver, 90, poll_frequency=0.1)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def tap(driver, selector):
    find(driver, f"#app:not([data-taps-paused]) {selector}").click()


def wait_for_mark(driver, name):
    script = "return performance.getEntriesByName(arguments[0]).length"
    WebDriverWait(driver, 90).until(lambda _: driver.execute_script(script, name), name)


def dice(driver):
    find(driver, "#dice button")
    slots = driver.find_elements(By.CSS_SELECTOR, "#dice button")
    return [slot.get_attribute("aria-label") for slot in slots]


def reload(driver):
    # Firefox's `refresh` is a hard reload, which goes past the service worker.
    address = driver.current_url
    driver.get("about:blank")
    driver.get(address)
    wait_for_mark(driver, "terning-ready")


def test_start_play_reload_and_offline(driver):
    host = Host(build())
    try:
        driver.get(host.url)
        wait_for_mark(driver, "terning-offline-ready")
        tap(driver, "a[href='#/new/killer']")
        tap(driver, "[data-do=start]")
        tap(driver, "[data-do='move roll']")
        rolled = dice(driver)
        assert len(rolled) == 5
        reload(driver)
        assert dice(driver) == rolled
    finally:
        host.stop()

    reload(driver)
    assert dice(driver) == rolled
    tap(driver, "#controls [aria-keyshortcuts=W]")
    find(driver, "#totals .seat-1[aria-current]")
