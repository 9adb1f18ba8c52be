"""The calculations behind the strategy for Mexico."""
