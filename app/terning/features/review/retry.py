"""A second try at a costly decision: first the position and the moves, then the answer."""

from random import Random

from terning.analysis.accounts import Mistake
from terning.analysis.strategy import Advice
from terning.engine.match import Match
from terning.features.review.decision import GUESS, Decision, shortlist, verdict_on
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Tappable
from terning.ui.dialog import Dialog
from terning.ui.parts import button, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _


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
