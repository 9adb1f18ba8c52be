"""The six dice on the felt, in a turn and after it."""

from collections.abc import Sequence

from terning.engine.dice import Dice, without
from terning.engine.events import Common
from terning.games.ten_thousand import words
from terning.games.ten_thousand.position import DICE, Position, TurnEnd
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import best_split
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.table.tray import (
    Die,
    caption,
    dice_row,
)
from terning.ui.table.view import Scene
from terning.ui.tags import Node
from terning.ui.words import _, number


def six_dice(aside: Dice, thrown: Sequence[Die]) -> Node:
    dice = [*(Die(face, aside=True) for face in aside), *thrown]
    return dice_row((*dice, *[Die(0)] * (DICE - len(dice))))


def last_turn(rules: TenThousand, scene: Scene[Position], news: str) -> Node:
    """The dice that ended the last turn stay on the felt until the next roll."""
    before, ending = scene.before, scene.happened(Common.TURN)
    rolled, kept = scene.happened(Common.ROLL), scene.happened(Common.KEEP)
    if rolled and ending and ending.how is TurnEnd.SIX_ONES:
        return [_headline(""), six_dice((), list(map(Die, rolled.dice))), caption(news, "good")]
    if rolled and ending:
        thrown = [Die(face, throw=scene.count) for face in rolled.dice]
        if lost := before.stake - max(ending.points, 0):
            news += " " + _("{points} are lost.", points=lost)
        return [_headline(_("Bust!"), "bad"), six_dice(before.aside, thrown), caption(news, "bad")]
    if kept and ending:
        rest = [Die(face, dim=True) for face in without(before.dice, kept.dice)]
        score = words.split_words(best_split(rules.scoring, kept.dice))
        if before.stake:
            score = f"{number(before.stake)} + {score}"
        return [
            _headline(""),
            six_dice(before.aside + kept.dice, rest),
            caption(f"{news} ({score})"),
        ]
    return [_headline(""), six_dice((), []), caption(news)]


@cached_html
def _headline(text: str, tone: str = "") -> Node:
    return h.p("#stake", class_=["stake", tone])[h.b[text]]
