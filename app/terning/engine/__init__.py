"""What all games share: pure functions on frozen states, with no clock, chance or screen."""
