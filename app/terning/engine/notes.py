"""What is known about a match besides its moves. Undo erases none of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from terning.engine.looks import OPPONENTS, Look, Opponent, opponent_called

PERSON = "person"
LEVELS = ("gentle", "ordinary", "best")

PLAYER_TYPES = (PERSON, *OPPONENTS, *LEVELS)
# How well someone without a rating is said to play.
Skill = Literal["beginner", "casual", "sharp"]
SKILLS: tuple[Skill, ...] = ("beginner", "casual", "sharp")
# Clockwise, as play goes, from the tablet's lower edge.
Side = Literal["bottom", "left", "top", "right"]
SIDES: tuple[Side, ...] = ("bottom", "left", "top", "right")


class Rung(NamedTuple):
    """A game of one person, in this seat, against one opponent."""

    seat: int
    opponent: Opponent

    @staticmethod
    def of(player_types: Sequence[str]) -> "Rung | None":
        if len(player_types) != 2 or PERSON not in player_types:
            return None
        seat = player_types.index(PERSON)
        who = opponent_called(player_types[1 - seat])
        return Rung(seat, who) if who else None

    def is_won(self, winners: Sequence[int]) -> bool:
        return [*winners] == [self.seat]


class Mark(NamedTuple):
    """A place on the sheet: a seat, and how many turns that seat had finished by then."""

    seat: int
    turn: int


class Notes:
    def __init__(self, players: int) -> None:
        # The page sets the id and the dates (ISO 8601, UTC): the rules have no clock.
        self.id = ""
        self.started = ""
        # When the game ended or, until then, was last played.
        self.updated = ""
        # When anything in it last changed, and how often it was saved in each visit to it.
        self.changed = ""
        self.edits: dict[str, int] = {}
        # One of PLAYER_TYPES for each seat at the start. Latecomers are people.
        self.player_types = [PERSON] * players
        # Each player's person id. By name, since undo and corrections can reseat latecomers.
        self.people: dict[str, str] = {}
        # How those people look today, by name. The store fills it in, and no record holds it.
        self.looks: dict[str, Look] = {}
        # Whether the table is throwing its own dice at present.
        self.real_dice = False
        # The moves made with real dice, as ascending half-open ranges of positions in the log.
        self.real_moves: list[tuple[int, int]] = []
        # The side of a flat tablet at which each seat sits. Empty if the screen is not to turn.
        self.sides: list[Side] = []
        self.take_backs: list[Mark] = []
        self.hints: list[Mark] = []
        # The seats that have the coach always on.
        self.coached: list[int] = []
        # If the head starts were worked out to even the game out: each seat's skill.
        self.evened: list[Skill] = []
        # Whether the game can no longer be won fair and square, as the ladder asks.
        self.helped = False
        # Fields of the record that this version does not know, and saves as they came.
        self.unknown: dict[str, object] = {}

    def player_type(self, seat: int) -> str:
        return self.player_types[seat] if seat < len(self.player_types) else PERSON

    @property
    def has_opponents(self) -> bool:
        return any(each in OPPONENTS for each in self.player_types)

    @property
    def climbs(self) -> bool:
        """Whether a win would take the one person at the table up the ladder."""
        return Rung.of(self.player_types) is not None and not self.helped

    def side(self, seat: int) -> Side:
        return self.sides[seat] if seat < len(self.sides) else "bottom"

    def was_real(self, index: int) -> bool:
        return any(start <= index < stop for start, stop in self.real_moves)

    def note_dice(self, index: int, *, real: bool) -> None:
        """Record which dice the newest move used, replacing what an undone move left here."""
        spans = [(start, min(stop, index)) for start, stop in self.real_moves if start < index]
        if real:
            start = spans.pop()[0] if spans and spans[-1][1] == index else index
            spans.append((start, index + 1))
        self.real_moves = spans
