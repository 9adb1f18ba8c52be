"""The list of people, editing them, and each one's page."""

from terning.engine.errors import Translatable
from terning.ui.feature import Feature, Tab
from terning.ui.screen import Screen

FEATURE = Feature(tab=Tab("#/people", "people", Translatable("People")))


@FEATURE.shows("person/*")
def _person_page() -> type[Screen]:
    from terning.features.people.page.screen import PersonPage

    return PersonPage


@FEATURE.shows("people")
def _everyone() -> type[Screen]:
    from terning.features.people.everyone import Everyone

    return Everyone


@FEATURE.shows("people/*")
def _editing() -> type[Screen]:
    from terning.features.people.editing import Editing

    return Editing
