"""Playing a saved game: the menu, corrections and the end."""

from terning.ui.bundles import FIRST
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature(bundle=FIRST)


@FEATURE.shows("game/*")
def _play() -> type[Screen]:
    from terning.features.play.screen import Play

    return Play
