"""Puts the app's HTML on the page, and looks after the focus and the pad's scrolling."""

from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull

from terning.ui.drawing import changed_regions, pieces

document = js.document
# What lies under a dialog.
COVERED = "#screen[aria-hidden] *"


def find(selector: str, within: Any = document) -> Any:
    """The first element that matches, or None."""
    found = within.querySelector(selector)
    return None if found is jsnull else found


def _keep_focus_in_dialog(event: Any) -> None:
    if event.target.matches(COVERED):
        find("#dialog-title").focus()


class Painter:
    def __init__(self) -> None:
        self.root = document.getElementById("app")
        self._morph = js.Idiomorph.morph
        self._inside = js.JSON.parse('{"morphStyle": "innerHTML"}')
        self._template = document.createElement("template")
        self._parsed = self._template.content
        # Each look at a JavaScript attribute makes a proxy, which costs more than the call.
        self._by_id = document.getElementById
        self._pieces: list[str] = []
        self._dialog: Any = None
        self._dialog_opener: Any = None
        # Turning the tablet gives the pad another height.
        js.addEventListener("resize", create_proxy(lambda _: self.follow()))
        document.addEventListener("focusin", create_proxy(_keep_focus_in_dialog))

    def paint(self, page: str, *, arrived: bool) -> None:
        new = pieces(page)
        changes = None if arrived else changed_regions(self._pieces, new)
        if changes == {}:
            return
        focused = document.activeElement
        first_paint, self._pieces = not self._pieces, new
        if arrived and not first_paint:
            # Nothing of the last screen is worth keeping, least of all its scrolling.
            self.root.innerHTML = "".join(new)
            js.scrollTo(0, 0)
        elif changes is None:
            self._morph(self.root, "".join(new), self._inside)
        else:
            for region_id, html in changes.items():
                self._morph_one(self._by_id(region_id), html)
        if changes is None or "overlay" in changes:
            self._dialog = find("#dialog")
            # Not `inert`, which restyles every element. The backdrop and a listener do the rest.
            find("#screen").ariaHidden = "true" if self._dialog else jsnull
        if not first_paint or self._dialog:
            self._place_focus(focused, arrived=arrived)
        if changes is None or any("data-follow" in html for html in changes.values()):
            self.follow()

    def _morph_one(self, element: Any, html: str) -> None:
        # Given text, idiomorph would make a whole document to parse it in.
        self._template.innerHTML = html
        self._morph(element, self._parsed.firstChild)

    def _place_focus(self, focused: Any, *, arrived: bool) -> None:
        active = document.activeElement
        if dialog := self._dialog:
            self._dialog_opener = self._dialog_opener or focused
            if not dialog.contains(active):
                find("#dialog-title").focus()
            return
        opener, self._dialog_opener = self._dialog_opener, None
        if opener and not arrived and opener.isConnected and opener.tagName != "BODY":
            opener.focus()
        elif arrived or active.tagName == "BODY":
            fallback = (not arrived and find("[data-focus]")) or find("h1")
            fallback.focus(preventScroll=True)

    def follow(self) -> None:
        """Scroll the pad, and only the pad, to show where the next entry goes."""
        target, pad = find("#pad [data-follow]"), find("#pad")
        if not target or pad.scrollHeight == pad.clientHeight:
            return
        box, view = target.getBoundingClientRect(), pad.getBoundingClientRect()
        head, foot = find("thead", pad), find("tfoot", pad)
        top = view.top + (head.offsetHeight if head else 0)
        bottom = view.bottom - (foot.offsetHeight if foot else 0) - 4
        pad.scrollTop += min(max(box.bottom - bottom, 0), box.top - top)
