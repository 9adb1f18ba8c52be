"""Dice that belong to no game, in the open or under a cup."""

from terning.engine.errors import Translatable
from terning.ui.feature import Feature, Tool
from terning.ui.screen import Screen

FEATURE = Feature(
    tool=Tool(
        "#/free-dice",
        "die",
        Translatable("Free dice"),
        Translatable("Dice and a cup for any other game"),
    )
)


@FEATURE.shows("free-dice")
def _free_dice_screen() -> type[Screen]:
    from terning.features.free_dice.screen import FreeDiceScreen

    return FreeDiceScreen


@FEATURE.shows("cup")
def _cup_screen() -> type[Screen]:
    from terning.features.free_dice.cup_screen import CupScreen

    return CupScreen
