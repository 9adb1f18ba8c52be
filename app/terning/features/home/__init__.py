"""Home: the games at the table, and the way to everything else."""

from terning.ui.bundles import FIRST
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature(bundle=FIRST)


@FEATURE.shows("")
def _home() -> type[Screen]:
    from terning.features.home.screen import Home

    return Home
