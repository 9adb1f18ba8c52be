"""The parts of the strategy for 10 000 and Farkle. They count points in steps of 50."""

STEP = 50
