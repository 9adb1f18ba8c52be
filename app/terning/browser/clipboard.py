"""The clipboard and the share sheet. Each is called at once, while the tap still counts."""

from collections.abc import Awaitable, Callable

import js
from pyodide.ffi import JsException

from terning.browser.tasks import spawn
from terning.ui.device import Sharing


def share(text: str, then: Callable[[Sharing], None]) -> None:
    is_address = text.startswith("http") and len(text.split()) == 1
    tell_outcome(js.navigator.share(**{"url" if is_address else "text": text}), then)


def tell_outcome(sheet: Awaitable[object], then: Callable[[Sharing], None]) -> None:
    async def wait() -> None:
        try:
            await sheet
        except JsException as error:
            then("cancelled" if error.name == "AbortError" else "failed")
        else:
            then("shared")

    spawn(wait())


def copy(text: str, then: Callable[[bool], None]) -> None:
    # Plain http has no `clipboard`, and a chat's own browser may refuse it.
    writing = js.navigator.clipboard.writeText(text) if hasattr(js.navigator, "clipboard") else None

    async def wait() -> None:
        try:
            then(_copy_selected(text) if writing is None else await writing is None)
        except JsException:
            then(_copy_selected(text))

    spawn(wait())


def paste(then: Callable[[str], None]) -> None:
    reading = js.navigator.clipboard.readText() if hasattr(js.navigator, "clipboard") else None

    async def wait() -> None:
        try:
            text = "" if reading is None else await reading
        except JsException:
            text = ""
        then(text)

    spawn(wait())


def _copy_selected(text: str) -> bool:
    focused, field = js.document.activeElement, js.document.createElement("textarea")
    field.className, field.readOnly, field.value = "unseen", True, text
    js.document.body.append(field)
    field.select()
    copied = bool(js.document.execCommand("copy"))
    field.remove()
    focused.focus()
    return copied
