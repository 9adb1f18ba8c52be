"""The opponents' faces, drawn on a grid of 48 and cut to a circle by the styles."""

from typing import NamedTuple

from terning.engine.looks import Opponent
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.tags import Node

_INK, _WHITE = "#2b2118", "#fffaf0"


class _Face(NamedTuple):
    ground: str
    # From the back to the front: a colour, and the path that it fills.
    shapes: tuple[tuple[str, str], ...]
    # Drawn on top, in ink.
    lines: str


def _dots(radius: float, *centres: tuple[float, float]) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return "".join(
        f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0" for x, y in centres
    )


_FACES: dict[Opponent, _Face] = {
    "nisse": _Face(
        "#cfe3ee",
        (
            (_WHITE, "M9 24c-3 14 6 26 15 26s18-12 15-26z"),
            ("#f4c7a1", "M12 21h24v6c0 5-6 8-12 8s-12-3-12-8z"),
            ("#c8372d", "M8 23C9 10 18 3 28 4c7 1 11 6 13 13l-6-3c3 3 4 6 5 9-10-3-22-3-32 0z"),
            (
                _WHITE,
                _dots(3, (41, 18)) + "M24 32c-5-2-9 1-11 4 5 2 9 0 11-1 2 1 6 3 11 1-2-3-6-6-11-4z",
            ),
            ("#e58f7a", _dots(3.4, (24, 30.5))),
        ),
        "M15 26q2.5 2.5 5 0M28 26q2.5 2.5 5 0M22.5 39.5a1.5 2 0 103 0 1.5 2 0 10-3 0",
    ),
    "troll": _Face(
        "#f0dca8",
        (
            ("#5b4026", "M7 28L4 15l7 2-1-10 8 4 3-9 5 8 7-7 1 9 9-2-4 8 5 2-4 8z"),
            ("#8fa468", _dots(5.5, (7, 28), (41, 28)) + _dots(16, (24, 31))),
            (_WHITE, _dots(3.4, (17.5, 24), (30.5, 24)) + "M15 39l2-6 3 8zM33 39l-2-6-3 8z"),
            (_INK, _dots(1.5, (18.3, 24.3), (29.7, 24.3))),
            ("#b9855a", "M22 24h4c5 8 4 14-2 14s-7-6-2-14z"),
        ),
        "M13 37q11 10 22 0M13 20l7-1M35 20l-7-1",
    ),
    "huldra": _Face(
        "#3f6b4c",
        (
            ("#e9b949", "M8 50C5 30 7 7 24 7s19 23 16 43z"),
            ("#f8d7b8", "M13 24c5-1 9-4 11-9 2 5 6 8 11 9 0 10-5 17-11 17s-11-7-11-17z"),
            ("#4f9a55", "M9 17l3-9 5 3 3-7 4 5 4-5 3 7 5-3 3 9c-9-6-21-6-30 0z"),
            (_WHITE, _dots(2.2, (14, 13), (24, 10.5), (34, 13))),
            ("#f0a595", _dots(2.2, (16.8, 32), (31.2, 32))),
            (_INK, _dots(1.6, (19, 27))),
        ),
        "M26.5 27q2.5 2 5-.5M20.5 35q4.5 3 8-1.5",
    ),
    "vette": _Face(
        "#d9cdb8",
        (
            ("#66707a", "M5 50C4 28 12 12 24 1c12 11 20 27 19 49z"),
            (
                "#d8bfa0",
                "M15 27L2 21c1 8 6 13 13 13zM33 27l13-6c-1 8-6 13-13 13z" + _dots(11.5, (24, 30)),
            ),
            (_WHITE, _dots(4, (19, 28), (29, 28))),
            (_INK, _dots(1.7, (20.3, 28.5), (30.3, 28.5))),
            ("#e9b949", _dots(5, (24, 46))),
        ),
        "M15.5 23.5l6-2M32.5 23.5l-6-2M20.5 37q1.8-1.6 3.5 0t3.5 0",
    ),
    "draug": _Face(
        "#24425c",
        (
            ("#3e7d55", "M9 20c-4 10 3 14-2 26l6-4 2 8h18l2-8 6 4c-5-12 2-16-2-26z"),
            ("#bcd3cb", "M12 19h24v11c0 4-3 5-4 7v6H16v-6c-1-2-4-3-4-7z"),
            ("#e8b422", "M13 15c0-14 22-14 22 0l9 8c-13-4-27-4-40 0z"),
            (_INK, _dots(3.6, (18.5, 27), (29.5, 27)) + "M24 30l2 4h-4z"),
            ("#9df0d2", _dots(1.3, (18.5, 27), (29.5, 27))),
        ),
        "M17.5 38h13M20.5 36v4M24 36.5v4M27.5 36v4M14 15q10-3 20 0",
    ),
    "nokken": _Face(
        "#b9d6c4",
        (
            ("#24402f", "M6 38C5 20 11 9 24 9s19 11 18 29zM14 13l-3-9 7 6zM32 12l5-9-1 12z"),
            ("#f6e46a", "M12 25q6-3 10 3-7 4-10-3zM36 25q-6-3-10 3 7 4 10-3z"),
            (_INK, _dots(1.4, (17.5, 26.5), (30.5, 26.5))),
            ("#2f6f8f", "M0 35q6-3 12 0t12 0 12 0 12 0v13H0z"),
            ("#6fb36a", "M24 41c0-4 16-4 16 0s-16 4-16 0z"),
            (_WHITE, "M27 36l3 2 2-5 2 5 3-2c0 7-10 7-10 0z"),
        ),
        "M9 41q3-1.5 6 0t5 0",
    ),
    "norn": _Face(
        "#2d2a55",
        (
            ("#6c4f9e", "M4 50C4 22 10 4 24 4s20 18 20 46z"),
            ("#e6e6ee", "M11 50C9 28 12 11 24 11s15 17 13 39l-7-8H18z"),
            ("#ecc9a8", "M14 25c0-13 20-13 20 0 0 9-4 15-10 15s-10-6-10-15z"),
            ("#e9b949", "M13.5 21q10.5-5 21 0l-.5-2.5q-10-5-20 0zM24 12l3 5-3 5-3-5z"),
            (_INK, _dots(1.4, (19.5, 27.5), (28.5, 27.5))),
        ),
        "M16.5 25h5M26.5 25h5M24 29v2.5M21 35q3 1.5 6 0",
    ),
}


@cached_html
def face(who: Opponent) -> Node:
    ground, shapes, lines = _FACES[who]
    return h.svg(".folk", viewBox="0 0 48 48", aria_hidden="true")[
        [h.path(d=path, fill=colour) for colour, path in ((ground, "M0 0h48v48H0z"), *shapes)],
        h.path(".ink", d=lines),
    ]
