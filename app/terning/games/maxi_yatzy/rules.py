"""Maxi Yatzy: six dice, twenty boxes and, if the table likes, rolls saved for later."""

from typing import final

from terning.engine.options import YES_NO, Option
from terning.games.yatzy.rules import BONUSES, ORDERS, PadGame
from terning.games.yatzy.scoring import MAXI


@final
class MaxiYatzy(PadGame):
    key = "maxi-yatzy"
    pad = MAXI

    saved_rolls = Option(False, YES_NO, common=True)
    bonus = Option(75, BONUSES, offered=(0, 50, 75, 100), common=True)
    bonus_at = Option(84, range(1, 85), offered=(63, 75, 84), common=True)
    order = Option("free", ORDERS)
    same_faces = Option(False, YES_NO)

    @property
    def saves_rolls(self) -> bool:
        return self.saved_rolls


RULES = MaxiYatzy
