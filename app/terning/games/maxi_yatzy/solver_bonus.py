"""What a bonus adds to a Maxi Yatzy card, by its upper section and its number of lower boxes.

A fit goes backwards from the full card: a turn is solved for a sample of lower sections against
what has been fitted for fewer empty boxes. Chasing the bonus uses up the boxes that take a miss
cheaply, so the sample comes from games that chase it. A random one gives values 2% too high.
"""

from functools import partial

import numpy as np

from terning.games.yatzy.analysis.tables import MAXI_LOWER, UPPER_MASKS, WIDTHS
from terning.games.yatzy.rules import ROLLS
from terning.games.yatzy.scoring import MAXI, UPPER
from terning.games.yatzy.solver_play import Cards, Player
from terning.games.yatzy.solver_turn import Floats, Ints, Rest, Turns, cards

BOXES, WIDTH = len(MAXI.boxes), WIDTHS[MAXI]
# Rounds of play and fit, the games of each, and the lower sections drawn for each upper one.
ROUNDS, GAMES, SAMPLES = 2, 1024, 12
# A bonus is settled when a card is within this share of it from earning it or from losing it.
SETTLED = 0.04
# How much less often a card is drawn if it is settled, and for each upper box too many or too few.
IF_SETTLED, IF_UNLIKE = 0.01, 0.1


def estimate(plain: Floats, added: Floats, empty: Ints, short: Ints) -> Floats:
    lower, upper = np.divmod(empty, UPPER_MASKS)
    worth: Floats = plain[empty] + added[np.bitwise_count(lower), upper, short]
    return worth


def _played(player: Player, rest: Rest) -> Cards:
    """Play `GAMES` games, and return the cards before every turn."""
    seen = [Cards(np.full(GAMES, (1 << BOXES) - 1), np.full(GAMES, WIDTH - 1))]
    while len(seen) < BOXES:
        seen.append(player.turn(seen[-1], np.full(GAMES, ROLLS), lambda _: rest).after)
    return Cards(*np.hstack(seen))


def _lower_sections(player: Player, seen: Cards, is_open: Ints, left: int) -> list[Ints]:
    """Sample lower sections with `left` empty boxes, for each number of empty upper boxes."""
    lower, upper = np.divmod(seen.empty, UPPER_MASKS)
    weights = (np.bitwise_count(lower) == left) * (is_open + IF_SETTLED)
    uppers = np.bitwise_count(upper).astype(int)
    likeness = (weights * IF_UNLIKE ** np.abs(uppers - count) for count in range(UPPER + 1))
    return [player.chance.choice(lower, SAMPLES, p=p / p.sum()) * UPPER_MASKS for p in likeness]


def fitted(plain: Floats, bonus: int) -> Floats:
    """What the bonus adds, by [empty lower boxes, empty upper boxes as a mask, points short]."""
    turns = Turns(MAXI)
    player, added = Player(turns, seed=1), np.zeros((MAXI_LOWER + 1, UPPER_MASKS, WIDTH), "f")
    added[..., 0] = bonus
    rest = partial(estimate, plain, added)
    for _ in range(ROUNDS):
        seen = _played(player, rest)
        share = (rest(*seen) - plain[seen.empty]) / bonus
        is_open = ((share > SETTLED) & (share < 1 - SETTLED)).astype(int)
        for left in range(MAXI_LOWER + 1):
            # The same sections for upper ones of one size, so that sampling error favours no box.
            lowers = _lower_sections(player, seen, is_open, left)
            for upper in range(1, UPPER_MASKS):
                worth = turns.worth(*cards(lowers[upper.bit_count()] | upper, WIDTH), rest)
                mean = worth.reshape(-1, WIDTH).mean(axis=0)
                # Measured from the card that has its bonus, whose worth is known exactly.
                added[left, upper] = np.maximum(bonus - (mean[0] - mean), 0)
    return added
