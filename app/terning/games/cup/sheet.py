"""The pad: everyone's lives at the table, and a line for each round on paper."""

from terning.engine.errors import Translatable
from terning.engine.events import Event, Kind
from terning.games.cup.pieces import heart, lives
from terning.games.cup.position import Happened, Loss, Position
from terning.ui import tags as h
from terning.ui.drawing import cached_html, region
from terning.ui.icons import icon
from terning.ui.parts import player, seat_classes
from terning.ui.table import sheet
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number, signed

_BLANK_GAMES, _BLANK_PLAYERS = 14, 6
_IN_A_ROW = 6
_REASONS: dict[Kind | None, Translatable] = {
    Loss.LOWEST: Translatable("lowest throw"),
    Loss.CAUGHT: Translatable("caught bluffing"),
    Loss.SHORT: Translatable("unseen and too low"),
    Loss.DOUBTED: Translatable("wrong challenge"),
    Loss.CONCEDED: Translatable("gave in"),
}


def life_board(scene: Scene[Position], most: int) -> Node:
    """Everyone's lives as hearts. Tapping a broken one corrects the round that cost it."""
    lost: list[list[Node]] = [[] for _name in scene.names]
    for turn in scene.turns:
        starts = (turn.start,) if scene.correctable else ()
        for _life in range(-turn.points):
            lost[turn.seat].insert(0, _lost_life(turn.round, starts, scene.is_corrected(turn)))
    status, latest = scene.status, scene.happened(Happened.LOST)
    rows = [
        _lives_of(
            scene.names,
            seat,
            most + status.head_start(seat),
            seat in status.gone,
            bool(latest and latest.seat == seat),
            *each,
        )
        for seat, each in enumerate(lost)
    ]
    given = [(name, status.head_start(seat)) for seat, name in enumerate(scene.names)]
    ahead = ", ".join(f"{name} {signed(more)}" for name, more in given if more)
    most += max(status.head_starts, default=0)
    classes = [f"life-board of-{most}", seat_classes(len(rows)), {"in-two-rows": most > _IN_A_ROW}]
    board = h.ul(class_=classes, aria_label=_("Lives"))
    first = ahead and h.p("#head-starts")[icon("scales"), h.span[_("Head start"), ": ", ahead]]
    return [first, board[[region(row) for row in rows]]]


@cached_html
def _lives_of(
    names: tuple[str, ...], seat: int, most: int, gone: bool, follow: bool, *lost: Node
) -> Node:
    left = most - len(lost)
    label = h.span(".unseen")[ngettext("{count} life", "{count} lives", left)]
    return h.li(id=f"lives-{seat}", class_={"gone": gone or not left}, data_follow=follow)[
        player(names, seat), h.span(".hearts")[label, [heart(False)] * left, lost]
    ]


@cached_html
def _lost_life(index: int, starts: tuple[int, ...], corrected: bool) -> Node:
    label = _("Lost in round {number}", number=index + 1)
    return sheet.entry(h.span(role="img", aria_label=label)[heart(True)], starts, corrected)


def rounds(scene: Scene[Position]) -> Node:
    seats, rows = len(scene.names), []
    for turn in scene.turns:
        if turn.points:
            lost = next(event for event in turn.events if event.kind is Happened.LOST)
            last = scene.status.over and turn.round == scene.turns[-1].round
            rows.append(_round(turn.round, seats, lost, follow=last))
    if not scene.status.over:
        rows.append(_round(len(rows), seats, None, follow=True))
    return sheet.sheet_grid("rounds", _("Round"), scene, rows, _lives_left(scene.status.scores))


def blank(most: int) -> Node:
    """A blank sheet to print, with a line of hearts to cross out for each game."""
    cells = [h.td[lives(0, most)]] * _BLANK_PLAYERS
    names = [h.th(scope="col")[h.span(".unseen")[_("Name")]]] * _BLANK_PLAYERS
    return h.table(".sheet.blank.rounds", aria_label=_("Score sheet"))[
        h.thead[h.tr[h.th(scope="col")[_("Game")], names]],
        h.tbody[[h.tr[h.th(scope="row")[line + 1], cells] for line in range(_BLANK_GAMES)]],
    ]


@cached_html
def _round(
    index: int,
    seats: int,
    lost: Event | None,
    *,
    follow: bool,
) -> Node:
    cells: list[Node] = [h.td] * seats
    if lost:
        reason = _REASONS.get(lost.how)
        mark = [h.b[number(lost.points), heart(False)], reason and [" ", h.small[_(reason)]]]
        cells[lost.seat] = h.td[mark]
    return h.tr(id=f"round-{index}", data_follow=follow)[h.th(scope="row")[index + 1], cells]


@cached_html
def _lives_left(scores: tuple[int, ...]) -> Node:
    cells = [h.td[score] for score in scores]
    return h.tfoot("#sheet-foot")[h.tr[h.th(scope="row")[_("Lives")], cells]]
