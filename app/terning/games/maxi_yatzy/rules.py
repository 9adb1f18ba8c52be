"""Maxi Yatzy: six dice, twenty boxes and, if the table likes, rolls saved for later."""

from terning.engine.options import YES_NO, Option
from terning.games.yatzy.rules import BONUS, ORDER, PadGame
from terning.games.yatzy.scoring import MAXI


class MaxiYatzy(PadGame):
    key = "maxi-yatzy"
    pad = MAXI
    declared = (
        Option("saved_rolls", False, YES_NO, common=True),
        BONUS._replace(default=75, offered=(0, 50, 75, 100), common=True),
        Option("bonus_at", 84, range(1, 85), offered=(63, 75, 84), common=True),
        ORDER._replace(common=False),
    )
