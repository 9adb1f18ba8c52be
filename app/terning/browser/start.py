"""Wires the app to the browser."""

import gc

import js

from terning.browser.device import Browser
from terning.browser.listeners import Listeners
from terning.ui.app import App


def start() -> None:
    browser = Browser(on_change=lambda: app.run())
    app = App(browser)
    Listeners(app)
    early_tap = js.terningBoot.ready()
    app.open(js.location.hash)
    if early_tap:
        app.tap(early_tap)
    js.performance.mark("terning-ready")
    # What exists now stays for good, so the collector need not pause a tap to look through it.
    gc.freeze()
    browser.offline.start()
