"""Works out a review a slice at a time, and then shows it.

Opening the game, importing the strategy and drawing each take a slice, so they too are steps of
the work, and this module imports next to nothing.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from terning.engine.errors import Refusal
from terning.engine.match import Match
from terning.session import jobs
from terning.ui import tags as h
from terning.ui.actions import Action, Handler
from terning.ui.errors import Refused
from terning.ui.parts import button, card, link, page, problem, progress, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

if TYPE_CHECKING:
    from terning.analysis.review import Review
    from terning.features.review.findings import Findings

RESUME = Action("resume")
# Time to draw between two long steps, which would otherwise make one pause.
_FRAME_SECONDS = 0.02


class Reviewing(Screen):
    """The screen that reviews a match, which `opening` replays in steps."""

    def __init__(
        self, app: Shell, opening: Iterator[Match], game: str, back: str, *, over: bool
    ) -> None:
        super().__init__(app, "", {})
        self._game, self._back, self._over = game, back, over
        self._review: Review | None = None
        self._findings: Findings | None = None
        self._refused: Refused | None = None
        self._failed = False
        # In a game under way, the review would be a coach that leaves no mark.
        if self._over:
            self._work(self._open(opening), self.resume)

    def title(self) -> str:
        return _("Review of {game}", game=title_of(self._game))

    def draw(self) -> Node:
        if self._refused:
            return self._refused.draw()
        if self._findings:
            return page(self.title(), self._findings.draw(), back=self._back, kind="review")
        return page(self.title(), card("", self._waiting()), back=self._back, kind="narrow")

    def handler(self, action: str, *first: object) -> Handler | None:
        return self._findings.handler(action) if self._findings else super().handler(action)

    @RESUME.handler
    def resume(self) -> None:
        self._failed = False
        if review := self._review:
            self._work(review, lambda: self._work(self._present(review)))

    def _work(self, steps: Iterator[float], then: Callable[[], object] = lambda: None) -> None:
        def start() -> None:
            jobs.Job(self.app, steps, then, self._fail, seconds=jobs.SHORT_SLICE_SECONDS)

        self.app.later(_FRAME_SECONDS, start)

    def _open(self, steps: Iterator[Match]) -> Iterator[float]:
        try:
            match = next(steps)
            yield 0
            yield from (0 for _move in steps)
            from terning.analysis.review import Review

            yield 0
            self._review = Review(match)
        except Refusal as refusal:
            self._refused = Refused(self.app, refusal)

    def _present(self, review: "Review") -> Iterator[float]:
        # Half of what the findings import, as a step of its own.
        import terning.features.review.accounts  # noqa: F401

        yield 0
        from terning.features.review.findings import Findings

        yield 0
        findings = Findings(self.app, review)
        yield 0
        yield from findings.drawing()
        self.app.later(_FRAME_SECONDS, lambda: self._show(findings))

    def _show(self, findings: "Findings") -> None:
        self._findings = findings
        self.app.device.announce(_("The review is ready."))

    def _fail(self) -> None:
        self._failed = True

    def _waiting(self) -> Node:
        if not self._over:
            return [
                h.p[_("A game can be reviewed once it is over.")],
                row(link(_("Back to the game"), self._back, "back", "main")),
            ]
        if self._failed:
            text = _("The review needs a file that could not be loaded. Check the connection.")
            return [problem(text), row(button(_("Load it again"), RESUME(), "redo", "main"))]
        return progress(_("Looking at every move…"), self._review.progress if self._review else 0)


class ReviewScreen(Reviewing):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        opening = app.store.peek_in_steps(name)
        summary = app.store.summary(name)
        # Opening a game that is damaged or archived raises the cause.
        known = summary if summary and not summary.archived else app.store.peek(name)
        at_the_table = query.get("from") == "game" or not known.winners
        back = f"#/{'game' if at_the_table else 'history'}/{name}"
        super().__init__(app, opening, known.game, back, over=bool(known.winners))
