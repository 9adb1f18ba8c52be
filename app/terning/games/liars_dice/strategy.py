"""Advice and computer players for Tænkeboks."""

from collections.abc import Iterator
from math import exp
from typing import TYPE_CHECKING, NamedTuple

from terning.analysis.strategy import CHANCE, Advice, Outlook, Strategy, Traits
from terning.games.liars_dice.analysis.chances import after_loss, chances
from terning.games.liars_dice.analysis.duel_play import DuelPlay, duel_of
from terning.games.liars_dice.analysis.reading import TRUST, Reading
from terning.games.liars_dice.rules import LIFT, LiarsDice, Position
from terning.games.liars_dice.scoring import Bid

if TYPE_CHECKING:
    from random import Random

MOST_LIKELY = "most-likely"


class _Manner(NamedTuple):
    trust: float
    # A move that is this much riskier than another is made about a third as often.
    carelessness: float
    # How many of the lowest bids are thought of.
    bids: int | None


_MANNERS = {
    "gentle": _Manner(0, 0.3, 6),
    "ordinary": _Manner(TRUST / 2, 0.12, 8),
    "best": _Manner(TRUST, 0.008, None),
}


class LiarsDiceStrategy(Strategy[Position]):
    unit = CHANCE
    baselines = (MOST_LIKELY,)
    mixes = True

    def __init__(self, game: LiarsDice) -> None:
        self.game = game

    def prepare(self, state: Position) -> Iterator[None]:
        # Smaller tables first, each of which the next one builds on.
        dice = _dice(state)
        for seats in range(2, len(dice) + 1):
            for most in range(1, max(dice) + 1):
                chances(self.game, [min(own, most) for own in dice[:seats]] + [1])
                yield

    def advise(self, state: Position) -> list[Advice]:
        seat, dice = state.status.seat, _dice(state)
        duel = duel_of(self.game, state)
        play = DuelPlay(duel, state) if duel else None
        risks = (play or Reading(self.game, state)).risks()

        def if_lost_by(loser: int) -> float:
            return chances(self.game, after_loss(self.game, dice, loser))[seat]

        lost, raised = if_lost_by(seat), if_lost_by(state.playing_from(seat + 1))
        caught = {LIFT: if_lost_by(state.calls[-1].seat)} if state.calls else {}
        advice = [
            # Rounded, so that equal moves keep their order.
            Advice(
                move,
                round(risk * lost + (1 - risk) * caught.get(move, raised), 9),
                CHANCE,
                bool(play and play.is_exact),
            )
            for move, risk in risks.items()
        ]
        return sorted(advice, key=lambda each: -each.value)

    def outlook(self, state: Position) -> Outlook:
        status = state.status
        seats = range(len(status.scores))
        if status.over:
            return Outlook(tuple(float(seat in status.winners) for seat in seats), True)
        found = chances(self.game, _dice(state))
        return Outlook(tuple(found[seat] * (seat not in status.gone) for seat in seats), False)

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        moves = self.mix(state, level)
        return chance.choices(list(moves), list(moves.values()))[0]

    def merit_of_best_play(self, state: Position, advice: list[Advice]) -> float:
        # To stay unreadable, best play also makes moves that the advice values less.
        mix = self.mix(state, "best")
        return sum(mix.get(each.move, 0) * each.merit for each in advice) / sum(mix.values())

    def traits(self, state: Position, move: str) -> Traits:
        if move == LIFT:
            return Traits()
        held = Bid.read(move).face in state.cup_of(state.status.seat)
        return Traits(plays_on=1, grabs=held, bluffs=not held)

    def mix(self, state: Position, level: str) -> dict[str, float]:
        """Weights for how often a level makes each move."""
        if level == MOST_LIKELY:
            return {self._most_likely(state): 1}
        if level == "best" and (duel := duel_of(self.game, state)):
            return DuelPlay(duel, state).mix()
        trust, carelessness, bids = _MANNERS[level]
        risks = Reading(self.game, state, trust).risks()
        # Nobody lifts a bid that their own cup makes true.
        lift = [LIFT] if risks.get(LIFT, 1) < 1 or len(risks) == 1 else []
        moves = [bid.move for bid in self.game.raises(state)[:bids]] + lift
        return {move: exp(-risks[move] / carelessness) for move in moves}

    def _most_likely(self, state: Position) -> str:
        """The call that is most likely to be true by the odds alone. A lift calls the bid false."""
        truth = Reading(self.game, state, trust=0).truth
        calls = {bid.move: truth(bid) for bid in self.game.raises(state)}
        if state.calls:
            calls[LIFT] = 1 - truth(state.calls[-1].bid)
        return max(calls, key=lambda move: round(calls[move], 12))


def _dice(state: Position) -> list[int]:
    return [own * (seat in state.playing) for seat, own in enumerate(state.status.scores)]


STRATEGY = LiarsDiceStrategy
