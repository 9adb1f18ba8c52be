"""How a game went: its highlights in words, and the chart of the totals round by round."""

from typing import NamedTuple

from terning.analysis.highlights import Feat, highlights
from terning.engine.match import Match
from terning.ui import tags as h
from terning.ui.chart import Point, Series, line_chart, lines_of
from terning.ui.icons import icon
from terning.ui.tags import Node
from terning.ui.words import _, listed, ngettext, number

_MOST_TOLD = 3


class Told(NamedTuple):
    symbol: str
    title: str
    figure: str
    names: str


def told(match: Match) -> list[Told]:
    names = match.players
    return [
        Told(*_words(feat, figure), listed(names[seat] for seat in seats) if seats else "")
        for feat, figure, seats in highlights(match)[:_MOST_TOLD]
    ]


def _words(feat: Feat, figure: int) -> tuple[str, str, str]:
    match feat:
        case Feat.COMEBACK:
            return "chart", _("Comeback"), _("Was {points} behind", points=figure)
        case Feat.CLOSE_FINISH:
            return "flag", _("Close finish"), _("Won by {points}", points=figure)
        case Feat.BIGGEST_TURN:
            return "flame", _("Biggest turn"), number(figure)
        case Feat.BUSTS:
            turns = ngettext("{count} turn in a row", "{count} turns in a row", figure)
            return "cross", _("No points"), turns
        case Feat.LOSSES:
            return "cross", _("Losing streak"), _rounds(figure)
        case Feat.UNSCATHED:
            return "star", _("Longest without a loss"), _rounds(figure)
        case Feat.LEAD_CHANGES:
            return (
                "people",
                _("The lead changed"),
                ngettext("{count} time", "{count} times", figure),
            )
        case Feat.LED_THROUGHOUT:
            return "crown", _("Ahead all the way"), _rounds(figure)


def _rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count)


def highlight_list(match: Match) -> Node:
    items = [
        h.li[icon(each.symbol), h.small[each.title], h.b[each.figure], h.bdi(".name")[each.names]]
        for each in told(match)
    ]
    return bool(items) and h.ul(".highlights", aria_label=_("Highlights"))[items]


def race(match: Match) -> list[Series]:
    """Each player's total after each of their turns, from the round in which they sat down."""
    lines: list[list[Point]] = [[] for _name in match.players]
    for turn in match.turns:
        line = lines[turn.seat]
        if not line:
            line.append((turn.round, turn.total - turn.points))
        line.append((turn.round + 1, turn.total))
    return lines_of(match.players, lines)


def race_chart(match: Match) -> Node:
    return bool(match.turns) and line_chart(_("The race"), race(match), x_label=_("Rounds"))
