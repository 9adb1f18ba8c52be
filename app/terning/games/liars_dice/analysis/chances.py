"""Each seat's chance to be a winner, estimated from the dice that are left."""

from collections.abc import Sequence
from functools import cache

from terning.games.liars_dice.rules import OTHERS, LiarsDice

# A player loses rounds in inverse proportion to their dice, raised to this power.
_EDGE = 0.3


def chances(game: LiarsDice, dice: Sequence[int]) -> list[float]:
    """By seat, for these dice between rounds. With several winners, the sum is more than 1."""
    last = _last_with_dice(game.shed == OTHERS, tuple(sorted(filter(None, dice))))
    return [abs((game.shed == OTHERS) - last.get(own, 0.0)) for own in dice]


def after_loss(game: LiarsDice, dice: Sequence[int], loser: int) -> list[int]:
    return _after(game.shed == OTHERS, dice, loser)


def _after(others_shed: bool, dice: Sequence[int], loser: int) -> list[int]:
    return [max(own - ((seat == loser) != others_shed), 0) for seat, own in enumerate(dice)]


@cache
def _last_with_dice(others_shed: bool, dice: tuple[int, ...]) -> dict[int, float]:
    """The chance that a player is the last with dice, by how many they have now."""
    if len(dice) == 1:
        return {dice[0]: 1.0}
    weights = {own: dice.count(own) * own**-_EDGE for own in dice}
    last = dict.fromkeys(dice, 0.0)
    for own, weight in weights.items():
        left = _after(others_shed, dice, dice.index(own))
        later = _last_with_dice(others_shed, tuple(sorted(filter(None, left))))
        share = weight / sum(weights.values())
        for before, after in zip(dice, left, strict=True):
            last[before] += share * later.get(after, 0.0) / dice.count(before)
    return last
