"""The base class of every game, and the moves they all share, such as `join` and `leave`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import ClassVar, Generic, Literal, Protocol, Self, TypeVar

from terning.engine.dice import Dice, read_number, read_signed
from terning.engine.errors import BadRules, IllegalMove, excerpt
from terning.engine.events import Common, Event, Events
from terning.engine.notes import PERSON
from terning.engine.options import Option, Options, Value, resolve
from terning.engine.status import Status, replaced

# The one move that may follow the end.
PLAY_ON = "play-on"
START_AT = "start-at"
HEAD_START = "head-start"
TABLE_VERBS = ("end", "leave", "join", "turn", "rest", "back", PLAY_ON, START_AT, HEAD_START)
_SHARED_VERBS = (*TABLE_VERBS, "allow")
# A leaver keeps a column on the pad, so there is a limit to latecomers even when seats are free.
MOST_COLUMNS = 12

# The measures in which a record can be set. features/records/bests.py defines each.
Measure = Literal["high score", "low score", "fewest turns", "turn", "average", "margin", "streak"]


class State(Protocol):
    """A position: a named tuple with a `status` and whatever else the game needs."""

    @property
    def status(self) -> Status: ...

    def _replace(self, *, status: Status = ...) -> Self: ...


S = TypeVar("S", bound=State)


# The move in its standard spelling, the position after it, and what happened.
Outcome = tuple[str, S, Events]
Verb = Callable[[S, list[str]], Outcome[S]]


class Game(ABC, Generic[S]):
    """One game under one set of house rules."""

    key: ClassVar[str]
    seats: ClassVar[range]
    may_sit_out: ClassVar[bool] = True
    # True where the rules know no dice and no decisions: there is then no strategy either.
    only_keeps_score: ClassVar[bool] = False
    # True where scores can be compared only between tables of the same size.
    seats_shape_scores: ClassVar[bool] = False
    # False where a score is not points, so that the sum of several games would mean nothing.
    scores_add_up: ClassVar[bool] = True
    # True where a turn is a round that begins with one throw of every player's cup.
    rolls_together: ClassVar[bool] = False
    # False while a move is made under `allow`: the limits that a table may waive are then off.
    strict = True
    # The moves whose effect was put right in version 3 of the record. A game that was saved with
    # any of them before that is not `mended`, and so keeps the result that its table saw.
    mended_verbs: ClassVar[tuple[str, ...]] = ()
    mended = True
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
        """Every option's value. Override where one option's default depends on another."""
        return resolve(cls.declared, given)

    def unmended(self) -> Self:
        other = copy(self)
        other.mended = False
        return other

    @classmethod
    def scoring_options(cls, *, lowest_wins: bool) -> Options:
        """The options that make the lowest total win, or the highest. Most games have none."""
        return {}

    @cached_property
    def house_rules(self) -> Options:
        """The options that differ from the standard rules."""

        def standard(name: str) -> Value:
            # A default may depend on the other options.
            others = {other: each for other, each in self.options.items() if other != name}
            return self.resolve(others)[name]

        return {name: value for name, value in self.options.items() if value != standard(name)}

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
        """Adjust the position after a seat, already in `status.gone`, has left."""

    @abstractmethod
    def as_entered(self, before: S, events: Events) -> list[str]:
        """A finished turn as it would be entered with real dice, given its last move."""

    @property
    def spoken(self) -> bool:
        """Whether play is spoken aloud and not logged, so that only people can follow it.

        Such a game has no computer players and no coach, and the review judges none of it.
        """
        return False

    @property
    def has_advice(self) -> bool:
        return not (self.only_keeps_score or self.spoken)

    def check_players(self, player_types: Iterable[str]) -> None:
        if self.spoken and any(each != PERSON for each in player_types):
            raise BadRules(
                "A computer cannot hear what is said at the table. "
                "Choose another way of playing, or only people."
            )

    def reopening(self, state: S, move: str) -> list[str]:
        """The moves that replace a turn's first when a correction plays it in a new position."""
        return [move]

    def due(self, state: S) -> tuple[int, ...]:
        """The seats that have a turn to come."""
        return self.contenders(state)

    def contenders(self, state: S) -> tuple[int, ...]:
        """The seats that can still win."""
        return state.status.present

    def leaders(self, state: S) -> tuple[int, ...]:
        """Who wins if the game stops now."""
        status = state.status
        best = max(self.merit(status.scores[seat]) for seat in status.present)
        return tuple(seat for seat in status.present if self.merit(status.scores[seat]) == best)

    def merit(self, score: int) -> int:
        """A score's rank value: more is better. Override where the lowest score wins."""
        return score

    def tie_break(self, turns: int) -> int:
        """A value that ranks equal scores by the player's number of turns: more is better."""
        return 0

    @property
    def measures(self) -> tuple[Measure, ...]:
        """The measures in which this game keeps records, the most important first."""
        return "high score", "turn", "margin", "streak"

    def played_out(self, score: int, turns: int) -> bool:
        """Whether a player got to the end, where stopping early would make a better record."""
        return True

    def places(self, status: Status, turns: Sequence[int]) -> list[int]:
        """Each seat's place, from 1: the winners, then the rest, and last those who left."""
        ranks = [
            (2, -status.place_of(seat), 0)
            if seat in status.winners or status.place_of(seat)
            else (int(seat not in status.gone), self.merit(score), self.tie_break(turns[seat]))
            for seat, score in enumerate(status.scores)
        ]
        return [1 + sum(other > rank for other in ranks) for rank in ranks]

    def finishers(self, state: S) -> list[tuple[int, ...]]:
        """The seats that reached the end of a finished race, by place. The rest may play on."""
        return []

    def without_finishers(self, state: S) -> S:
        """Adjust the position for playing on, once the finishers are in `status.gone`."""
        return state

    def playing_on(self, state: S) -> S | None:
        """The position in which the others play for the next place, if there is one to play for."""
        status = state.status
        if not status.over:
            return None
        # The end of playing on has noted its own finishers.
        placed = status.placed or tuple(self.finishers(state))
        gone = (*status.gone, *(seat for seats in placed for seat in seats))
        status = status._replace(gone=gone, winners=(), placed=placed)
        if not self.finishers(state) or len(status.present) < 2:
            return None
        return self.without_finishers(state._replace(status=status))

    def players_in_turn(self, state: S) -> tuple[int, ...]:
        """The seats that throw in this turn. With real dice, one entry stands for them all."""
        return (state.status.seat,)

    def names_its_seat(self, verb: str) -> bool:
        """Whether a move with this verb means the same whoever is to move."""
        return verb in TABLE_VERBS

    @property
    def head_starts(self) -> range:
        """The head starts that a seat may be given. Empty if the game has none."""
        return range(0)

    def with_head_start(self, state: S, seat: int) -> S:
        """Adjust the position for a seat that has been given its head start."""
        return state

    def with_latecomer(self, state: S) -> S:
        raise IllegalMove("Nobody can join this game once it has begun.")

    def starting_total(self, state: S) -> int | None:
        """The total to suggest for a latecomer, or None if the game allows no choice of it."""
        return None

    def has_just_joined(self, state: S) -> bool:
        """Whether the last seat is a latecomer's who has had no turn."""
        return False

    def row_for(self, state: S, seat: int) -> int | None:
        """The pad's row for this seat's next turn, where the order of turns does not decide it."""
        return None

    def passed_over(self, state: S) -> S:
        """The position once the player to move has begun to sit out."""
        return state._replace(status=state.status.passed_on(self.due(state)))

    def with_leaver_back(self, state: S, seat: int) -> S:
        """Adjust the position for a seat that is about to be taken out of `status.gone`."""
        return state

    def on_the_table(self, state: S) -> Dice:
        """The dice that a decision is about, or that are held while the rest are rolled."""
        return ()

    def at_stake(self, state: S) -> int:
        """The points that the turn has gathered, where a bust can take them."""
        return 0

    def seen_by(self, state: S, seat: int | None) -> S:
        """The position without what this seat may not see. Seat None means the whole table."""
        return state

    def finished(self, state: S) -> S:
        return state._replace(status=state.status._replace(winners=self.leaders(state)))

    def apply(self, state: S, move: str) -> Outcome[S]:
        verb, *words = move.split() or [""]
        if state.status.over and [verb, *words] != [PLAY_ON]:
            raise IllegalMove("The game is over.")
        verbs = self._table_verbs() if verb in _SHARED_VERBS else self.verbs()
        if verb not in verbs:
            raise IllegalMove("“{move}” is not a move in this game.", move=excerpt(move))
        spelled, after, events = verbs[verb](state, words)
        if after.status.over:
            events += (Event(Common.OVER, state.status.seat),)
            if after.status.placed:
                after = self._with_the_first_winners(after)
        return spelled, after, events

    def _with_the_first_winners(self, state: S) -> S:
        """Record the place that playing on has settled, and restore the original winners."""
        status = state.status
        placed = (*status.placed, *(self.finishers(state) or [status.winners]))
        status = status._replace(
            winners=placed[0], gone=status.left, placed=placed, played_for=len(status.placed)
        )
        return state._replace(status=status)

    def _table_verbs(self) -> Mapping[str, Verb[S]]:
        return {
            "end": self._end,
            "leave": self._leave,
            "join": self._join,
            "turn": self._turn,
            "rest": self._rest,
            "back": self._back,
            "allow": self._allow,
            PLAY_ON: self._play_on,
            START_AT: self._start_at,
            HEAD_START: self._head_start,
        }

    def _play_on(self, state: S, words: list[str]) -> Outcome[S]:
        if (after := self.playing_on(state)) is None:
            raise IllegalMove("There is no place to play on for.")
        return PLAY_ON, after, (Event(Common.PLAY_ON, after.status.seat),)

    def _start_at(self, state: S, words: list[str]) -> Outcome[S]:
        if self.starting_total(state) is None:
            raise IllegalMove("“{move}” is not a move in this game.", move=START_AT)
        seat, points = _read_seat(words[:1], state.status), read_signed(words[1:])
        status = state.status._replace(scores=replaced(state.status.scores, seat, points))
        if seat != len(status.scores) - 1 or not self.has_just_joined(state):
            raise IllegalMove("Only someone who has just joined can be given a total to start at.")
        told = Event(Common.START_AT, seat, points)
        return f"{START_AT} {seat} {points}", state._replace(status=status), (told,)

    def _head_start(self, state: S, words: list[str]) -> Outcome[S]:
        if not (allowed := self.head_starts):
            raise IllegalMove("This game has no head starts.")
        status = state.status
        seat, points = _read_seat(words[:1], status), read_number(words[1:])
        if status.head_start(seat):
            raise IllegalMove("That player already has a head start.")
        if points not in allowed:
            raise IllegalMove(
                "A head start goes from {least} to {most}, in steps of {step}.",
                least=allowed[0],
                most=allowed[-1],
                step=allowed.step,
            )
        status = status._replace(
            scores=replaced(status.scores, seat, status.scores[seat] + points),
            head_starts=replaced(status.head_starts or (0,) * len(status.scores), seat, points),
        )
        after = self.with_head_start(state._replace(status=status), seat)
        return f"{HEAD_START} {seat} {points}", after, (Event(Common.HEAD_START, seat, points),)

    def _end(self, state: S, words: list[str]) -> Outcome[S]:
        expect_nothing("end", words)
        return "end", self.finished(state), ()

    def _leave(self, state: S, words: list[str]) -> Outcome[S]:
        seat, status = _read_seat(words, state.status), state.status
        if self.contenders(state) == (seat,):
            raise IllegalMove("The only player cannot leave. End the game instead.")
        status = status._replace(gone=(*status.gone, seat), resting=_omit(status.resting, seat))
        state = state._replace(status=status)
        events: Events = ()
        if len(self.contenders(state)) == 1:
            state = state._replace(status=state.status._replace(winners=self.contenders(state)))
        else:
            state, events = self.carry_on_without(state, seat)
        return f"leave {seat}", state, (Event(Common.LEAVE, seat), *events)

    def _join(self, state: S, words: list[str]) -> Outcome[S]:
        after, seat, name = self.with_latecomer(state), len(state.status.scores), " ".join(words)
        self._expect_a_free_seat(state.status)
        if seat == MOST_COLUMNS:
            raise IllegalMove.counted(
                "The pad has room for {count} player.",
                "The pad has room for {count} players.",
                seat,
            )
        return f"join {name}", after, (Event(Common.JOIN, seat, name=name),)

    def _turn(self, state: S, words: list[str]) -> Outcome[S]:
        seat, status = _read_seat(words, state.status), state.status
        self._expect_between_turns(state)
        if seat not in self.due(state):
            raise IllegalMove("That player has no turn left.")
        return f"turn {seat}", state._replace(status=status._replace(seat=seat)), ()

    def _rest(self, state: S, words: list[str]) -> Outcome[S]:
        seat, status = _read_seat(words, state.status), state.status
        if not self.may_sit_out:
            raise IllegalMove("Nobody can sit out in this game.")
        if seat in status.resting:
            raise IllegalMove("That player is already sitting out.")
        status = status._replace(resting=(*status.resting, seat))
        if set(self.due(state)) <= set(status.resting):
            raise IllegalMove("Someone must be left to play.")
        state = state._replace(status=status)
        if seat == status.seat:
            self._expect_between_turns(state)
            state = self.passed_over(state)
        return f"rest {seat}", state, (Event(Common.REST, seat),)

    def _back(self, state: S, words: list[str]) -> Outcome[S]:
        seat = read_number(words)
        if seat in state.status.left:
            self._expect_a_free_seat(state.status)
            state = self.with_leaver_back(state, seat)
        elif seat not in state.status.resting:
            raise IllegalMove("That player has neither left nor is sitting out.")
        status = state.status
        status = status._replace(gone=_omit(status.gone, seat), resting=_omit(status.resting, seat))
        return f"back {seat}", state._replace(status=status), (Event(Common.BACK, seat),)

    def _allow(self, state: S, words: list[str]) -> Outcome[S]:
        lenient = copy(self)
        lenient.strict = False
        verb, *rest = words or [""]
        if verb not in self.verbs():
            raise IllegalMove("“{move}” is not a move in this game.", move=excerpt(verb))
        spelled, after, events = lenient.verbs()[verb](state, rest)
        return f"allow {spelled}", after, events

    def _expect_a_free_seat(self, status: Status) -> None:
        seated = len(status.scores) - len(status.left)
        if seated + 1 not in self.seats:
            raise IllegalMove.counted(
                "The {count} seat has been taken.",
                "All {count} seats have been taken.",
                seated,
            )

    def _expect_between_turns(self, state: S) -> None:
        if not self.between_turns(state):
            raise IllegalMove("Finish this turn first.")


def _read_seat(words: list[str], status: Status) -> int:
    if (seat := read_number(words)) not in status.present:
        raise IllegalMove("Nobody is sitting in seat {seat}.", seat=seat)
    return seat


def _omit(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def expect_nothing(verb: str, words: list[str]) -> None:
    if words:
        raise IllegalMove("Nothing may follow “{verb}”.", verb=verb)
