"""htpy's elements, made quick enough to draw on every tap: `h.p(".note", lang="nb")[text]`.

htpy takes about 0.15 ms an element in Pyodide, nearly all of it in checking types. Here it writes
each distinct opening tag once, and the children are escaped and joined at once.
"""

from typing import Any

import htpy
from htpy import Attribute, Node
from markupsafe import Markup, escape

_MOST_TAGS = 1024


class Tag:
    __slots__ = ("_closing", "_element", "_name", "_opening")

    def __init__(self, name: str, element: Any) -> None:
        self._name, self._element, self._closing = name, element, f"</{name}>"
        self._opening = str.removesuffix(str(element), self._closing)

    def __call__(self, id_class: str = "", /, **attributes: Attribute) -> "Tag":
        # The text of the arguments, since lists and dictionaries of classes cannot be hashed.
        key = f"{self._name}{id_class}{attributes}"
        if key not in _written:
            if len(_written) == _MOST_TAGS:
                _written.clear()
            _written[key] = Tag(self._name, self._element(id_class, **attributes))
        return _written[key]

    def __getitem__(self, children: Node) -> Markup:
        return trusted(f"{self._opening}{_joined(children)}{self._closing}")

    def __html__(self) -> str:
        return self._opening if isinstance(self._element, htpy.VoidElement) else self[None]


_written: dict[str, Tag] = {}


def __getattr__(name: str) -> Tag:
    if name.startswith("_"):
        raise AttributeError(name)
    globals()[name] = tag = Tag(name, getattr(htpy, name))
    return tag


def trusted(html: str) -> Markup:
    """`Markup(html)` without its checks."""
    return str.__new__(Markup, html)


def render(node: Node) -> Markup:
    return node if type(node) is Markup else trusted(_joined(node))


def _joined(node: Any) -> str:
    kind = type(node)
    if kind is Markup:
        return str.__str__(node)
    if kind is list or kind is tuple:
        return "".join([_joined(child) for child in node])
    if node is None or kind is bool:
        return ""
    return escape(node) if kind in (str, int, Tag) else str(htpy.fragment[node])
