"""Killer by expected final lead: exact for two players under the default rules."""

from functools import lru_cache
from typing import TYPE_CHECKING

from terning.advice.rerolls import rerolls
from terning.advice.strategy import LEAD, Advice, Outlook, Strategy
from terning.engine.hand import Hand
from terning.engine.table import Table, replaced
from terning.games.killer import scoring
from terning.games.killer.analysis.leads import Leads
from terning.games.killer.analysis.turn import Turn
from terning.games.killer.rules import DICE, Killer, Position

if TYPE_CHECKING:
    from random import Random

# The players that need no table: the points that each would give to score in a new category,
# and the standard deviation of the error with which it judges every move. The baseline's error
# only settles ties by chance: it has no opinion on categories, not even that of the sheet's order.
_HABITS = {"gentle": (20.0, 12.0), "ordinary": (5.0, 0.7), "most-points": (0.0, 1e-9)}


class KillerStrategy(Strategy[Position]):
    unit = LEAD
    baselines = ("most-points",)

    def __init__(self, game: Killer) -> None:
        self._game = game
        self._solved = all(game.options[each.name] == each.default for each in game.declared)

    def advise(self, state: Position) -> list[Advice]:
        worths, wins = self._best_turn(state).moves(state.hand), self._wins(state)
        ranked = sorted(worths, key=lambda move: (move not in wins, -worths[move]))
        exact = self._exact(state)
        return [Advice(move, worths[move], LEAD, exact) for move in ranked]

    def outlook(self, state: Position) -> Outlook:
        table = state.table
        if table.over:
            return Outlook(_present_leads(table), exact=True)
        leads = Leads(self._game, state, table.seat)
        scores: tuple[float, ...] = table.scores
        if state.hand.touched:
            # What the turn has gained on its start counts as points for the player to move.
            worth = self._best_turn(state).worth(state.hand)
            gain = worth - leads.of(table.seat, scores, state.scored)
            scores = replaced(scores, table.seat, scores[table.seat] + gain)
        values = [
            lead if seat in table.gone else leads.of(seat, scores, state.scored)
            for seat, lead in enumerate(_present_leads(table))
        ]
        return Outlook(tuple(values), self._exact(state))

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        if level == "best":
            return self.advise(state)[0].move
        if level not in self.baselines and (wins := self._wins(state)):
            return wins[0]
        bonus, error = _HABITS[level]
        worths = _habitual_turn(self._game, _start(state), bonus).moves(state.hand)
        return max(worths, key=lambda move: worths[move] + chance.gauss(0, error))

    def excuses(self, state: Position, move: str) -> bool:
        """Excuses a win, and any move likelier than the richest one to win now or not to lose."""
        turn = self._best_turn(state)
        worths, endings = turn.moves(state.hand), turn.endings(state.hand)
        richest = max(worths, key=worths.__getitem__)
        return move in self._wins(state) or endings[move] > endings[richest] + 1e-9

    def is_hopeless(self, state: Position, move: str) -> bool:
        if not _is_last_missing(state):
            return False
        seat, after = state.table.seat, self._game.apply(state, move)[1]
        if not after.hand.touched:
            return after.table.over and seat not in after.table.winners
        # With a further roll to come, even the held dice can be thrown again.
        held = after.hand.held if after.hand.rolls_left == 1 else ()
        ends = (
            after._replace(hand=Hand(DICE, 0, held, thrown, touched=True))
            for thrown in rerolls(DICE - len(held)).hands
        )
        return all(
            self.is_hopeless(end, way) for end in ends for way in self._game.ways_to_write(end)
        )

    def _best_turn(self, state: Position) -> Turn:
        return _best_turn(self._game, _start(state))

    def _wins(self, state: Position) -> list[str]:
        """The moves that win on the spot, alone or shared, the highest first."""
        seat = state.table.seat
        if not _is_last_missing(state):
            return []
        moves = self._game.ways_to_write(state)
        return [move for move in moves if seat in self._game.apply(state, move)[1].table.winners]

    def _exact(self, state: Position) -> bool:
        return self._solved and len(state.table.present) == 2


def _is_last_missing(state: Position) -> bool:
    """Whether the game waits for nobody but the player to move."""
    table = state.table
    return all(state.scored[other] == scoring.ALL for other in table.present if other != table.seat)


def _start(state: Position) -> Position:
    """The position without its dice, so that a turn is solved once for all its decisions."""
    return state._replace(hand=Hand(DICE, 0))


@lru_cache(maxsize=4)
def _best_turn(game: Killer, start: Position) -> Turn:
    seat = start.table.seat
    leads = Leads(game, start, start.table.passed_on(game.due(start)).seat)

    def prospect(scored: int) -> float:
        return leads.of(seat, start.table.scores, replaced(start.scored, seat, scored))

    return Turn(game, start, prospect, must_score=game.must_score)


@lru_cache(maxsize=4)
def _habitual_turn(game: Killer, start: Position, bonus: float) -> Turn:
    # These players write all they can even where they need not, and so never stall.
    return Turn(game, start, lambda scored: bonus * scored.bit_count(), must_score=True)


def _present_leads(table: Table) -> tuple[float, ...]:
    """Each score less the best of the others', counting leavers only if nobody else is left."""
    leads = []
    for seat, score in enumerate(table.scores):
        rivals = [other for other in table.present if other != seat] or table.gone
        leads.append(float(score - max(table.scores[other] for other in rivals)))
    return tuple(leads)
