"""What the reviews of one game show: the rating, habit and luck, and the way to the drills."""

from typing import TYPE_CHECKING

from terning.features.people.page.section import Section, Subject
from terning.ui import tags as h
from terning.ui.parts import card, link, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

# The review code takes longer to import than all the rest of the page, so it is imported late.
if TYPE_CHECKING:
    from terning.features.training.screens.findings import Findings

_AFTER_SECONDS = 0.05


class Skill(Section):
    def __init__(self, app: Shell, subject: Subject) -> None:
        super().__init__(app, subject)
        self._findings: Findings | None = None
        self._closed = False
        # The page is drawn first. Someone known only from a game has nowhere to keep progress.
        if app.store.people.get(subject.person.id):
            app.later_unseen(0, lambda: app.later(_AFTER_SECONDS, self._look))

    def close(self) -> None:
        self._closed = True
        if self._findings:
            self._findings.close()

    def draw(self) -> Node:
        if not (findings := self._findings):
            return None
        from terning.features.people.page.luck import luck_card

        findings.refresh()
        game = self.subject.game or next(iter(findings.games), "")
        if game not in findings.games:
            note = findings.waiting() or (self.subject.career.played > 0 and self._needs_dice())
            return note and card(_("Luck against skill"), note, kind="wide")
        training = link(_("Go to training"), f"#/training/{self.subject.person.id}", "hint")
        return [
            card(
                "", findings.rating(game), findings.habit(game), findings.waiting(), row(training)
            ),
            luck_card(self.subject.person, game, findings.games[game]),
        ]

    def _needs_dice(self) -> Node:
        return h.p(".aside-note")[
            _("Totals cannot tell luck from skill. Use the app's dice, or tap in each roll.")
        ]

    def _look(self) -> None:
        from terning.features.training.screens.findings import Findings

        if not self._closed:
            self._findings = Findings(self.app, self.subject.person, self.subject.finished)
