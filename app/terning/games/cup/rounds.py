"""The base for games in which each round costs one player a life or two.

On the sheet a turn is a whole round. When it ends, everyone who was in it gets a "turn" event,
so each round is one row, and correcting any cell of that row replays the round.
"""

from terning.engine.dice import read_number
from terning.engine.errors import IllegalMove
from terning.engine.events import Common, Event, Events, first_of
from terning.engine.game import Game, Measure, Outcome
from terning.engine.options import Option
from terning.engine.status import Status, replaced
from terning.games.cup.position import Happened, Loss, Position

_DOUBLE = "double"


def for_lives(move: str, lives: int) -> str:
    """A move that names a loser, spelled for one life or two."""
    return f"{move} {_DOUBLE}" if lives > 1 else move


def read_lives(words: list[str]) -> tuple[list[str], int]:
    """Split the words of a move that names a loser into the other words and the lives lost."""
    return (words[:-1], 2) if words[-1:] == [_DOUBLE] else (words, 1)


class GameOfLives(Game[Position]):
    seats = range(2, 11)
    # Whoever sat out could not lose a life.
    may_sit_out = False
    scores_add_up = False

    lives: Option[int]

    @property
    def may_cost_two(self) -> bool:
        """Whether these rules ever take two lives in one round."""
        return True

    @property
    def ends_at_first_out(self) -> bool:
        """Whether those with the most lives win as soon as anyone has none."""
        return False

    @property
    def measures(self) -> tuple[Measure, ...]:
        return "streak", "margin"

    @property
    def head_starts(self) -> range:
        return range(1, 7)

    def lives_of(self, status: Status, seat: int) -> int:
        """The lives that a seat began with."""
        return self.lives + status.head_start(seat)

    def start(self, players: int) -> Position:
        return Position(Status((self.lives,) * players))

    def between_turns(self, state: Position) -> bool:
        return state == Position(state.status)

    def as_entered(self, before: Position, events: Events) -> list[str]:
        lost = next(event for event in events if event.kind is Happened.LOST)
        return [for_lives(f"lose {lost.seat}", 2 if first_of(Happened.DOUBLE, events) else 1)]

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

    def _lose(self, state: Position, words: list[str]) -> Outcome[Position]:
        words, lives = read_lives(words)
        seat = read_number(words)
        if seat not in state.alive:
            raise IllegalMove("Only a player who is still in can lose a life.")
        return for_lives(f"lose {seat}", lives), *self._round_lost(state, seat, Loss.TOLD, lives)

    def _round_lost(
        self, state: Position, loser: int, why: Loss, lives: int = 1
    ) -> tuple[Position, Events]:
        had = state.status.scores[loser]
        change = -min(lives, had)
        scores = replaced(state.status.scores, loser, had + change)
        after = Position(state.status._replace(scores=scores))
        turns = {seat: Event(Common.TURN, seat, 0, Happened.SURVIVED) for seat in state.alive}
        turns[loser] = Event(Common.TURN, loser, change, Common.BUST)
        events = (
            Event(Happened.LOST, loser, change, why),
            *([Event(Happened.DOUBLE, loser)] if lives > 1 else []),
            *([] if scores[loser] else [Event(Happened.OUT, loser)]),
            *turns.values(),
        )
        after = after.moved_to(after.alive_from(loser))
        over = len(after.alive) == 1 or (self.ends_at_first_out and not scores[loser])
        return (self.finished(after) if over else after), events
