"""The rules: pure functions on frozen states, with no clock, randomness or screen."""
