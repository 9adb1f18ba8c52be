"""Builds the tables for two players, by counterfactual regret minimisation with a short memory.

Arrays for a standing bid have these axes: the remembered raises that outlast the next one, the
mover's cup, the raise that is forgotten next, and last the answers or the other's cup.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from terning.analysis.tables import Progress
from terning.engine.dice import outcomes
from terning.engine.jokers import Counting
from terning.games.liars_dice.analysis import duels
from terning.games.liars_dice.analysis.duels import WIDEST, Duel

Numbers = NDArray[np.float32]

# This share of the moves in training is random, so that the answer to an odd bid is learnt too.
_SLIP = 5e-4
# By the standard rules this share is the likeliest call, so that the table learns to punish plain
# play. That costs a little against the best reply, so the last dice are played without it.
_PLAIN = 0.075
_TINY = np.float32(1e-20)


def truths(duel: Duel) -> Numbers:
    """1 where a bid is true, by bid, the mover's cup and the other's."""

    def counts(dice: int) -> Numbers:
        cups = [cup for cup, _chance in outcomes(dice)]
        return np.array([[duel.counting.in_cup(c, bid.face) for c in cups] for bid in duel.bids])

    needed = np.array([bid.dice for bid in duel.bids])[:, None, None]
    found = counts(duel.mine)[:, :, None] + counts(duel.theirs)[:, None, :]
    return (found >= needed).astype(np.float32)


def cup_chances(dice: int) -> Numbers:
    return np.array([chance for _cup, chance in outcomes(dice)], np.float32)


def likeliest_calls(duel: Duel) -> NDArray[np.intp]:
    """What each cup calls if it goes by the odds alone: the opening, then for each standing bid.

    An opening is the number of a bid, and an answer is 0 for a lift or else the size of a raise.
    """
    true = (truths(duel).astype(float) @ cup_chances(duel.theirs)).round(6)
    answers = (np.vstack([1 - true[bid], true[bid + 1 :]]) for bid in range(len(duel.bids)))
    return np.array([true.argmax(0), *(each.argmax(0) for each in answers)])


def _shares(weights: Numbers) -> Numbers:
    weights = weights + _TINY
    shares: Numbers = weights / weights.sum(-1, keepdims=True)
    return shares


def _slips(duel: Duel, likeliest: NDArray[np.intp], moves: int) -> Numbers:
    """For each cup, how often each move is made in training whatever has been learnt."""
    plain = _PLAIN if duel.counting == Counting() and duel.mine + duel.theirs > 2 else 0
    return np.array(
        _SLIP / moves + plain * np.eye(moves)[likeliest.clip(max=moves - 1)], np.float32
    )


class _Choice:
    """How often each move is made, now and on average over the training."""

    def __init__(self, shape: tuple[int, ...], slips: Numbers) -> None:
        self._slips = slips
        self._regrets, self._sum = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self.now = _shares(self._regrets)

    def with_slips(self) -> Numbers:
        slipping: Numbers = (1 - self._slips.sum(-1, keepdims=True)) * self.now + self._slips
        return slipping

    def learn(self, worths: Numbers, own_reach: Numbers, weight: float) -> None:
        gains = worths - (worths * self.now).sum(-1, keepdims=True)
        self._regrets = np.maximum(self._regrets + gains / (own_reach + _TINY), 0)
        self.now = _shares(self._regrets)
        self._sum += weight * own_reach * self.now

    def record(self, whole: int) -> NDArray[np.uint8]:
        return np.rint(whole * _shares(self._sum)).astype(np.uint8)


class _Player:
    """One side of a duel."""

    def __init__(self, duel: Duel) -> None:
        self.duel, self.other = duel, self
        self._false, self._their_cups = 1 - truths(duel), cup_chances(duel.theirs)
        bids, cups = range(len(duel.bids)), self._false.shape[1:]
        opening, *answers = likeliest_calls(duel)
        self._opening = _Choice((duel.cups, len(bids)), _slips(duel, opening, len(bids)))
        self._answers = [
            _Choice(
                (*self._kept(bid), duel.cups, duel.sizes(bid), duel.answers(bid)),
                _slips(duel, answers[bid], duel.answers(bid))[:, None],
            )
            for bid in bids
        ]
        # These are by standing bid and memory: how often both cups get there, how often this
        # player's or the other's own bids lead there, and this player's chance from there.
        places = (len(bids), *[WIDEST + 1] * duel.remembered)
        self.reach = np.zeros((*places, *cups), np.float32)
        self.own_reach = np.zeros((*places, cups[0]), np.float32)
        self.their_reach = np.zeros((*places, cups[1]), np.float32)
        self.chance = np.zeros_like(self.reach)
        self._opened: tuple[int | slice, ...] = (slice(None), *[0] * duel.remembered)

    def open(self) -> None:
        opening, other = self._opening.with_slips().T, self.other
        other.reach[self._opened] = opening[:, None, :]
        other.own_reach[self._opened], other.their_reach[self._opened] = 1, opening

    def answer(self, bid: int) -> None:
        here, there, other = self._here(bid), self._raised(bid), self.other
        raises = self._answers[bid].with_slips()[..., 1:]
        reach = raises.swapaxes(-1, -2) @ self.reach[here].swapaxes(-2, -3)
        other.reach[there] = np.moveaxis(reach, -2, 0).swapaxes(-1, -2)
        own = self.own_reach[here].swapaxes(-1, -2)[..., None, :] @ raises
        other.their_reach[there] = np.moveaxis(own[..., 0, :], -1, 0)
        other.own_reach[there] = self.their_reach[here].sum(-2)

    def learn_to_answer(self, bid: int, weight: float) -> None:
        here, choice = self._here(bid), self._answers[bid]
        raised = 1 - np.moveaxis(self.other.chance[self._raised(bid)].swapaxes(-1, -2), 0, -2)
        lifted = np.broadcast_to(
            self._false[bid][:, None], (*raised.shape[:-2], 1, raised.shape[-1])
        )
        chances = np.concatenate([lifted, raised], -2)
        worths = (self.reach[here].swapaxes(-2, -3) * self._their_cups) @ chances.swapaxes(-1, -2)
        choice.learn(worths, self.own_reach[here].swapaxes(-1, -2)[..., None], weight)
        self.chance[here] = (choice.with_slips() @ chances).swapaxes(-2, -3)

    def learn_to_open(self, weight: float) -> None:
        worths = (1 - self.other.chance[self._opened]).transpose(2, 0, 1) @ self._their_cups
        self._opening.learn(worths, np.ones(1, np.float32), weight)

    def record(self) -> bytes:
        # Fine shares would make the large duels' tables several times the size, for little.
        whole = {1: 16, 2: 32, 3: 255}[self.duel.remembered]
        answers = (each.record(whole).swapaxes(-2, -3).tobytes() for each in self._answers)
        return b"".join([self._opening.record(255).tobytes(), *answers])

    def _kept(self, bid: int) -> list[int]:
        return [self.duel.sizes(bid)] * (self.duel.remembered - 1)

    def _here(self, bid: int) -> tuple[int | slice, ...]:
        return bid, *map(slice, self._kept(bid)), slice(self.duel.sizes(bid))

    def _raised(self, bid: int) -> tuple[NDArray[np.intp] | slice, ...]:
        sizes = np.arange(1, self.duel.answers(bid))
        return bid + sizes, sizes, *map(slice, self._kept(bid))


def _solved(duel: Duel) -> dict[tuple[int, int], bytes]:
    """The records of a duel and of its mirror."""
    players = [_Player(duel)]
    if duel.mine != duel.theirs:
        players.append(_Player(Duel(duel.counting, duel.theirs, duel.mine)))
        players[0].other, players[1].other = players[::-1]
    bids = range(len(duel.bids))
    for step in range(1, 500 if duel.mine == duel.theirs == 1 else 250):
        # Later steps count for more, since the first are far from good play.
        weight = step**2
        for player in players:
            player.open()
        for bid in bids:
            for player in players:
                player.answer(bid)
        for bid in reversed(bids):
            for player in players:
                player.learn_to_answer(bid, weight)
        for player in players:
            player.learn_to_open(weight)
    return {(each.duel.mine, each.duel.theirs): each.record() for each in players}


def _table(counting: Counting, progress: Progress) -> bytes:
    records: dict[tuple[int, int], bytes] = {}
    wanted = duels.duels(counting)
    for pair, duel in wanted.items():
        if pair not in records:
            records |= _solved(duel)
            progress(len(records) / len(wanted))
    return b"".join(records[pair] for pair in wanted)


TABLES = {name: partial(_table, counting) for counting, name in duels.TABLES.items()}
