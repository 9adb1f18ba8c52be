"""Maxi Yatzy is played as Yatzy is, from its own tables."""

from terning.strategy.games.yatzy import PadStrategy

STRATEGY = PadStrategy
