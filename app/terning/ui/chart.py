"""A line chart whose lines are told apart by dashes and initials as well as by colour."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from terning.engine.looks import colour_of
from terning.ui import tags as h
from terning.ui.parts import initials
from terning.ui.tags import Node
from terning.ui.words import _, number

Point = tuple[float, float]

# The distance between two initials, in percent of the plot, where there is room for it.
_APART = 12.0


class Series(NamedTuple):
    colour: int
    name: str
    points: Sequence[Point]


def lines_of(names: Sequence[str], points: Sequence[Sequence[Point]]) -> list[Series]:
    """A series for each seat, in its player's colour."""
    return [Series(colour_of(names, seat), name, points[seat]) for seat, name in enumerate(names)]


class LineEnd(NamedTuple):
    colour: int
    initial: str
    # In percent of the plot.
    left: float
    top: float


class Axis(NamedTuple):
    low: float
    high: float
    ticks: tuple[float, ...]

    @staticmethod
    def round(low: float, high: float) -> "Axis":
        """An axis that holds both values, with a few ticks at round numbers."""
        rough = max((high - low) / 6, 1)
        unit = 10 ** floor(log10(rough))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
        first = floor(low / step)
        last = max(ceil(high / step), first + 1)
        return Axis(first * step, last * step, tuple(n * step for n in range(first, last + 1)))

    def percent(self, value: float) -> float:
        return 100 * (value - self.low) / (self.high - self.low)


SHARES = Axis(0, 1, (0, 0.25, 0.5, 0.75, 1))


def axes(series: Sequence[Series]) -> tuple[Axis, Axis]:
    """The horizontal and vertical axes, which keep every point and zero in view."""
    xs = [x for each in series for x, _y in each.points] or [0]
    ys = [0, *(y for each in series for _x, y in each.points)]
    across = Axis.round(min(xs), max(xs))._replace(low=min(xs), high=max(*xs, min(xs) + 1))
    return across, Axis.round(min(ys), max(ys))


def line_chart(
    title: str,
    series: Sequence[Series],
    *,
    x_label: str,
    y_text: Callable[[float], str] = number,
    y_axis: Axis | None = None,
) -> Node:
    """A line chart with a legend. Screen readers get a description of each line."""
    series = [each for each in series if each.points]
    across, up = axes(series)
    up = y_axis or up
    # Only the lines are stretched to fit, so that text keeps its size on any screen.
    plot = h.svg(".chart-plot", role="img", aria_label=_described(title, series, y_text))[
        [_grid_line(100 - up.percent(tick), y_text(tick), zero=not tick) for tick in up.ticks],
        [
            h.text(".chart-x", x=f"{across.percent(tick):.1f}%", y="100%", dy=20)[number(tick)]
            for tick in across.ticks
            if across.low <= tick <= across.high
        ],
        h.svg(".chart-lines", viewBox="0 0 100 100", preserveAspectRatio="none")[
            [_line(each, across, up) for each in series]
        ],
        [_initial(end) for end in line_ends(series, across, up)],
    ]
    return h.figure(".chart")[
        h.figcaption[title],
        h.div(".chart-frame")[plot],
        h.p(".chart-x-label")[x_label],
        h.ul(".chart-legend")[[h.li[_sample(each.colour), h.bdi[each.name]] for each in series]],
    ]


def _described(title: str, series: Sequence[Series], y_text: Callable[[float], str]) -> str:
    courses = [
        _(
            "{name} starts at {first}, reaches at most {highest} and ends at {last}.",
            name=each.name,
            first=y_text(each.points[0][1]),
            highest=y_text(max(y for _x, y in each.points)),
            last=y_text(each.points[-1][1]),
        )
        for each in series
    ]
    return " ".join([f"{title}.", *courses])


def _grid_line(top: float, label: str, *, zero: bool) -> Node:
    y = f"{top:.1f}%"
    return h.g[
        h.line(class_="chart-zero" if zero else "chart-grid", x1=0, x2="100%", y1=y, y2=y),
        h.text(".chart-y", x=-8, y=y, dy="0.35em")[label],
    ]


def _line(series: Series, across: Axis, up: Axis) -> Node:
    points = (f"{across.percent(x):.2f},{100 - up.percent(y):.2f}" for x, y in series.points)
    return h.polyline(class_=f"chart-line seat-{series.colour}", points=" ".join(points))


def _sample(colour: int) -> Node:
    line = h.line(class_=f"chart-line seat-{colour}", x1=0, x2=44, y1=5, y2=5)
    return h.svg(width=44, height=10, aria_hidden="true")[line]


def line_ends(series: Sequence[Series], across: Axis, up: Axis) -> list[LineEnd]:
    """An initial beside the end of each line, pushed apart where lines end close together."""
    letters = initials(tuple(each.name for each in series))
    ends = []
    for each, letter in zip(series, letters, strict=True):
        # The line of a player who left stops early, and its initial stays beside it.
        left, height = across.percent(each.points[-1][0]), up.percent(each.points[-1][1])
        ends.append(LineEnd(each.colour, letter, 100 if left > 75 else left, 100 - height))
    columns: list[list[LineEnd]] = []
    for end in sorted(ends, key=lambda each: each.left):
        if not columns or end.left - columns[-1][-1].left >= _APART:
            columns.append([])
        columns[-1].append(end)
    return [end for column in columns for end in _spread(column)]


def _spread(column: list[LineEnd]) -> Iterator[LineEnd]:
    apart = min(_APART, 100 / max(len(column) - 1, 1))
    above = -apart
    for index, end in enumerate(sorted(column, key=lambda each: each.top)):
        lowest = 100 - apart * (len(column) - 1 - index)
        above = min(max(end.top, above + apart), lowest)
        yield end._replace(top=above)


def _initial(end: LineEnd) -> Node:
    return h.svg(class_=f"chart-tag seat-{end.colour}", x=f"{end.left:.0f}%", y=f"{end.top:.1f}%")[
        h.circle(cx=16, r=11), h.text(x=16, dy="0.35em")[end.initial]
    ]
