"""The ladder's figures for Meyer."""

from functools import partial

from terning.analysis.ladder import Ladder
from terning.games.cup.ladder import for_the_lives

LADDER = partial(for_the_lives, Ladder(0.2, (2, 0.32, 0.22, 0.4, 0.3, 0.14), (3.56, 3.57)))
