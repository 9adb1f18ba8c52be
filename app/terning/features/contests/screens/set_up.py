"""Set-up for a game that is to count in a contest."""

from terning.engine.errors import Refusal
from terning.features.contests.model import Contests
from terning.features.contests.screens.next_game import start_in_contest
from terning.features.setup.line_up import LineUp
from terning.features.setup.screen import SetUp
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.titles import title_of


class ContestSetUp(SetUp):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        self._contest, self.back = Contests(app.store).open(name), f"#/contest/{name}"
        super().__init__(app, query.get("game") or self._contest.terms.programme[0], {})

    def title(self) -> str:
        return f"{self._contest.name} · {title_of(self.game)}"

    def storage_changed(self) -> None:
        try:
            self._contest = Contests(self.app.store).open(self._contest.id)
        except Refusal:
            self.app.reopen()
        else:
            super().storage_changed()

    def begin(self, line_up: LineUp) -> None:
        start_in_contest(self.app, self._contest.id, line_up, replace=True)
