"""Mexico: in the open the lowest throw loses, and under the cup each claim must be higher."""

from collections.abc import Mapping
from typing import Final, final

from terning.engine.dice import read_roll, spell
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events
from terning.engine.game import Outcome, Verb, expect_nothing
from terning.engine.options import YES_NO, Option
from terning.games.cup.position import (
    ACCEPT,
    CHALLENGE,
    CONCEDE,
    DECIDE,
    DICE,
    MOST_ROLLS,
    ROLL,
    Call,
    Happened,
    Loss,
    Position,
)
from terning.games.cup.rules import BARE_CUP, BLUFF, CupGame, claim_to_answer
from terning.games.mexico.scoring import MEXICO, RANKING

OPEN: Final = "open"
KEEP, STAND = "keep", "stand"


@final
class Mexico(CupGame):
    key = "mexico"
    ranking = RANKING
    may_repeat = False

    style = Option(OPEN, (OPEN, BLUFF, BARE_CUP), common=True)
    lives = Option(3, range(1, 7), common=True)
    double_stakes = Option(False, YES_NO)
    lead_passes = Option(False, YES_NO)

    @property
    def in_the_open(self) -> bool:
        return self.style == OPEN

    @property
    def may_cost_two(self) -> bool:
        return self.double_stakes or not self.in_the_open

    def cost(self, claim: int, *, true: bool) -> int:
        return 2 if true and claim == MEXICO else 1

    def stakes_after(self, stakes: int, rank: int) -> int:
        """The lives that a round of open play costs once someone has stood on this throw."""
        return 2 if self.double_stakes and rank == MEXICO else stakes

    def leads(self, state: Position) -> bool:
        """Whether the player to move has the lead in open play, and so sets the limit on rolls."""
        return not state.tied and all(self.passes_lead(call.rank) for call in state.calls)

    def passes_lead(self, rank: int) -> bool:
        return self.lead_passes and rank == MEXICO

    def limit_after(self, state: Position, rank: int, rolls: int) -> int:
        """The limit on rolls in open play once the player to move stands after this many."""
        return rolls if self.leads(state) and not self.passes_lead(rank) else state.limit

    def verbs(self) -> Mapping[str, Verb[Position]]:
        if not self.in_the_open:
            return {**super().verbs(), CONCEDE: self._concede}
        return {"roll": self._roll_openly, "lose": self._lose, KEEP: self._keep, STAND: self._stand}

    def decisions(self, state: Position) -> list[str]:
        if self.in_the_open and state.phase == DECIDE:
            return [KEEP, STAND] if state.rolls < state.limit else [STAND]
        return super().decisions(state)

    def seen_by(self, state: Position, seat: int | None) -> Position:
        return state if self.in_the_open else super().seen_by(state, seat)

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        if not self.in_the_open:
            return super().carry_on_without(state, seat)
        calls = tuple(call for call in state.calls if call.seat != seat)
        tied = tuple(other for other in state.tied if other != seat)
        if len(tied) == 1:
            return self._round_lost(state, tied[0], Loss.LOWEST, state.stakes)
        state = state._replace(calls=calls, tied=tied)
        if self.leads(state):
            state = state._replace(limit=MOST_ROLLS)
        return self._passed_on(state) if seat == state.status.seat else (state, ())

    def _roll_openly(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(ROLL)
        dice = read_roll(words, DICE)
        after = state._replace(phase=DECIDE, dice=dice, rolls=state.rolls + 1)
        rolled = self._told(Common.ROLL, state.status.seat, RANKING.rank_of(dice))
        return spell("roll", dice), after, (rolled,)

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(DECIDE)
        expect_nothing(KEEP, words)
        if state.rolls >= state.limit:
            raise IllegalMove("No rolls are left.")
        return KEEP, state._replace(phase=ROLL, dice=()), (Event(Common.KEEP, state.status.seat),)

    def _stand(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(DECIDE)
        expect_nothing(STAND, words)
        seat, rank = state.status.seat, RANKING.rank_of(state.dice)
        stood = state._replace(
            calls=(*state.calls, Call(seat, rank, Happened.STAND)),
            limit=self.limit_after(state, rank, state.rolls),
            stakes=self.stakes_after(state.stakes, rank),
        )
        after, events = self._passed_on(stood)
        return STAND, after, (self._told(Happened.STAND, seat, rank), *events)

    def _passed_on(self, state: Position) -> tuple[Position, Events]:
        """Move open play on to the next player, to a roll-off, or to the next round."""
        if waiting := state.waiting:
            return state._replace(phase=ROLL, dice=(), rolls=0).moved_to(waiting[0]), ()
        lowest = min(call.rank for call in state.calls)
        tied = tuple(call.seat for call in state.calls if call.rank == lowest)
        if len(tied) == 1:
            return self._round_lost(state, tied[0], Loss.LOWEST, state.stakes)
        roll_off = Position(state.status, limit=1, tied=tuple(sorted(tied)), stakes=state.stakes)
        return roll_off.moved_to(tied[0]), tuple(Event(Happened.ROLL_OFF, seat) for seat in tied)

    def _answers(self, state: Position) -> list[str]:
        if self.spoken:
            return [ACCEPT, CHALLENGE, CONCEDE]
        return [CONCEDE if state.standing == MEXICO else ACCEPT, CHALLENGE]

    def _accept(self, state: Position, words: list[str]) -> Outcome[Position]:
        if claim_to_answer(ACCEPT, state, words).rank == MEXICO:
            raise IllegalMove("Nothing beats a Mexico. Give in, or challenge.")
        return super()._accept(state, words)

    def _concede(self, state: Position, words: list[str]) -> Outcome[Position]:
        claim_to_answer(CONCEDE, state, words)
        if CONCEDE not in self._answers(state):
            raise IllegalMove("You can only give in to a Mexico. Accept or challenge.")
        return CONCEDE, *self._round_lost(state, state.status.seat, Loss.CONCEDED)


RULES = Mexico
