"""Meyer's trainer, which is the one that the bluffing games share."""

from terning.games.cup.trainer import BluffingTrainer

TRAINER = BluffingTrainer
