"""The pad: a line for each round, with its loser, and on the open line everyone's bids."""

from itertools import groupby

from terning.engine.events import Common, first_of
from terning.engine.match import Turn
from terning.games.liars_dice.pieces import pictured_bid
from terning.games.liars_dice.rules import Call, Happened, Position
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.table import sheet
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _

_BLANK_ROUNDS, _BLANK_PLAYERS = 18, 6


def rounds(scene: Scene[Position]) -> Node:
    seats, rows = len(scene.names), list[Node]()
    for _stop, group in groupby(scene.turns, lambda turn: turn.stop):
        turns = tuple(group)
        corrected = scene.is_corrected(turns[0])
        last = scene.status.over and turns[-1] is scene.turns[-1]
        rows.append(_round(len(rows), seats, turns, scene.correctable, corrected, last))
    if not scene.status.over:
        rows.append(_open_round(len(rows), seats, scene.state.calls))
    left = [h.td[score] for score in scene.status.scores]
    foot = h.tfoot("#sheet-foot")[
        h.tr[h.th(scope="row")[h.span(role="img", aria_label=_("Dice"))[icon("die")]], left]
    ]
    shows_foot = scene.whole or scene.status.over
    return sheet.sheet_grid("rounds bidding", _("Round"), scene, rows, shows_foot and foot)


def blank() -> Node:
    return sheet.blank_table(_("Round"), range(1, _BLANK_ROUNDS + 1), _BLANK_PLAYERS)


@cached_html
def _round(
    index: int, seats: int, turns: tuple[Turn, ...], correctable: bool, corrected: bool, last: bool
) -> Node:
    cells: list[Node] = [h.td] * seats
    for turn in turns:
        if turn.ending is Common.BUST:
            cross = h.b(role="img", aria_label=_("Lost the round"))[icon("cross")]
            cells[turn.seat] = h.td[sheet.entry(cross, [turn.start] * correctable, corrected)]
        elif not turn.total and first_of(Happened.FREE, turn.events):
            cells[turn.seat] = h.td[h.span(role="img", aria_label=_("Free"))[icon("check")]]
    return h.tr(id=f"round-{index}", data_follow=last)[h.th(scope="row")[index + 1], cells]


@cached_html
def _open_round(index: int, seats: int, calls: tuple[Call, ...]) -> Node:
    cells = [
        h.td[[pictured_bid(call.bid) for call in calls if call.seat == seat]]
        for seat in range(seats)
    ]
    return h.tr(id=f"round-{index}", data_follow=True)[h.th(scope="row")[index + 1], cells]
