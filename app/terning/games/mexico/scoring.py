"""The throws of Mexico, from 3-1 up to 2-1."""

from terning.games.cup.scoring import BEST, Ranking

RANKING = Ranking((2, 1))
MEXICO = BEST
