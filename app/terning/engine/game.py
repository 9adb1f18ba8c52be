"""What a game must provide, and the table's own moves, which every game shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from terning.engine.dice import read_number
from terning.engine.errors import IllegalMove, excerpt
from terning.engine.events import Common, Event, Events
from terning.engine.options import Option, Value, resolve
from terning.engine.table import Table

TABLE_VERBS = ("end", "leave", "join")


class State(Protocol):
    """A position: a named tuple with a `table` and whatever else the game needs."""

    @property
    def table(self) -> Table: ...

    def _replace(self, *, table: Table = ...) -> Self: ...


S = TypeVar("S", bound=State)


# The move in its standard spelling, the position after it, and what happened.
Outcome = tuple[str, S, Events]
Verb = Callable[[S, list[str]], Outcome[S]]


class Game(ABC, Generic[S]):
    """One game under one set of house rules."""

    key: ClassVar[str]
    seats: ClassVar[range]
    # The class's `Option` attributes, in order.
    declared: ClassVar[tuple[Option[Value], ...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        attributes = {name: each for base in cls.__mro__[::-1] for name, each in vars(base).items()}
        cls.declared = tuple(each for each in attributes.values() if isinstance(each, Option))

    def __init__(self, given: Mapping[str, object]) -> None:
        self.options = self.resolve(given)
        vars(self).update(self.options)

    @classmethod
    def resolve(cls, given: Mapping[str, object]) -> dict[str, Value]:
        """Override where one option's default depends on another."""
        return resolve(cls.declared, given)

    @abstractmethod
    def start(self, players: int) -> S: ...

    @abstractmethod
    def verbs(self) -> Mapping[str, Verb[S]]:
        """The game's own moves, by their first word."""

    @abstractmethod
    def decisions(self, state: S) -> list[str]:
        """The choices of the player to move, in a game that is not over."""

    @abstractmethod
    def to_roll(self, state: S) -> int:
        """How many dice the next roll takes, or 0 at a decision, in a game that is not over."""

    @abstractmethod
    def between_turns(self, state: S) -> bool:
        """Whether the player to move has yet to touch the dice."""

    @abstractmethod
    def carry_on_without(self, state: S, seat: int) -> tuple[S, Events]:
        """Mend the position after a seat, already in `table.gone`, has left."""

    def contenders(self, state: S) -> tuple[int, ...]:
        """The seats that can still win."""
        return state.table.present

    def leaders(self, state: S) -> tuple[int, ...]:
        """Who wins if the game stops now."""
        table = state.table
        best = max(self.merit(table.scores[seat]) for seat in table.present)
        return tuple(seat for seat in table.present if self.merit(table.scores[seat]) == best)

    def merit(self, score: int) -> int:
        """What ranks a score: more is better. Override where the lowest wins."""
        return score

    def places(self, table: Table) -> list[int]:
        """Each seat's place, from 1: the winners, then the rest, and last those who left."""
        ranks = [
            (2, 0) if seat in table.winners else (int(seat not in table.gone), self.merit(score))
            for seat, score in enumerate(table.scores)
        ]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    def players_in_turn(self, state: S) -> tuple[int, ...]:
        """The seats that throw in this turn. With real dice, one entry stands for them all."""
        return (state.table.seat,)

    def names_its_seat(self, verb: str) -> bool:
        """Whether such a move means the same whoever is to move."""
        return verb in TABLE_VERBS

    def with_latecomer(self, state: S) -> S:
        raise IllegalMove("Nobody can join this game once it has begun.")

    def seen_by(self, state: S, seat: int | None) -> S:
        """The position without what this seat may not see. None is the whole table."""
        return state

    def finished(self, state: S) -> S:
        return state._replace(table=state.table._replace(winners=self.leaders(state)))

    def apply(self, state: S, move: str) -> Outcome[S]:
        if state.table.over:
            raise IllegalMove("The game is over.")
        verb, *words = move.split() or [""]
        verbs = {"end": self._end, "leave": self._leave, "join": self._join, **self.verbs()}
        if verb not in verbs:
            raise IllegalMove("“{move}” is not a move in this game.", move=excerpt(move))
        spelled, after, events = verbs[verb](state, words)
        if after.table.over:
            events += (Event(Common.OVER, state.table.seat),)
        return spelled, after, events

    def _end(self, state: S, words: list[str]) -> Outcome[S]:
        expect_nothing("end", words)
        return "end", self.finished(state), ()

    def _leave(self, state: S, words: list[str]) -> Outcome[S]:
        seat, table = read_number(words), state.table
        if seat not in table.present:
            raise IllegalMove("Nobody is sitting in seat {seat}.", seat=seat)
        if self.contenders(state) == (seat,):
            raise IllegalMove("The only player cannot leave. End the game instead.")
        state = state._replace(table=table._replace(gone=(*table.gone, seat)))
        events: Events = ()
        if len(self.contenders(state)) == 1:
            state = state._replace(table=state.table._replace(winners=self.contenders(state)))
        else:
            state, events = self.carry_on_without(state, seat)
        return f"leave {seat}", state, (Event(Common.LEAVE, seat), *events)

    def _join(self, state: S, words: list[str]) -> Outcome[S]:
        after, seat, name = self.with_latecomer(state), len(state.table.scores), " ".join(words)
        if seat + 1 not in self.seats:
            raise IllegalMove("All {seats} seats have been taken.", seats=seat)
        return f"join {name}", after, (Event(Common.JOIN, seat, name=name),)


def expect_nothing(verb: str, words: list[str]) -> None:
    if words:
        raise IllegalMove("Nothing may follow “{verb}”.", verb=verb)
