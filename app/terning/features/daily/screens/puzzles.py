"""The day's decisions, one at a time. The first answer to each is the one that counts."""

from terning.analysis.asking import advise
from terning.analysis.strategy import Advice
from terning.features.daily.attempts import Answer
from terning.features.daily.challenge import position_of
from terning.features.daily.schedule import DECISIONS, Puzzle, puzzles_of
from terning.features.daily.screens.opening import challenge_at
from terning.features.daily.screens.results import marks
from terning.features.review.decision import GUESS, Decision, verdict_on
from terning.features.review.quiz import NEXT, Difficulty, Quiz, answer_card
from terning.session.jobs import with_solver_tables
from terning.ui import tags as h
from terning.ui.parts import button, link
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

_DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "easy", "medium", "hard", "hard")


class DailyPuzzles(Quiz):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        self._challenge = challenge = challenge_at(app, name)
        super().__init__(app, back=f"#/daily/{challenge.day}")
        self._answers = challenge.attempt.answers
        # Once all are answered, they can be gone through again from the first.
        self._number = len(self._answers) if len(self._answers) < DECISIONS else 0
        self._puzzles: list[Puzzle] = []
        self._advice: list[Advice] = []
        self._games = games = challenge.games()
        with_solver_tables(app, lambda: puzzles_of(challenge.day, games), self._begin, self.fail)

    def title(self) -> str:
        return _("Decision {number} of {count}", number=self._number + 1, count=DECISIONS)

    def progress(self) -> Node:
        return marks(self._answers)

    def difficulty(self) -> Difficulty | None:
        return _DIFFICULTIES[self._number] if self._games else None

    def verdicts(self, decision: Decision) -> Node:
        puzzle = self._puzzles[self._number]
        if self._number < len(self._answers):
            return self._answer(decision, puzzle, self._answers[self._number])
        return decision.question(puzzle.offered, any_move=False)

    @GUESS.handler
    def guess(self, move: str) -> None:
        puzzle = self._puzzles[self._number]
        picked = puzzle.offered.index(move)
        answer = Answer(picked, puzzle.best, int(picked in puzzle.near))
        self._challenge.note_answer(self._number, answer, self._games)
        self._answers = self._challenge.attempt.answers
        self.app.pause_taps()
        self.app.device.announce(self._verdict(puzzle, self._answers[self._number]))

    def set_out_next(self) -> None:
        self._number += 1
        self._set_out()

    def _begin(self, puzzles: list[Puzzle]) -> None:
        self._puzzles = puzzles
        self._set_out()

    def _set_out(self) -> None:
        match = position_of(self._puzzles[self._number], self._challenge.person, _("Rival"))
        self.decision, self._advice = Decision(match), []
        decision = self.decision

        def valued(advice: list[Advice]) -> None:
            if decision is self.decision:
                self._advice = advice

        # Right and wrong are known without the strategy's table, which only adds the figures.
        self.app.later(
            0, lambda: with_solver_tables(self.app, lambda: advise(match), valued, lambda: None)
        )

    def _verdict(self, puzzle: Puzzle, answer: Answer) -> str:
        if answer.right:
            return _("Right! That is the best move.")
        picked = (each for each in self._advice if each.move == _picked(puzzle, answer))
        verdicts = (verdict_on(each, self._advice) for each in picked)
        return next(verdicts, _("A near miss!") if answer.near else _("That is not the best move."))

    def _answer(self, decision: Decision, puzzle: Puzzle, answer: Answer) -> Node:
        if self._advice:
            why = decision.explanation(self._advice, _picked(puzzle, answer))
        else:
            why = h.p[_("Best move"), ": ", decision.words(puzzle.offered[puzzle.best])]
        if self._number + 1 < DECISIONS:
            onward = button(_("Next decision"), NEXT(), "forward", "main")
        else:
            onward = link(_("See how you did"), self.back, "forward", "main")
        return answer_card(self._verdict(puzzle, answer), why, onward, answer.grade)


def _picked(puzzle: Puzzle, answer: Answer) -> str:
    """The move that was picked, or "" if an imported try names a move that was not on offer."""
    return dict(enumerate(puzzle.offered)).get(answer.picked, "")
