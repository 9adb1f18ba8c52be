"""Brings people's ratings up to date in the background, for evening a game out."""

from collections.abc import Callable, Iterable

from terning.features.registry import FEATURES
from terning.session.jobs import SHORT_SLICE_SECONDS, Job
from terning.ui.shell import Shell
from terning.ui.unseen_work import UnseenWork

# Lets the screen that asked settle first.
_AFTER_SECONDS = 0.3


class RatingUpdates:
    """Studies each person's new games once. The screen is drawn again when one is done."""

    def __init__(self, app: Shell, game: str) -> None:
        self._app, self._game = app, game
        self._asked: set[str] = set()
        self._jobs: dict[str, list[Job]] = {}
        self._waiting: Callable[[], object] | None = None

    def are_done(self, person_ids: Iterable[str]) -> bool:
        jobs = map(self._jobs.get, self._known(person_ids))
        return all(each is not None and not any(job.running for job in each) for each in jobs)

    def begin_soon(self, person_ids: Iterable[str]) -> None:
        if new := [each for each in self._known(person_ids) if each not in self._asked]:
            self._asked.update(new)
            self._app.later(_AFTER_SECONDS, lambda: self.begin(new))

    def begin(self, person_ids: Iterable[str]) -> None:
        store, background = self._app.store, UnseenWork(self._app, lambda: None)
        for each in person_ids:
            if each not in self._jobs and (person := store.people.get(each)):
                studies = [find(store, person, self._game) for f in FEATURES for find in f.ratings]
                self._jobs[each] = [
                    Job(background, steps, self._ended, self._ended, seconds=SHORT_SLICE_SECONDS)
                    for steps in studies
                ]

    def after_the_next(self, work: Callable[[], object]) -> None:
        """Do the work when the next update ends, in place of any that was waiting for that."""
        self._waiting = work

    def _known(self, person_ids: Iterable[str]) -> Iterable[str]:
        return filter(self._app.store.people.get, person_ids)

    def _ended(self) -> None:
        self._app.later(0, self._go_on)

    def _go_on(self) -> None:
        work, self._waiting = self._waiting, None
        if work:
            work()
