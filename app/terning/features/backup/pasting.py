"""Opening a pasted text: a link to a game or a duel, or all the games of another browser."""

from urllib.parse import quote, unquote

from terning.features.backup.importing import Importing
from terning.ui.shell import Shell

_LINKS = ("#/link/", "#/duel-link/")


def open_pasted(app: Shell, text: str, *, replace: bool = False) -> bool:
    """Import pasted games or open a pasted link. Return False if the text is neither."""
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        Importing(app, text.encode(errors="replace"), unasked=True).begin()
        return True
    # What comes before the route is ignored, so a link to Terning at another address opens too.
    for route in _LINKS:
        if code := unquote(text).partition(route)[2].strip():
            app.go(route + quote(code, safe="/?&=", errors="replace"), replace=replace)
            return True
    return False
