"""How often the table beats the baseline `most-likely`, worked out over every pair of cups."""

from functools import cache

import numpy as np

from terning.engine.jokers import Counting
from terning.games.liars_dice.analysis.duel_play import record_of
from terning.games.liars_dice.analysis.duels import duels
from terning.games.liars_dice.solver import cup_chances, likeliest_calls, truths


def round_chance(duel, record, *, opens):
    """The chance that this duel's mover wins a round, as its opener or not."""
    true, theirs = truths(duel), likeliest_calls(duels(duel.counting)[duel.theirs, duel.mine])

    def own(bids):
        start, length = duel.rows(bids)
        rows = np.frombuffer(record[start : start + duel.cups * length], np.uint8)
        rows = rows.reshape(duel.cups, length)
        return rows / rows.sum(1, keepdims=True)

    @cache
    def wins(bids, mine):
        """By both cups."""
        standing = bids[-1] if bids else 0
        often = own(bids).T[:, :, None] if mine else None
        if not mine:
            calls = theirs[standing + 1 if bids else 0]
            often = [(calls == size)[None, :] for size in range(calls.max() + 1)]
        total = 0
        for size, share in enumerate(often):
            if bids and not size:
                total += share * (1 - true[standing] if mine else true[standing])
            elif share.any():
                later = (*bids, standing + size)[-duel.remembered - 1 :]
                total += share * wins(later, not mine)
        return total

    return float(cup_chances(duel.mine) @ wins((), opens) @ cup_chances(duel.theirs))


@cache
def game_chance(mine=4, theirs=4, *, opens):
    """The same for a whole game by the standard rules."""
    if not (mine and theirs):
        return float(not mine)
    duel = duels(Counting())[mine, theirs]
    won = round_chance(duel, record_of(duel), opens=opens)
    after = game_chance(mine - 1, theirs, opens=False), game_chance(mine, theirs - 1, opens=True)
    return won * after[0] + (1 - won) * after[1]
