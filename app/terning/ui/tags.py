"""htpy's elements, made quick enough to draw on every tap: `h.p(".note", lang="nb")[text]`.

htpy takes about 0.15 ms an element in Pyodide, nearly all of it in checking types. Here it writes
each distinct opening tag once, and the children are escaped and joined at once.
"""

import htpy
from htpy import Attribute, Node
from markupsafe import Markup, escape

from terning.ui.actions import Input, Tap

_MOST_TAGS = 1024


class Tag:
    __slots__ = ("_closing", "_name", "_opening")

    def __init__(self, name: str, opening: str = "") -> None:
        self._name, self._opening, self._closing = name, opening or f"<{name}>", f"</{name}>"

    def __call__(
        self,
        id_class: str = "",
        /,
        *,
        data_do: Tap | None = None,
        data_input: Input | None = None,
        **attributes: Attribute,
    ) -> "Tag":
        # The text of the arguments, since lists and dictionaries of classes cannot be hashed.
        key = f"{self._name}{id_class}{attributes}{data_do}{data_input}"
        if key not in _written:
            if len(_written) == _MOST_TAGS:
                _written.clear()
            opening = htpy.VoidElement(self._name)(
                id_class, **attributes, data_do=data_do, data_input=data_input
            )
            _written[key] = Tag(self._name, str.__str__(str(opening)))
        return _written[key]

    def __getitem__(self, children: Node) -> Markup:
        return trusted(f"{self._opening}{_joined(children)}{self._closing}")

    def __html__(self) -> str:
        return self._opening if self._name == "input" else self[None]


_written: dict[str, Tag] = {}

# Named one by one, so that a misspelt element is a type error.
a = Tag("a")
article = Tag("article")
aside = Tag("aside")
b = Tag("b")
bdi = Tag("bdi")
button = Tag("button")
circle = Tag("circle")
code = Tag("code")
dd = Tag("dd")
details = Tag("details")
div = Tag("div")
dl = Tag("dl")
dt = Tag("dt")
figcaption = Tag("figcaption")
figure = Tag("figure")
g = Tag("g")
h1 = Tag("h1")
h2 = Tag("h2")
h3 = Tag("h3")
h4 = Tag("h4")
header = Tag("header")
input = Tag("input")
ins = Tag("ins")
kbd = Tag("kbd")
label = Tag("label")
li = Tag("li")
line = Tag("line")
main = Tag("main")
mark = Tag("mark")
nav = Tag("nav")
ol = Tag("ol")
option = Tag("option")
p = Tag("p")
path = Tag("path")
polyline = Tag("polyline")
progress = Tag("progress")
rect = Tag("rect")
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
text = Tag("text")
tfoot = Tag("tfoot")
th = Tag("th")
thead = Tag("thead")
tr = Tag("tr")
ul = Tag("ul")


def image(source: str, alt: str, class_: str) -> Markup:
    """Not a `Tag`, which would keep a whole picture's data in memory."""
    return trusted(str(htpy.img(src=source, alt=alt, class_=class_)))


def trusted(html: str) -> Markup:
    """`Markup(html)` without its checks."""
    return str.__new__(Markup, html)


def render(node: Node) -> Markup:
    return node if type(node) is Markup else trusted(_joined(node))


def _joined(node: Node) -> str:
    if type(node) is Markup:
        return str.__str__(node)
    if type(node) is list or type(node) is tuple:
        return "".join([_joined(child) for child in node])
    if node is None or type(node) is bool:
        return ""
    return escape(node) if type(node) in (str, int, Tag) else str(htpy.fragment[node])
