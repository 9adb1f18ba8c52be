"""Advice and computer players for the games with a cup."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from terning.analysis.strategy import CHANCE, Advice, Outlook, Strategy, Traits
from terning.engine.notes import LEVELS
from terning.games.cup.analysis.bluffing import Round
from terning.games.cup.analysis.lives import Chances, between_rounds
from terning.games.cup.position import ANSWER, CHALLENGE, CLAIM, Happened, Position
from terning.games.cup.rules import CupGame

if TYPE_CHECKING:
    from random import Random

# People tend to be content with any throw from this one up.
DECENT = (6, 1)
# Moves that the solution makes equal differ by the table's rounding, by up to about this much.
_ROUNDING = 0.0002
# With three or more, a life that one rival loses is worth little. So there the best level makes
# only this share of the bluffs that it need not make.
_BLUFFS = 0.25

# How often each move is made.
Mix = dict[str, float]


class MixedStrategy(Strategy[Position]):
    """A strategy that plays to be the last one in, and draws each move at random from a mix."""

    unit = CHANCE
    baselines = ("always-honest", "always-challenge")

    def __init__(self, game: CupGame) -> None:
        self.game = game

    @abstractmethod
    def mix(self, state: Position, level: str) -> Mix: ...

    @abstractmethod
    def worths(self, state: Position) -> Mapping[str, Chances]:
        """Each seat's chance to win after each legal move, the plainest move first."""

    @abstractmethod
    def chances(self, state: Position) -> Chances: ...

    def is_exact(self, state: Position) -> bool:
        return False

    def advise(self, state: Position) -> list[Advice]:
        seat, exact = state.status.seat, self.is_exact(state)
        # Rounded, so that equal moves keep their order.
        advice = [
            Advice(move, round(chances[seat], 12), CHANCE, exact)
            for move, chances in self.worths(state).items()
        ]
        return sorted(advice, key=lambda each: -each.value)

    def outlook(self, state: Position) -> Outlook:
        if winners := state.status.winners:
            seats = range(len(state.status.scores))
            return Outlook(tuple((seat in winners) / len(winners) for seat in seats), True)
        return Outlook(self.chances(state), self.is_exact(state))

    def choose(self, state: Position, level: str, chance: "Random") -> str:
        moves = self.mix(state, level)
        return chance.choices(list(moves), list(moves.values()))[0]

    def traits(self, state: Position, move: str) -> Traits:
        ranking, (verb, *words) = self.game.ranking, move.split()
        if verb == CLAIM:
            is_bluff = ranking.read(words) > ranking.rank_of(state.dice)
            return Traits(grabs=not is_bluff, bluffs=is_bluff)
        return Traits(plays_on=state.phase == ANSWER and verb != CHALLENGE)


class BareCupStrategy(MixedStrategy):
    """The strategy for spoken claims. They are unknown, so only lives count and all moves tie."""

    def mix(self, state: Position, level: str) -> Mix:
        legal = self.game.decisions(state)
        return dict.fromkeys(legal, 1 / len(legal))

    def worths(self, state: Position) -> Mapping[str, Chances]:
        return dict.fromkeys(self.game.decisions(state), self.chances(state))

    def chances(self, state: Position) -> Chances:
        return between_rounds(self.game, state, state.status.scores)


class BluffingStrategy(MixedStrategy):
    """The strategy for claims on screen. Bluffs depend on who answers, so no value is exact."""

    mixes = True

    def prepare(self, state: Position) -> Iterator[None]:
        if not state.status.over:
            yield from Round(self.game, state).prepare()

    def worths(self, state: Position) -> Mapping[str, Chances]:
        worths, seat = Round(self.game, state).worths(), state.status.seat
        best = max(worths.values(), key=lambda chances: chances[seat])
        return {
            move: best if best[seat] - worths[move][seat] < _ROUNDING else worths[move]
            for move in self._plainest_first(state)
        }

    def chances(self, state: Position) -> Chances:
        return Round(self.game, state).chances()

    def mix(self, state: Position, level: str) -> Mix:
        legal = self.game.decisions(state)
        if state.phase == ANSWER:
            often = self._challenge_chance(state, level)
            return {legal[0]: 1 - often, CHALLENGE: often}
        if level == "best":
            return dict(zip(legal, self._best_claims(state), strict=False))
        return dict(zip(legal, self._claims(state, level), strict=False))

    def _plainest_first(self, state: Position) -> list[str]:
        """The moves in tie-break order: the answer that keeps a life, or the commonest claim."""
        legal = self.game.decisions(state)
        if state.phase == ANSWER:
            accepts = self.game.claimable(state.standing)
            return legal if accepts else sorted(legal, key=lambda move: move != CHALLENGE)
        mix = self.mix(state, "best")
        return sorted(legal, key=lambda move: -mix[move])

    def _best_claims(self, state: Position) -> list[float]:
        """How often the best level makes each legal claim, and last how often it rolls blind."""
        claimable, often = self.game.claimable(state.standing), Round(self.game, state).claims()
        rolled = self.game.ranking.rank_of(state.dice)
        if len(state.alive) > 2 and rolled in claimable:
            often = [_BLUFFS * p + (1 - _BLUFFS) * (at == rolled) for at, p in enumerate(often)]
        return often[claimable.start :]

    def _claims(self, state: Position, level: str) -> list[float]:
        """How often a level makes each claim: the plainest one, or one from its bolder mix."""
        ranking, claimable = self.game.ranking, self.game.claimable(state.standing)
        rolled = ranking.rank_of(state.dice)
        plainest = max(rolled, claimable[0])
        if level == "gentle":
            bold, daring = [1.0] * len(claimable), 0.3
        else:
            bold = [float(plainest <= rank < plainest + 4) for rank in claimable]
            daring = 0.3 if level == "ordinary" and rolled < ranking.rank_of(DECENT) else 0.0
        if rolled not in claimable and level in LEVELS:
            daring = 1.0
        return [
            daring * weight / sum(bold) + (1 - daring) * (rank == plainest)
            for rank, weight in zip(claimable, bold, strict=True)
        ]

    def _challenge_chance(self, state: Position, level: str) -> float:
        """How often this level challenges the claim."""
        lives = state.status.scores[state.status.seat]
        last_hope = lives == 1 and not self.game.claimable(state.standing)
        if level == "always-challenge" or last_hope:
            return 1.0
        if level == "best":
            return Round(self.game, state).doubt(state)[0]
        if level == "gentle":
            return 0.4
        doubt = self._plain_doubt(state)
        return doubt if level == "ordinary" else doubt > 0.5

    def _plain_doubt(self, state: Position) -> float:
        """A rough chance of a bluff, from how hard the last two claims are to follow."""
        below, claimable, calls = self.game.ranking.below, self.game.claimable, state.calls
        if calls[state.last_roll].how is Happened.BLIND:
            return below[state.standing]
        if calls[-1].how is Happened.PASS:
            return 1.0
        forced = below[claimable(calls[-2].rank).start] if len(calls) > 1 else 0.0
        return (forced + below[claimable(state.standing).start]) / 2
