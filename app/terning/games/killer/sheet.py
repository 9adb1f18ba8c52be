"""Killer's pad: who has scored where, who is the last one missing, and the crosses."""

from collections import defaultdict
from typing import NamedTuple

from htpy import Node

from terning.engine.events import Common, Events
from terning.engine.hand import Wrote
from terning.games.killer.rules import Killer, KillerEvent, Position
from terning.games.killer.scoring import CATEGORIES, NUMBERS, TITLES, members
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.icons import die, icon
from terning.ui.views import sheet
from terning.ui.views.view import Scene
from terning.ui.words import _, number

# A cell shows its latest entries, so that a long game does not stretch the pad.
_LATEST = 8
_NOTHING = "nothing"


class _Cell(NamedTuple):
    total: int
    entries: tuple[int, ...]
    cut: bool
    starts: tuple[int, ...]
    # "closer", "last", "open" (by someone else, where openings are shared) or ""
    standing: str
    # What the chosen way to write the dice would add.
    preview: int
    corrected: bool


def pad(rules: Killer, scene: Scene[Position], preview: Events) -> Node:
    state, seats, corrected = scene.state, range(len(scene.names)), scene.corrected
    written: defaultdict[tuple[str, int], list[tuple[int, int]]] = defaultdict(list)
    closers = {}
    for turn in scene.turns:
        if turn.ending is Common.BUST:
            written[_NOTHING, turn.seat].append((0, turn.start))
        for event in turn.events:
            if event.kind is Wrote.ENTRY:
                written[event.name, turn.seat].append((event.points, turn.start))
            elif event.kind is KillerEvent.CLOSED:
                closers[event.name] = turn.seat
    adding = {(each.name, each.seat): each.points for each in preview if each.kind is Wrote.ENTRY}
    closing = {event.name for event in preview if event.kind is KillerEvent.CLOSED}
    closed = members(state.closed)
    opened = members(rules.access(state, scene.seat).opened) if rules.shared_opening else []

    def cell(name: str, seat: int, standing: str = "") -> _Cell:
        entries = written[name, seat]
        shown = entries if scene.whole else entries[-_LATEST:]
        return _Cell(
            sum(points for points, _ in entries),
            tuple(points for points, _ in shown),
            len(shown) < len(entries),
            tuple(start for _, start in entries) if scene.correctable else (),
            standing,
            adding.get((name, seat), 0),
            corrected is not None and any(start == corrected.start for _, start in entries),
        )

    rows = []
    for category, name in enumerate(CATEGORIES):
        missing = () if scene.table.over else state.missing(category)
        standings = dict.fromkeys(missing if category in opened else (), "open")
        if len(missing) == 1:
            standings[missing[0]] = "last"
        if name in closers:
            standings[closers[name]] = "closer"
        cells = tuple(cell(name, seat, standings.get(seat, "")) for seat in seats)
        status = "closed" if category in closed else "closing" if name in closing else ""
        first_previewed = bool(adding) and name == next(iter(adding))[0]
        rows.append(_line(name, cells, status, first_previewed))
    rows.append(_line(_NOTHING, tuple(cell(_NOTHING, seat) for seat in seats), "", False))
    return sheet.sheet_table("categories", _("Category"), scene, rows)


def blank() -> Node:
    return sheet.blank_table(_("Category"), [*map(label, CATEGORIES), _("Total")], 5, "categories")


@cached_html
def label(name: str) -> Node:
    if name == _NOTHING:
        return h.small[_("No score")]
    category = CATEGORIES.index(name)
    return h.span(".category")[category in members(NUMBERS) and die(category + 1), _(TITLES[name])]


@cached_html
def _line(name: str, cells: tuple[_Cell, ...], status: str, follow: bool) -> Node:
    crosses = {"closed": _("Closed"), "closing": _("About to close")}
    cross = status and h.span(".cross", role="img", aria_label=crosses[status])[icon("cross")]
    return h.tr(id=f"category-{name}", class_=status, data_follow=follow)[
        h.th(scope="row")[h.span(".heading")[label(name), cross]], [_cell(cell) for cell in cells]
    ]


@cached_html
def _cell(cell: _Cell) -> Node:
    entries = " ".join(number(points) if points else "–" for points in cell.entries)
    closer = h.span(".cross", role="img", aria_label=_("Closed it"))[icon("cross")]
    tags = {"last": _("last one"), "open": _("is open")}
    written = [
        bool(cell.total) and h.b[number(cell.total), cell.standing == "closer" and closer],
        " ",
        (len(cell.entries) > 1 or not cell.total) and h.small["… " * cell.cut, entries],
    ]
    return h.td(class_={"scored": cell.total, "previewed": cell.preview})[
        bool(cell.entries) and sheet.entry(written, cell.starts, cell.corrected),
        h.ins[f"+{cell.preview}"]
        if cell.preview
        else cell.standing in tags and h.span(class_=f"tag {cell.standing}")[tags[cell.standing]],
    ]
