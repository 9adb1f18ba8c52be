"""Draws the bids, the keys that pick one, and the cups when they are lifted."""

from collections.abc import Sequence

from terning.engine.dice import Dice
from terning.engine.jokers import Counting
from terning.games.liars_dice.rules import Call, Cup
from terning.games.liars_dice.scoring import Bid
from terning.games.liars_dice.words import bid_words
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.drawing import cached_html
from terning.ui.icons import die
from terning.ui.parts import badge, flag
from terning.ui.table.cup import beaker, counted_dice
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

HOW_MANY = Action("how_many", int)
OF_FACE = Action("of_face", int)

_BIDS_SHOWN = 4


@cached_html
def pictured_bid(bid: Bid) -> Node:
    return h.span(".bid", role="img", aria_label=bid_words(bid))[bid.dice, "×", die(bid.face)]


@cached_html
def dice_left(count: int) -> Node:
    label = ngettext("{count} die", "{count} dice", count)
    return h.span(".dice-left", role="img", aria_label=label)[count, die(1)]


@cached_html
def latest_bids(names: tuple[str, ...], calls: tuple[Call, ...], dice_in_play: int) -> Node:
    in_play = ngettext("{count} die in play", "{count} dice in play", dice_in_play)
    bids = [
        h.li(class_={"marked": call == calls[-1]})[
            badge(names, call.seat), h.span(".unseen")[names[call.seat]], pictured_bid(call.bid)
        ]
        for call in calls[-_BIDS_SHOWN:]
    ]
    return h.ol("#calls.calls.bids", aria_label=_("The latest bids"))[
        bids or h.li(".raised")[in_play]
    ]


def bid_keys(raises: Sequence[Bid], faces: Dice, picked: Bid) -> Node:
    """A key for each number of dice that can be bid, and one for each face."""
    counts = [
        _key(f"count-{count}", HOW_MANY, count, count == picked.dice)
        for count in range(raises[0].dice, raises[-1].dice + 1)
    ]
    of_face = [_key(f"face-{face}", OF_FACE, face, face == picked.face) for face in faces]
    return [
        # A new id undoes any scrolling, so that the lowest number is in view.
        h.div(
            f"#from-{raises[0].dice}.keys.picks.counts",
            role="group",
            aria_label=_("Number of dice"),
        )[counts],
        h.div("#bid-faces.keys.picks", role="group", aria_label=_("Faces"))[of_face],
    ]


@cached_html
def _key(id: str, action: Action[int], value: int, picked: bool) -> Node:
    is_face = action is OF_FACE
    return h.button(
        id=id,
        type="button",
        data_do=action(value),
        aria_pressed=flag(picked),
        aria_label=_("Die showing {face}", face=value) if is_face else None,
        aria_keyshortcuts=str(value) if is_face else None,
    )[die(value) if is_face else value]


def lifted(names: tuple[str, ...], cups: Sequence[Cup], bid: Bid, counting: Counting) -> Node:
    """Every cup with its dice, those that count marked, and the count so far beside each."""
    rows, so_far = [], 0
    for seat, dice in cups:
        so_far += counting.in_cup(dice, bid.face)
        rows.append(
            h.li[
                badge(names, seat),
                h.span(".unseen")[names[seat]],
                counted_dice(dice, bid.face, counting, beaker()),
                h.b(".so-far")[so_far],
            ]
        )
    return h.div("#uncovered.uncovered.all-cups")[
        h.p[_("The bid:"), " ", pictured_bid(bid)], h.ol(class_=f"cups-{len(cups)}")[rows]
    ]
