"""A game's rules page, its blank sheet and its card for the dice box."""

from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature()


@FEATURE.shows("rules/*")
def _rules() -> type[Screen]:
    from terning.features.rules.screen import Rules

    return Rules


@FEATURE.shows("blank/*")
def _blank() -> type[Screen]:
    from terning.features.rules.screen import Blank

    return Blank


@FEATURE.shows("card/*")
def _box_card() -> type[Screen]:
    from terning.features.rules.box_card import BoxCard

    return BoxCard
