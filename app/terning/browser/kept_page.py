"""The open game's page, kept so that static/boot.js can show it before Python starts."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_proxy

from terning.browser.bundles import styles_in_use
from terning.browser.painter import document
from terning.browser.site import VERSION
from terning.browser.storage import SPARE_KEY, LocalStorage
from terning.browser.tasks import AfterFrame
from terning.storage.backend import StorageFailed
from terning.ui.app import App
from terning.ui.words import language

_IDLE_MILLISECONDS = 1000


class KeptPage:
    def __init__(self, storage: LocalStorage, after_frame: AfterFrame) -> None:
        self._storage, self._after_frame = storage, after_frame
        self._page: dict[str, str | None] | None = None
        self._written = True
        self._timer = 0
        self._write_now = create_proxy(self._write)
        document.addEventListener("visibilitychange", self._write_now)
        js.addEventListener("pagehide", self._write_now)

    def keep(self, game_id: str, html: str) -> None:
        """Store the page, once the taps have stopped for a moment or the tab is hidden."""
        with suppress(StorageFailed):
            self._write_soon(
                {
                    "version": VERSION,
                    "language": language(),
                    "id": game_id,
                    "game": self._storage.get(f"terning:game:{game_id}"),
                    "html": html,
                    "styles": styles_in_use(),
                }
            )

    def drop(self) -> None:
        self._write_soon(None)

    def _write_soon(self, page: dict[str, str | None] | None) -> None:
        self._page, self._written = page, False
        self._after_frame.do(self._restart_timer)

    def _restart_timer(self) -> None:
        js.clearTimeout(self._timer)
        self._timer = js.setTimeout(self._write_now, _IDLE_MILLISECONDS)

    def _write(self, _event: object = None) -> None:
        if not self._written:
            self._written = True
            with suppress(StorageFailed):
                if self._page:
                    self._storage.set(SPARE_KEY, json.dumps(self._page, ensure_ascii=False))
                else:
                    self._storage.remove(SPARE_KEY)


def _meaning(control: Any) -> list[str]:
    names = ("data-do", "aria-label", "aria-pressed", "aria-disabled")
    return [control.textContent, *(control.getAttribute(name) or "" for name in names)]


def make_early_taps(app: App, boot: Any) -> None:
    """Replay the taps made on a kept page, for as long as each still does what the player saw."""
    for tapped in boot.taps:
        controls = document.querySelectorAll("#app [data-do]:not([inert] *)")
        if not boot.gameIsUnchanged() or _meaning(tapped) not in map(_meaning, controls):
            return
        app.tap(tapped.dataset.do)
