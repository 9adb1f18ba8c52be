"""Brings people's ratings up to date in the background, for evening a game out."""

from collections.abc import Sequence
from functools import partial

from terning.features.registry import FEATURES
from terning.session.jobs import SHORT_SLICE_SECONDS, Job
from terning.storage.ratings import known_weakness
from terning.ui.shell import Shell
from terning.ui.unseen_work import UnseenWork

# Lets the screen that asked settle first.
_AFTER_SECONDS = 0.5


def update_ratings(app: Shell, person_ids: Sequence[str], game: str) -> None:
    """Study these people's new games. The screen is drawn again when a rating changes."""

    def begin() -> None:
        for person in filter(None, map(app.store.people.get, person_ids)):
            background = UnseenWork(app, partial(known_weakness, app.store, person.id, game))
            for find in (find for feature in FEATURES for find in feature.ratings):
                Job(background, find(app.store, person, game), seconds=SHORT_SLICE_SECONDS)

    app.later(_AFTER_SECONDS, begin)
