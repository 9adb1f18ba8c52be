"""The day's hard decisions, one at a time. The first answer to each is the one that counts."""

from htpy import Node

from terning.advice.asking import advise
from terning.advice.daily import POOLS, puzzles_of
from terning.advice.puzzles import Puzzle
from terning.advice.strategy import Advice
from terning.saves.daily import Answer
from terning.session.daily import position_of
from terning.session.jobs import with_tables
from terning.ui import tags as h
from terning.ui.actions import REOPEN, Action, Handler
from terning.ui.dialog import Explanation
from terning.ui.parts import button, card, link, page, problem, progress, row
from terning.ui.screen import Query, Screen
from terning.ui.screens.daily.marks import marks
from terning.ui.screens.daily.opening import challenge_at
from terning.ui.screens.review.decision import GUESS, Decision, verdict_on
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _

NEXT = Action("next")
RULES = Action("rules")


class DailyPuzzles(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._challenge = challenge = challenge_at(app, name)
        self._back = f"#/daily/{challenge.day}"
        self._answers = challenge.attempt.answers
        # Once all are answered, they can be gone through again from the first.
        self._number = len(self._answers) if len(self._answers) < len(POOLS) else 0
        self._puzzles: list[Puzzle] = []
        self._decision: Decision | None = None
        self._advice: list[Advice] = []
        self._failed = False
        with_tables(app, lambda: puzzles_of(challenge.day), self._begin, self._fail)

    def title(self) -> str:
        return _("Decision {number} of {count}", number=self._number + 1, count=len(POOLS))

    def draw(self) -> Node:
        if not (decision := self._decision):
            return page(self.title(), card("", self._waiting()), back=self._back, kind="narrow")
        puzzle, game = self._puzzles[self._number], title_of(decision.match.game)
        if self._number < len(self._answers):
            verdicts = self._answer(decision, puzzle, self._answers[self._number])
        else:
            verdicts = decision.question(puzzle.offered, any_move=False)
        heading = h.div(".quiz-head")[
            h.h2[f"{game}: ", decision.title()],
            marks(self._answers),
            button(_("How to play"), RULES(), "book", "quiet bare"),
        ]
        return page(self.title(), heading, decision.draw(verdicts), back=self._back, kind="quiz")

    def handler(self, action: str, *first: object) -> Handler | None:
        decision = self._decision
        return super().handler(action) or (decision.handler(action) if decision else None)

    @GUESS.handler
    def guess(self, move: str) -> None:
        puzzle = self._puzzles[self._number]
        self._challenge.note_answer(self._number, Answer(puzzle.offered.index(move), puzzle.best))
        self._answers = self._challenge.attempt.answers
        self.app.pause_taps()
        self.app.device.announce(self._verdict(puzzle, self._answers[self._number]))

    @NEXT.handler
    def go_on(self) -> None:
        self._number += 1
        self._set_out()
        self.app.pause_taps()
        self.app.device.announce(self.title())

    @RULES.handler
    def show_rules(self) -> None:
        if decision := self._decision:
            self.app.show(Explanation(lambda: (_("How to play"), decision.view.rules_page())))

    def _begin(self, puzzles: list[Puzzle]) -> None:
        self._puzzles = puzzles
        self._set_out()

    def _fail(self) -> None:
        self._failed = True

    def _set_out(self) -> None:
        match = position_of(self._puzzles[self._number], self._challenge.person.name, _("Rival"))
        self._decision, self._advice = Decision(match), []
        decision = self._decision

        def valued(advice: list[Advice]) -> None:
            if decision is self._decision:
                self._advice = advice

        # Right and wrong are known without the strategy's table, which only adds the figures.
        self.app.later(
            0, lambda: with_tables(self.app, lambda: advise(match), valued, lambda: None)
        )

    def _waiting(self) -> Node:
        if not self._failed:
            return progress(_("Setting out the dice…"), 0)
        text = _("A file could not be loaded. Check the connection.")
        return [problem(text), row(button(_("Load it again"), REOPEN(), "redo", "main"))]

    def _verdict(self, puzzle: Puzzle, answer: Answer) -> str:
        if answer.right:
            return _("Right! That is the best move.")
        picked = (each for each in self._advice if each.move == puzzle.offered[answer.picked])
        verdicts = (verdict_on(each, self._advice) for each in picked)
        return next(verdicts, _("That is not the best move."))

    def _answer(self, decision: Decision, puzzle: Puzzle, answer: Answer) -> Node:
        if self._advice:
            tags = [(puzzle.offered[answer.picked], _("Your pick"))]
            why = decision.explanation(self._advice, tags)
        else:
            why = h.p[_("Best move"), ": ", decision.words(puzzle.offered[puzzle.best])]
        if self._number + 1 < len(POOLS):
            onward = button(_("Next decision"), NEXT(), "forward", "main")
        else:
            onward = link(_("See how you did"), self._back, "forward", "main")
        return h.div("#answer.verdicts")[
            h.p(class_=["verdict", {"right": answer.right}])[self._verdict(puzzle, answer)],
            why,
            row(onward),
        ]
