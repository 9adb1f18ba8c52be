"""The ladder: seven opponents to beat in each game."""

from collections.abc import Iterable

from terning.engine.errors import Translatable
from terning.storage.people import Person
from terning.ui.feature import Feature, Tool, Waiting
from terning.ui.screen import Screen
from terning.ui.shell import Shell

FEATURE = Feature(
    tool=Tool(
        "#/ladder", "ladder", Translatable("The ladder"), Translatable("Seven opponents to beat")
    )
)


@FEATURE.shows("ladder", "ladder/*")
def _ladder() -> type[Screen]:
    from terning.features.ladder.screen import LadderScreen

    return LadderScreen


@FEATURE.has_for_today
def _waiting(app: Shell, person: Person | None) -> Iterable[Waiting]:
    from terning.features.ladder.today import waiting

    return waiting(app, person)
