"""Two ways to keep a tap quick: draw a piece once, and update only the pieces that changed."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, cast

from markupsafe import Markup

from terning.ui.tags import Node, render, trusted
from terning.ui.words import when_language_changes

P = ParamSpec("P")

_BORDER = "<!--|-->"
_FIRST_ID = re.compile(r'<[^>]*? id="([^"]+)"')


def cached_html(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """Remember the HTML of a pure function of hashable arguments, until the language changes.

    It suits small pieces that come back, such as a die or a cell. A whole that is new with every
    move would only fill the memory.
    """

    @lru_cache(maxsize=256, typed=True)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return render(draw(*args, **kwargs))

    when_language_changes(remembered.cache_clear)
    return cast(Callable[P, Markup], remembered)


def region(element: Node) -> Markup:
    """Mark one element as updatable on its own."""
    return _marked(render(element))


@lru_cache(maxsize=128)
def _marked(markup: Markup) -> Markup:
    """The markup between region marks, after the checks that `changed_regions` relies on."""
    html = str.__str__(markup)
    if _BORDER in html:
        raise ValueError(f"Regions do not nest: {html[:80]}")
    if not _FIRST_ID.match(html):
        raise ValueError(f"A region needs an id: {html[:80]}")
    return trusted(f"{_BORDER}{html}{_BORDER}")


def plain(node: Node) -> Markup:
    """The node's HTML without the region marks."""
    return trusted(str(render(node)).replace(_BORDER, ""))


def pieces(page: str) -> list[str]:
    """The page split at its region marks. The pieces with an odd index are the regions."""
    return str.split(page, _BORDER)


def changed_regions(old: list[str], new: list[str]) -> dict[str, str] | None:
    """The new HTML of each region that differs, by its id. None if more than those differ."""
    if old[::2] != new[::2]:
        return None
    changes = {}
    for before, after in zip(old[1::2], new[1::2], strict=True):
        if before != after:
            was, now = _FIRST_ID.match(before), _FIRST_ID.match(after)
            if not was or not now or was[1] != now[1]:
                return None
            changes[now[1]] = after
    return changes
