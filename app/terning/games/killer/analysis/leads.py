"""Killer's table of two-player leads, and the estimates made from it for every other game."""

from collections.abc import Sequence
from math import exp, log, sqrt

from terning.analysis import tables
from terning.games.killer import scoring
from terning.games.killer.rules import Killer, Position

TABLE = "killer"
MASKS = scoring.ALL + 1
STEPS_A_POINT = 16
# How far the others' final scores may still stray, in points for one category missing a player.
_SPREAD = 13


class Leads:
    """Expected final leads between two turns, with `first` about to roll.

    A category favours one of two players only while just that one has scored in it, whoever
    else is at the table. So the two-player table says much about every pair in a larger game.
    """

    def __init__(self, game: Killer, state: Position, first: int) -> None:
        self._table = memoryview(tables.read(TABLE)).cast("h")
        self._shared_opening = game.shared_opening
        seats = len(state.scored)
        self._order = sorted(state.status.present, key=lambda seat: (seat - first) % seats)

    def of(self, seat: int, scores: Sequence[float], scored: Sequence[int]) -> float:
        """The lead over the best of the others, for a seat that is still at the table."""
        # A number that is open to all is soon closed, and favours nobody for long.
        level = 0
        if self._shared_opening:
            for mask in scored:
                level |= mask & scoring.NUMBERS
        mine, leads, rolls_sooner = scored[seat] | level, [], False
        for other in self._order:
            theirs = scored[other] | level
            if other == seat:
                rolls_sooner = True
                continue
            if rolls_sooner:
                to_come = self._table[mine * MASKS + theirs]
            else:
                to_come = -self._table[theirs * MASKS + mine]
            leads.append(scores[seat] - scores[other] + to_come / STEPS_A_POINT)
        least = min(leads)
        missing = sum([(scoring.ALL & ~scored[each]).bit_count() for each in self._order])
        if len(leads) == 1 or not missing:
            return least
        # Any of the others may end up best, so the lead over all is less than the least lead.
        spread = _SPREAD * sqrt(missing / len(self._order))
        return least - spread * log(sum([exp((least - lead) / spread) for lead in leads]))
