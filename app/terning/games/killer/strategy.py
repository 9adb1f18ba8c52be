"""Advice and computer players for Killer: by expected lead, and near the end by chance to win."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, final

from terning.analysis.strategy import LEAD, Advice, Chances, Outlook, Strategy, Traits
from terning.engine.hand import Hand
from terning.engine.status import Status, replaced
from terning.games.killer import scoring
from terning.games.killer.analysis import endgame
from terning.games.killer.analysis.choices import TurnValues, prepare_choices
from terning.games.killer.analysis.leads import Leads
from terning.games.killer.rules import DICE, Killer, Position

if TYPE_CHECKING:
    from random import Random

# The players that need no table: the points that each would give to score in a new category,
# and the standard deviation of the error with which it judges every move. The baseline's error
# only settles ties by chance: it has no opinion on categories, not even that of the sheet's order.
_HABITS = {"gentle": (20.0, 12.0), "ordinary": (5.0, 0.7), "most-points": (0.0, 1e-9)}


@final
class KillerStrategy(Strategy[Position]):
    unit = LEAD
    baselines = ("most-points", "most-lead")

    def __init__(self, game: Killer) -> None:
        self._game = game
        self._solved = all(game.options[each.name] == each.default for each in game.declared)

    def advise(self, state: Position) -> list[Advice]:
        worths, wins = self._best_turn(state).moves(state.hand), self._wins(state)
        ranked = sorted(worths, key=lambda move: (move not in wins, -worths[move]))
        exact = self._exact(state)
        return [Advice(move, worths[move], LEAD, exact) for move in ranked]

    def outlook(self, state: Position) -> Outlook:
        status = state.status
        if status.over:
            return Outlook(_present_leads(status), exact=True)
        leads = Leads(self._game, state, status.seat)
        scores: tuple[float, ...] = status.scores
        if state.hand.touched:
            # What the turn has gained on its start counts as points for the player to move.
            worth = self._best_turn(state).worth(state.hand)
            gain = worth - leads.of(status.seat, scores, state.scored)
            scores = replaced(scores, status.seat, scores[status.seat] + gain)
        values = [
            lead if seat in status.gone else leads.of(seat, scores, state.scored)
            for seat, lead in enumerate(_present_leads(status))
        ]
        return Outlook(tuple(values), self._exact(state))

    def win_chances(self, state: Position) -> Chances | None:
        if not (self._solved and endgame.is_in_table(state)):
            return None
        by_move = _winning_turn(self._game, _start(state)).moves(state.hand)
        return Chances(by_move, exact=True, slack=endgame.PRECISION)

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        if level == "best":
            return self.recommend(state)[0].move
        if level == "most-lead":
            return self.advise(state)[0].move
        if level not in self.baselines and (wins := self._wins(state)):
            return wins[0]
        bonus, error = _HABITS[level]
        worths = _habitual_turn(self._game, _start(state), bonus).moves(state.hand)
        if level not in self.baselines:
            worths = self._keeping_a_chance(state, worths)
        return max(worths, key=lambda move: worths[move] + chance.gauss(0, error))

    def traits(self, state: Position, move: str) -> Traits:
        verb, *words = move.split()
        if verb == "keep":
            return Traits(plays_on=1, grabs=len(words) / DICE)
        return Traits(grabs=scoring.points(scoring.read_writing(words)) / sum(state.hand.dice))

    def excuses(self, state: Position, move: str) -> bool:
        """Whether the review must not blame this move.

        Besides the usual excuses, it may win at once or, where the chances are unknown, have a
        better verdict than the move with the best lead.
        """
        if move in self._wins(state):
            return True
        if self.win_chances(state) or not (verdicts := _verdicts(self._game, state)):
            return super().excuses(state, move)
        worths = self._best_turn(state).moves(state.hand)
        return verdicts[move] > verdicts[max(worths, key=worths.__getitem__)] + 1e-9

    def prepare(self, state: Position) -> Iterator[None]:
        if state.status.over or not state.hand.touched:
            return
        access = self._game.access(state, state.status.seat)
        yield from prepare_choices(access, self._game.must_score)
        self._best_turn(state)
        yield

    def is_hopeless(self, state: Position, move: str) -> bool:
        return _verdicts(self._game, state).get(move) == endgame.LOST

    def _keeping_a_chance(self, state: Position, worths: dict[str, float]) -> dict[str, float]:
        """The moves that do not surely lose, or all if none. Some may leave dice unwritten."""
        verdicts = _verdicts(self._game, state)
        hopeful = [move for move in verdicts if verdicts[move] != endgame.LOST]
        usual = {move: worths[move] for move in hopeful if move in worths}
        return usual or dict.fromkeys(hopeful, 0.0) or worths

    def _best_turn(self, state: Position) -> TurnValues:
        return _best_turn(self._game, _start(state))

    def _wins(self, state: Position) -> list[str]:
        """The moves that win on the spot, alone or shared, the highest first."""
        seat = state.status.seat
        if not endgame.is_last_missing(state):
            return []
        moves = self._game.ways_to_write(state)
        return [move for move in moves if seat in self._game.apply(state, move)[1].status.winners]

    def _exact(self, state: Position) -> bool:
        return self._solved and len(state.status.present) == 2


def _start(state: Position) -> Position:
    """The position without its dice, so that a turn is solved once for all its decisions."""
    return state._replace(hand=Hand(DICE, 0))


@lru_cache(maxsize=4)
def _best_turn(game: Killer, start: Position) -> TurnValues:
    seat = start.status.seat
    leads = Leads(game, start, start.status.passed_on(game.due(start)).seat)

    @cache
    def prospect(scored: int) -> float:
        return leads.of(seat, start.status.scores, replaced(start.scored, seat, scored))

    def worth(scored: int, points: int) -> float:
        return points + prospect(scored)

    return TurnValues(game, start, worth, must_score=game.must_score)


@lru_cache(maxsize=4)
def _winning_turn(game: Killer, start: Position) -> TurnValues:
    return TurnValues(game, start, endgame.by_chance(start), must_score=game.must_score)


@lru_cache(maxsize=4)
def _habitual_turn(game: Killer, start: Position, bonus: float) -> TurnValues:
    def worth(scored: int, points: int) -> float:
        return points + bonus * scored.bit_count()

    # These players write all they can even where they need not, and so never stall.
    return TurnValues(game, start, worth, must_score=True)


@lru_cache(maxsize=1)
def _verdicts(game: Killer, state: Position) -> dict[str, float]:
    """Each move's expected verdict after the turn. Empty while a rival has a category left."""
    if not endgame.is_last_missing(state):
        return {}
    turn = TurnValues(game, state, endgame.by_verdict(state), must_score=game.must_score)
    return turn.moves(state.hand)


def _present_leads(status: Status) -> tuple[float, ...]:
    """Each score less the best of the others', counting leavers only if nobody else is left."""
    leads = []
    for seat, score in enumerate(status.scores):
        rivals = [other for other in status.present if other != seat] or status.gone
        leads.append(float(score - max(status.scores[other] for other in rivals)))
    return tuple(leads)


STRATEGY = KillerStrategy
