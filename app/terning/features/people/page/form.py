"""Wins and recent form: in all, and game by game."""

from collections.abc import Sequence
from itertools import accumulate

from terning.features.people.page.section import Section
from terning.features.records.careers import Career, Result, trend
from terning.features.records.parts import big_figures, page_of
from terning.features.records.words import rules_in_words
from terning.ui import tags as h
from terning.ui.chart import Point, Series, line_chart
from terning.ui.drawing import cached_html
from terning.ui.icons import icon
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext, number, percent

RECENT, RECENT_BY_GAME = 10, 5
_MOST_POINTS = 60
_GREY = 7


class Form(Section):
    def draw(self) -> Node:
        career = self.subject.career
        if not career.contested:
            return None
        present, longest = career.streaks
        figures = {
            _("Games played"): number(career.played),
            _("Games won"): number(career.won),
            _("Share won"): percent(career.win_rate),
            _("Wins in a row now"): number(present),
            _("Most wins in a row"): number(longest),
        }
        recent = career.contested[-RECENT:]
        wins = ngettext(
            "Won {wins} of the last {count} game.",
            "Won {wins} of the last {count} games.",
            len(recent),
            wins=sum(each.won for each in recent),
        )
        return [
            card(
                _("Wins and form"),
                big_figures(figures),
                h.div(".lately")[h.p[wins], h.ol(".places")[list(map(self._place, recent))]],
                kind="wide",
            ),
            len(career.contested) > 1 and self._chart(career),
        ]

    def _place(self, result: Result) -> Node:
        game = result.game
        label = _(
            "{game}, {date}: {result}",
            game=title_of(game.game),
            date=self.app.device.local_date(game.updated),
            result=_in_words(result),
        )
        address = page_of(game)
        frame = h.a(href=address, aria_label=label, title=label)
        return h.li[(frame if address else h.span(role="img", aria_label=label))[_disc(result)]]

    def _chart(self, career: Career) -> Node:
        person, results = self.subject.person, career.contested
        lines = [
            Series(person.colour, person.label, _running([each.won for each in results])),
            Series(_GREY, _("Even share"), _running([each.fair_share for each in results])),
        ]
        note = _(
            "If everyone won equally often, {name} would have about {wins} by now.",
            name=person.label,
            wins=ngettext("{count} win", "{count} wins", round(career.fair_share)),
        )
        chart = line_chart(_("Wins over time"), lines, x_label=_("Games played"))
        return card("", chart, h.p(".aside-note")[note])


class ByGame(Section):
    def draw(self) -> Node:
        games = [_game(game, career) for game, career in self.subject.career.by_game().items()]
        return bool(games) and card(_("Game by game"), h.ul(".by-game")[games])


def _game(game: str, career: Career) -> Node:
    contested, tally = len(career.contested), career.tally
    recent = career.contested[-RECENT_BY_GAME:]
    facts = [_("Won {wins} of {games}", wins=career.won, games=contested)] if contested else []
    if alone := career.played - contested:
        facts.append(ngettext("{count} game alone", "{count} games alone", alone))
    if tally.best:
        facts.append(_("{points} a turn", points=number(career.average_turn)))
    if tally.busts:
        facts.append(_("Bust rate") + " " + percent(career.bust_rate))
    lately = _("Latest results: {results}", results=", ".join(map(_in_words, recent)))
    return h.li[
        h.h3[title_of(game)],
        bool(recent)
        and [
            h.span(".places", role="img", aria_label=lately)[list(map(_disc, recent))],
            h.svg(".share-bar", aria_hidden="true")[
                h.rect(".ahead", width=f"{career.win_rate:.0%}", height="100%")
            ],
            h.b[percent(career.win_rate)],
        ],
        h.p(".aside-note")[" · ".join(facts)],
    ]


def _in_words(result: Result) -> str:
    game = result.game
    if result.won:
        return _("a win")
    if result.seat in game.gone:
        return _("left early")
    if game.drawn:
        return _("a draw")
    return _("place {place} of {players}", place=result.place, players=len(game.players))


def _disc(result: Result) -> Node:
    left = result.seat in result.game.gone
    return _drawn_disc("–" if left else "=" if result.game.drawn else str(result.place), result.won)


@cached_html
def _drawn_disc(text: str, won: bool) -> Node:
    return h.span(class_=["disc", {"won": won}])[icon("crown") if won else text]


def _running(amounts: Sequence[float]) -> list[Point]:
    """The sum so far after each game, thinned to what a chart can show."""
    sums = [0, *accumulate(amounts)]
    step = -(-len(amounts) // _MOST_POINTS)
    return [(count, sums[count]) for count in (*range(0, len(amounts), step), len(amounts))]


class Trend(Section):
    def draw(self) -> Node:
        if not (found := trend(self.subject.career)):
            return None
        person, game = self.subject.person, title_of(found.like.game)
        others = [(n, figure) for n, figure in enumerate(found.others, 1) if figure is not None]
        lines = [
            Series(person.colour, person.label, list(enumerate(found.own, 1))),
            Series(_GREY, _("The others, on average"), others),
        ]
        title = (
            _("{game}: points a turn", game=game)
            if found.by_turn
            else _("{game}: final scores", game=game)
        )
        across = ngettext("The last {count} game", "The last {count} games", len(found.own))
        chart = line_chart(title, lines, x_label=across)
        return card("", chart, h.p(".aside-note")[rules_in_words(found.like)])
