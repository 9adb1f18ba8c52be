"""Two ways to keep a tap quick: draw a piece once, and update only the pieces that changed."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, ParamSpec, cast

from markupsafe import Markup

from terning.ui.tags import Node, render, trusted
from terning.ui.words import when_language_changes

P = ParamSpec("P")

_BORDER = "<!--|-->"
_FIRST_ID = re.compile(r'<[^>]*? id="([^"]+)"')
_WITH_CHILDREN = ("<tr ", "<ul ")
_CONTAINER = re.compile(r"<(?:table|ul|ol)[ >]")
_CHILD = re.compile(r"(?=<(?:td|th|li)[ >])")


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
    if html.startswith(_WITH_CHILDREN) and _CONTAINER.search(html, 1):
        raise ValueError(f"A row or list that is a region holds no other: {html[:80]}")
    return trusted(f"{_BORDER}{html}{_BORDER}")


def plain(node: Node) -> Markup:
    """The node's HTML without the region marks."""
    return trusted(str(render(node)).replace(_BORDER, ""))


def pieces(page: str) -> list[str]:
    """The page split at its region marks. The pieces with an odd index are the regions."""
    return str.split(page, _BORDER)


class Change(NamedTuple):
    id: str
    html: str
    # Set when the HTML is that of one cell of a row or item of a list: its place there.
    child: int | None = None
    # Set when that child's own tag is as it was: what it now holds.
    content: str | None = None


def changed_regions(old: list[str], new: list[str]) -> list[Change] | None:
    """The changes between two pages, or None if more than their regions' contents differs."""
    if old[::2] != new[::2]:
        return None
    changes = []
    for before, after in zip(old[1::2], new[1::2], strict=True):
        if before != after:
            was, now = _FIRST_ID.match(before), _FIRST_ID.match(after)
            if not was or not now or was[1] != now[1]:
                return None
            changes += _changed_children(now[1], before, after) or [Change(now[1], after)]
    return changes


def _changed_children(region_id: str, before: str, after: str) -> list[Change]:
    if not after.startswith(_WITH_CHILDREN):
        return []
    old, new = (_CHILD.split(html[: html.rindex("</")]) for html in (before, after))
    if old[0] != new[0] or len(old) != len(new):
        return []
    pairs = enumerate(zip(old[1:], new[1:], strict=True))
    return [
        Change(region_id, now, place, _new_content(was, now))
        for place, (was, now) in pairs
        if was != now
    ]


def _new_content(before: str, after: str) -> str | None:
    opening, _, rest = after.partition(">")
    return rest[: rest.rindex("</")] if before.startswith(f"{opening}>") else None
