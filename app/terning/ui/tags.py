"""HTML and SVG elements, written as `h.p(".note", lang="nb")[text]`. All text is escaped.

They are ours since a library's checks of types take about 0.15 ms an element in Pyodide.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from markupsafe import Markup, escape

from terning.ui.actions import Input, Tap

# What an element can hold. `None` and both booleans show as nothing.
Node: TypeAlias = "str | int | Tag | Iterable[Node] | None"
# `True` writes the bare name, and `None` and `False` leave it out. The last two are for `class_`.
Attribute: TypeAlias = "str | int | Mapping[str, bool] | Iterable[Attribute] | None"

_WITHOUT_END_TAG = ("img", "input", "link")


class Tag:
    __slots__ = ("_name", "_opening")

    def __init__(self, name: str, attributes: str = "") -> None:
        self._name, self._opening = name, f"<{name}{attributes}>"

    def __call__(
        self,
        id_class: str = "",
        /,
        *,
        data_do: Tap | None = None,
        data_input: Input | None = None,
        **attributes: Attribute,
    ) -> "Tag":
        attributes["data_do"], attributes["data_input"] = data_do, data_input
        written = ""
        for name, value in (_shorthand(id_class) | attributes).items():
            if name == "class_":
                value = _classes(value) or None
            if value is True:
                written += f" {_hyphenated(name)}"
            elif value is not None and value is not False:
                written += f' {_hyphenated(name)}="{_escaped(str(value))}"'
        return Tag(self._name, written)

    def __getitem__(self, children: Node) -> Markup:
        return str.__new__(Markup, f"{self._opening}{_joined(children)}</{self._name}>")

    def __html__(self) -> str:
        return self._opening if self._name in _WITHOUT_END_TAG else self[None]


# Named one by one, so that a misspelt element is a type error.
a = Tag("a")
article = Tag("article")
aside = Tag("aside")
b = Tag("b")
bdi = Tag("bdi")
button = Tag("button")
caption = Tag("caption")
circle = Tag("circle")
code = Tag("code")
dd = Tag("dd")
details = Tag("details")
div = Tag("div")
dl = Tag("dl")
dt = Tag("dt")
figcaption = Tag("figcaption")
fieldset = Tag("fieldset")
figure = Tag("figure")
g = Tag("g")
h1 = Tag("h1")
h2 = Tag("h2")
h3 = Tag("h3")
h4 = Tag("h4")
header = Tag("header")
img = Tag("img")
input = Tag("input")
ins = Tag("ins")
kbd = Tag("kbd")
label = Tag("label")
li = Tag("li")
legend = Tag("legend")
line = Tag("line")
link = Tag("link")
main = Tag("main")
mark = Tag("mark")
nav = Tag("nav")
ol = Tag("ol")
option = Tag("option")
p = Tag("p")
path = Tag("path")
polyline = Tag("polyline")
q = Tag("q")
progress = Tag("progress")
rect = Tag("rect")
script = Tag("script")
section = Tag("section")
select = Tag("select")
small = Tag("small")
span = Tag("span")
strong = Tag("strong")
summary = Tag("summary")
svg = Tag("svg")
table = Tag("table")
tbody = Tag("tbody")
td = Tag("td")
template = Tag("template")
text = Tag("text")
tfoot = Tag("tfoot")
th = Tag("th")
thead = Tag("thead")
tr = Tag("tr")
ul = Tag("ul")


def trusted(html: str) -> Markup:
    """`Markup(html)` without its checks."""
    return str.__new__(Markup, html)


def render(node: Node) -> Markup:
    return node if type(node) is Markup else trusted(_joined(node))


def _joined(node: Node) -> str:
    if type(node) is Markup:
        return str.__str__(node)
    if type(node) is list or type(node) is tuple:
        return "".join([each if type(each) is Markup else _joined(each) for each in node])
    if type(node) is str:
        return _escaped(node)
    if node is None or type(node) is bool:
        return ""
    if type(node) is Tag:
        return node.__html__()
    if isinstance(node, str | int):
        return _escaped(str(node))
    if isinstance(node, Iterable):
        return "".join(map(_joined, node))
    raise TypeError(f"{node!r} cannot be drawn.")


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return str.__str__(escape(text))


@lru_cache(maxsize=512)
def _shorthand(id_class: str) -> dict[str, Attribute]:
    """The attributes that "#top.card.wide" stands for."""
    named, *classes = id_class.split(".")
    given = {"id": named.removeprefix("#"), "class_": " ".join(classes)}
    return {name: value for name, value in given.items() if value}


@lru_cache
def _hyphenated(name: str) -> str:
    return name.removesuffix("_").replace("_", "-")


def _classes(names: object) -> str:
    """From a name, a dictionary that says which names apply, or a list of those."""
    if isinstance(names, str):
        return names
    if isinstance(names, dict):
        return " ".join([name for name, applies in names.items() if applies])
    if isinstance(names, list | tuple):
        return " ".join(filter(None, map(_classes, names)))
    return ""
