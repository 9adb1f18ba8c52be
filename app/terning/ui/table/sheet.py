"""The pieces of the paper pad that the games share."""

from collections.abc import Iterable, Sequence

from terning.engine.game import S
from terning.engine.hidden_dice import hides_dice
from terning.engine.match import Match
from terning.engine.notes import Mark
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html, region
from terning.ui.icons import icon
from terning.ui.parts import player, seat_classes
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

# Its argument is the `start` of each turn that the cell holds.
CORRECT = Action("correct", str)
WHOLE_SHEET = Action("whole_sheet")
# Its argument is the name of a row, for `View.explain`.
EXPLAIN = Action("explain", str)


def sheet_grid(
    kind: str, corner: str, scene: Scene[S], rows: Iterable[Node], foot: Node = None
) -> Node:
    """A pad with a column for each player. The foot and each row are one element with an id.

    Without a foot of its own, a finished or whole sheet ends in the totals.
    """
    last = foot or footer(scene)
    head = _head(corner, scene.names, scene.status.left)
    if scene.status.head_starts:
        rows = [_head_starts(tuple(map(scene.status.head_start, range(len(scene.names))))), *rows]
    return h.table(
        class_=f"sheet {kind} {seat_classes(len(scene.names))}", aria_label=_("Score sheet")
    )[region(head), h.tbody[[region(row) for row in rows]], last and region(last)]


def footer(scene: Scene[S], *rows: Node) -> Node:
    """The sheet's foot, which stays in view: these rows, then the totals if finished or whole."""
    if scene.status.over or scene.whole:
        rows += (_totals(scene.status.scores),)
    return h.tfoot("#sheet-foot")[rows] if rows else None


@cached_html
def _head(corner: str, names: tuple[str, ...], gone: tuple[int, ...]) -> Node:
    columns = [
        h.th(scope="col", class_={"gone": seat in gone})[player(names, seat)]
        for seat in range(len(names))
    ]
    first = h.th(scope="col")[h.span(".unseen")[corner]]
    return h.thead("#sheet-head")[h.tr[first, columns]]


@cached_html
def _head_starts(by_seat: tuple[int, ...]) -> Node:
    label = h.th(scope="row", title=_("Head start"))[icon("scales"), h.span[_("Head start")]]
    return h.tr("#head-starts")[label, [h.td[bool(n) and h.b[number(n)]] for n in by_seat]]


@cached_html
def _totals(scores: tuple[int, ...]) -> Node:
    cells = [h.td[number(score)] for score in scores]
    return h.tr[h.th(scope="row")[_("Total")], cells]


def entry(content: Node, starts: Sequence[int], corrected: bool = False) -> Node:
    """A cell's content. Given the `start` of its turns, it is a button for correcting one."""
    if corrected:
        return h.mark(".corrected", data_follow=True)[content]
    if not starts:
        return content
    return h.button(
        ".entry",
        type="button",
        data_do=CORRECT(" ".join(map(str, starts))),
        title=_("Correct this entry"),
    )[content]


def blank_table(corner: str, labels: Iterable[Node], columns: int, kind: str = "") -> Node:
    """An empty pad to print: a line for the names, then one for each label."""
    cells = [h.td] * columns
    names = [h.th(scope="col")[h.span(".unseen")[_("Name")]]] * columns
    return h.table(class_=["sheet blank", kind], aria_label=_("Score sheet"))[
        h.thead[h.tr[h.th(scope="col")[corner], names]],
        h.tbody[[h.tr[h.th(scope="row")[label], cells] for label in labels]],
    ]


def footnotes(match: Match) -> Node:
    """The take-backs and hints, written under the sheet for all to see."""
    marks = (each for each in match.notes.take_backs if each.seat < len(match.players))
    rows = tuple(Mark(each.seat, match.round_at(each)) for each in marks)
    # Under the cup, one player's Undo can take back another's roll.
    by_anyone = bool(rows) and hides_dice(match)
    notes = match.notes
    return _footnotes(match.players, rows, tuple(notes.hints), tuple(notes.coached), by_anyone)


@cached_html
def _footnotes(
    names: tuple[str, ...],
    take_backs: tuple[Mark, ...],
    hints: tuple[Mark, ...],
    coached: tuple[int, ...],
    by_anyone: bool,
) -> Node:
    lines = []
    for seat, name in enumerate(names):
        if turns := [mark.turn + 1 for mark in take_backs if mark.seat == seat]:
            lines.append(h.li[icon("undo"), _taken_back(name, sorted(set(turns)), by_anyone)])
        if seat in coached:
            lines.append(h.li[icon("hint"), _("{name} plays with the coach.", name=name)])
        elif count := len({mark for mark in hints if mark.seat == seat}):
            text = ngettext(
                "{name} had hints in {count} turn.",
                "{name} had hints in {count} turns.",
                count,
                name=name,
            )
            lines.append(h.li[icon("hint"), text])
    return h.ul("#footnotes.footnotes", hidden=not lines)[lines]


def _taken_back(name: str, turns: list[int], by_anyone: bool) -> str:
    values = {"name": name, "turns": ", ".join(map(str, turns))}
    if by_anyone:
        return ngettext(
            "A roll by {name} was taken back in round {turns}.",
            "Rolls by {name} were taken back in rounds {turns}.",
            len(turns),
            **values,
        )
    return ngettext(
        "{name} took back a roll in turn {turns}.",
        "{name} took back rolls in turns {turns}.",
        len(turns),
        **values,
    )
