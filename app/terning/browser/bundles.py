"""Fetches the bundles of Python that build/bundles.py makes, when an import finds one missing."""

import asyncio
import sys
import zlib
from collections.abc import Mapping

from js import AbortSignal
from sitecustomize import add_bundle

from terning.browser.site import fetch_bytes
from terning.ui.bundles import CARD, EVERYTHING, BundleMissing, bundle_of

_PATIENCE_MS = 60_000


class Bundles:
    def __init__(self, addresses: Mapping[str, str]) -> None:
        self._missing = dict(addresses)
        self._under_way: dict[str, asyncio.Task[bool]] = {}
        sys.meta_path.append(self)

    def find_spec(self, module: str, path: object, target: object = None) -> None:
        """Python asks this last, when it has found the module nowhere else."""
        if (name := bundle_of(module)) in self._missing:
            raise BundleMissing(name)

    async def load(self, name: str) -> bool:
        """Whether it could be had."""
        if name not in self._missing:
            return True
        if name not in self._under_way:
            self._under_way[name] = asyncio.ensure_future(self._fetch(name))
        return await self._under_way[name]

    async def _fetch(self, name: str) -> bool:
        try:
            add_bundle(await fetch_bytes(self._missing[name], AbortSignal.timeout(_PATIENCE_MS)))
        except (OSError, zlib.error):
            return False
        finally:
            del self._under_way[name]
        for loaded in self._missing.keys() - {CARD} if name == EVERYTHING else [name]:
            self._missing.pop(loaded, None)
        return True
