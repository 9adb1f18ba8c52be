"""Farkle: the moves of 10 000 with the American defaults."""

from typing import final

from terning.games.ten_thousand.rules import American


@final
class Farkle(American):
    key = "farkle"


RULES = Farkle
