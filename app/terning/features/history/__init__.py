"""Finished games: the list, its search, a replay and a printout."""

from terning.engine.errors import Translatable
from terning.ui.feature import Feature, Tab
from terning.ui.screen import Screen

FEATURE = Feature(tab=Tab("#/history", "history", Translatable("History")))


@FEATURE.shows("print/*")
def _printout() -> type[Screen]:
    from terning.features.history.replay import Printout

    return Printout


@FEATURE.shows("history")
def _history() -> type[Screen]:
    from terning.features.history.screen import History

    return History


@FEATURE.shows("history/*")
def _replay() -> type[Screen]:
    from terning.features.history.replay import Replay

    return Replay
