"""Wires the app to the browser."""

import gc

import js

from terning.browser.device import Browser
from terning.browser.kept_page import make_early_taps
from terning.browser.listeners import Listeners
from terning.ui.app import App


async def start() -> None:
    browser = Browser(on_change=lambda: app.run())
    app = App(browser)
    # What boot.js shows stays until the screen has its code, and a link may be tapped meanwhile.
    route = None
    while route != js.location.hash:
        app.open(route := js.location.hash)
        await browser.fetches_done()
    Listeners(app)
    early = js.terningBoot.ready()
    browser.begin_painting()
    if early.kept:
        make_early_taps(app, early)
    elif early.taps.length:
        app.tap(early.taps.pop().dataset.do)
    js.performance.mark("terning-ready")
    # What exists now stays for good, so the collector need not pause a tap to look through it.
    gc.freeze()
    gc.enable()
    browser.start_offline_copy()
