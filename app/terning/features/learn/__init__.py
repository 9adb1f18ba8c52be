"""A guided first game of each game."""

from terning.engine.errors import Translatable
from terning.storage.kind import AnyKind, any_kind
from terning.ui.feature import Feature, Tool
from terning.ui.screen import Screen

FEATURE = Feature(
    tool=Tool(
        "#/learn", "hint", Translatable("Learn a game"), Translatable("A first game with a guide")
    )
)


@FEATURE.stores
def _lessons_done() -> AnyKind:
    from terning.features.learn.progress import LESSONS

    return any_kind(LESSONS)


@FEATURE.shows("learn")
def _lessons() -> type[Screen]:
    from terning.features.learn.screens.finish import Lessons

    return Lessons


@FEATURE.shows("learn/*")
def _lesson_screen() -> type[Screen]:
    from terning.features.learn.screens.screen import LessonScreen

    return LessonScreen
