"""Dice that belong to no game."""

from terning.engine.errors import Translatable
from terning.ui.feature import Feature, Tool
from terning.ui.screen import Screen

FEATURE = Feature(
    tool=Tool(
        "#/free-dice", "die", Translatable("Free dice"), Translatable("Dice for any other game")
    )
)


@FEATURE.shows("free-dice")
def _free_dice_screen() -> type[Screen]:
    from terning.features.free_dice.screen import FreeDiceScreen

    return FreeDiceScreen
