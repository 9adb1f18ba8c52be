"""Mexico: two dice, and every round costs somebody a life.

On the sheet a turn is a whole round. When it ends, everyone who was in it gets a "turn" event,
so each round is one row, and correcting any cell of that row replays the round.
"""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from terning.engine.dice import Dice, read_number, read_roll, spell
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import Game, Outcome, Verb, expect_nothing
from terning.engine.options import Option
from terning.engine.table import Table, replaced
from terning.games.mexico.scoring import MEXICO, RANKS, THROWS, rank_of, read_claim, spell_claim

DICE = 2
MOST_ROLLS = 3
# The player to move must roll, decide what to do with the roll, or answer a claim.
Phase = Literal["roll", "decide", "answer"]
ROLL: Final = "roll"
DECIDE: Final = "decide"
ANSWER: Final = "answer"
# The moves of one word.
KEEP, STAND, ACCEPT, CHALLENGE, CONCEDE = "keep", "stand", "accept", "challenge", "concede"


class Call(NamedTuple):
    """A throw that a player stood on or claimed."""

    seat: int
    rank: int


class Position(NamedTuple):
    table: Table
    phase: Phase = ROLL
    # What has been stood on in this round or roll-off, or claimed in this round, in order.
    calls: tuple[Call, ...] = ()
    # The dice on the table or under the cup. `seen_by` empties this where they are hidden.
    dice: Dice = ()
    # In open play: the rolls that the player to move has used, and may use.
    rolls: int = 0
    limit: int = MOST_ROLLS
    # The seats in a roll-off, if there is one.
    tied: tuple[int, ...] = ()

    @property
    def alive(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.table.present if self.table.scores[seat])

    @property
    def waiting(self) -> tuple[int, ...]:
        """In open play: who has yet to stand, in order, from the player to move."""
        done = [call.seat for call in self.calls]
        seats = [seat for seat in self.tied or self.alive if seat not in done]
        return tuple(sorted(seats, key=lambda seat: seat < self.table.seat))

    @property
    def claimable(self) -> range:
        """When bluffing: the ranks that beat the latest claim."""
        return RANKS[self.calls[-1].rank + 1 :] if self.calls else RANKS

    @property
    def next_in(self) -> int:
        return self.alive_from(self.table.seat + 1)

    def alive_from(self, first: int) -> int:
        """This seat if it is still in, else the next that is."""
        return min(self.alive, key=lambda seat: seat < first)

    def moved_to(self, seat: int) -> "Position":
        return self._replace(table=self.table._replace(seat=seat))


class Happened(Kind):
    STAND = "stand"
    ROLL_OFF = "roll-off"
    CLAIM = "claim"
    ACCEPT = "accept"
    # With the claim that is challenged.
    CHALLENGE = "challenge"
    RESTART = "restart"
    # A round was lost, in one of the ways of `Loss`.
    LOST = "lost"
    OUT = "out"
    # How a turn ends for all but the loser, whose turn is a bust.
    SURVIVED = "survived"


class Loss(Kind):
    LOWEST = "lowest"
    CAUGHT = "caught"
    DOUBTED = "doubted"
    CONCEDED = "conceded"
    TOLD = "told"


class Mexico(Game[Position]):
    key = "mexico"
    seats = range(2, 9)
    # Whoever sat out could not lose a life.
    may_sit_out = False

    style: Option[Literal["open", "bluff"]] = Option("open", ("open", "bluff"), common=True)
    lives = Option(3, range(1, 7), common=True)

    @property
    def bluffing(self) -> bool:
        return self.style == "bluff"

    def start(self, players: int) -> Position:
        return Position(Table((self.lives,) * players))

    def verbs(self) -> Mapping[str, Verb[Position]]:
        common = {"roll": self._roll, "lose": self._lose}
        if not self.bluffing:
            return {**common, "keep": self._keep, "stand": self._stand}
        answers = {"accept": self._accept, "challenge": self._challenge, "concede": self._concede}
        return {**common, "claim": self._claim, **answers}

    def to_roll(self, state: Position) -> int:
        return DICE if state.phase == ROLL else 0

    def between_turns(self, state: Position) -> bool:
        return state == Position(state.table)

    def decisions(self, state: Position) -> list[str]:
        if state.phase == ROLL:
            return []
        if state.phase == ANSWER:
            return ["accept" if state.claimable else "concede", "challenge"]
        if self.bluffing:
            return [spell_claim(rank) for rank in state.claimable]
        return ["keep", "stand"] if state.rolls < state.limit else ["stand"]

    def in_short(self, before: Position, events: Events) -> list[str]:
        lost = next(event for event in events if event.kind is Happened.LOST)
        return [f"lose {lost.seat}"] * -lost.points

    def tie_break(self, turns: int) -> int:
        # Of those who are out, whoever lasted longer comes first.
        return turns

    def with_leaver_back(self, state: Position, seat: int) -> Position:
        self._expect_between_turns(state)
        return state

    def contenders(self, state: Position) -> tuple[int, ...]:
        return state.alive

    def players_in_turn(self, state: Position) -> tuple[int, ...]:
        return state.alive

    def names_its_seat(self, verb: str) -> bool:
        return verb == "lose" or super().names_its_seat(verb)

    def seen_by(self, state: Position, seat: int | None) -> Position:
        roller = state.calls[-1].seat if state.phase == ANSWER else state.table.seat
        return state._replace(dice=()) if self.bluffing and seat != roller else state

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        mover = state.table.seat
        if not self.bluffing:
            calls = tuple(call for call in state.calls if call.seat != seat)
            tied = tuple(other for other in state.tied if other != seat)
            if len(tied) == 1:
                return self._round_lost(state, tied[0], Loss.LOWEST)
            limit = state.limit if calls or tied else MOST_ROLLS
            state = state._replace(calls=calls, tied=tied, limit=limit)
            return self._passed_on(state) if seat == mover else (state, ())
        state = state.moved_to(state.alive_from(mover))
        holds_cup = seat == (state.calls[-1].seat if state.phase == ANSWER else mover)
        if holds_cup and not self.between_turns(state):
            return Position(state.table), (Event(Happened.RESTART, state.table.seat),)
        return state, ()

    def _roll(self, state: Position, words: list[str]) -> Outcome[Position]:
        _expect(ROLL, state)
        dice = read_roll(words, DICE)
        if self.bluffing:
            rolled = Event(Common.ROLL, state.table.seat)
        else:
            rolled = _told(Common.ROLL, Call(state.table.seat, rank_of(dice)))
            state = state._replace(rolls=state.rolls + 1)
        return spell("roll", dice), state._replace(phase=DECIDE, dice=dice), (rolled,)

    def _keep(self, state: Position, words: list[str]) -> Outcome[Position]:
        _expect(DECIDE, state)
        expect_nothing("keep", words)
        if state.rolls >= state.limit:
            raise IllegalMove("No rolls are left.")
        return "keep", state._replace(phase=ROLL, dice=()), (Event(Common.KEEP, state.table.seat),)

    def _stand(self, state: Position, words: list[str]) -> Outcome[Position]:
        _expect(DECIDE, state)
        expect_nothing("stand", words)
        call = Call(state.table.seat, rank_of(state.dice))
        limit = state.limit if state.calls else state.rolls
        after, events = self._passed_on(state._replace(calls=(*state.calls, call), limit=limit))
        return "stand", after, (_told(Happened.STAND, call), *events)

    def _passed_on(self, state: Position) -> tuple[Position, Events]:
        """In open play: on to the next player, to a roll-off, or to the next round."""
        if waiting := state.waiting:
            return state._replace(phase=ROLL, dice=(), rolls=0).moved_to(waiting[0]), ()
        lowest = min(call.rank for call in state.calls)
        tied = tuple(call.seat for call in state.calls if call.rank == lowest)
        if len(tied) == 1:
            return self._round_lost(state, tied[0], Loss.LOWEST)
        roll_off = Position(state.table, limit=1, tied=tuple(sorted(tied))).moved_to(tied[0])
        return roll_off, tuple(Event(Happened.ROLL_OFF, seat) for seat in tied)

    def _claim(self, state: Position, words: list[str]) -> Outcome[Position]:
        _expect(DECIDE, state)
        call = Call(state.table.seat, read_claim(words))
        if call.rank not in state.claimable:
            raise IllegalMove("The claim must beat {dice}.", dice=THROWS[state.calls[-1].rank])
        after = state._replace(phase=ANSWER, calls=(*state.calls, call)).moved_to(state.next_in)
        return spell_claim(call.rank), after, (_told(Happened.CLAIM, call),)

    def _accept(self, state: Position, words: list[str]) -> Outcome[Position]:
        if _claim_to_answer("accept", state, words).rank == MEXICO:
            raise IllegalMove("Nothing beats a Mexico. Concede or challenge.")
        return (
            "accept",
            state._replace(phase=ROLL, dice=()),
            (Event(Happened.ACCEPT, state.table.seat),),
        )

    def _concede(self, state: Position, words: list[str]) -> Outcome[Position]:
        if _claim_to_answer("concede", state, words).rank != MEXICO:
            raise IllegalMove("Only a Mexico can be conceded. Accept or challenge.")
        return "concede", *self._round_lost(state, state.table.seat, Loss.CONCEDED)

    def _challenge(self, state: Position, words: list[str]) -> Outcome[Position]:
        claim, seat = _claim_to_answer("challenge", state, words), state.table.seat
        if not state.dice:
            raise IllegalMove("Nobody can tell until the cup is lifted.")
        shown = Call(claim.seat, rank_of(state.dice))
        if shown.rank < claim.rank:
            after, events = self._round_lost(state, claim.seat, Loss.CAUGHT)
        else:
            after, events = self._round_lost(state, seat, Loss.DOUBTED, challenge_cost(claim.rank))
        doubt = _told(Happened.CHALLENGE, claim._replace(seat=seat))
        return "challenge", after, (doubt, _told(Common.REVEAL, shown), *events)

    def _lose(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat = read_number(words)
        if seat not in state.alive:
            raise IllegalMove("Only a player who is still in can lose a life.")
        return f"lose {seat}", *self._round_lost(state, seat, Loss.TOLD)

    def _round_lost(
        self, state: Position, loser: int, why: Loss, lives: int = 1
    ) -> tuple[Position, Events]:
        had = state.table.scores[loser]
        change = -min(lives, had)
        scores = replaced(state.table.scores, loser, had + change)
        after = Position(state.table._replace(scores=scores))
        turns = {seat: Event(Common.TURN, seat, 0, Happened.SURVIVED) for seat in state.alive}
        turns[loser] = Event(Common.TURN, loser, change, Common.BUST)
        events = (
            Event(Happened.LOST, loser, change, why),
            *([] if scores[loser] else [Event(Happened.OUT, loser)]),
            *turns.values(),
        )
        after = after.moved_to(after.alive_from(loser))
        return (self.finished(after) if len(after.alive) == 1 else after), events


def challenge_cost(rank: int) -> int:
    """The lives it costs to challenge this claim when it is true."""
    return 2 if rank == MEXICO else 1


def _told(kind: Kind, call: Call) -> Event:
    return Event(kind, call.seat, dice=THROWS[call.rank])


def _expect(phase: Phase, state: Position) -> None:
    if state.phase == phase:
        return
    if state.phase == ROLL:
        raise IllegalMove("Roll the dice first.")
    if state.phase == ANSWER:
        raise IllegalMove("Answer the claim first.")
    raise IllegalMove("The dice have already been rolled.")


def _claim_to_answer(verb: str, state: Position, words: list[str]) -> Call:
    expect_nothing(verb, words)
    if state.phase != ANSWER:
        raise IllegalMove("There is no claim to answer.")
    return state.calls[-1]
