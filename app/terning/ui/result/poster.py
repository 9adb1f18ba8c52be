"""Draws the picture of a result, always in the light theme's colours."""

from collections.abc import Sequence
from math import ceil

from terning.analysis.highlights import LastThrow, last_throw
from terning.engine.looks import colour_of, token_of
from terning.engine.match import Match
from terning.ui.chart import Series, axes, line_ends
from terning.ui.icons import OUTLINES, outline, pips
from terning.ui.parts import initials, verdict
from terning.ui.picture import Label, Picture, Shape, box
from terning.ui.result.parts import final_order
from terning.ui.result.story import Told, race, told
from terning.ui.titles import title_of
from terning.ui.words import number

# As in static/css/0-base.css.
COLOURS = {
    "rim": "#8a5a30",
    "felt": "#1f5c46",
    "felt-deep": "#154232",
    "on-felt": "#fdf8ea",
    "accent": "#f4b23e",
    "paper": "#fffcf4",
    "wash": "#fdeec8",
    "rule": "#d9cfb9",
    "ink": "#2b2118",
    "faint": "#635643",
}
RIM, FELT, FELT_DEEP, ON_FELT, ACCENT, PAPER, WASH, RULE, INK, FAINT = COLOURS.values()
SEATS = (
    *("#b3261e", "#1b5fb4", "#26702c", "#7b3aa8", "#a04e00"),
    *("#006b74", "#ad1f68", "#4f5866", "#636300", "#3d3aa0"),
)

_WIDTH, _MARGIN, _GAP = 1080, 60, 24
_INNER, _MIDDLE = _WIDTH - 2 * _MARGIN, _WIDTH / 2


def poster(match: Match, date: str) -> Picture:
    sheet = _Sheet(match)
    sheet.heading(f"{title_of(match.game)} · {date}")
    if throw := last_throw(match):
        sheet.dice(throw)
    sheet.standings()
    if feats := told(match):
        sheet.highlights(feats)
    if series := [each for each in race(match) if each.points]:
        sheet.chart(series)
    return sheet.framed()


class _Sheet:
    """The poster being drawn. Each part is added below the last."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._marks: list[Shape | Label] = []
        self._height = 50

    def framed(self) -> Picture:
        self._add(Label("Terning", (_MIDDLE, self._band(30) + 15), 30, ON_FELT, _INNER))
        height = self._height + _GAP
        table = [box(0, 0, _WIDTH, height, 0, RIM), box(18, 18, _WIDTH - 36, height - 36, 40, FELT)]
        return Picture(_WIDTH, height, [*table, *self._marks])

    def heading(self, occasion: str) -> None:
        match = self._match
        self._add(Label(occasion, (_MIDDLE, self._band(40) + 25), 36, ON_FELT, _INNER, weight=600))
        if match.status.crowned:
            self._add(Shape(outline("crown"), ACCENT, 2, (_MIDDLE - 48, self._band(66) - 6), 4))
        words = verdict(match.players, match.status)
        self._add(Label(words, (_MIDDLE, self._band(96) + 48), 92, ACCENT, _INNER, weight=800))

    def dice(self, throw: LastThrow) -> None:
        colours = zip(throw, ("#f7c766", PAPER, "#b9b3a4"), strict=True)
        shown = [(face, colour) for dice, colour in colours for face in dice]
        top, left = self._band(108), _MIDDLE - (len(shown) * 114 - 18) / 2
        for place, (face, colour) in enumerate(shown):
            at = left + 114 * place, top
            self._add(box(*at, 96, 96, 19, colour), Shape(pips(face), INK, 4.3, at, 4))

    def standings(self) -> None:
        match, order = self._match, final_order(self._match)
        columns = 1 if len(order) <= 4 else 2
        rows, width = ceil(len(order) / columns), (_INNER - 32) / columns
        top = self._band(rows * 72 + 32)
        self._add(box(_MARGIN, top, _INNER, rows * 72 + 32, 24, PAPER))
        for index, (place, seat) in enumerate(order):
            left, y = _MARGIN + 16 + index // rows * width, top + 52 + index % rows * 72
            if seat in match.status.crowned:
                self._add(box(left, y - 34, width, 68, 16, WASH))
            self._portrait(seat, left + 86, y, 24)
            size = 40 if columns == 1 else 32
            self._add(
                Label(place, (left + 30, y), 30, FAINT, 44),
                Label(match.players[seat], (left + 124, y), size, INK, width - 270, "left"),
                Label(number(match.scores[seat]), (left + width - 20, y), size, INK, 140, "right"),
            )

    def highlights(self, feats: Sequence[Told]) -> None:
        top, width = self._band(170), (_INNER + _GAP) / len(feats) - _GAP
        for index, feat in enumerate(feats):
            left = _MARGIN + index * (width + _GAP)
            x, room = left + width / 2, width - 28
            self._add(
                box(left, top, width, 170, 24, FELT_DEEP),
                Label(feat.title, (x, top + 38), 27, ON_FELT, room, weight=600),
                Label(feat.figure, (x, top + 86), 42, ACCENT, room, weight=800),
                Label(feat.names, (x, top + 134), 30, ON_FELT, room),
            )

    def chart(self, series: Sequence[Series]) -> None:
        top, (across, up) = self._band(440), axes(series)
        left, width = _MARGIN + 130, _INNER - 210
        self._add(box(_MARGIN, top, _INNER, 440, 24, PAPER))

        def level(value: float) -> float:
            return top + 400 - 3.6 * up.percent(value)

        for tick in up.ticks:
            self._add(
                Shape(f"M0 0h{width}", RULE, 2, (left, level(tick))),
                Label(number(tick), (left - 16, level(tick)), 26, FAINT, 100, "right", 600),
            )
        for each in series:
            points = (
                f"{width * across.percent(x) / 100:.1f} {level(y):.1f}" for x, y in each.points
            )
            self._add(Shape("M" + "L".join(points), _colour(each.colour), 6, (left, 0)))
        for end in line_ends(series, across, up):
            x = left + width * end.left / 100 + 28
            self._badge(end.colour, end.initial, x, top + 40 + 3.6 * end.top, 16)

    def _portrait(self, seat: int, x: float, y: float, radius: int) -> None:
        names = self._match.players
        token = token_of(names, seat)
        self._badge(colour_of(names, seat), "" if token else initials(names)[seat], x, y, radius)
        if token:
            half = 0.72 * radius
            self._add(Shape(OUTLINES[token], PAPER, 2, (x - half, y - half), half / 12))

    def _badge(self, colour: int, initial: str, x: float, y: float, radius: int) -> None:
        self._add(
            box(x - radius, y - radius, 2 * radius, 2 * radius, radius, _colour(colour)),
            Label(initial, (x, y + 1), 1.1 * radius, PAPER, 1.6 * radius),
        )

    def _add(self, *marks: Shape | Label) -> None:
        self._marks += marks

    def _band(self, height: int) -> int:
        """Reserve a band of this height below all that is drawn, and return its top."""
        top, self._height = self._height, self._height + height + _GAP
        return top


def _colour(colour: int) -> str:
    return SEATS[colour % len(SEATS)]
