"""A round of drills. One that is answered wrongly comes again before the round is over."""

from typing import NamedTuple

from terning.analysis.accounts import NEAR, Grade, grade_of, relative_cost
from terning.analysis.asking import advise, preparation_for
from terning.analysis.strategy import Advice
from terning.engine.match import Match
from terning.features.daily.screens.opening import today
from terning.features.review.decision import GUESS, Decision, shortlist, verdict_on
from terning.features.review.quiz import NEXT, Difficulty, Quiz, answer_card, answer_marks
from terning.features.training.drills import MASTERED, Drill
from terning.features.training.screens.findings import person_at
from terning.features.training.studies import Studies
from terning.features.training.training import Training
from terning.session import jobs
from terning.ui import tags as h
from terning.ui.parts import button, link
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


class _Asked(NamedTuple):
    key: str
    drill: Drill
    played: str
    advice: list[Advice]
    offered: list[str]
    picked: Advice | None = None


class DrillScreen(Quiz):
    _asked: _Asked

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        person, came_from = person_at(app, name), "?from=daily" * (query.get("from") == "daily")
        super().__init__(app, back=f"#/training/{person.id}{came_from}")
        self._training = Training(app.store, Studies(app.store, person, app.store.finished()))
        # The one on the table is among them until it has been answered rightly.
        self._left = self._training.standing(today(app.device)).round
        # A drill that comes again in the round is counted again.
        self._number = self._count = 0
        self.set_out_next()

    def title(self) -> str:
        if not self.decision:
            return _("Training")
        return _("Drill {number} of {count}", number=self._number, count=self._count)

    def progress(self) -> Node:
        run = self._asked.drill.run
        label = _("Right {run} of {count} times in a row", run=run, count=MASTERED)
        return answer_marks(list[Grade](["right"]) * run, MASTERED, label)

    def difficulty(self) -> Difficulty:
        """The more a mistake cost, the easier it is to see."""
        asked = self._asked
        played = next(each for each in asked.advice if each.move == asked.played)
        cost = relative_cost(asked.advice[0].merit - played.merit, played.unit)
        return "easy" if cost >= 3 * NEAR else "medium" if cost >= NEAR else "hard"

    def verdicts(self, decision: Decision) -> Node:
        asked = self._asked
        if not (picked := asked.picked):
            return decision.question(asked.offered)
        why = [
            decision.explanation(asked.advice, picked.move, asked.played),
            h.p(".aside-note")[self._when_next()],
        ]
        if self._left:
            onward = button(_("Next drill"), NEXT(), "forward", "main")
        else:
            onward = link(_("See how you did"), self.back, "forward", "main")
        grade = grade_of(picked, asked.advice)
        return answer_card(verdict_on(picked, asked.advice), why, onward, grade)

    @GUESS.handler
    def guess(self, move: str) -> None:
        asked, device = self._asked, self.app.device
        picked = next(each for each in asked.advice if each.move == move)
        grade, drill = grade_of(picked, asked.advice), asked.drill
        right = grade == "right"
        # A near miss comes again, but does not break the run.
        if grade != "near":
            drill = self._training.answer(asked.key, drill, right, device.now(), today(device))
        self._asked = asked._replace(drill=drill, picked=picked)
        del self._left[asked.key]
        if not right:
            self._left[asked.key] = drill
        self.app.pause_taps()
        device.announce(verdict_on(picked, asked.advice))

    def set_out_next(self) -> None:
        self.decision = None
        for key, drill in list(self._left.items()):
            if match := self._training.game_of(key, drill):
                self._number += 1
                self._count = self._number + len(self._left) - 1
                self._work_out(key, drill, match)
                return
            del self._left[key]
        self.app.go(self.back, replace=True)

    def _work_out(self, key: str, drill: Drill, game: Match) -> None:
        match, played = game.rewound(drill.place), game.steps[drill.place].move

        def ask(advice: list[Advice]) -> None:
            offered = shortlist(advice, played, self.app.device.chance)
            self._asked, self.decision = (
                _Asked(key, drill, played, advice, offered),
                Decision(match),
            )

        def answer() -> None:
            jobs.with_solver_tables(self.app, lambda: advise(match), ask, self.fail)

        jobs.Job(self.app, preparation_for(match), answer, self.fail)

    def _when_next(self) -> str:
        drill = self._asked.drill
        if self._asked.key in self._left:
            return _("This one comes again in this round.")
        if drill.mastered:
            return _("You have mastered this one.")
        if (days := drill.days_left(today(self.app.device))) <= 1:
            return _("This one comes again tomorrow.")
        return ngettext(
            "This one comes again in {count} day.", "This one comes again in {count} days.", days
        )
