"""The browser's localStorage, as the store's `Storage`."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException

from terning.saves.storage import StorageFailed


@contextmanager
def _opened() -> Iterator[Any]:
    """Where site data is blocked, even looking at `localStorage` throws, or finds null."""
    try:
        yield js.localStorage
    except JsException as error:
        raise StorageFailed("full" if error.name == "QuotaExceededError" else "blocked") from None
    except AttributeError:
        raise StorageFailed("blocked") from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _opened() as store:
            text = store.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _opened() as store:
            store.setItem(key, text)

    def remove(self, key: str) -> None:
        with _opened() as store:
            store.removeItem(key)

    def scan(self, prefix: str, pattern: str) -> dict[str, str]:
        # Bound built-ins keep both loops in JavaScript: a call from Python for each of a
        # thousand games would slow the start.
        ours, wanted = js.RegExp.new("^" + re.escape(prefix)), js.RegExp.new(pattern)
        with _opened() as store:
            keys = js.Object.keys(store).filter(ours.test.bind(ours))
            finds = keys.map(store.getItem.bind(store)).map(wanted.exec.bind(wanted))
        names = json.loads(js.JSON.stringify(keys))
        return dict(zip(names, finds.join("\n").split("\n"), strict=False))
