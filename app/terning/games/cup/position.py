"""A position in a game of two dice and lives, and the words for what happens in it."""

from typing import Final, Literal, NamedTuple

from terning.engine.dice import Dice
from terning.engine.errors import IllegalMove
from terning.engine.events import Kind
from terning.engine.status import Status

DICE = 2
MOST_ROLLS = 3
# The player to move must roll, roll without looking, decide what to do with the roll, answer a
# claim, or say who loses now that a bare cup is lifted.
Phase = Literal["roll", "roll-blind", "decide", "answer", "lifted"]
ROLL: Final = "roll"
ROLL_BLIND: Final = "roll-blind"
DECIDE: Final = "decide"
ANSWER: Final = "answer"
LIFTED: Final = "lifted"
# The ways to hand on the cup, and to answer.
CLAIM, HAND, BLIND, PASS = "claim", "hand", "blind", "pass"
ACCEPT, CHALLENGE, CONCEDE = "accept", "challenge", "concede"
# What a spoken claim turned out to be.
TRUE, FALSE = "true", "false"
# In place of a rank: before the first claim, and for one that was spoken.
NO_CLAIM = -1


class Happened(Kind):
    STAND = "stand"
    ROLL_OFF = "roll-off"
    # The cup is handed on: after a look, after a roll without a look, or unrolled and unseen.
    CLAIM = "claim"
    BLIND = "blind"
    PASS = "pass"
    ACCEPT = "accept"
    # With the claim that is challenged.
    CHALLENGE = "challenge"
    RESTART = "restart"
    # A round was lost, in one of the ways of `Loss`.
    LOST = "lost"
    # It was for two lives, even if the loser had only one left.
    DOUBLE = "double"
    OUT = "out"
    # How a turn ends for all but the loser, whose turn is a bust.
    SURVIVED = "survived"


class Loss(Kind):
    LOWEST = "lowest"
    CAUGHT = "caught"
    # A claim that was made without a look proved too high.
    SHORT = "short"
    DOUBTED = "doubted"
    CONCEDED = "conceded"
    TOLD = "told"


class Call(NamedTuple):
    """A throw that a player stood on or claimed."""

    seat: int
    rank: int
    how: Happened = Happened.CLAIM


class Position(NamedTuple):
    status: Status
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
    # In open play: the lives that this round costs.
    stakes: int = 1

    @property
    def alive(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.status.present if self.status.scores[seat])

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats yet to stand in open play, in turn order from the player to move."""
        done = [call.seat for call in self.calls]
        seats = [seat for seat in self.tied or self.alive if seat not in done]
        return tuple(sorted(seats, key=lambda seat: seat < self.status.seat))

    @property
    def standing(self) -> int:
        """The rank of the latest claim."""
        return self.calls[-1].rank if self.calls else NO_CLAIM

    @property
    def last_roll(self) -> int:
        """The index of the call that was made when the dice under the cup were rolled."""
        return max(at for at, call in enumerate(self.calls) if call.how is not Happened.PASS)

    @property
    def next_in(self) -> int:
        return self.alive_from(self.status.seat + 1)

    def alive_from(self, first: int) -> int:
        """This seat if it is still in, else the next that is."""
        return min(self.alive, key=lambda seat: seat < first)

    def moved_to(self, seat: int) -> "Position":
        return self._replace(status=self.status._replace(seat=seat))

    def handed_on(self, rank: int, how: Happened) -> "Position":
        calls = (*self.calls, Call(self.status.seat, rank, how))
        return self._replace(phase=ANSWER, calls=calls).moved_to(self.next_in)

    def expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        if self.phase == LIFTED:
            raise IllegalMove("Say who loses first.")
        if phase == ANSWER:
            raise IllegalMove("There is no claim to answer.")
        if phase == LIFTED:
            raise IllegalMove("Nobody can tell until the cup is lifted.")
        if self.phase == ANSWER:
            raise IllegalMove("Answer the claim first.")
        if self.phase == DECIDE:
            raise IllegalMove("The dice have already been rolled.")
        raise IllegalMove("Roll the dice first.")
