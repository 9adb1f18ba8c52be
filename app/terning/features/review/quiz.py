"""A screen that asks about one decision after another."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Literal

from terning.analysis.accounts import Grade
from terning.engine.errors import Translatable
from terning.features.review.decision import Decision
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.dialog import Explanation
from terning.ui.errors import missing_table
from terning.ui.icons import icon
from terning.ui.parts import button, card, page, progress, row
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

NEXT = Action("next")
RULES = Action("rules")

Difficulty = Literal["easy", "medium", "hard"]
_DIFFICULTIES: dict[Difficulty, Translatable] = {
    "easy": Translatable("Easy"),
    "medium": Translatable("Medium"),
    "hard": Translatable("Hard"),
}
_SYMBOLS: dict[Grade, str] = {"right": "check", "near": "near", "wrong": "cross"}


class Quiz(Screen):
    def __init__(self, app: Shell, back: str) -> None:
        super().__init__(app, "", {})
        self.back = back
        self.decision: Decision | None = None
        self._failed = False

    @abstractmethod
    def progress(self) -> Node:
        """The progress marks that are shown beside the question."""

    @abstractmethod
    def difficulty(self) -> Difficulty | None: ...

    @abstractmethod
    def verdicts(self, decision: Decision) -> Node:
        """The moves to choose among, or the answer."""

    @abstractmethod
    def set_out_next(self) -> None: ...

    def draw(self) -> Node:
        if not (decision := self.decision):
            waiting = missing_table() if self._failed else progress(_("Setting out the dice…"), 0)
            return page(self.title(), card("", waiting), back=self.back, kind="narrow")
        level = self.difficulty()
        tag = level and [" ", h.span(".tag")[_(_DIFFICULTIES[level])]]
        heading = h.div(".quiz-head")[
            h.h2[f"{title_of(decision.match.game)}: ", decision.title(), tag],
            self.progress(),
            button(_("How to play"), RULES(), "book", "quiet bare"),
        ]
        question = decision.draw(self.verdicts(decision))
        return page(self.title(), heading, question, back=self.back, kind="quiz")

    def parts(self) -> list[Tappable | None]:
        return [self.decision]

    @NEXT.handler
    def go_on(self) -> None:
        self.set_out_next()
        self.app.pause_taps()
        self.app.device.announce(self.title())

    @RULES.handler
    def show_rules(self) -> None:
        if decision := self.decision:
            self.app.show(Explanation(lambda: (_("How to play"), decision.view.rules_page())))

    def fail(self) -> None:
        self._failed = True


def answer_card(verdict: str, why: Node, onward: Node, grade: Grade) -> Node:
    return h.div("#answer.verdicts", tabindex="-1", data_focus=True)[
        h.p(class_=["verdict", grade])[verdict], why, row(onward)
    ]


def answer_marks(grades: Sequence[Grade], count: int, label: str) -> Node:
    """A tick, a wave or a cross for each answer so far, and a ring for each to come."""
    given = [h.span(class_=grade)[icon(_SYMBOLS[grade])] for grade in grades]
    to_come = [h.span[None]] * (count - len(grades))
    return h.span(".answer-marks", role="img", aria_label=label)[given, to_come]
