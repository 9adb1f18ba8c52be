"""The table in which a correction, or a change of rules, shows what it will do."""

from collections.abc import Iterable

from terning.ui import tags as h
from terning.ui.tags import Node
from terning.ui.words import _


def before_and_after(
    id: str, label: str, corner: str, lines: Iterable[tuple[Node, str, str]]
) -> Node:
    heads = [h.th(scope="col")[text] for text in (corner, _("Before"), _("After"))]
    rows = [
        h.tr(class_={"changed": new != old})[h.th(scope="row")[what], h.td[old], h.td[new]]
        for what, old, new in lines
    ]
    return h.table(".before-after", id=id, aria_label=label)[h.thead[h.tr[heads]], h.tbody[rows]]
