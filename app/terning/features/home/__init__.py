"""Home: the games at the table, and the way to everything else."""

from terning.ui.bundles import FIRST
from terning.ui.feature import Feature
from terning.ui.screen import Screen

FEATURE = Feature(bundle=FIRST)


@FEATURE.shows("")
def _home() -> type[Screen]:
    from terning.features.home.screen import Home

    return Home


@FEATURE.shows("score")
def _keep_score() -> type[Screen]:
    from terning.features.home.doors import KeepScore

    return KeepScore


@FEATURE.shows("more")
def _more_to_play() -> type[Screen]:
    from terning.features.home.doors import MoreToPlay

    return MoreToPlay
