"""Line icons, dice and people's tokens, drawn on a grid of 24."""

from terning.engine.dice import Dice
from terning.engine.looks import Look, Token
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.tags import Node

_ICONS = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "home": "M3 11l9-8 9 8M5.5 9.5V20h4.5v-6h4v6h4.5V9.5",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "cross": "M6 6l12 12M18 6L6 18",
    "check": "M4 13l5 5L20 6",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "minus": "M5 12h14",
    "plus": "M12 5v14M5 12h14",
    "erase": "M9 5h12v14H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
    "hint": "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5a6 6 0 00-12 0c0 4 3 5 3 8.5z",
    "question": "M8 8a4 4 0 116.3 3.3C13 12.2 12 13 12 15M12 19.5v.01",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "history": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
    "chart": "M4 4v16h16M7 15l4-5 3 3 5-7",
    "people": (
        "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 6 0 0113 0"
        "M16 4.5a3.3 3.3 0 010 6M18 14.5c2 1 3.5 3 3.5 5.5"
    ),
    "computer": "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M2 12v3M22 12v3M10 16.5h4",
    "cup": "M8 4h8l3 14H5zM3 21h18",
    "die": (
        "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3z"
        "M8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
    ),
    "settings": "M4 7h8M16 7h4M4 17h4M12 17h8M12 4.5h4v5h-4zM8 14.5h4v5H8z",
    "globe": "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "more": "M5 12h.1M12 12h.1M19 12h.1",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "download": "M12 3v12M7 10l5 5 5-5M4 20h16",
    "upload": "M12 16V4M7 9l5-5 5 5M4 20h16",
    "bin": "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
    "link": "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3M16 13l3-3a3.5 3.5 0 00-5-5l-3 3",
    "crown": "M4 19h16M4 16L3 6l5 4 4-6 4 6 5-4-1 10z",
    "trophy": "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 6 5 6M17 5h4c0 4-2 6-5 6M12 14v4M8 21v-3h8v3z",
    "pad": "M6 4h12v17H6zM9 2v4M15 2v4M9 10h6M9 13.5h6M9 17h3",
    "picture": "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
    "flag": "M5 21V4M5 4h14l-3 4.5 3 4.5H5",
    "keys": "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14.5h10",
    "slash": "M2 15l20-6",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 2.5-7 1.5 1 2 2 2.5 3.5C11.5 9 10 6 12 2z",
    "star": "M12 2l3 7 7 .6-5.4 4.8 1.7 7.3-6.3-3.9-6.3 3.9 1.7-7.3L2 9.6 9 9z",
    "grow": "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
    "shrink": "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
    "scales": "M12 3v18M7 21h10M4 6h16M5 6l-3 8a3.2 3.2 0 006 0zM19 6l-3 8a3.2 3.2 0 006 0z",
    "near": "M4 9c3-4 5 4 8 0s5 0 8-1M4 16c3-4 5 4 8 0s5 0 8-1",
    "ladder": "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
    "warning": "M12 3L2 20h20zM12 10v4M12 17v.1",
}

_PIPS = {
    0: (),
    1: ((12, 12),),
    2: ((7, 17), (17, 7)),
    3: ((7, 17), (12, 12), (17, 7)),
    4: ((7, 7), (17, 7), (7, 17), (17, 17)),
    5: ((7, 7), (17, 7), (12, 12), (7, 17), (17, 17)),
    6: ((7, 6.5), (17, 6.5), (7, 12), (17, 12), (7, 17.5), (17, 17.5)),
}
OUTLINES: dict[Token, str] = {
    "fox": "M4 3l5 4h6l5-4 1 10-9 8-9-8zM8.5 12h.1M15.5 12h.1M12 16.5h.1",
    "owl": (
        "M5 3l3 2h8l3-2v11a7 7 0 01-14 0zM9 8a2.5 2.5 0 100 5 2.5 2.5 0 000-5z"
        "M15 8a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM12 15v1.5"
    ),
    "fish": "M22 12c-4-8-12-6-15 0L2 7v10l5-5c3 6 11 8 15 0zM16.5 11h.1",
    "flower": (
        "M6 4l3 3 3-4 3 4 3-3v5a6 6 0 01-12 0zM12 15v7M12 21c-3 0-5-1-6-3M12 21c3 0 5-1 6-3"
    ),
    "hare": "M9 11C4 1 11-1 11 10h2c0-11 7-9 2 1a6 5.5 0 11-6 0zM10 15h.1M14 15h.1M12 18h.1",
    "boat": "M3 16h18l-3 5H6zM11 16V2l8 10H5l6-7",
    "spruce": "M12 2l5 7h-2.5l5.5 9H4l5.5-9H7zM12 18v4",
    "mountain": "M2 19L9 5l5 9 3-4 5 9zM6 11l3 2 2.5-3",
    "sun": (
        "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22"
        "M5 5l1.7 1.7M17.3 17.3L19 19M5 19l1.7-1.7M17.3 6.7L19 5"
    ),
    "moon": "M10 3a9 9 0 1011 11A8 8 0 0110 3z",
    "bolt": "M14 2L5 14h6l-1 8 9-12h-6z",
    "heart": "M12 20C-3 10 7-1 12 8c5-9 15 2 0 12z",
}


def outline(name: str) -> str:
    """An icon as path data, in a square of 24."""
    return _ICONS[name]


def pips(face: int) -> str:
    """A die's pips as path data. Each is a line of almost no length, to draw with round ends."""
    return "".join(f"M{x} {y}h.01" for x, y in _PIPS[face])


@cached_html
def icon(name: str) -> Node:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_ICONS[name])]


@cached_html
def die(face: int) -> Node:
    """One die, hidden from screen readers. Face 0 is blank."""
    return h.svg(class_=["die", {"blank": not face}], viewBox="0 0 24 24", aria_hidden="true")[
        h.path(d=pips(face) or None)
    ]


@cached_html
def pictured(dice: Dice) -> Node:
    """Small dice that stand in a line of text."""
    label = " ".join(map(str, dice))
    return h.span(".pictured", role="img", aria_label=label)[[die(face) for face in dice]]


def drawn(token: Token) -> Node:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=OUTLINES[token])]


@cached_html
def portrait(look: Look) -> Node:
    """A badge with a person's colour and token, hidden from screen readers."""
    return h.span(class_=f"badge seat-{look.colour}", aria_hidden="true")[drawn(look.token)]
