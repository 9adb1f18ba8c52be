"""One view a game, and what the views share."""
