"""The daily challenge: one game and five hard decisions, alike for everyone."""

from terning.engine.errors import Translatable
from terning.storage.kind import AnyKind, any_kind
from terning.ui.feature import Feature, Tool
from terning.ui.screen import Screen

FEATURE = Feature(
    tool=Tool(
        "#/daily",
        "flame",
        Translatable("Daily challenge"),
        Translatable("The same dice for everyone"),
    )
)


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
