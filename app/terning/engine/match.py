"""A match: a game, its house rules, its players and one log of moves."""

from collections.abc import Sequence
from copy import copy, deepcopy
from typing import NamedTuple, Self

from terning.engine.errors import BadRules, IllegalMove, excerpt
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import HEAD_START, Game, State
from terning.engine.looks import opponent_called, roster
from terning.engine.names import checked_name, checked_names, tidy
from terning.engine.notes import Mark, Notes
from terning.engine.options import Value
from terning.engine.status import Status


class Step(NamedTuple):
    """A move, who was to move, the position after it, and what happened."""

    move: str
    seat: int
    state: State
    events: Events

    @property
    def verb(self) -> str:
        return self.move.partition(" ")[0]


class Turn(NamedTuple):
    """A finished turn: the moves `start` up to `stop`, and the events of the last of them."""

    seat: int
    # How many turns this seat had finished before.
    number: int
    # The line of a pad with a column for each seat.
    round: int
    start: int
    stop: int
    points: int
    total: int
    ending: Kind | None
    events: Events


class Match:
    """A game being played. docs/reference/python.md lists the members that are public."""

    def __init__(self, rules: Game[State], players: Sequence[str]) -> None:
        self.rules = rules
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise BadRules("The players must be a list of names.")
        seats = self.rules.seats
        if len(players) not in seats:
            raise BadRules.counted(
                "This game takes {fewest} to {count} player, not {given}.",
                "This game takes {fewest} to {count} players, not {given}.",
                seats[-1],
                fewest=seats[0],
                given=len(players),
            )
        self._names = checked_names(players)
        self._opening = self.rules.start(len(players))
        self.notes = Notes(len(players))
        self.steps: list[Step] = []
        self.turns: list[Turn] = []

    def __repr__(self) -> str:
        totals = ", ".join(map("{} {}".format, self._names, self.scores))
        if self.winners:
            now = "won by " + " and ".join(self._names[seat] for seat in self.winners)
        else:
            due = f"roll {self.to_roll}" if self.to_roll else f"decide after “{self.moves[-1]}”"
            now = f"{self._names[self.seat]} to {due}"
        return f"<Match of {self.game}: {totals}; {now}>"

    @property
    def game(self) -> str:
        return self.rules.key

    @property
    def options(self) -> dict[str, Value]:
        return dict(self.rules.options)

    @property
    def players(self) -> tuple[str, ...]:
        names, known = tuple(self._names), self.notes.looks
        faces = map(opponent_called, self.player_types)
        looks = tuple([face or known.get(name) for name, face in zip(names, faces, strict=True)])
        return roster(names, looks) if any(looks) else names

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple([step.move for step in self.steps])

    @property
    def scores(self) -> tuple[int, ...]:
        return self.status.scores

    @property
    def seat(self) -> int:
        return self.status.seat

    @property
    def winners(self) -> tuple[int, ...]:
        return self.status.winners

    @property
    def to_roll(self) -> int:
        return 0 if self.winners else self.rules.to_roll(self.state)

    def legal_moves(self) -> list[str]:
        """The decisions on offer: none before a roll or after the end."""
        return [] if self.winners else self.rules.decisions(self.state)

    def play(self, move: str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        if not isinstance(move, str):
            raise IllegalMove("“{move}” is not a move in this game.", move=excerpt(move))
        spelled, state, events = self.rules.apply(self.state, move)
        if spelled.startswith(HEAD_START) and len(self.steps) > self.first_move:
            raise IllegalMove("A head start can only be given before the game begins.")
        if spelled.startswith("join "):
            try:
                self._names.append(checked_name(events[0].name, self._names))
            except BadRules as bad:
                raise IllegalMove(bad.template, bad.plural, **bad.values) from None
            spelled = tidy(spelled)
        for event in events:
            if event.kind is Common.TURN:
                self.turns.append(self._turn(event, state.status, events))
        self.steps.append(Step(spelled, self.seat, state, events))

    def undo(self) -> None:
        """Take back one move."""
        if not self.steps:
            raise IllegalMove("There is nothing to undo.")
        self.steps.pop()
        del self._names[len(self.scores) :]
        while self.turns and self.turns[-1].stop > len(self.steps):
            self.turns.pop()

    # The members below serve the page and may change in any release.

    @property
    def state(self) -> State:
        return self.state_at(len(self.steps))

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def first_move(self) -> int:
        """The place in the log where play begins, after any head starts."""
        return sum(map(bool, self.status.head_starts))

    @property
    def player_types(self) -> tuple[str, ...]:
        return tuple(map(self.notes.player_type, range(len(self._names))))

    @property
    def person_ids(self) -> tuple[str, ...]:
        """Each seat's person id. Empty for a computer, and for a player with no person."""
        return tuple([self.notes.people.get(name, "") for name in self._names])

    def give_head_starts(self, by_seat: Sequence[int]) -> None:
        for seat, points in enumerate(by_seat):
            if points:
                self.play(f"{HEAD_START} {seat} {points}")

    def play_and_note(self, move: str, *, real_dice: bool) -> None:
        """Make a move, and note which dice it was made with."""
        self.play(move)
        self.notes.note_dice(len(self.steps) - 1, real=real_dice)

    def undo_to(self, count: int) -> None:
        """Take back all but the first `count` moves."""
        while len(self.steps) > count:
            self.undo()

    def state_at(self, count: int) -> State:
        """The position after this many moves."""
        return self.steps[count - 1].state if count else self._opening

    def turn_start(self, count: int | None = None) -> int:
        """The log index at which the turn in progress began, now or after `count` moves."""
        count = len(self.steps) if count is None else count
        while count and not self.rules.between_turns(self.state_at(count)):
            count -= 1
        return count

    def turns_of(self, seat: int) -> int:
        """How many turns this seat has finished."""
        return next((turn.number + 1 for turn in reversed(self.turns) if turn.seat == seat), 0)

    def turn_counts(self) -> list[int]:
        return [self.turns_of(seat) for seat in range(len(self.scores))]

    def round_of(self, seat: int) -> int:
        """The round that the next turn belongs to, if this seat takes it."""
        if (row := self.rules.row_for(self.state, seat)) is not None:
            return row
        return self.turns[-1].round + (seat <= self.turns[-1].seat) if self.turns else 0

    def round_at(self, mark: Mark) -> int:
        """The round of the turn that a note is about, which may be the one in progress."""
        rounds = (turn.round for turn in self.turns if (turn.seat, turn.number) == mark)
        ahead = mark.turn - self.turns_of(mark.seat)
        return next(rounds, self.round_of(mark.seat) + ahead)

    def rewound(self, count: int) -> Self:
        """A separate match that holds only the first `count` moves."""
        other = copy(self)
        other.steps = self.steps[:count]
        other.turns = [turn for turn in self.turns if turn.stop <= count]
        other._names = self._names[: len(other.scores)]
        other.notes = deepcopy(self.notes)
        return other

    def until_won(self) -> Self:
        """The match without any playing on for the next places."""
        if not self.status.placed:
            return self
        return self.rewound(
            next(n for n, step in enumerate(self.steps) if step.state.status.placed)
        )

    def under(self, rules: Game[State]) -> Self:
        """A separate match with no moves yet, under other house rules."""
        other = self.rewound(0)
        other.rules, other._opening = rules, rules.start(len(other.scores))
        return other

    def rename(self, names: Sequence[str]) -> None:
        """Give every seat its name at once, so that two players can swap."""
        self._names = [name for name, _ in zip(checked_names(names), self._names, strict=True)]
        notes = self.notes
        notes.people = {name: each for name, each in notes.people.items() if name in self._names}
        notes.looks = {name: look for name, look in notes.looks.items() if name in self._names}
        # A latecomer's name is part of the log.
        for index, step in enumerate(self.steps):
            if step.verb == "join":
                joined = step.events[0]._replace(name=self._names[step.events[0].seat])
                self.steps[index] = step._replace(move=f"join {joined.name}", events=(joined,))

    def _turn(self, ending: Event, status: Status, events: Events) -> Turn:
        seat = ending.seat
        return Turn(
            seat,
            self.turns_of(seat),
            self.round_of(seat),
            self.turn_start(),
            len(self.steps) + 1,
            ending.points,
            status.scores[seat],
            ending.how,
            events,
        )
