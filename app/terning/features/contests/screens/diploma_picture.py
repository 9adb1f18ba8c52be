"""What a diploma says, and the picture of it, which has the shape of an A4 sheet."""

from typing import NamedTuple

from terning.engine.looks import Look
from terning.ui.icons import OUTLINES, outline, pips
from terning.ui.picture import Label, Picture, Shape, box
from terning.ui.result.poster import ACCENT, FAINT, FELT, INK, PAPER, RULE, SEATS, WASH

_WIDTH, _HEIGHT = 1240, 1754
_MIDDLE, _ROOM = _WIDTH / 2, _WIDTH - 300


class Placing(NamedTuple):
    place: str
    name: str
    figure: str


class Diploma(NamedTuple):
    heading: str
    champions: str
    looks: list[Look]
    # The words before the contest's name, such as "is the champion of".
    feat: str
    contest: str
    terms: str
    figure_name: str
    placings: list[Placing]
    dates: str


def picture_of(diploma: Diploma) -> Picture:
    marks: list[Shape | Label] = [
        *_frame(),
        Shape(outline("trophy"), ACCENT, 1.7, (_MIDDLE - 84, 130), 7),
        Label(diploma.heading, (_MIDDLE, 385), 132, FELT, _ROOM, weight=900),
        *_portraits(diploma.looks),
        Label(diploma.champions, (_MIDDLE, 700), 116, INK, _ROOM, weight=800),
        Label(diploma.feat, (_MIDDLE, 810), 42, FAINT, _ROOM, weight=600),
        Label(diploma.contest, (_MIDDLE, 895), 78, FELT, _ROOM, weight=800),
        Label(diploma.terms, (_MIDDLE, 975), 32, FAINT, _ROOM, weight=600),
        Label(diploma.figure_name, (960, 1065), 28, FAINT, 400, "right", 600),
        Label(diploma.dates, (_MIDDLE, 1585), 36, INK, _ROOM - 100, weight=600),
    ]
    for index, (place, name, figure) in enumerate(diploma.placings):
        y = 1128 + 72 * index
        first = place == diploma.placings[0].place
        marks += [
            box(250, y - 34, 740, 68, 16, WASH) if first else box(250, y + 34, 740, 2, 0, RULE),
            Label(place, (295, y), 36, FAINT, 50),
            Label(name, (345, y), 40, INK, 420, "left"),
            Label(figure, (960, y), 40, INK, 180, "right"),
        ]
    return Picture(_WIDTH, _HEIGHT, marks)


def _frame() -> list[Shape]:
    borders = ((0, FELT), (40, ACCENT), (48, PAPER), (66, ACCENT), (69, PAPER))
    shapes = [box(at, at, _WIDTH - 2 * at, _HEIGHT - 2 * at, 0, fill) for at, fill in borders]
    corners = [(x, y) for x in (92, _WIDTH - 164) for y in (92, _HEIGHT - 164)]
    for face, corner in zip((1, 5, 5, 1), corners, strict=True):
        shapes += [box(*corner, 72, 72, 14, FELT), Shape(pips(face), PAPER, 4.3, corner, 3)]
    return shapes


def _portraits(looks: list[Look]) -> list[Shape]:
    shapes, left = [], _MIDDLE - (140 * len(looks) - 20) / 2
    for index, look in enumerate(looks):
        x = left + 140 * index
        shapes += [
            box(x, 495, 120, 120, 60, SEATS[look.colour]),
            Shape(OUTLINES[look.token], PAPER, 2, (x + 18, 513), 3.5),
        ]
    return shapes
