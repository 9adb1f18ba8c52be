"""Opening a pasted text: a link to a game, or all the games of another browser."""

from urllib.parse import quote, unquote

from terning.features.backup.importing import Importing
from terning.ui.shell import Shell


def open_pasted(app: Shell, text: str, *, replace: bool = False) -> bool:
    """Import pasted games or open a pasted link. Return False if the text is neither."""
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        Importing(app, text.encode(errors="replace"), unasked=True).begin()
        return True
    # What comes before "#/link/" is ignored, so a link to Terning at another address opens too.
    _before, found, code = unquote(text).partition("#/link/")
    if found and code.strip():
        app.go(f"#/link/{quote(code.strip(), safe='/?&=', errors='replace')}", replace=replace)
    return bool(found and code.strip())
