"""A blank pad, for whatever else is played."""
