"""The review of a finished game: its course, each player's luck and decisions, and second tries."""

from bisect import bisect_right

from htpy import Node

from terning.advice.review import Review
from terning.advice.strategy import CHANCE, LEAD
from terning.session.jobs import Job
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.chart import SHARES, Series, line_chart
from terning.ui.parts import button, card, link, page, problem, row, verdict
from terning.ui.screen import Query, Screen, way_back
from terning.ui.screens.review_accounts import RETRY, account_card
from terning.ui.screens.review_retry import Retry
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.views.view import unit_words
from terning.ui.words import _, language, ngettext, number, percent, signed

RESUME = Action("resume")


class ReviewScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.match = app.store.peek(name)
        self.review = Review(self.match)
        self._back = way_back(self.match, query)
        self.failed = False
        # The finished review in each language, so that taps in a second try stay quick.
        self._drawn: dict[str, Node] = {}
        # In a game under way, the review would be a coach that leaves no mark.
        if self.match.winners:
            self.resume()

    def title(self) -> str:
        return _("Review of {game}", game=title_of(self.match.game))

    def draw(self) -> Node:
        back = self._back
        if not self.review.done:
            return page(self.title(), card("", self._waiting(back)), back=back, kind="narrow")
        if language() not in self._drawn:
            self._drawn[language()] = h.render([self._course(), self._accounts()])
        return page(self.title(), self._drawn[language()], back=back, kind="review")

    @RESUME.handler
    def resume(self) -> None:
        self.failed = False
        self.app.later(0, lambda: Job(self.app, self.review, self._ready, self._fail))

    @RETRY.handler
    def retry(self, place: int) -> None:
        mistake = next(each for each in self.review.mistakes if each.place == place)
        self.app.show(Retry(self.app, self.match, mistake))

    def _ready(self) -> None:
        self.app.device.announce(_("The review is ready."))

    def _fail(self) -> None:
        self.failed = True

    def _waiting(self, back: str) -> Node:
        if not self.match.winners:
            return [
                h.p[_("A game can be reviewed once it is over.")],
                row(link(_("Back to the game"), back, "back", "main")),
            ]
        if self.failed:
            text = _("The review needs a file that could not be loaded. Check the connection.")
            return [problem(text), row(button(_("Load it again"), RESUME(), "redo", "main"))]
        return h.label(".review-progress")[
            _("Looking at every move…"), h.progress(max=100, value=int(100 * self.review.progress))
        ]

    def _course(self) -> Node:
        match, review = self.match, self.review
        stops = sorted({turn.stop for turn in match.turns})
        lines: list[list[tuple[float, float]]] = [[] for _name in match.players]
        for moves, values in review.course:
            if moves == len(match.steps) or match.rules.between_turns(match.state_at(moves)):
                for seat, value in values.items():
                    lines[seat].append((bisect_right(stops, moves), value))
        chart = line_chart(
            unit_words(review.unit),
            [Series(seat, name, lines[seat]) for seat, name in enumerate(match.players)],
            x_label=_("Turns"),
            y_text={CHANCE: percent, LEAD: signed}.get(review.unit, number),
            y_axis=SHARES if review.unit == CHANCE else None,
        )
        estimate = _("For this game the figures are estimates, so they are marked “about”.")
        return card(verdict(match.players, match.table), chart, not review.exact and h.p[estimate])

    def _accounts(self) -> Node:
        review = self.review
        notes = [
            _("Luck is what everyone's dice did for you, compared with average dice."),
            _("Decisions are compared with the best move, so the most they can give is zero."),
            review.unjudged
            and ngettext(
                "{count} move is not judged.", "{count} moves are not judged.", len(review.unjudged)
            ),
            review.unjudged
            and _(
                "That goes for results that were typed in, for joining, leaving and stopping, "
                "and for giving up points to win or to avoid losing."
            ),
        ]
        return h.section(".review-accounts")[
            h.h2[_("Luck or decisions?")],
            h.p[" ".join(note for note in notes if isinstance(note, str))],
            h.div(".accounts")[
                [account_card(self.match, review, seat) for seat in range(len(review.accounts))]
            ],
        ]
