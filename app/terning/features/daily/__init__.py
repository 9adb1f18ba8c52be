"""The daily challenge: one game and five decisions each day."""

from collections.abc import Iterable

from terning.storage.kind import AnyKind, any_kind
from terning.storage.people import Person
from terning.ui.feature import Feature, Waiting
from terning.ui.screen import Screen
from terning.ui.shell import Shell

FEATURE = Feature()


@FEATURE.stores
def _attempts() -> AnyKind:
    from terning.features.daily.attempts import ATTEMPTS

    return any_kind(ATTEMPTS)


@FEATURE.shows("daily", "daily/*")
def _daily() -> type[Screen]:
    from terning.features.daily.screens.screen import Daily

    return Daily


@FEATURE.shows("daily-game/*")
def _daily_game() -> type[Screen]:
    from terning.features.daily.screens.game import DailyGame

    return DailyGame


@FEATURE.shows("daily-decisions/*")
def _daily_puzzles() -> type[Screen]:
    from terning.features.daily.screens.puzzles import DailyPuzzles

    return DailyPuzzles


@FEATURE.shows("daily-review/*")
def _daily_review() -> type[Screen]:
    from terning.features.daily.screens.game import DailyReview

    return DailyReview


@FEATURE.has_for_today
def _waiting(app: Shell, person: Person | None) -> Iterable[Waiting]:
    from terning.features.daily.today import waiting

    return waiting(app, person)
