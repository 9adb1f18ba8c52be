"""A round between two players, as its table plays and judges it."""

from collections import defaultdict
from functools import cache, lru_cache

from terning.analysis import tables
from terning.engine.dice import outcomes
from terning.engine.jokers import Counting
from terning.games.liars_dice.analysis.duels import TABLES, WIDEST, Duel, duels
from terning.games.liars_dice.rules import LIFT, LiarsDice, Position

# Bids are their numbers in `Duel.bids`.
Bids = tuple[int, ...]
# Some of the other's cups, by number, each with the chance that it is theirs and gets here.
Cups = list[tuple[int, float]]

# How often any cup is taken to make a bid that the table never makes with it.
_ODD_BID = 1e-4
# To save time with more than a die each, a raise is taken to be lifted if the line that leads to it
# is less likely than the first of these, or if it is true less often than the second.
_UNLIKELY, _HOPELESS = 0.3, 0.1


def duel_of(game: LiarsDice, state: Position) -> Duel | None:
    """The duel of the player to move, if a table has it."""
    if len(state.playing) != 2:
        return None
    mine = state.status.scores[state.status.seat]
    return duels(game.counting).get((mine, state.dice_in_play - mine))


def record_of(duel: Duel) -> memoryview:
    every = list(duels(duel.counting).values())
    start = sum(each.starts[-1] for each in every[: every.index(duel)])
    return memoryview(tables.read(TABLES[duel.counting]))[start : start + duel.starts[-1]]


@lru_cache(maxsize=1 << 14)
def _shares(row: bytes) -> dict[int, float]:
    whole = sum(row)
    return {place: often / whole for place, often in enumerate(row) if often}


@cache
def _counts(counting: Counting, dice: int, face: int) -> list[int]:
    return [counting.in_cup(cup, face) for cup, _chance in outcomes(dice)]


class DuelPlay:
    def __init__(self, duel: Duel, state: Position) -> None:
        self._duel, self._mirror = duel, duels(duel.counting)[duel.theirs, duel.mine]
        self._mine, self._theirs = record_of(duel), record_of(self._mirror)
        self._cup = [cup for cup, _ in outcomes(duel.mine)].index(state.cup_of(state.status.seat))
        self._bids = tuple(duel.bids.index(call.bid) for call in state.calls)
        self._to_the_end = duel.mine == duel.theirs == 1
        # With staircases a round can have more bids than the table remembers.
        self.is_exact = self._to_the_end and not duel.counting.staircase

    def mix(self) -> dict[str, float]:
        """How often the table makes each move."""
        bids = self._duel.bids
        standing = self._bids[-1] if self._bids else 0
        return {
            LIFT if self._bids and not size else bids[standing + size].move: often
            for size, often in self._own_row(self._bids).items()
        }

    def risks(self) -> dict[str, float]:
        """For each legal move, the chance that the mover then loses the round to the table."""
        made, bids, cups = self._bids, self._duel.bids, self._belief()
        first = made[-1] + 1 if made else 0
        risks = {bids[b].move: 1 - self._after((*made, b), cups) for b in range(first, len(bids))}
        return risks | ({LIFT: self._true(made[-1], cups)} if made else {})

    def _own_row(self, bids: Bids) -> dict[int, float]:
        start, length = self._duel.rows(bids)
        start += self._cup * length
        return _shares(bytes(self._mine[start : start + length]))

    def _their_rows(self, bids: Bids, cups: Cups) -> list[dict[int, float]]:
        start, length = self._mirror.rows(bids)
        rows = bytes(self._theirs[start : start + self._mirror.cups * length])
        return [_shares(rows[cup * length : (cup + 1) * length]) for cup, _ in cups]

    def _belief(self) -> Cups:
        """The other's cups, as likely as their bids make them."""
        bids = self._bids
        cups = [(cup, chance) for cup, (_, chance) in enumerate(outcomes(self._duel.theirs))]
        for at in range(len(bids) - 1, -1, -2):
            place = min(bids[at] - bids[at - 1], WIDEST) if at else bids[at]
            rows = zip(cups, self._their_rows(bids[:at], cups), strict=True)
            cups = [(cup, chance * row.get(place, _ODD_BID)) for (cup, chance), row in rows]
        whole = sum(chance for _, chance in cups)
        return [(cup, chance / whole) for cup, chance in cups]

    def _true(self, bid: int, cups: Cups) -> float:
        """The chance that one of these cups is theirs and makes the bid true."""
        duel, (dice, face) = self._duel, self._duel.bids[bid]
        needed = dice - _counts(duel.counting, duel.mine, face)[self._cup]
        counts = _counts(duel.counting, duel.theirs, face)
        return sum([chance for cup, chance in cups if counts[cup] >= needed])

    def _after(self, bids: Bids, cups: Cups) -> float:
        """The chance to win against these cups, when the other is to answer."""
        true = self._true(bids[-1], cups)
        if not self._to_the_end and true < _HOPELESS * sum([chance for _, chance in cups]):
            return true
        answers = defaultdict[int, Cups](list)
        for (cup, chance), row in zip(cups, self._their_rows(bids, cups), strict=True):
            for size, often in row.items():
                answers[size].append((cup, chance * often))
        lifted = self._true(bids[-1], answers.pop(0, []))
        return lifted + sum(
            self._answering((*bids, bids[-1] + size), raisers) for size, raisers in answers.items()
        )

    def _answering(self, bids: Bids, cups: Cups) -> float:
        """The chance to win against these cups, with the best of the table's own answers."""
        likely = sum([chance for _, chance in cups])
        raises = [bids[-1] + size for size in self._own_row(bids) if size]
        if self._to_the_end or likely > _UNLIKELY:
            raising = [self._after((*bids, bid), cups) for bid in raises]
        else:
            raising = [self._true(bid, cups) for bid in raises]
        return max([likely - self._true(bids[-1], cups), *raising])
