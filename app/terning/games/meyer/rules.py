"""Meyer: a claim may equal the one before, and the cup may be handed on without a look."""

from collections.abc import Mapping
from typing import final

from terning.engine.dice import read_roll, spell
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event
from terning.engine.game import Outcome, Verb, expect_nothing
from terning.engine.options import YES_NO, Option
from terning.games.cup.position import (
    ANSWER,
    BLIND,
    DECIDE,
    DICE,
    NO_CLAIM,
    PASS,
    ROLL_BLIND,
    Happened,
    Position,
)
from terning.games.cup.rules import BARE_CUP, BLUFF, CupGame
from terning.games.cup.scoring import BEST, RANKS, Ranking

RANKING = Ranking((3, 1), (2, 1))
MEYER, LITTLE_MEYER = BEST, BEST - 1


@final
class Meyer(CupGame):
    key = "meyer"
    ranking = RANKING
    may_repeat = True

    style = Option(BLUFF, (BLUFF, BARE_CUP), common=True)
    lives = Option(6, range(1, 7), common=True)
    pass_unseen = Option(False, YES_NO)
    first_out = Option(False, YES_NO, common=True)

    @property
    def ends_at_first_out(self) -> bool:
        return self.first_out

    def cost(self, claim: int, *, true: bool) -> int:
        return 2 if claim == MEYER else 1

    def passable(self, standing: int) -> range:
        """The ranks that may be claimed for a cup that is passed on unseen."""
        return RANKS[standing + 1 :]

    def verbs(self) -> Mapping[str, Verb[Position]]:
        passing = {PASS: self._pass} if self.pass_unseen else {}
        return {**super().verbs(), BLIND: self._blind, **passing}

    def _ways_to_hand_on(self, state: Position) -> list[str]:
        return super()._ways_to_hand_on(state) + ([BLIND] if state.calls else [])

    def _answers(self, state: Position) -> list[str]:
        answers = super()._answers(state)
        if not self.pass_unseen:
            return answers
        if self.spoken:
            return [*answers, PASS]
        return answers + [RANKING.spell(PASS, rank) for rank in self.passable(state.standing)]

    def _blind(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(DECIDE)
        expect_nothing(BLIND, words)
        if not state.calls:
            raise IllegalMove("The first player must make a claim.")
        after = state._replace(phase=ROLL_BLIND, dice=())
        return BLIND, after, (Event(Happened.BLIND, state.status.seat),)

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        if state.phase != ROLL_BLIND:
            return super()._roll(state, words)
        dice = read_roll(words, DICE)
        after = state._replace(dice=dice).handed_on(state.standing, Happened.BLIND)
        rolled = Event(Common.ROLL, state.status.seat, how=Happened.BLIND)
        return spell("roll", dice), after, (rolled,)

    def _pass(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(ANSWER)
        if self.spoken:
            expect_nothing(PASS, words)
            return PASS, *self._handed_on(state, NO_CLAIM, Happened.PASS)
        rank = RANKING.read(words)
        if rank not in self.passable(state.standing):
            raise IllegalMove("The claim must beat {dice}.", dice=RANKING.throws[state.standing])
        return RANKING.spell(PASS, rank), *self._handed_on(state, rank, Happened.PASS)


RULES = Meyer
