"""A picture as plain data, which the device turns into a file."""

from typing import Literal, NamedTuple


class Shape(NamedTuple):
    # SVG path data, scaled and then moved to `at`.
    path: str
    colour: str
    # The width of its line, before scaling. With none, it is filled.
    stroke: float = 0
    at: tuple[float, float] = (0, 0)
    scale: float = 1


class Label(NamedTuple):
    text: str
    # The point is halfway up the letters.
    at: tuple[float, float]
    size: float
    colour: str
    # Text that would be wider is set smaller.
    room: float
    align: Literal["left", "center", "right"] = "center"
    weight: int = 700


class Picture(NamedTuple):
    width: int
    height: int
    marks: list[Shape | Label]


def box(left: float, top: float, width: float, height: float, radius: float, colour: str) -> Shape:
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    path = (
        f"M{radius} 0h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
    )
    return Shape(path, colour, at=(left, top))
