"""The free pad: each player in turn gets a number, which may be negative."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, final

from terning.engine.dice import read_number, read_signed
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, Kind
from terning.engine.game import START_AT, Game, Measure, Outcome, Verb
from terning.engine.options import Option, Options
from terning.engine.status import Status, replaced


class Position(NamedTuple):
    status: Status
    # For each seat, the rows that it has filled or was not there for.
    rows: tuple[int, ...]
    rounds_played: int = 0
    # Whether the last seat is a latecomer's who has no entry yet.
    just_joined: bool = False


class Written(Kind):
    SCORED = "scored"
    LOST_A_LIFE = "lost-a-life"


@final
class FreePad(Game[Position]):
    key = "free-pad"
    seats = range(1, 11)
    only_keeps_score = True
    mended_verbs = ("turn", "rest", "back", START_AT)

    wins: Option[Literal["highest", "lowest"]] = Option(
        "highest", ("highest", "lowest"), common=True
    )
    target = Option(0, range(10_001), common=True)
    rounds = Option(0, range(51), common=True)
    # With lives, the three above do not apply: the last player with a total above 0 wins.
    lives = Option(0, range(11), common=True)

    @classmethod
    def scoring_options(cls, *, lowest_wins: bool) -> Options:
        return {cls.wins.name: "lowest" if lowest_wins else "highest"}

    def start(self, players: int) -> Position:
        return Position(Status((self.lives,) * players), (0,) * players)

    def verbs(self) -> Mapping[str, Verb[Position]]:
        return {"score": self._score, **({"lose": self._lose} if self.lives else {})}

    def decisions(self, state: Position) -> list[str]:
        return []

    def to_roll(self, state: Position) -> int:
        return 0

    def between_turns(self, state: Position) -> bool:
        return True

    def as_entered(self, before: Position, events: Events) -> list[str]:
        turn = events[0]
        return [f"lose {turn.seat}" if turn.how is Written.LOST_A_LIFE else f"score {turn.points}"]

    def names_its_seat(self, verb: str) -> bool:
        return verb == "lose" or super().names_its_seat(verb)

    def players_in_turn(self, state: Position) -> tuple[int, ...]:
        return self.contenders(state) if self.lives else super().players_in_turn(state)

    def contenders(self, state: Position) -> tuple[int, ...]:
        status = state.status
        return tuple(seat for seat in status.present if not self.lives or status.scores[seat] > 0)

    def merit(self, score: int) -> int:
        return score if self.lives or self.wins == "highest" else -score

    @property
    def measures(self) -> tuple[Measure, ...]:
        if self.lives:
            return "streak", "margin"
        if self.wins == "highest":
            return super().measures
        # A low score says something only after a set number of rounds.
        return ("low score", "margin", "streak") if self.rounds else ("margin", "streak")

    def played_out(self, score: int, turns: int) -> bool:
        return turns >= self.rounds

    def target_reached(self, state: Position) -> bool:
        status = state.status
        return bool(self.target) and any(
            status.scores[seat] >= self.target for seat in status.present
        )

    def due(self, state: Position) -> tuple[int, ...]:
        if self.lives:
            return self.contenders(state)
        full = self.rounds if self.mended else 0
        return tuple(seat for seat in state.status.present if not 0 < full <= state.rows[seat])

    def row_for(self, state: Position, seat: int) -> int | None:
        return max(state.rows[seat], state.rounds_played) if self.mended else None

    def carry_on_without(self, state: Position, seat: int) -> tuple[Position, Events]:
        return self._next_turn(state) if seat == state.status.seat else state, ()

    def passed_over(self, state: Position) -> Position:
        return self._next_turn(state) if self.mended else super().passed_over(state)

    def with_latecomer(self, state: Position) -> Position:
        status = state.status._replace(scores=(*state.status.scores, self.lives))
        return Position(status, (*state.rows, state.rounds_played), state.rounds_played, True)

    def starting_total(self, state: Position) -> int | None:
        """The total to suggest for a latecomer: 0, or the worst so far if the lowest wins."""
        if self.lives:
            return None
        totals = (state.status.scores[seat] for seat in state.status.present)
        return max(totals) if self.wins == "lowest" else 0

    def has_just_joined(self, state: Position) -> bool:
        return state.just_joined

    def _score(self, state: Position, words: list[str]) -> Outcome[Position]:
        seat, points = state.status.seat, read_signed(words)
        if self.lives:
            return f"score {points}", *self._change_lives(state, seat, points, Written.SCORED)
        after = state._replace(
            status=state.status.scored(points),
            rows=replaced(state.rows, seat, max(state.rows[seat], state.rounds_played) + 1),
            just_joined=state.just_joined and seat != len(state.rows) - 1,
        )
        scored = Event(Common.TURN, seat, points, Written.SCORED)
        return f"score {points}", self._next_turn(after), (scored,)

    def _lose(self, state: Position, words: list[str]) -> Outcome[Position]:
        if (seat := read_number(words)) not in self.contenders(state):
            raise IllegalMove("Only a player who is still in can lose a life.")
        return f"lose {seat}", *self._change_lives(state, seat, -1, Written.LOST_A_LIFE)

    def _change_lives(
        self, state: Position, seat: int, lives: int, how: Written
    ) -> tuple[Position, Events]:
        """Each change is a round of its own."""
        status = state.status._replace(seat=seat).scored(lives)
        after = state._replace(status=status, rounds_played=state.rounds_played + 1)
        over = len(self.contenders(after)) < min(len(status.present), 2)
        after = self.finished(after) if over else self._next_turn(after)
        return after, (Event(Common.TURN, seat, lives, how),)

    def _next_turn(self, state: Position) -> Position:
        """Pass the turn on. A round ends once all who play have an entry in it, in any order."""
        if self.lives:
            return state._replace(status=state.status.passed_on(self.due(state)))
        if not self.mended:
            return self._next_turn_by_seats(state)
        status = state.status
        playing = [seat for seat in status.present if seat not in status.resting] or status.present
        played = max(min(state.rows[seat] for seat in playing), state.rounds_played)
        waiting = [seat for seat in playing if state.rows[seat] <= played]
        if played == state.rounds_played:
            return state._replace(status=status.passed_on(waiting))
        state = state._replace(rounds_played=played)
        # Only a whole round ends the game, so that everyone has had as many turns.
        level = len(waiting) == len(playing)
        if (level and self.target_reached(state)) or played == self.rounds:
            return self.finished(state)
        return state._replace(status=status._replace(seat=waiting[0]))

    def _next_turn_by_seats(self, state: Position) -> Position:
        """Pass the turn on in a game that is not `mended`: a round ends after the last seat."""
        status = state.status.passed_on(self.due(state))
        if status.seat > state.status.seat:
            return state._replace(status=status)
        state = state._replace(rounds_played=state.rounds_played + 1)
        if self.target_reached(state) or state.rounds_played == self.rounds:
            return self.finished(state)
        return state._replace(status=status)


RULES = FreePad
