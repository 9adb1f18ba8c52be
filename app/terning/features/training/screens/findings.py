"""What a person's latest games show, worked out in the background."""

from collections.abc import Sequence

from terning.engine.errors import Refusal
from terning.features.daily.screens.opening import today
from terning.features.training.screens.rating import rating_figure
from terning.features.training.studies import Studies
from terning.features.training.study import costliest_habit, is_enough
from terning.features.training.training import Training
from terning.session import jobs
from terning.storage.people import Person
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.errors import missing_table
from terning.ui.icons import icon
from terning.ui.parts import progress
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.unseen_work import UnseenWork
from terning.ui.words import _, ngettext


def person_at(app: Shell, person_id: str) -> Person:
    if not (person := app.store.people.get(person_id)):
        raise Refusal("That person is not on this device.")
    return person


class Findings:
    """A person's ratings, habits and drills, which fill in as each game is studied."""

    def __init__(self, app: Shell, person: Person, finished: Sequence[GameSummary]) -> None:
        self._app, self._person = app, person
        self._studies = Studies(app.store, person, finished)
        self._training = Training(app.store, self._studies)
        self._failed = False
        background = UnseenWork(app, lambda: (self._studies.progress, self._failed), awaited=True)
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

    def rating(self, game: str) -> Node:
        studies = self.games[game]
        sound = ngettext(
            "Found the best move in {sound} of {count} decision.",
            "Found the best move in {sound} of {count} decisions.",
            sum(each.decisions for each in studies),
            sound=sum(each.sound for each in studies),
        )
        # A rating from some of the games would move while it is being read.
        figure = self._counted == 1 and rating_figure(self._person, studies)
        return [h.h2[title_of(game)], figure, h.p(".aside-note")[sound]]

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
