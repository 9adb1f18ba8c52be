"""The answers to "Why?": about the position, about any turn's score, and about a hint."""

from collections.abc import Iterable, Sequence

from terning.analysis.strategy import CHANCE, LEAD, SCORE, TURNS, Advice
from terning.engine.errors import Refusal, Translatable
from terning.engine.game import State
from terning.engine.match import Match, Turn
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.actions import Field
from terning.ui.dialog import Dialog
from terning.ui.icons import pictured
from terning.ui.parts import menu, problem, verdict
from terning.ui.table.explainer import Reason
from terning.ui.table.view import Scene, unit_words
from terning.ui.tags import Node
from terning.ui.words import _, number, possessive, reason, signed

WHICH_TURN = Field("which_turn")

_MEANINGS = {
    CHANCE: Translatable("Each figure is how often you win after that move, if all play well."),
    LEAD: Translatable("Each figure is how far ahead you end on average, if all play well."),
    SCORE: Translatable("Each figure is the total that you end with on average, if you play well."),
    TURNS: Translatable("Each figure is how many more turns you need on average. Fewer is better."),
}
_MOVES_SHOWN = 3


class Why(Dialog):
    """The "Why?" dialog. It gives rules and odds but no advice, so it does not count as a hint."""

    def __init__(self, match: Match, refusal: Refusal | None, *, real_dice: bool) -> None:
        self._match, self._refusal, self._real_dice = match, refusal, real_dice
        self._explainer = GAMES[match.game].explainer(match.options)
        # Where all the players' turns in a round end together, the loser's is the one listed.
        by_points = sorted(match.turns, key=lambda turn: (-turn.stop, abs(turn.points)))
        self._turns = {str(turn.stop): turn for turn in by_points}
        self._chosen = next(iter(self._turns), "")

    def title(self) -> str:
        return _("Why?")

    def draw(self) -> Node:
        match = self._match
        score = self._chosen and self._score()
        if match.status.over:
            return h.div(".why")[h.h3[verdict(match.players, match.status)], score]
        just_scored = match.rules.between_turns(match.state) and not self._refusal
        return h.div(".why")[
            [score, self._position()] if just_scored else [self._position(), score]
        ]

    @WHICH_TURN.handler
    def choose_turn(self, stop: str) -> None:
        if stop in self._turns:
            self._chosen = stop

    def _position(self) -> Node:
        scene = Scene(self._match, real_dice=self._real_dice)
        return h.section("#why-now")[
            h.h3[_("{whose} turn", whose=possessive(scene.names[scene.seat]))],
            problem(reason(self._refusal) if self._refusal else ""),
            _reasons(self._explainer.position(scene)),
        ]

    def _score(self) -> Node:
        match, turn = self._match, self._turns[self._chosen]
        reasons = [
            each
            for count in range(turn.start, turn.stop)
            for each in self._explainer.played(
                match.players,
                match.rules.seen_by(match.state_at(count), None),
                match.steps[count].events,
            )
        ]
        if match.rules.scores_add_up and turn.points:
            reasons.append(_new_total(turn))
        turns = [(stop, self._label(each)) for stop, each in self._turns.items()]
        return h.section("#why-score")[
            menu(_("Score"), WHICH_TURN(), turns, self._chosen), _reasons(reasons)
        ]

    def _label(self, turn: Turn) -> str:
        name = self._match.players[turn.seat]
        return _(
            "Round {round}: {name}, {points}",
            round=turn.round + 1,
            name=name,
            points=signed(turn.points),
        )


class WhyHint(Dialog):
    """A dialog on what each of the coach's moves risks and may gain. Tapping one plays it."""

    def __init__(self, match: Match, advice: Sequence[Advice]) -> None:
        self._match, self._advice = match, advice
        self._explainer = GAMES[match.game].explainer(match.options)

    def title(self) -> str:
        return _("Why?")

    def draw(self) -> Node:
        match, advice = self._match, self._advice
        scene, meaning = Scene(match), h.p(".aside-note")[_(_MEANINGS[advice[0].unit])]
        if match.rules.seen_by(match.state, match.seat) != scene.state:
            # To name the moves would tell the table what is under the cup.
            return h.div(".why")[_reasons(self._explainer.position(scene)), meaning]
        return h.div(".why")[
            h.p[self._explainer.view.why(scene, advice)],
            h.p(".unit")[unit_words(advice[0].unit)],
            h.ol(".advices")[[self._move(scene, each) for each in advice[:_MOVES_SHOWN]]],
            meaning,
        ]

    def _move(self, scene: Scene[State], advice: Advice) -> Node:
        return h.li[
            self._explainer.view.advice_button(scene, advice),
            _reasons(self._explainer.prospects(scene, advice.move)),
        ]


def _new_total(turn: Turn) -> Reason:
    before, sign = number(turn.total - turn.points), "+" if turn.points > 0 else "−"
    return Reason(
        f"{_('Total')}: {before} {sign} {number(abs(turn.points))} = {number(turn.total)}"
    )


def _reasons(reasons: Iterable[Reason]) -> Node:
    return h.ul(".reasons")[
        [
            h.li[
                h.p[bool(dice) and [pictured(dice), " "], words],
                points is not None and h.b[number(points)],
            ]
            for words, dice, points in reasons
        ]
    ]
