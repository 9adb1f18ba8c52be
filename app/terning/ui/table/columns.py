"""A pad with a running column for each player."""

from collections.abc import Callable
from typing import NamedTuple

from terning.engine.events import Kind
from terning.engine.game import S
from terning.engine.notes import Mark
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.parts import button, colour_class, row
from terning.ui.table import sheet
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, number, signed

# Lines are ruled a page at a time, and only the last pages show, so that a tap takes no longer
# in a long game.
_PAGE = 12
_PAGES = 2

# Draws a turn, given how it ended, its points and the new total.
Writing = Callable[[Kind | None, int, int], Node]


class _Cell(NamedTuple):
    ending: Kind | None
    points: int
    total: int
    taken_back: bool
    # Where the turn starts in the log, if it can be corrected.
    starts: tuple[int, ...]
    corrected: bool


class _Up(NamedTuple):
    seat: int
    colour: str


def running_total(_ending: Kind | None, points: int, total: int) -> Node:
    return [h.small[signed(points)], " ", h.b[number(total)]]


def pad(scene: Scene[S], writing: Writing = running_total) -> Node:
    turns, over = scene.turns, scene.status.over
    # On the free pad, one player can be some rows ahead of another.
    latest = max((turn.round for turn in turns), default=0)
    last = latest if over else max(latest, scene.round)
    writing_in = last if over else scene.round
    first = 0 if scene.whole else max(0, last // _PAGE + 1 - _PAGES) * _PAGE
    first = min(first, writing_in)
    if scene.corrected:
        first = min(first, scene.corrected.round)
    stop = last + 1 if over else (last // _PAGE + 1) * _PAGE
    lines: list[list[_Cell | None]] = [[None] * len(scene.names) for _ in range(first, stop)]
    taken_back = set(scene.take_backs)
    for turn in [each for each in turns if each.round >= first]:
        marked = bool(taken_back) and Mark(turn.seat, turn.number) in taken_back
        starts = (turn.start,) if scene.correctable else ()
        cell = _Cell(turn.ending, turn.points, turn.total, marked, starts, scene.is_corrected(turn))
        lines[turn.round - first][turn.seat] = cell
    up = None if over or scene.corrected else _Up(scene.seat, colour_class(scene.names, scene.seat))
    rows = [
        _line(
            writing, index, tuple(cells), index == writing_in, up if index == writing_in else None
        )
        for index, cells in enumerate(lines, first)
    ]
    return [
        first > 0 and row(button(_("Show the earlier rounds"), sheet.WHOLE_SHEET(), "up", "quiet")),
        sheet.sheet_grid("columns", _("Round"), scene, rows),
    ]


def blank() -> Node:
    return sheet.blank_table(_("Round"), map(str, range(1, 23)), 6, "columns")


@cached_html
def _line(
    writing: Writing, index: int, cells: tuple[_Cell | None, ...], latest: bool, up: _Up | None
) -> Node:
    drawn_cells = [
        _cell(writing, cell, up.colour if up and seat == up.seat else "")
        for seat, cell in enumerate(cells)
    ]
    return h.tr(id=f"round-{index}", data_follow=latest)[h.th(scope="row")[index + 1], drawn_cells]


@cached_html
def _cell(writing: Writing, cell: _Cell | None, colour: str) -> Node:
    if cell is None:
        return h.td(class_=bool(colour) and f"up {colour}")
    written = writing(cell.ending, cell.points, cell.total)
    mark = cell.taken_back and h.span(".mark", role="img", aria_label=_("A roll was taken back"))
    return h.td(class_={"marked": cell.taken_back})[
        sheet.entry([written, mark and mark[icon("undo")]], cell.starts, cell.corrected)
    ]
