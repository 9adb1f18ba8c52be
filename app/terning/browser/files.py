"""Downloads, shares and picks files on the player's device."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from terning.browser.clipboard import tell_outcome
from terning.browser.tasks import spawn
from terning.ui.device import Sharing


def download(filename: str, content: bytes, media_type: str) -> None:
    address = js.URL.createObjectURL(js.Blob.new(to_js([content]), type=media_type))
    anchor = js.document.createElement("a")
    anchor.href, anchor.download = address, filename
    anchor.click()
    # Safari reads the blob only after the player has answered its question.
    js.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(address)), 600_000)


def can_share() -> bool:
    """Whether files can be shared. Firefox has no share sheet, or on a phone one without files."""
    sample = js.File.new(to_js([]), "sample.png", type="image/png")
    return hasattr(js.navigator, "canShare") and js.navigator.canShare(files=to_js([sample]))


def share(filename: str, content: bytes, media_type: str, then: Callable[[Sharing], None]) -> None:
    # Called at once, while the tap still counts, and with the file alone: given a title as well,
    # some apps take only that.
    file = js.File.new(to_js([content]), filename, type=media_type)
    tell_outcome(js.navigator.share(files=to_js([file])), then)


class FilePicker:
    def __init__(self) -> None:
        self._field = js.document.getElementById("file-picker")
        self._field.addEventListener("change", create_proxy(self._chosen))
        self._most = 0
        self._then: Callable[[bytes], None] = lambda _: None

    def pick(self, most: int, then: Callable[[bytes], None]) -> None:
        self._most, self._then = most, then
        # Without this, choosing the same file again is no change.
        self._field.value = ""
        self._field.click()

    def _chosen(self, _event: Any) -> None:
        if self._field.files.length:
            spawn(self._read(self._field.files.item(0)))

    async def _read(self, file: Any) -> None:
        self._then((await file.slice(0, self._most).arrayBuffer()).to_bytes())
