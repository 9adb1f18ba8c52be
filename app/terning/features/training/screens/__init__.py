"""Training: drills from a person's own mistakes, and accuracy and habits in each game."""
