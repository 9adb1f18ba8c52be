"""A screen that asks about one decision after another."""

from abc import abstractmethod
from collections.abc import Sequence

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
    def verdicts(self, decision: Decision) -> Node:
        """The moves to choose among, or the answer."""

    @abstractmethod
    def set_out_next(self) -> None: ...

    def draw(self) -> Node:
        if not (decision := self.decision):
            waiting = missing_table() if self._failed else progress(_("Setting out the dice…"), 0)
            return page(self.title(), card("", waiting), back=self.back, kind="narrow")
        heading = h.div(".quiz-head")[
            h.h2[f"{title_of(decision.match.game)}: ", decision.title()],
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


def answer_card(verdict: str, why: Node, onward: Node, *, right: bool) -> Node:
    return h.div("#answer.verdicts", tabindex="-1", data_focus=True)[
        h.p(class_=["verdict", {"right": right}])[verdict], why, row(onward)
    ]


def answer_marks(rights: Sequence[bool], count: int, label: str) -> Node:
    """A tick or a cross for each answer so far, and a ring for each to come."""
    given = [
        h.span(".right")[icon("check")] if right else h.span(".wrong")[icon("cross")]
        for right in rights
    ]
    to_come = [h.span[None]] * (count - len(rights))
    return h.span(".answer-marks", role="img", aria_label=label)[given, to_come]
