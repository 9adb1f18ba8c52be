"""The drawn tokens by which people are known, on the icons' grid of 24."""

from terning.engine.looks import Look, Token
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.tags import Node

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


def drawn(token: Token) -> Node:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=OUTLINES[token])]


@cached_html
def portrait(look: Look) -> Node:
    """A person's colour and token, for the eye only."""
    return h.span(class_=f"badge seat-{look.colour}", aria_hidden="true")[drawn(look.token)]
