"""The browser's localStorage, as the store's `Storage`."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from terning.engine.errors import BadSave
from terning.formats.fields import parse_value, typed
from terning.storage.backend import StorageFailed

# This key is removed to make room when storage is full. It lacks the prefix that backups take.
SPARE_KEY = "terning-kept-page"


@contextmanager
def _opened() -> Iterator[Any]:
    """Yield `localStorage`. Raises `StorageFailed` if full, or blocked: it throws or is null."""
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

    def get_all(self, keys: Sequence[str]) -> list[str | None]:
        # Pyodide converts a string letter by letter, but copies bytes at once. Inside an array,
        # the JSON stays in JavaScript until it has been encoded.
        wrapped = js.Array.of(_texts_under(keys)).map(js.JSON.stringify)
        texts: list[str | None] = json.loads(js.TextEncoder.new().encode(wrapped).to_bytes())
        return texts

    def set(self, key: str, text: str) -> None:
        with _opened() as store:
            try:
                store.setItem(key, text)
            except JsException:
                store.removeItem(SPARE_KEY)
                store.setItem(key, text)

    def remove(self, key: str) -> None:
        with _opened() as store:
            store.removeItem(key)

    def keys(self, prefix: str) -> list[str]:
        with _opened() as store:
            every: list[str] = json.loads(js.JSON.stringify(js.Object.keys(store)))
        return [key for key in every if key.startswith(prefix)]

    def scan(self, prefix: str, fields: Sequence[str]) -> dict[str, object]:
        keys = self.keys(prefix)
        return dict(zip(keys, _picked(_texts_under(keys), to_js(list(fields))), strict=True))


def _texts_under(keys: Sequence[str]) -> Any:
    # Built-ins keep the loops in JavaScript: a call from Python for each of a thousand games
    # would slow the start.
    with _opened() as store:
        return js.JSON.parse(json.dumps(keys)).map(store.getItem.bind(store))


def _picked(texts: Any, fields: Any) -> list[object]:
    """These fields of each text, or None if it is damaged. A failed batch is halved to find it."""
    try:
        found = js.JSON.stringify(texts.map(js.JSON.parse), fields)
        return typed(parse_value(found), list, "found")
    except (JsException, BadSave):
        if texts.length == 1:
            return [None]
        half = texts.length // 2
        return _picked(texts.slice(0, half), fields) + _picked(texts.slice(half), fields)
