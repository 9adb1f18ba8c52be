"""How the leading players have fared over the latest games."""

from terning.engine.looks import COLOURS
from terning.features.contests.screens import wording
from terning.features.contests.standings import Standings
from terning.ui.chart import SHARES, Series, line_chart
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.words import _, number, percent

_LINES = 6


def course_chart(standings: Standings) -> Node:
    terms = standings.terms
    if len(standings.course) < 2:
        return None
    first = len(standings.counted) - len(standings.course) + 1
    figures = [{each.key: each.figure for each in rows} for rows in standings.course]
    top = standings.rows[:_LINES]
    taken = {each.player.person.colour for each in top if each.player.person}
    spare = (colour for colour in COLOURS if colour not in taken)
    series = [
        Series(
            each.player.person.colour if each.player.person else next(spare),
            each.player.name,
            [(at, now[each.key]) for at, now in enumerate(figures, first) if each.key in now],
        )
        for each in top
    ]
    shares = terms.by_average and terms.counting == "wins"
    chart = line_chart(
        wording.figure_name(terms),
        series,
        x_label=_("Games"),
        y_text=percent if shares else number,
        y_axis=SHARES if shares else None,
    )
    return card("", chart)
