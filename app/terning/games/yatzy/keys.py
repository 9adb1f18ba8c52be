"""The keys that enter a turn of real dice in two taps: the box, then one of its scores."""

from terning.games.yatzy.scoring import Pad
from terning.games.yatzy.sheet import BOX
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.table.view import MOVE
from terning.ui.tags import Node
from terning.ui.words import _, number


def boxes(pad: Pad, writable: list[int]) -> Node:
    """A key for every box, even filled ones, so that each keeps its place as the card fills."""
    keys = [_box(pad, box, box in writable, box == writable[0]) for box in range(len(pad.boxes))]
    return h.div("#box-keys.keys.box-keys", role="group", aria_label=_("Boxes"), data_at_once=True)[
        keys
    ]


@cached_html
def _box(pad: Pad, box: int, writable: bool, first: bool) -> Node:
    return h.button(
        type="button",
        data_do=BOX(pad.boxes[box]),
        data_focus=first,
        aria_disabled=not writable and "true",
    )[_(pad.title(box))]


@cached_html
def amounts(pad: Pad, box: int) -> Node:
    scores = pad.amounts(box)
    keys = [
        h.button(
            class_={"nought": not points},
            type="button",
            data_do=MOVE(pad.spell_entry(box, points)),
            data_focus=not points,
            aria_label=not points and _("Scratch {box}", box=pad.title(box)),
        )[number(points)]
        for points in scores
    ]
    across = 2 if len(scores) < 3 else 4 if len(scores) < 17 else 7
    return h.div(
        "#amount-keys",
        class_=f"keys amount-keys across-{across}",
        role="group",
        aria_label=_(pad.title(box)),
        data_at_once=True,
    )[keys]
