"""The calculations behind the strategy for Killer."""
