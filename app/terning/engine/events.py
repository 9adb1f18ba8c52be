"""What a move caused, for the sheet, the announcements and the sounds."""

from enum import Enum
from typing import NamedTuple

from terning.engine.dice import Dice


class Kind(Enum):
    """A kind of event, or of outcome. Each game subclasses it for those that are its own."""


class Common(Kind):
    """The kinds that shared code knows."""

    # Every game reports a throw, with the dice unless they are hidden, and of the end of a turn,
    # with the points that it added.
    ROLL = "roll"
    TURN = "turn"
    # Dice are kept for the next throw, or hidden ones are shown.
    KEEP = "keep"
    REVEAL = "reveal"
    # `Game.apply` reports these.
    LEAVE = "leave"
    JOIN = "join"
    START_AT = "start-at"
    HEAD_START = "head-start"
    REST = "rest"
    BACK = "back"
    OVER = "over"
    PLAY_ON = "play-on"
    # How a turn ends that counts towards the bust rate.
    BUST = "bust"


class Event(NamedTuple):
    kind: Kind
    seat: int
    points: int = 0
    # How it came about. Always set for the end of a turn.
    how: Kind | None = None
    # The box that was written in, or the player who joined.
    name: str = ""
    dice: Dice = ()


Events = tuple[Event, ...]


def first_of(kind: Kind, events: Events) -> Event | None:
    return next((event for event in events if event.kind is kind), None)
