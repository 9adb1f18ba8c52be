"""The chance to win after each entry, estimated from how everyone's final scores are spread."""

from collections.abc import Iterator
from functools import lru_cache

from terning.games.yatzy.analysis.spread import FEW, Odds, Spread, Spreads
from terning.games.yatzy.analysis.tables import Prospects, mask_of
from terning.games.yatzy.analysis.turn import Entries
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import UPPER, Scorecard

# Wide enough for any final score, with room for the tails of a normal error.
_TOTALS = range(-200, 1300)
# A rough spread is sampled at few points, so a rival's sharp one is smoothed by at least this.
_LEAST_DEVIATION = 8
# A spread is cut off this many deviations from its peaks.
_REACH = 5


class Rivals:
    def __init__(self, game: PadGame, prospects: Prospects) -> None:
        self._game, self._spreads = game, Spreads(game, prospects)
        # Cached, since a card does not change while the others have their turns.
        self._beaten = lru_cache(maxsize=16)(self._chances_to_beat)

    def prepare(self, start: Position) -> Iterator[None]:
        for _row in self._rows(start):
            yield

    def entries(self, start: Position) -> Entries:
        game, card = self._game, start.card
        wins, *others = self._rows(start)
        for row in others:
            wins = [a * b for a, b in zip(wins, row, strict=True)]
        empty, short = mask_of(card), game.short_of_bonus(card)
        written = _written(card) + start.status.head_start(start.status.seat)
        entries: dict[int, dict[int, float]] = {}
        for box in game.writable(card):
            entries[box], known = {}, dict[int, Odds]()
            for points in game.pad.amounts(box):
                after = max(short - points, 0) if box < UPPER else short
                if after not in known:
                    known[after] = self._spreads.of(empty & ~(1 << box), after).odds()
                entries[box][points] = _chance(wins, written + points, known[after])
        return entries

    def _rows(self, start: Position) -> Iterator[list[float]]:
        status, rough = start.status, start.card.count(None) - 1 > FEW
        for seat in status.present:
            if seat != status.seat:
                yield self._beaten(start.cards[seat], status.head_start(seat), rough)

    def _chances_to_beat(self, card: Scorecard, head_start: int, rough: bool) -> list[float]:
        """The chance that each of `_TOTALS` beats this card's final score."""
        peaks, deviation = self._spreads.of(mask_of(card), self._game.short_of_bonus(card))
        deviation = max(deviation, rough * _LEAST_DEVIATION)
        peaks = [(head_start + _written(card) + points, chance) for points, chance in peaks]
        low = max(int(min(peaks)[0] - _REACH * deviation) - 1, _TOTALS.start)
        high = min(int(max(peaks)[0] + _REACH * deviation) + 3, _TOTALS.stop)
        between = Spread(peaks, deviation).below(range(low, high))
        return [0.0] * (low - _TOTALS.start) + between + [1.0] * (_TOTALS.stop - high)


def _written(card: Scorecard) -> int:
    return sum(filter(None, card))


def _chance(wins: list[float], written: int, to_come: Odds) -> float:
    found, start = 0.0, written - _TOTALS.start
    for points, chance in to_come:
        place = int(at := start + points)
        below = wins[place]
        found += chance * (below + (at - place) * (wins[place + 1] - below))
    return found
