"""The styles of games and screens. They come in bundles, with the code that draws them."""

from collections.abc import Mapping

import js

from terning.ui.bundles import STYLED

_sheets: dict[str, str] = {}


def in_use() -> str:
    paths = sorted(_sheets, key=lambda path: (STYLED.index(path.split("/")[1]), path))
    return "\n".join(_sheets[path] for path in paths)


def add(files: Mapping[str, bytes]) -> None:
    """Apply the style sheets among these files. They follow the shared ones, and may override."""
    if new := [path for path in files if path.endswith(".css") and path not in _sheets]:
        _sheets.update({path: files[path].decode() for path in new})
        # The security policy forbids a <style>. This replaces what boot.js gave the kept page.
        sheet = js.CSSStyleSheet.new()
        sheet.replaceSync(in_use())
        js.document.adoptedStyleSheets = js.Array.of(sheet)
