"""Keeps the latest tables that were worked out for house rules, so that a reload need not wait."""

import zlib
from binascii import a2b_base64, b2a_base64

from terning.analysis.tables import Shelf
from terning.formats.record import compact
from terning.storage.buffered import LOCAL
from terning.storage.store import Store

_KEY = LOCAL + "worked-out"
# Games matter more than these, so the oldest go when together they pass so many characters.
_ROOM = 200_000


class StoredShelf(Shelf):
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str) -> bytes | None:
        try:
            return zlib.decompress(a2b_base64(str(self._kept().get(name, ""))))
        except (ValueError, zlib.error):
            return None

    def put(self, name: str, table: bytes) -> None:
        kept = self._kept() | {name: b2a_base64(zlib.compress(table), newline=False).decode()}
        while len(kept) > 1 and len(compact(kept)) > _ROOM:
            del kept[next(iter(kept))]
        if not self._store.nearly_full:
            self._store.texts.cache(_KEY, compact(kept))

    def _kept(self) -> dict[str, object]:
        return self._store.setting(_KEY, dict[str, object]())
