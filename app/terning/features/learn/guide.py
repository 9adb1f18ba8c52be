"""A lesson being played: which step it has reached, and what becomes of the learner's moves."""

from random import Random

from terning.engine.dice import Dice, spell
from terning.engine.match import Match
from terning.session.lesson import Later, Lesson, Mistake, Step, Task, Tell
from terning.session.practice import Practice


def _split(moves: str) -> list[str]:
    return [move.strip() for move in moves.split(",") if move]


def moves_of(step: Step) -> list[str]:
    """What a step adds to the log when all goes as planned."""
    if not isinstance(step, Task):
        return _split(step.moves)
    rolled = [spell("roll", step.dice)] if step.dice else []
    return rolled if step.move == "roll" else [step.move, *rolled]


class Guide:
    """A lesson in progress. Any step can be opened directly, as the moves before it are fixed."""

    # The mistake that has just been made, until it is taken back.
    mistake: Mistake | None
    # The moves that are yet to be shown before the learner goes on.
    to_watch: list[str]

    def __init__(self, lesson: Lesson, opening: Match, chance: Random) -> None:
        self.steps, self._opening = lesson.steps, opening
        self.session = Practice(opening, chance, self._dice, automatic=False)
        self.go_to(0)

    @property
    def step(self) -> Step | None:
        """The current step, or None once the lesson is over."""
        return self.steps[self.place] if self.place < len(self.steps) else None

    @property
    def task(self) -> Task | None:
        """What the learner is to do now, if anything."""
        return self.step if isinstance(self.step, Task) and not self.mistake else None

    def go_to(self, place: int) -> None:
        """Set the table as it stands when that step begins."""
        match = self._opening.rewound(0)
        for step in self.steps[:place]:
            for move in moves_of(step):
                match.play(move)
        self.session.set_out(match)
        self._begin(place)

    def go_on(self) -> None:
        """Go to the next step. Call it once this step's moves are made."""
        self._begin(self.place + 1)

    def admits(self, task: Task, move: str) -> bool:
        """Whether a move is the task's, or one of its mistakes. Raises `IllegalMove`."""
        match = self.session.match
        if move != "roll":
            move = match.rules.apply(match.state, move)[0]
        if move == task.move:
            return True
        made = (each for each in task.mistakes if f"{move} ".startswith(f"{each.move} "))
        self.mistake = next(made, None)
        self.to_watch = _split(self.mistake.reply) if self.mistake else []
        return self.mistake is not None

    def _begin(self, place: int) -> None:
        self.place = place
        self.mistake = None
        step = self.step
        self.to_watch = moves_of(step) if isinstance(step, Tell) else []
        if isinstance(step, Later):
            for move in moves_of(step):
                self.session.match.play(move)

    def _dice(self, _match: Match) -> Dice:
        planned = self.mistake or self.task
        return planned.dice if planned else ()
