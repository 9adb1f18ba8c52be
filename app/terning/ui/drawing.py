"""Two ways to keep a tap quick: draw a piece once, and update only the pieces that changed."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from terning.ui.words import language

P = ParamSpec("P")

_BORDER = "<!--|-->"
_FIRST_ID = re.compile(r'<[^>]*? id="([^"]+)"')


def html(node: Node) -> Markup:
    return node if isinstance(node, Markup) else Markup(fragment[node])


def drawn(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember the HTML of a pure function of hashable arguments, for each language.

    An htpy element costs about 0.15 ms in Pyodide, so a tap can afford only a few dozen new ones.
    """

    @lru_cache(maxsize=256, typed=True)
    def remembered(_language: str, *args: Any, **kwargs: Any) -> Markup:
        return html(draw(*args, **kwargs))

    @wraps(draw)
    def lookup(*args: Any, **kwargs: Any) -> Markup:
        return remembered(language(), *args, **kwargs)

    return lookup


def region(element: Node) -> Markup:
    """Mark one element, which must have an id, as updatable on its own. Regions do not nest."""
    return Markup(f"{_BORDER}{html(element)}{_BORDER}")


def plain(page: str) -> str:
    return str(page).replace(_BORDER, "")


def pieces(page: str) -> list[str]:
    """The page cut at its regions, which are the odd pieces."""
    return str.split(page, _BORDER)


def changed_regions(old: list[str], new: list[str]) -> list[tuple[str, str]] | None:
    """The id and HTML of each region that differs, or None if the page round them does."""
    if old[::2] != new[::2]:
        return None
    changes = []
    for before, after in zip(old[1::2], new[1::2], strict=True):
        if before != after:
            was, now = _FIRST_ID.match(before), _FIRST_ID.match(after)
            if not was or not now or was[1] != now[1]:
                return None
            changes.append((now[1], after))
    return changes
