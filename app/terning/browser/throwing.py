"""Turns a flick across the dice, or a shake, into a tap on the button that throws them."""

from collections.abc import Awaitable
from math import dist, hypot
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from terning.browser.painter import COVERED, find
from terning.browser.tasks import spawn
from terning.ui.app import App
from terning.ui.throwing import Shaking, is_flick

_THROWS = f"[data-throws]:not([aria-disabled], {COVERED})"


class Throwing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._from: tuple[tuple[float, float], float] | None = None
        self._shaking = Shaking()
        self._on_motion = create_proxy(self._motion)
        self._listening = self._asked = self._refused = False
        app.when_drawn = self._follow_setting
        self._follow_setting()

    def press(self, event: Any) -> None:
        on_dice = event.target.matches("#tray :is(.dice, div.cup), #tray :is(.dice, div.cup) *")
        self._from = ((event.clientX, event.clientY), event.timeStamp) if on_dice else None

    def lift(self, event: Any) -> None:
        began, self._from = self._from, None
        if began:
            pixels = dist(began[0], (event.clientX, event.clientY))
            if is_flick(pixels, (event.timeStamp - began[1]) / 1000):
                self._throw()

    def tapped(self) -> None:
        """Ask permission to read motion if shaking is on. iOS requires asking during a tap."""
        if self._listening and not self._asked:
            self._asked = True
            if ask := getattr(getattr(js, "DeviceMotionEvent", None), "requestPermission", None):
                spawn(self._await_permission(ask()))

    async def _await_permission(self, asking: Awaitable[str]) -> None:
        try:
            granted = await asking == "granted"
        except JsException:
            # The browser did not count this as a tap, so the next one asks again.
            self._asked = False
            return
        if not granted:
            self._asked, self._refused = False, True
            self._app.run(self._app.motion_refused)

    def _follow_setting(self) -> None:
        # Listening costs sixty calls into Python a second, so it is off unless shaking is on.
        here = self._app.screen.is_for_shaking() and not self._refused
        if (wanted := self._app.settings["shake"] or here) != self._listening:
            self._listening = wanted
            (js.addEventListener if wanted else js.removeEventListener)(
                "devicemotion", self._on_motion
            )

    def _motion(self, event: Any) -> None:
        if force := event.acceleration:
            strength = hypot(force.x or 0, force.y or 0, force.z or 0)
            if self._shaking.throws(strength, event.timeStamp / 1000):
                self._throw()

    def _throw(self) -> None:
        if button := find(_THROWS):
            self._app.tap(button.dataset.do)
