"""What a person's latest games show, worked out in the background."""

from collections.abc import Callable, Sequence

from terning.engine.errors import Refusal
from terning.features.daily.screens.opening import today
from terning.features.records.parts import big_figures
from terning.features.training.studies import Studies
from terning.features.training.study import accuracy, costliest_habit, is_enough
from terning.features.training.training import Training
from terning.session import jobs
from terning.storage.people import Person
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.chart import SHARES, Series, line_chart
from terning.ui.errors import missing_table
from terning.ui.icons import icon
from terning.ui.parts import progress
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext, percent

_GREY = 7
_SMOOTHED = 5


def person_at(app: Shell, person_id: str) -> Person:
    if not (person := app.store.people.get(person_id)):
        raise Refusal("That person is not on this device.")
    return person


class Findings:
    """A person's accuracy, habits and drills, which fill in as each game is studied."""

    def __init__(self, app: Shell, person: Person, finished: Sequence[GameSummary]) -> None:
        self._app, self._person = app, person
        self._studies = Studies(app.store, person, finished)
        self._training = Training(app.store, self._studies)
        self._failed = False
        background = _Studying(app, lambda: (self._studies.progress, self._failed))
        self._job = jobs.Job(
            background, self._studies, no_table=self._fail, seconds=jobs.SHORT_SLICE_SECONDS
        )
        self._count()

    def close(self) -> None:
        self._job.cancel()

    def refresh(self) -> None:
        if self._counted != self._studies.progress:
            self._count()

    def waiting(self) -> Node:
        """The progress bar, or a note of a missing table. Nothing once every game is studied."""
        if self._failed:
            return missing_table()
        return self._counted < 1 and progress(_("Looking at every move…"), self._counted)

    def chart(self, game: str) -> Node:
        studies, title = self.games[game], _("{game}: accuracy", game=title_of(game))
        sound = ngettext(
            "Found the best move in {sound} of {count} decision.",
            "Found the best move in {sound} of {count} decisions.",
            sum(each.decisions for each in studies),
            sound=sum(each.sound for each in studies),
        )
        if len(studies) == 1:
            figure = big_figures({_("Accuracy"): percent(accuracy(studies))})
            return [h.h2[title_of(game)], figure, h.p(".aside-note")[sound]]
        person, ends = self._person, range(1, len(studies) + 1)
        smoothed = [(n, accuracy(studies[max(n - _SMOOTHED, 0) : n])) for n in ends]
        lines = [
            Series(person.colour, _("{name}, five games at a time", name=person.label), smoothed),
            Series(_GREY, _("Each game"), [(n, accuracy(studies[n - 1 : n])) for n in ends]),
        ]
        across = ngettext("The last {count} game", "The last {count} games", len(studies))
        chart = line_chart(title, lines, x_label=across, y_text=percent, y_axis=SHARES)
        return h.div(".accuracy-chart")[chart, h.p(".aside-note")[sound]]

    def habit(self, game: str) -> Node:
        studies = self.games[game]
        if self._counted < 1:
            # The habit could still change while it is being read.
            return None
        if not is_enough(studies):
            return h.p(".aside-note")[_("It takes more games to tell a habit from chance.")]
        habit = costliest_habit(studies)
        if not habit or not (words := self._studies.habit_words(game, habit.key)):
            return h.p(".aside-note")[_("No mistake comes often enough to be called a habit.")]
        evidence = ngettext(
            "{times} times in the last {count} game.",
            "{times} times in the last {count} games.",
            habit.games,
            times=habit.times,
        )
        return h.p(".habit")[icon("hint"), h.span[h.b[_(words)], " ", h.small[evidence]]]

    def _fail(self) -> None:
        self._failed = True

    def _count(self) -> None:
        self._counted, self.games = self._studies.progress, self._studies.by_game()
        self.standing = self._training.standing(today(self._app.device))


class _Studying:
    """Runs a job's steps and redraws only when `news` changes, as a page is slow to draw."""

    def __init__(self, app: Shell, news: Callable[[], object]) -> None:
        self._app, self._news = app, news

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        def work_and_tell() -> None:
            before = self._news()
            work()
            if self._news() != before:
                self._app.run()

        self._app.later_unseen(seconds, work_and_tell)

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], object]) -> None:
        self._app.fetch_solver_table(name, then)

    def show_waiting(self, waiting: bool) -> None:
        self._app.later(0, lambda: self._app.show_waiting(waiting))
