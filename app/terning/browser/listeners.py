"""One listener for each kind of event, reading the attributes that ui/parts.py lists."""

from collections.abc import Callable
from math import dist
from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull

from terning.browser.painter import COVERED, document, find
from terning.browser.throwing import Throwing
from terning.ui.app import App

_TYPING = ("INPUT", "SELECT", "TEXTAREA")
_UNCOVERED = f":not({COVERED})"
_AT_ONCE = "[data-at-once] [data-do]:not([aria-disabled])"
_FINGER_PIXELS = 40
_ENTER_MOVES_ON = "[enterkeyhint=next]"


def _closest(event: Any, selector: str) -> Any:
    found = event.target.closest(selector)
    return None if found is jsnull else found


def _is_off(element: Any) -> bool:
    return bool(element.getAttribute("aria-disabled") == "true")


def _focus_next_field(field: Any) -> None:
    fields = list(js.document.querySelectorAll(_ENTER_MOVES_ON))
    if later := fields[fields.index(field) + 1 :]:
        later[0].focus()
    else:
        # This puts a tablet's keyboard away.
        field.blur()


class Listeners:
    def __init__(self, app: App) -> None:
        self._app = app
        self._throwing = Throwing(app)
        self._tapped_at = (0.0, 0.0)
        on_page: dict[str, Callable[[Any], None]] = {
            "click": self._click,
            "input": self._input,
            "keydown": self._key_down,
            "paste": self._paste,
            "pointerdown": self._press,
            "contextmenu": self._context_menu,
            **dict.fromkeys(("keyup", "pointercancel"), self._release),
            "pointerup": self._lift,
            "visibilitychange": self._release,
        }
        on_window: dict[str, Callable[[Any], None]] = {
            "hashchange": lambda _: app.open(js.location.hash),
            # A tab that slept, or comes back from the browser's page cache, missed its events.
            **dict.fromkeys(("storage", "focus", "pageshow"), lambda _: app.storage_changed()),
            "blur": self._release,
        }
        for target, listeners in ((document, on_page), (js.window, on_window)):
            for kind, listener in listeners.items():
                target.addEventListener(kind, create_proxy(listener))
        # iOS shows :active only on a page that listens for touches. This listener costs nothing.
        document.addEventListener("touchstart", js.Boolean, passive=True)

    def _click(self, event: Any) -> None:
        self._throwing.tapped()
        before, self._tapped_at = self._tapped_at, (event.clientX, event.clientY)
        if event.target.id == "backdrop":
            self._app.tap_beside_the_dialog()
        elif (element := _closest(event, "[data-do]")) and not _is_off(element):
            self._app.tap(element.dataset.do)
        elif event.target.id == "app" and dist(before, self._tapped_at) > _FINGER_PIXELS:
            # Taps are paused, and this one landed on what shields the page meanwhile.
            for under in document.elementsFromPoint(*self._tapped_at):
                if under.matches(_AT_ONCE):
                    self._app.tap(under.dataset.do, at_once=True)

    def _input(self, event: Any) -> None:
        if field := _closest(event, "[data-input]"):
            unticked = field.type == "checkbox" and not field.checked
            self._app.enter(field.dataset.input, "" if unticked else field.value)
            self._throwing.tapped()

    def _paste(self, event: Any) -> None:
        if event.target.tagName not in _TYPING and (field := find(f"[data-paste]{_UNCOVERED}")):
            event.preventDefault()
            self._app.enter(field.dataset.input, event.clipboardData.getData("text"))

    def _key_down(self, event: Any) -> None:
        # A browser's autofill sends keydown events that have no key.
        key = getattr(event, "key", "")
        if event.ctrlKey or event.metaKey or event.altKey or event.isComposing or not key:
            return
        if self._app.device.end_suspense():
            event.preventDefault()
            return
        target = event.target
        if key == "Enter" and target.matches(_ENTER_MOVES_ON):
            _focus_next_field(target)
            return
        if key == "Enter" and target.hasAttribute("data-enter"):
            element, action = target, target.dataset.enter
        elif key in (" ", "Enter") and target.hasAttribute("data-hold"):
            element, action = target, ""
        elif element := self._shortcut(key, target):
            action = element.getAttribute("data-do") or ""
        else:
            if event.repeat and key == "Enter":
                # A key that is held down must not play move after move.
                event.preventDefault()
            return
        if not action and element.tagName == "INPUT":
            element.focus()
            return
        event.preventDefault()
        if not event.repeat and not _is_off(element):
            if action:
                self._app.tap(action, at_once=element.matches(_AT_ONCE))
            else:
                self._hold(element)

    def _shortcut(self, key: str, target: Any) -> Any:
        if key != "Escape":
            # The keypad's field takes no letters, so they can be shortcuts there too.
            in_keypad = target.hasAttribute("data-paste") and len(key) == 1 and key.isalpha()
            typing = target.tagName in _TYPING and not in_keypad
            if typing or not self._app.settings["shortcuts"] or not (key.isalnum() or key == "?"):
                return None
        return find(f'[aria-keyshortcuts~="{key}" i]{_UNCOVERED}')

    def _lift(self, event: Any) -> None:
        self._release(event)
        self._throwing.lift(event)

    def _press(self, event: Any) -> None:
        self._throwing.press(event)
        if element := _closest(event, "[data-hold]"):
            self._hold(element)

    def _context_menu(self, event: Any) -> None:
        # A long press would open it.
        if _closest(event, "[data-hold]"):
            event.preventDefault()

    def _hold(self, element: Any) -> None:
        if field := element.getAttribute("data-hold"):
            self._app.hold(field)

    def _release(self, _event: Any) -> None:
        self._app.release()
