"""A contest's games: a chart of the standings, and what each player got from each."""

from collections.abc import Callable

from terning.engine.looks import COLOURS
from terning.features.contests.results import GameResult
from terning.features.contests.screens import wording
from terning.features.contests.standings import Standings, points_by_place
from terning.features.records.parts import page_of
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.chart import SHARES, Series, line_chart
from terning.ui.parts import button, card, link, player
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, number, percent

_LINES = 6
CORRECT = Action("correct", str)
TAKE_OUT = Action("take_out", str)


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


def result_list(standings: Standings, most: int, date: Callable[[str], str]) -> Node:
    """The list of a contest's latest `most` results, newest first."""
    latest = standings.results[::-1][:most]
    lines = [_result(standings, result, date(result.date)) for result in latest]
    return bool(lines) and h.ul(".contest-games")[lines]


def _result(standings: Standings, result: GameResult, date: str) -> Node:
    title, why = title_of(result.game), standings.why_not_counted(result)
    seats = range(len(result.names))
    order = sorted(seats, key=result.places.__getitem__) if result.places else seats
    by_place = standings.terms.counting == "places" and not why
    points = points_by_place(result.places) if by_place else []
    players = [
        h.li(class_={"won": seat in result.won})[
            h.span(".place")[bool(result.places) and number(result.places[seat])],
            player(result.names, seat),
            seat in result.left and h.small[_("Left early")],
            h.span(".score")[bool(result.scores) and number(result.scores[seat])],
            by_place and h.span(".tag")["+", wording.points(points[seat])],
        ]
        for seat in order
    ]
    remove = _("Take {game} of {date} out of the contest", game=title, date=date)
    return h.li[
        h.div(".heading")[
            h.h3[title, " ", h.small[date, not result.saved and [" · ", _("From paper")]]],
            _open_button(result),
            button(remove, TAKE_OUT(result.id), "cross", "quiet bare"),
        ],
        why and h.p(".aside-note")[_(wording.NOT_COUNTED[why])],
        h.ol[players],
    ]


def _open_button(result: GameResult) -> Node:
    if not result.saved:
        return button(_("Correct"), CORRECT(result.id), kind="quiet")
    if not result.places:
        return link(_("Continue"), f"#/game/{result.id}", kind="quiet")
    address = page_of(result.saved)
    return address and link(_("Open"), address, kind="quiet")
