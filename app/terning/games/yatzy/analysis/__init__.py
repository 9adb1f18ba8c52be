"""The calculations behind the strategy for Yatzy."""
