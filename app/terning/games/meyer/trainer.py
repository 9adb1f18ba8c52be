"""Meyer trains the habits of any bluffing game."""

from terning.games.cup.trainer import BluffingTrainer

TRAINER = BluffingTrainer
