"""Farkle is played as 10 000 is: the strategy picks its table by the house rules."""

from terning.strategy.games.ten_thousand import TenThousandStrategy

STRATEGY = TenThousandStrategy
