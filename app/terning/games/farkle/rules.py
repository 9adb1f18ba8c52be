"""Farkle: the moves of 10 000 with the American defaults."""

from terning.games.ten_thousand.rules import American


class Farkle(American):
    key = "farkle"
