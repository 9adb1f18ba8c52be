"""Where a game of 10 000 stands, and what can happen in it."""

from typing import NamedTuple

from terning.engine.dice import Dice
from terning.engine.events import Kind
from terning.engine.status import Status

DICE = 6
# Every score is a multiple of this.
STEP = 50


class Offer(NamedTuple):
    """A bank that the next player may build on, under `piggyback`."""

    banker: int
    points: int
    aside: Dice

    @property
    def left(self) -> int:
        return DICE - len(self.aside)


class Position(NamedTuple):
    status: Status
    # For each seat: whether it has made its first bank, and its present run of busts.
    entered: tuple[bool, ...]
    busts: tuple[int, ...]
    # In a last round: who has reached the target, in order, and who has a turn to come.
    reached: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    # The roll that awaits a decision, if any.
    dice: Dice = ()
    # The dice set aside since all six were last rolled, and the points of the whole turn.
    aside: Dice = ()
    stake: int = 0
    # What a bust would still bank, where hot dice are safe.
    safe: int = 0
    # The last bank's dice lie there until the next turn begins, whoever is handed it.
    left_behind: Offer | None = None
    # Whether the turn has begun with an answer to an offer, and no roll yet.
    answered: bool = False
    # Whether the game was won by a roll of six 1s.
    six_ones: bool = False

    @property
    def alone(self) -> bool:
        return len(self.entered) == 1

    def before_the_turn(self) -> "Position":
        return Position(self.status, self.entered, self.busts, self.reached, self.waiting)


class Happened(Kind):
    HOT_DICE = "hot-dice"
    ENTRY = "entry"
    PENALTY = "penalty"
    LAST_ROUND = "last-round"
    CALLED_OFF = "called-off"
    INHERIT = "inherit"
    FRESH = "fresh"


class TurnEnd(Kind):
    """How a turn ends, if not as a bust."""

    BANK = "bank"
    SAFE = "safe"
    OVERSHOOT = "overshoot"
    SIX_ONES = "six-ones"
