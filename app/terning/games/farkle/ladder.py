"""The ladder's figures for Farkle."""

from functools import partial

from terning.analysis.ladder import Ladder
from terning.games.ten_thousand.ladder import for_the_race

LADDER = partial(for_the_race, Ladder(0.4, (1.56, 0.196, 0.358, 0.152, 0.297, 0.131), (4270, 3460)))
