"""Mexico's pad: a line for each round, with a mark under whoever lost it."""

from htpy import Node

from terning.engine.errors import Translatable
from terning.engine.events import Event, Kind
from terning.games.mexico.pieces import heart, lives
from terning.games.mexico.rules import Happened, Loss, Mexico, Position
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.views import sheet
from terning.ui.views.view import Scene
from terning.ui.words import _, number

_BLANK_GAMES, _BLANK_PLAYERS = 14, 6
_REASONS: dict[Kind | None, Translatable] = {
    Loss.LOWEST: Translatable("lowest throw"),
    Loss.CAUGHT: Translatable("caught bluffing"),
    Loss.DOUBTED: Translatable("wrong challenge"),
    Loss.CONCEDED: Translatable("gave in"),
}


def draw(scene: Scene[Position]) -> Node:
    seats, rows = len(scene.names), []
    for turn in scene.turns:
        if turn.points:
            lost = next(event for event in turn.events if event.kind is Happened.LOST)
            starts = (turn.start,) if scene.correctable else ()
            last = scene.table.over and turn.round == scene.turns[-1].round
            rows.append(
                _round(turn.round, seats, lost, starts, scene.is_corrected(turn), follow=last)
            )
    if not scene.table.over:
        rows.append(_round(len(rows), seats, None, (), False, follow=True))
    return sheet.sheet_table("rounds", _("Round"), scene, rows, _lives_left(scene.table.scores))


def blank(game: Mexico) -> Node:
    """A line of hearts to cross out for each game."""
    cells = [h.td[lives(0, game.lives)]] * _BLANK_PLAYERS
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
    starts: tuple[int, ...],
    corrected: bool,
    *,
    follow: bool,
) -> Node:
    cells: list[Node] = [h.td] * seats
    if lost:
        reason = _REASONS.get(lost.how)
        mark = [h.b[number(lost.points), heart(False)], reason and [" ", h.small[_(reason)]]]
        cells[lost.seat] = h.td[sheet.entry(mark, starts, corrected)]
    return h.tr(id=f"round-{index}", data_follow=follow)[h.th(scope="row")[index + 1], cells]


@cached_html
def _lives_left(scores: tuple[int, ...]) -> Node:
    cells = [h.td[score] for score in scores]
    return h.tfoot("#sheet-foot")[h.tr[h.th(scope="row")[_("Lives")], cells]]
