"""Statistics: each player's results, the family's records, and the dice."""

from terning.engine.errors import Translatable
from terning.ui.feature import Feature, Tab
from terning.ui.screen import Screen

FEATURE = Feature(tab=Tab("#/records", "star", Translatable("Records")))


@FEATURE.shows("players")
def _players() -> type[Screen]:
    from terning.features.records.players import Players

    return Players


@FEATURE.shows("records")
def _records() -> type[Screen]:
    from terning.features.records.screen import Records

    return Records


@FEATURE.shows("dice")
def _the_dice() -> type[Screen]:
    from terning.features.records.dice import TheDice

    return TheDice
