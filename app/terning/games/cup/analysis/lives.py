"""Each seat's chance to win between two rounds, from the lives that are left."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import exp, factorial, prod

from terning.games.cup.position import Position
from terning.games.cup.rounds import GameOfLives

# Each seat's chance to win.
Chances = tuple[float, ...]
# The leader's chance to win a game of two, from the leader's lives and the other's.
Leading = Callable[[int, int], float]

_TIMES = [(step / 10) ** 2 for step in range(50)]


def blend(parts: Iterable[tuple[float, Chances]]) -> Chances:
    """The average of several outcomes, each with its probability."""
    weighted = ([weight * chance for chance in chances] for weight, chances in parts)
    return tuple(map(sum, zip(*weighted, strict=True)))


@cache
def _out_by(lives: int) -> list[float]:
    """The chance to have lost this many lives by each of `_TIMES`, in a Poisson process."""
    # An early chance would round to nothing, so that of losing just so many is its floor.
    return [
        max(
            1 - exp(-t) * sum(t**n / factorial(n) for n in range(lives)),
            exp(-t) * t**lives / factorial(lives),
        )
        for t in _TIMES
    ]


@lru_cache(maxsize=256)
def win_chances_by_lives(lives: tuple[int, ...]) -> Chances:
    """Each seat's chance to be the last one in, if all are equally likely to lose each round.

    That is the same as a Poisson clock for each player, so one integral over time gives it.
    """
    curves = [_out_by(count) for count in lives if count]
    all_out = [prod(out) for out in zip(*curves, strict=True)]
    shares = {0: 0.0}
    for count in set(lives) - {0}:
        mine = _out_by(count)
        others = [0.0, *(out / own for out, own in zip(all_out[1:], mine[1:], strict=True))]
        shares[count] = sum(
            (mine[t] - mine[t - 1]) * (others[t] + others[t - 1]) for t in range(1, len(mine))
        )
    whole = sum(shares[count] for count in lives)
    return tuple(shares[count] / whole for count in lives)


@cache
def _most_when_one_is_out(own: int, others: tuple[int, ...]) -> float:
    """A seat's share of the win, if each is as likely to lose a round. `others` is sorted."""
    if not own or not others[0]:
        return (own >= others[-1]) / (1 + others.count(own))
    chance = _most_when_one_is_out(own - 1, others)
    for lives in set(others):
        at = others.index(lives)
        fewer = (*others[:at], lives - 1, *others[at + 1 :])
        chance += others.count(lives) * _most_when_one_is_out(own, fewer)
    return chance / (len(others) + 1)


def between_rounds(game: GameOfLives, state: Position, lives: Sequence[int]) -> Chances:
    """Each seat's chance to win, once those who are in now have these lives."""
    alive = state.alive
    if not game.ends_at_first_out:
        return win_chances_by_lives(tuple(n * (seat in alive) for seat, n in enumerate(lives)))
    return tuple(
        _most_when_one_is_out(own, tuple(sorted(lives[each] for each in alive if each != seat)))
        if seat in alive
        else 0.0
        for seat, own in enumerate(lives)
    )


def after_loss(
    game: GameOfLives, state: Position, leading: Leading, loser: int, cost: int = 1
) -> Chances:
    """The chances once this seat has lost the round."""
    alive = state.alive
    lives = [count if seat in alive else 0 for seat, count in enumerate(state.status.scores)]
    lives[loser] = max(0, lives[loser] - cost)
    left = sorted((seat for seat in alive if lives[seat]), key=lambda seat: seat < loser)
    if len(left) > 2 or (game.ends_at_first_out and len(alive) > 2):
        return between_rounds(game, state, lives)
    lead = leading(lives[left[0]], lives[left[1]]) if len(left) == 2 else 1.0
    return shared(state, left[0], left[-1], lead)


def shared(state: Position, seat: int, rival: int, chance: float) -> Chances:
    """The chances when only these two seats can win."""
    chances = {rival: 1 - chance} | {seat: chance}
    return tuple(chances.get(each, 0.0) for each in range(len(state.status.scores)))
