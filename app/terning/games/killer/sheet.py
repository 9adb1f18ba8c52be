"""Killer's pad: each player's sum in each category, who is the last missing, and the crosses."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from terning.engine.events import Common, Events
from terning.engine.hand import Wrote
from terning.engine.match import Turn
from terning.games.killer.rules import Killer, KillerEvent, Position
from terning.games.killer.scoring import CATEGORIES, EXAMPLES, TITLES, members
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.icons import die, icon
from terning.ui.table import sheet
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, number

_NOTHING = "nothing"

# "open" is a number that someone else has opened, where openings are shared.
Standing = Literal["", "closer", "last", "open"]


class _Sum(NamedTuple):
    points: int = 0
    # Where each of its turns starts in the log.
    starts: tuple[int, ...] = ()


class Written:
    """The sums in the pad's cells. Only new turns are added, so a long game is no slower."""

    def __init__(self) -> None:
        self.sums: dict[tuple[str, int], _Sum] = {}
        self.closers: dict[str, int] = {}
        self._turns: list[Turn] = []

    def of(self, turns: Sequence[Turn]) -> Self:
        known = len(self._turns)
        if known > len(turns) or (known and turns[known - 1] is not self._turns[-1]):
            self.sums, self.closers, self._turns = {}, {}, []
        for turn in turns[len(self._turns) :]:
            self._turns.append(turn)
            if turn.ending is Common.BUST:
                self._add(_NOTHING, turn, 0)
            for event in turn.events:
                if event.kind is Wrote.ENTRY:
                    self._add(event.name, turn, event.points)
                elif event.kind is KillerEvent.CLOSED:
                    self.closers[event.name] = turn.seat
        return self

    def _add(self, name: str, turn: Turn, points: int) -> None:
        before = self.sums.get((name, turn.seat), _Sum())
        self.sums[name, turn.seat] = _Sum(before.points + points, (*before.starts, turn.start))


def pad(rules: Killer, scene: Scene[Position], written: Written, preview: Events) -> Node:
    state, seats = scene.state, range(len(scene.names))
    adding = {(each.name, each.seat): each.points for each in preview if each.kind is Wrote.ENTRY}
    closing = {event.name for event in preview if event.kind is KillerEvent.CLOSED}
    closed = members(state.closed)
    opened = members(rules.access(state, scene.seat).opened) if rules.shared_opening else []
    latest = [event.name for event in preview or scene.events if event.kind is Wrote.ENTRY]
    followed = latest[:1] if not scene.corrected else []

    def cell(name: str, seat: int, standing: Standing = "") -> Node:
        there = written.sums.get((name, seat), _Sum())
        corrected = scene.corrected is not None and scene.corrected.start in there.starts
        if standing == "last" and scene.at_the_table and (name, seat) not in adding:
            return _last_one(name)
        return _cell(there, standing, adding.get((name, seat), 0), scene.correctable, corrected)

    rows, marked = [], False
    for category, name in enumerate(CATEGORIES):
        missing = () if scene.status.over else state.missing(category)
        standings: dict[int, Standing] = dict.fromkeys(
            missing if category in opened else (), "open"
        )
        if len(missing) == 1:
            standings[missing[0]], marked = "last", True
        if name in written.closers:
            standings[written.closers[name]] = "closer"
        status = "closed" if category in closed else "closing" if name in closing else ""
        heading = _heading(name, status, scene.at_the_table)
        cells = [cell(name, seat, standings.get(seat, "")) for seat in seats]
        rows.append(_line(name, status, name in followed, heading, *cells))
    nothing = h.th(scope="row")[h.small[_("No score")]]
    rows.append(_line(_NOTHING, "", False, nothing, *(cell(_NOTHING, seat) for seat in seats)))
    table = sheet.sheet_grid("categories", _("Category"), scene, rows)
    # At the table the mark itself can be tapped.
    return [table, marked and not scene.at_the_table and _legend()]


def blank() -> Node:
    return sheet.blank_table(_("Category"), [*map(_label, CATEGORIES), _("Total")], 5, "categories")


@cached_html
def _label(name: str) -> Node:
    example = h.span(".pictured")[[die(face) for face in EXAMPLES[CATEGORIES.index(name)]]]
    return h.span(".category")[h.span(".title")[_(TITLES[name])], example]


@cached_html
def _heading(name: str, status: str, explains: bool) -> Node:
    crosses = {"closed": _("Closed"), "closing": _("About to close")}
    cross = status and h.span(".cross", role="img", aria_label=crosses[status])[icon("cross")]
    frame = h.span(".heading")
    if explains:
        frame = h.button(".heading", type="button", data_do=sheet.EXPLAIN(name))
    return h.th(scope="row")[frame[_label(name), cross]]


@cached_html
def _line(name: str, status: str, follow: bool, *cells: Node) -> Node:
    return h.tr(id=f"category-{name}", class_=status, data_follow=follow)[cells]


@cached_html
def _last_one(name: str) -> Node:
    ask = h.button(".last-one", type="button", data_do=sheet.EXPLAIN(name), title=_("Why?"))
    return h.td[ask[h.span(".tag.last")[_("last one"), icon("question")]]]


def _legend() -> Node:
    mark = h.span(".tag.last")[_("last one")]
    return h.p(".legend")[
        mark, " ", _("marks the only player who has not scored in a row, and so can close it.")
    ]


@cached_html
def _cell(there: _Sum, standing: Standing, adding: int, correctable: bool, corrected: bool) -> Node:
    closer = h.span(".cross", role="img", aria_label=_("Closed it"))[icon("cross")]
    tags = {"last": _("last one"), "open": _("is open")}
    written = h.b[number(there.points), standing == "closer" and closer]
    if not there.points:
        written = h.small[f"{len(there.starts)}\u00a0×"]
    return h.td(class_={"scored": there.points, "previewed": adding})[
        bool(there.starts) and sheet.entry(written, there.starts if correctable else (), corrected),
        h.ins[f"+{adding}"]
        if adding
        else standing in tags and h.span(class_=f"tag {standing}")[tags[standing]],
    ]
