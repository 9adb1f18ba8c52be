"""Firefox and WebKitGTK under Selenium, and ways to wait and to tap in them."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# Selenium must not go looking for browsers to download.
os.environ["SE_OFFLINE"] = "true"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. docs/internals/development.md says what to install."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(*arguments):
    """WebKitGTK's own MiniBrowser, which is not on PATH."""
    found = sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    assert found, "WebKitGTK is not installed. docs/internals/development.md says what to install."
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(found[0])
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


def wait_until(driver, condition, what):
    return WebDriverWait(driver, 90, poll_frequency=0.1).until(lambda _: condition(), what)


def find(driver, selector):
    return wait_until(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector), selector)


def tap(driver, selector):
    find(driver, f"#app:not([data-taps-paused], .in-flight, .lifting) {selector}").click()


def wait_for_mark(driver, name):
    script = "return performance.getEntriesByName(arguments[0]).length"
    wait_until(driver, lambda: driver.execute_script(script, name), name)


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
