"""Shows dice in flight, or a cup that is lifted, while the page that tells the result waits.

The dice are CSS cubes that replay a throw from build/throws.py, so the browser's compositor moves
them and Python does nothing between the first frame and the last.
"""

from collections.abc import Callable
from contextlib import suppress
from math import cos, radians, sin
from random import randrange, uniform
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from terning.browser.painter import document, find
from terning.browser.site import THROWS
from terning.engine.dice import Dice
from terning.engine.notes import SIDES
from terning.ui.sounds import DIE, FELT, Voice, struck
from terning.ui.table.cubes import SHIELD, in_flight

# The dice move for the first time, and lie still until the second.
_FLIGHT_MS, _THROW_MS = 800, 900
_LINE_UP_MS, _LIFT_MS, _NEXT_CUP_MS = 200, 950, 550
# The simulated tray with its rim, in dice.
_TRAY_WIDTH, _TRAY_DEPTH = 8.0, 6.6


def _middle(element: Any) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def _facing() -> int:
    """How many degrees the felt is turned towards the player."""
    classes = edge.className.split() if (edge := find("#edge")) else []
    return sum(90 * place for place, side in enumerate(SIDES) if f"at-{side}" in classes)


class Flight:
    def __init__(self, show_result: Callable[[], None]) -> None:
        self.showing = False
        self._show_result = show_result
        self._stage = document.getElementById("flight")
        self._app = document.getElementById("app")
        self._still = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._throws: Any = None
        self._last: dict[int, int] = {}
        # Each cube's face and how askew it ends, and the cubes' size in pixels.
        self._cubes: list[tuple[int, int]] = []
        self._size = 0.0
        self._timer, self._time_is_up = 0, create_proxy(self.end)

    async def load(self) -> None:
        """Fetch the throws. Without them, dice are simply shown."""
        with suppress(JsException):
            self._throws = await (await js.fetch(THROWS)).json()

    def throw(self, dice: Dice, time: float) -> list[Voice]:
        """Throw dice that come to show these faces, and return their sound if they fly.

        `time` is the share of the usual time that they take.
        """
        if not (self._throws and (felt := self._felt())):
            return []
        throws = self._throws[len(dice) - 1]
        # Each throw can be mirrored, and none comes twice in a row.
        ways = 2 * throws.length
        way = self._last[len(dice)] = (self._last.get(len(dice), 0) + randrange(1, ways)) % ways
        throw, mirror = throws[way // 2], (1, -1)[way % 2]
        box = felt.getBoundingClientRect()
        width, depth = felt.offsetWidth, felt.offsetHeight
        self._size = min(width / _TRAY_WIDTH, depth / _TRAY_DEPTH)
        held = document.querySelectorAll("#dice .aside .die")
        all_again = held.length + len(dice) > document.querySelectorAll("#dice .slot").length
        aside = [] if all_again else [die.outerHTML for die in held]
        self._begin(in_flight(dice, aside), time * _THROW_MS)
        tray = self._stage.firstChild
        tray.style.cssText = (
            f"left:{box.x + (box.width - width) / 2}px;top:{box.y + (box.height - depth) / 2}px;"
            f"width:{width}px;height:{depth}px;font-size:{self._size}px;rotate:{_facing()}deg;"
            f"--mirror:{mirror};--aim:{uniform(-5, 5):.1f}deg"
        )
        timing = time * _FLIGHT_MS * uniform(0.92, 1)
        self._cubes = []
        for face, track, mover in zip(dice, throw.dice, tray.lastChild.children, strict=True):
            mover.animate(track.place, duration=timing, fill="both")
            mover.lastChild.animate(track.turn, duration=timing, fill="both")
            self._cubes.append((face, mirror * track.askew))
        return [struck(FELT, throw.thuds.to_py(), time), struck(DIE, throw.clicks.to_py(), time)]

    def lift(self, tray: str, cups: int) -> None:
        """Show this on the felt while its cups are lifted. The styles hide the rest."""
        if self._felt():
            self._cubes = []
            document.getElementById("tray").innerHTML = tray
            self._begin(SHIELD, _LIFT_MS + _NEXT_CUP_MS * (cups - 1), "lifting")

    def end(self) -> bool:
        """Show the result at once, and return whether it was still waiting."""
        if not self.showing:
            return False
        self.showing = False
        js.clearTimeout(self._timer)
        landed = [_middle(cube) for cube in self._stage.querySelectorAll(".cube")]
        self._stage.replaceChildren()
        self._app.className = ""
        self._show_result()
        self._line_up(landed)
        return True

    def _felt(self) -> Any:
        """The felt, if there is one in view and motion is wanted."""
        felt = not (self._still.matches or document.hidden) and find(".facing")
        return felt if felt and felt.offsetWidth else None

    def _begin(self, html: str, milliseconds: float, state: str = "in-flight") -> None:
        self.showing = True
        self._stage.innerHTML = html
        self._app.className = state
        self._timer = js.setTimeout(self._time_is_up, milliseconds)

    def _line_up(self, landed: list[tuple[float, float]]) -> None:
        """Slide each thrown die to its place, from where its cube came to rest."""
        if not landed:
            return
        waiting = list(zip(self._cubes, landed, strict=True))
        dice = [(d, int(d.dataset.face), _middle(d)) for d in document.querySelectorAll(".thrown")]
        turned = radians(_facing())
        shrunk = self._size / (dice[0][0].offsetWidth or 1) if dice else 1
        for die, face, (x, y) in dice:
            if cube := next((each for each in waiting if each[0][0] == face), None):
                waiting.remove(cube)
                (_face, askew), (from_x, from_y) = cube
                across = (from_x - x) * cos(turned) + (from_y - y) * sin(turned)
                down = (from_y - y) * cos(turned) - (from_x - x) * sin(turned)
                start = f"translate({across}px,{down}px) rotate({askew}deg) scale({shrunk})"
                frames = js.JSON.parse(f'{{"transform": ["{start}", "none"]}}')
                die.animate(frames, duration=_LINE_UP_MS, easing="ease-out")
