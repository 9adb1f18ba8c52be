"""The pad of 10 000: a running column for each player, and a line for each bust."""

from terning.engine.events import Common, Kind
from terning.games.ten_thousand.position import Position, TurnEnd
from terning.ui import tags as h
from terning.ui.table import columns
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _


def pad(scene: Scene[Position]) -> Node:
    return columns.pad(scene, _writing)


def blank() -> Node:
    return columns.blank()


def _writing(ending: Kind | None, points: int, total: int) -> Node:
    written = columns.running_total(ending, points, total)
    if ending is Common.BUST:
        return [h.span(".bust-line", role="img", aria_label=_("Bust")), bool(points) and written]
    if ending is TurnEnd.SIX_ONES:
        return h.small[_("Six 1s")]
    return h.small[_("Too many")] if ending is TurnEnd.OVERSHOOT else written
