"""A match at the table: the dice are thrown, every move is saved, and moves can be taken back."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from terning.engine.dice import spell
from terning.engine.events import Events
from terning.engine.game import TABLE_VERBS, Game, State
from terning.engine.match import Match, Turn
from terning.engine.notes import PERSON, Mark, Side
from terning.session.correction import Correction, NewTurn
from terning.session.undo import can_peek, rolls_on, shows_dice


def throw(chance: Random, count: int) -> str:
    return spell("roll", [chance.randint(1, 6) for _ in range(count)])


def others_to_score_for(match: Match) -> list[int]:
    """The people to whom the scorer may hand this turn instead."""
    rules, state = match.rules, match.state
    if match.winners or not rules.between_turns(state) or len(rules.players_in_turn(state)) > 1:
        return []
    people = (seat for seat in rules.due(state) if match.notes.player_type(seat) == PERSON)
    return [seat for seat in people if seat != match.seat]


class _Undone(NamedTuple):
    # Each move, with whether it was made with real dice.
    moves: list[tuple[str, bool]]
    # Whether it was marked on the sheet as a roll taken back.
    marked: bool


class Change(NamedTuple):
    """What a session tells its subscribers."""

    # The events of the moves that were just made, if any, and the seat that made them.
    events: Events = ()
    seat: int | None = None
    # Whether nobody tapped for them: they were a computer's, or the only ones possible.
    automatic: bool = False
    real_dice: bool = False
    # Whether the game went back, by an undo or a correction.
    backwards: bool = False
    # False if only what is shown has changed, as during a correction.
    saved: bool = True


class SavedGames(Protocol):
    def load(self, game_id: str) -> Match: ...

    def save(self, match: Match, now: str) -> None: ...


class Session:
    """Owns a match. Each change is made, saved, and then told to the subscribers.

    Saving raises `ChangedElsewhere` if another tab got there first.
    """

    # Whether computers and forced moves go ahead by themselves.
    automatic = True

    def __init__(
        self, store: SavedGames, game_id: str, chance: Random, now: Callable[[], str]
    ) -> None:
        self.id, self.chance = game_id, chance
        self._store, self._now = store, now
        self._subscribers: list[Callable[[Change], object]] = []
        # How many changes have been told, so that what was drawn before one is not used after it.
        self.changes = 0
        self.load()

    def subscribe(self, subscriber: Callable[[Change], object]) -> None:
        self._subscribers.append(subscriber)

    def show_anew(self) -> None:
        """Tell the subscribers of a change that is not saved, such as a step in a correction."""
        self._tell(Change(saved=False))

    def load(self) -> None:
        """Take the match from the store, as another tab may have left it."""
        self.match: Match = self._store.load(self.id)
        self.correction: Correction | None = None
        # While moves that were made elsewhere are shown one by one: the match so far.
        self.replayed: Match | None = None
        # The match before the latest correction, until anything else changes.
        self.uncorrected: Match | None = None
        self._undone: list[_Undone] = []
        self._tell(Change())

    @property
    def shown(self) -> Match:
        """The match to show: the whole, or as far as it has been replayed or entered anew."""
        return self.new_turn.match if self.new_turn else self.replayed or self.match

    @property
    def new_turn(self) -> NewTurn | None:
        return self.correction.new_turn if self.correction else None

    @property
    def level(self) -> str | None:
        """The level of the computer that is to move, or None if no computer is."""
        kind = self.match.notes.player_type(self.match.seat)
        return None if kind == PERSON or self.match.winners else kind

    @property
    def side(self) -> Side:
        """The side where the next person to move sits, so the screen turns only after a tap."""
        match = self.match
        due = match.rules.due(match.state)
        people = [seat for seat in due if match.notes.player_type(seat) == PERSON]
        if match.winners or not people:
            return "bottom"
        return match.notes.side(match.status.passed_on(people).seat if self.level else match.seat)

    @property
    def lone_player(self) -> int | None:
        """The only person with a cup of their own, who need not hide it from anyone."""
        match = self.shown
        due = match.rules.due(match.state) if match.rules.rolls_together else ()
        people = [seat for seat in due if match.notes.player_type(seat) == PERSON]
        return people[0] if len(people) == 1 else None

    @property
    def only_move(self) -> str | None:
        """A person's only legal move, if it throws no dice and follows dice in plain view."""
        match = self.match
        if match.to_roll or self.real_dice or can_peek(match, len(match.steps)):
            return None
        moves = match.legal_moves()
        if len(moves) != 1 or self.level:
            return None
        after = match.rules.apply(match.state, moves[0])[1]
        return (
            moves[0]
            if after.status.seat != match.seat or match.rules.between_turns(after)
            else None
        )

    @property
    def real_dice(self) -> bool:
        """Whether this turn is played with real dice. A turn keeps the dice that it began with."""
        match = self.match
        if match.rules.only_keeps_score:
            return True
        # Where real dice give one result for the whole table, a computer would miss its go.
        seats = match.rules.players_in_turn(match.state)
        if any(match.notes.player_type(seat) != PERSON for seat in seats):
            return False
        for index in range(match.turn_start(), len(match.steps)):
            step = match.steps[index]
            if step.verb not in TABLE_VERBS and match.notes.player_type(step.seat) == PERSON:
                return match.notes.was_real(index)
        return match.notes.real_dice

    def play(self, move: str, *, automatic: bool = False) -> Events:
        """Make a move, save it, and return what happened. Raises `IllegalMove`.

        "roll" throws the app's dice. So does a decision to roll on, unless the move is
        `automatic`: the table must first see which dice were kept.
        """
        match, real = self.match, self.real_dice
        start, seat = len(match.steps), match.seat
        match.play_and_note(self._throw() if move == "roll" else move, real_dice=real)
        if not (automatic or real) and rolls_on(match, len(match.steps)):
            match.play_and_note(self._throw(), real_dice=real)
        while move == "roll" and match.rules.rolls_together and match.to_roll:
            match.play_and_note(self._throw(), real_dice=real)
        self._undone.clear()
        match.notes.helped |= match.steps[start].verb in TABLE_VERBS and not match.status.placed
        events = tuple(event for step in match.steps[start:] for event in step.events)
        self._save(Change(events, seat, automatic, real))
        return events

    def replay_from(self, count: int) -> None:
        """Show the match as it stood after this many moves, or with all of them, as it is."""
        self.replayed = self.match.rewound(count) if count < len(self.match.steps) else None
        self.show_anew()

    def replay_next(self) -> None:
        """Show the next move as if it were being made."""
        count = len(self.shown.steps)
        step, real = self.match.steps[count], self.match.notes.was_real(count)
        self.replayed = self.match.rewound(count + 1) if count + 1 < len(self.match.steps) else None
        self._tell(Change(step.events, step.seat, automatic=True, real_dice=real, saved=False))

    def undo(self, count: int) -> None:
        match, second_chance = self.match, shows_dice(self.match, count)
        moves = enumerate(match.steps[count:], count)
        played = [(step.move, match.notes.was_real(index)) for index, step in moves]
        self._undone.append(_Undone(played, second_chance))
        if can_peek(match, len(match.steps)):
            # Another player might redo, and so get a look at these dice.
            self._undone.clear()
        match.undo_to(count)
        match.notes.helped = True
        if second_chance:
            match.notes.take_backs.append(self._here())
        self._save(Change(backwards=True))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        moves, marked = self._undone.pop()
        if marked:
            # The same dice are back, so nobody has had a second chance.
            self.match.notes.take_backs.pop()
        for move, real in moves:
            self.match.play_and_note(move, real_dice=real)
        self._save(Change())

    def begin_correction(self, turn: Turn) -> None:
        self.correction = Correction(self.match)
        self.correction.enter_anew(turn)

    def begin_rule_change(self, rules: Game[State]) -> None:
        self.correction = Correction(self.match, rules)

    def undo_in_new_turn(self) -> None:
        self.shown.undo()
        self.show_anew()

    def finish_correction(self, correction: Correction) -> None:
        uncorrected, self.match, self.correction = self.match, correction.result(), None
        self.match.notes.helped = uncorrected.notes.helped = True
        self._undone.clear()
        self._save(Change(backwards=True))
        self.uncorrected = uncorrected

    def undo_correction(self, uncorrected: Match) -> None:
        self.match = uncorrected
        self._save(Change(backwards=True))

    def rename(self, names: Sequence[str]) -> None:
        self.match.rename(names)
        # A latecomer who was undone might come back under a name that is now taken.
        self._undone.clear()
        self._save(Change())

    def seat_at(self, sides: Sequence[Side]) -> None:
        """Set the side at which each seat sits. With no sides, the screen stops turning."""
        self.match.notes.sides = list(sides)
        self._save(Change())

    def use_real_dice(self, real: bool) -> None:
        self.match.notes.real_dice = real
        self._save(Change())

    def note_hint(self) -> None:
        if self._here() not in self.match.notes.hints:
            self.match.notes.hints.append(self._here())
            self.match.notes.helped = True
            self._save(Change())

    def _save(self, change: Change) -> None:
        self.uncorrected = self.replayed = None
        self._store.save(self.match, self._now())
        self._tell(change)

    def _tell(self, change: Change) -> None:
        self.changes += 1
        for subscriber in self._subscribers:
            subscriber(change)

    def _throw(self) -> str:
        return throw(self.chance, self.match.to_roll)

    def _here(self) -> Mark:
        return Mark(self.match.seat, self.match.turns_of(self.match.seat))
