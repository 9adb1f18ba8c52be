"""A finished review: its course, the turning points, and each player's luck and decisions."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from random import Random

from terning.analysis.accounts import Mistake
from terning.analysis.review import Review
from terning.analysis.strategy import CHANCE, LEAD, TURNS, Advice, merit
from terning.analysis.turns import Swing, luckiest, turning_points
from terning.engine.match import Match
from terning.features.review.accounts import RETRY, account_card
from terning.features.review.decision import GUESS, Decision, shortlist, verdict_on
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Tappable
from terning.ui.chart import SHARES, line_chart, lines_of
from terning.ui.dialog import Dialog
from terning.ui.parts import button, card, player, row, verdict
from terning.ui.shell import Shell
from terning.ui.table.view import unit_words
from terning.ui.tags import Node
from terning.ui.words import _, language, ngettext, number, percent, signed


class Retry(Dialog):
    def __init__(self, app: Shell, match: Match, mistake: Mistake) -> None:
        self.app, self._mistake = app, mistake
        self._decision = Decision(match.rewound(mistake.place))
        self._offered = shortlist(mistake.advice, mistake.played.move, Random(mistake.place))
        self._picked: Advice | None = None

    def title(self) -> str:
        return self._decision.title()

    def draw(self) -> Node:
        decision, picked = self._decision, self._picked
        return decision.draw(self._answer(picked) if picked else decision.question(self._offered))

    def parts(self) -> list[Tappable]:
        return [self._decision]

    @GUESS.handler
    def guess(self, move: str) -> None:
        advice = self._mistake.advice
        self._picked = next(each for each in advice if each.move == move)
        self.app.pause_taps()
        self.app.device.announce(verdict_on(self._picked, advice))

    def _answer(self, picked: Advice) -> Node:
        advice, played = self._mistake.advice, self._mistake.played
        return h.div("#answer.verdicts")[
            h.p[h.b[verdict_on(picked, advice)]],
            self._decision.explanation(advice, picked.move, played.move),
            row(button(_("Back to the review"), CLOSE(), kind="main")),
        ]


class Findings(Tappable):
    def __init__(self, app: Shell, review: Review) -> None:
        self._app, self._review, self._match = app, review, review.match
        spellings: dict[str, Callable[[float], str]] = {
            CHANCE: percent,
            LEAD: signed,
            TURNS: lambda turns: number(turns, 1),
        }
        self._spell = spellings.get(review.unit, number)
        self._unit = _("Expected turns in all") if review.unit == TURNS else unit_words(review.unit)
        # The drawn review in each language, cached so that taps in a second try stay quick.
        self._drawn: dict[str, Node] = {}

    def draw(self) -> Node:
        if language() not in self._drawn:
            list(self.drawing())
        return self._drawn[language()]

    def drawing(self) -> Iterator[float]:
        """Render and cache what `draw` shows, in short steps."""
        spoken, course = language(), self._course()
        yield 0
        swings, cards = self._turning_points(), []
        for seat in range(len(self._review.accounts)):
            yield 0
            cards.append(account_card(self._review, seat))
        accounts = h.section(".review-accounts")[self._introduction(), h.div(".accounts")[cards]]
        # The language may have been changed between two steps.
        if spoken == language():
            self._drawn[spoken] = h.render([h.div(".course")[course, swings], accounts])

    @RETRY.handler
    def retry(self, place: int) -> None:

        mistake = next(each for each in self._review.mistakes if each.place == place)
        self._app.show(Retry(self._app, self._match, mistake))

    def _course(self) -> Node:
        match, review = self._match, self._review
        stops = sorted({turn.stop for turn in match.turns})
        lines: list[list[tuple[float, float]]] = [[] for _name in match.players]
        for moves, values in review.course:
            if moves == len(match.steps) or match.rules.between_turns(match.state_at(moves)):
                for seat, value in values.items():
                    lines[seat].append((bisect_right(stops, moves), value))
        chart = line_chart(
            self._unit,
            lines_of(match.players, lines),
            x_label=_("Turns"),
            y_text=self._spell,
            y_axis=SHARES if review.unit == CHANCE else None,
        )
        estimate = _("For this game the figures are estimates, so they are marked “about”.")
        uneven = _(
            "The figures count the head starts, and take everyone to play equally well. "
            "So whoever got the most begins in front."
        )
        return card(
            verdict(match.players, match.status),
            chart,
            any(match.status.head_starts) and h.p[uneven],
            not review.exact and h.p[estimate],
        )

    def _turning_points(self) -> Node:
        swings = turning_points(self._review)
        return bool(swings) and card(
            _("Turning points"), h.ol(".swings")[[self._swing(swing) for swing in swings]]
        )

    def _swing(self, swing: Swing) -> Node:
        turn, before, after = swing.turn, self._spell(swing.before), self._spell(swing.after)
        change = _("from {before} to {after}", before=before, after=after)
        if not self._review.exact:
            change = _("from about {before} to {after}", before=before, after=after)
        return h.li(class_="gain" if merit(swing.change, self._review.unit) > 0 else "loss")[
            player(self._match.players, turn.seat),
            h.b[signed(turn.points) if turn.points else _("No points")],
            h.p[
                h.span[_("Round {number}", number=turn.round + 1)],
                h.span[f"{self._unit}: {change}"],
            ],
        ]

    def _introduction(self) -> Node:
        review = self._review
        rolled = any(step.verb == "roll" for step in self._match.steps)
        notes = []
        if review.typed:
            notes += [
                _(
                    "Where only a turn's result was entered, nobody can tell luck from skill: "
                    "the rolls and the choices are not known."
                ),
                _("Such a turn is compared as a whole with what good play gives on average."),
            ]
        if (seat := luckiest(review)) is not None:
            notes.append(_("The dice were kindest to {name}.", name=self._match.players[seat]))
        if rolled:
            notes.append(_("Luck is what everyone's dice did for you, compared with average dice."))
        if review.judged and review.unit == TURNS:
            notes.append(
                _("Decisions are compared with the best move, so they can only add turns.")
            )
        elif review.judged:
            notes.append(
                _("Decisions are compared with the best move, so the most they can give is zero.")
            )
        if count := len(review.unjudged):
            notes += [
                ngettext("{count} move is not judged.", "{count} moves are not judged.", count),
                _(
                    "That goes for joining, leaving, stopping and playing out of turn, "
                    "and for giving up points to win or to avoid losing."
                ),
            ]
        heading = _("Luck or decisions?") if rolled else _("Better or worse than expected?")
        return [h.h2[heading], h.p[" ".join(notes)]]
