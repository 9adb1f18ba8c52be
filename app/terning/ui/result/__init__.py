"""A finished game: who won, what made it, and its picture."""
