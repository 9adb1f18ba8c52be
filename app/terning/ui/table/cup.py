"""Draws a dice cup: closed, with its owner's dice beside it, or lifted for a count."""

from terning.engine.dice import Dice
from terning.engine.jokers import Counting
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.drawing import cached_html
from terning.ui.icons import die
from terning.ui.tags import Node
from terning.ui.words import _, listed

PEEK = Field("peek")


@cached_html
def beaker() -> Node:
    return h.svg(".beaker", viewBox="0 0 120 100", aria_hidden="true")[
        h.path(".leather", d="M32 4h56q6 0 7 6l13 76H12l13-76q1-6 7-6z"),
        h.path(".stitches", d="M29 17h62M20 74h80"),
        h.rect(".rim", x=7, y=84, width=106, height=13, rx=6),
    ]


@cached_html
def closed_cup(*, large: bool) -> Node:
    classes = {"cup": True, "large": large}
    return h.div("#closed-cup", class_=classes, role="img", aria_label=_("The cup is down"))[
        beaker()
    ]


def own_cup(id: str, dice: Dice, *, held: bool) -> Node:
    """A player's cup, with these dice in view. If it is to be `held`, it is a button."""
    label = _("Hold to look")
    if dice:
        label = _("Under the cup: {throw}", throw=listed(map(str, dice)))
    content = [beaker(), [die(face) for face in dice]]
    if not held:
        return h.div(id=id, class_="own-cup", role="img", aria_label=label)[content]
    return h.button(
        id=id,
        class_="own-cup",
        type="button",
        data_hold=PEEK(),
        aria_label=label,
        aria_keyshortcuts="L",
    )[content, not dice and h.span[label]]


def counted_dice(dice: Dice, face: int | None, counting: Counting, *beside: Node) -> Node:
    """A lifted cup's dice, with the jokers marked, and the dice of the face that is counted."""
    stairs = counting.is_staircase(dice)

    def mark(shown: int) -> str | None:
        if stairs or counting.is_joker(shown):
            return "joker"
        return "hit" if face in (shown, None) else None

    return h.span(".counted", role="img", aria_label=listed(map(str, dice)))[
        [h.span(class_=mark(shown))[die(shown)] for shown in dice],
        stairs and h.span(".extra")["+1"],
        beside,
    ]
