"""The rules for rolling under a cup, claiming and answering.

With a bare cup the claims are said aloud. The moves then only follow the cup round the table,
and once it is lifted the table says who loses.
"""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import ClassVar, Final

from terning.engine.dice import Dice, read_roll, spell
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Outcome, Verb, expect_nothing
from terning.engine.options import Option
from terning.games.cup.position import (
    ACCEPT,
    ANSWER,
    CHALLENGE,
    CLAIM,
    DECIDE,
    DICE,
    FALSE,
    HAND,
    LIFTED,
    NO_CLAIM,
    ROLL,
    ROLL_BLIND,
    TRUE,
    Call,
    Happened,
    Loss,
    Position,
)
from terning.games.cup.rounds import GameOfLives, for_lives, read_lives
from terning.games.cup.scoring import RANKS, Ranking

# The styles that both games have.
BLUFF: Final = "bluff"
BARE_CUP: Final = "cup"


class CupGame(GameOfLives):
    ranking: ClassVar[Ranking]
    # Whether a claim may equal the one before, and so be handed on after a roll without a look.
    may_repeat: ClassVar[bool]

    style: Option[str]

    @abstractmethod
    def cost(self, claim: int, *, true: bool) -> int:
        """The lives that a challenge of this claim costs its loser."""

    @property
    def spoken(self) -> bool:
        return self.style == BARE_CUP

    def claimable(self, standing: int) -> range:
        """The ranks that may be claimed after this one."""
        return RANKS[max(0, standing if self.may_repeat else standing + 1) :]

    def verbs(self) -> Mapping[str, Verb[Position]]:
        common = {"roll": self._roll, "lose": self._lose}
        answers = {ACCEPT: self._accept, CHALLENGE: self._challenge}
        if not self.spoken:
            return {**common, **answers, CLAIM: self._claim}
        verdicts = {verb: partial(self._settle, verb) for verb in (TRUE, FALSE)}
        return {**common, **answers, **verdicts, HAND: self._hand}

    def to_roll(self, state: Position) -> int:
        return DICE if state.phase in (ROLL, ROLL_BLIND) else 0

    def on_the_table(self, state: Position) -> Dice:
        return state.dice

    def decisions(self, state: Position) -> list[str]:
        if state.phase == DECIDE:
            return self._ways_to_hand_on(state)
        if state.phase == ANSWER:
            return self._answers(state)
        if state.phase == LIFTED:
            return [for_lives(verb, lives) for verb in (TRUE, FALSE) for lives in (1, 2)]
        return []

    def seen_by(self, state: Position, seat: int | None) -> Position:
        if state.phase == ANSWER:
            claim = state.calls[-1]
            sees = seat == claim.seat and claim.how is Happened.CLAIM
        else:
            sees = state.phase == LIFTED or seat == state.status.seat
        return state if sees else state._replace(dice=())

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        mover = state.status.seat
        at_stake = [] if state.phase == ANSWER else [mover]
        if state.phase in (ANSWER, LIFTED):
            at_stake.append(state.calls[-1].seat)
        state = state.moved_to(state.alive_from(mover))
        if seat in at_stake and not self.between_turns(state):
            return Position(state.status), (Event(Happened.RESTART, state.status.seat),)
        return state, ()

    def _ways_to_hand_on(self, state: Position) -> list[str]:
        if self.spoken:
            return [HAND]
        return [self.ranking.spell(CLAIM, rank) for rank in self.claimable(state.standing)]

    def _answers(self, state: Position) -> list[str]:
        return [ACCEPT, CHALLENGE]

    def _told(self, kind: Kind, seat: int, rank: int) -> Event:
        return Event(kind, seat, dice=() if rank == NO_CLAIM else self.ranking.throws[rank])

    def _handed_on(self, state: Position, rank: int, how: Happened) -> tuple[Position, Events]:
        return state.handed_on(rank, how), (self._told(how, state.status.seat, rank),)

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(ROLL)
        dice = read_roll(words, DICE)
        rolled = Event(Common.ROLL, state.status.seat)
        return spell("roll", dice), state._replace(phase=DECIDE, dice=dice), (rolled,)

    def _claim(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(DECIDE)
        rank = self.ranking.read(words)
        if rank not in self.claimable(state.standing):
            dice = self.ranking.throws[state.standing]
            if self.may_repeat:
                raise IllegalMove("The claim must be {dice} or higher.", dice=dice)
            raise IllegalMove("The claim must beat {dice}.", dice=dice)
        return self.ranking.spell(CLAIM, rank), *self._handed_on(state, rank, Happened.CLAIM)

    def _hand(self, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(DECIDE)
        expect_nothing(HAND, words)
        return HAND, *self._handed_on(state, NO_CLAIM, Happened.CLAIM)

    def _accept(self, state: Position, words: list[str]) -> Outcome[Position]:
        claim_to_answer(ACCEPT, state, words)
        accepted = Event(Happened.ACCEPT, state.status.seat)
        return ACCEPT, state._replace(phase=ROLL, dice=()), (accepted,)

    def _challenge(self, state: Position, words: list[str]) -> Outcome[Position]:
        claim, seat = claim_to_answer(CHALLENGE, state, words), state.status.seat
        if not state.dice:
            raise IllegalMove("Nobody can tell until the cup is lifted.")
        shown = self.ranking.rank_of(state.dice)
        lifted = (
            self._told(Happened.CHALLENGE, seat, claim.rank),
            self._told(Common.REVEAL, claim.seat, shown),
        )
        if self.spoken:
            return CHALLENGE, state._replace(phase=LIFTED), lifted
        true = shown >= claim.rank
        after, events = self._challenge_lost(state, true, self.cost(claim.rank, true=true))
        return CHALLENGE, after, (*lifted, *events)

    def _settle(self, verb: str, state: Position, words: list[str]) -> Outcome[Position]:
        state.expect(LIFTED)
        words, lives = read_lives(words)
        expect_nothing(verb, words)
        return for_lives(verb, lives), *self._challenge_lost(state, verb == TRUE, lives)

    def _challenge_lost(self, state: Position, true: bool, lives: int) -> tuple[Position, Events]:
        claim = state.calls[-1]
        if true:
            return self._round_lost(state, state.status.seat, Loss.DOUBTED, lives)
        why = Loss.CAUGHT if claim.how is Happened.CLAIM else Loss.SHORT
        return self._round_lost(state, claim.seat, why, lives)


def claim_to_answer(verb: str, state: Position, words: list[str]) -> Call:
    expect_nothing(verb, words)
    state.expect(ANSWER)
    return state.calls[-1]
