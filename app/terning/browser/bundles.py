"""Fetches what build/bundles.py makes, when an import or a change of language finds it missing.

Every loaded bundle has its texts in every loaded language, so no text ever has to wait.
"""

import asyncio
import sys
import zlib
from collections.abc import Mapping

import js
from js import AbortSignal
from sitecustomize import add_bundle

from terning.browser.site import TEXTS, fetch_bytes
from terning.ui import words
from terning.ui.bundles import (
    EVERYTHING,
    FIRST,
    QR,
    STYLED,
    BundleMissing,
    bundle_of,
    language_bundle,
)

_sheets: dict[str, str] = {}
_TIMEOUT_MS = 60_000
_LANGUAGE_OF = {language_bundle(language): language for language in TEXTS}


def styles_in_use() -> str:
    """The style sheets of the loaded bundles, as one."""
    paths = sorted(_sheets, key=lambda path: (STYLED.index(path.split("/")[1]), path))
    return "\n".join(_sheets[path] for path in paths)


def _add_styles(files: Mapping[str, bytes]) -> None:
    """Apply the style sheets among these files. They follow the shared ones, and may override."""
    if new := [path for path in files if path.endswith(".css") and path not in _sheets]:
        _sheets.update({path: files[path].decode() for path in new})
        # The security policy forbids a <style>. This replaces what boot.js gave the kept page.
        sheet = js.CSSStyleSheet.new()
        sheet.replaceSync(styles_in_use())
        js.document.adoptedStyleSheets = js.Array.of(sheet)


class Bundles:
    def __init__(self, addresses: Mapping[str, str]) -> None:
        self._addresses = addresses
        self._missing = {*addresses, *_LANGUAGE_OF}
        self._loaded = [FIRST]
        self._languages: list[str] = []
        self._under_way: dict[str, asyncio.Task[bool]] = {}
        sys.meta_path.append(self)

    def find_spec(self, module: str, path: object, target: object = None) -> None:
        """Raise `BundleMissing` if the module's bundle is not loaded. Python calls this last."""
        if (name := bundle_of(module)) in self._missing:
            raise BundleMissing(name)

    def has(self, name: str) -> bool:
        return name not in self._missing

    async def load(self, name: str) -> bool:
        """Fetch a bundle unless it is here, and return whether it now is."""
        if self.has(name):
            return True
        if name not in self._under_way:
            self._under_way[name] = asyncio.ensure_future(self._fetch(name))
        return await self._under_way[name]

    async def _fetch(self, name: str) -> bool:
        files: dict[str, bytes] = {}
        try:
            # A bundle and a language may be on their way together. The later one fetches the rest.
            while lacking := [address for address in self._files(name) if address not in files]:
                signal = AbortSignal.timeout(_TIMEOUT_MS)
                fetched = await asyncio.gather(*(fetch_bytes(each, signal) for each in lacking))
                files.update(zip(lacking, fetched, strict=True))
            self._install(name, files)
        except (OSError, zlib.error):
            return False
        finally:
            del self._under_way[name]
        return True

    def _files(self, name: str) -> list[str]:
        code = [self._addresses[name]] if name in self._addresses else []
        return [*code, *self._texts(name)]

    def _texts(self, name: str) -> dict[str, str]:
        """The addresses of the texts to fetch with this bundle, each with its language."""
        if name in _LANGUAGE_OF:
            bundles, languages = self._loaded, [_LANGUAGE_OF[name]]
        else:
            bundles, languages = [name], self._languages
        return {f"{TEXTS[code]}/{bundle}.texts": code for code in languages for bundle in bundles}

    def _install(self, name: str, files: Mapping[str, bytes]) -> None:
        """Install a fetched bundle or language: all of it, or nothing if a file is damaged."""
        texts = [(code, zlib.decompress(files[at])) for at, code in self._texts(name).items()]
        if name in _LANGUAGE_OF:
            self._languages.append(_LANGUAGE_OF[name])
        else:
            _add_styles(add_bundle(files[self._addresses[name]]))
            self._loaded.append(name)
        for language, compiled in texts:
            words.install(language, compiled)
        self._missing -= self._addresses.keys() - {QR} if name == EVERYTHING else {name}
