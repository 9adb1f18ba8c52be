"""What a game's view is handed, and what it must provide. A view holds no rule."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from terning.analysis.strategy import CHANCE, LEAD, TURNS, Advice, Win
from terning.engine.dice import Dice
from terning.engine.errors import IllegalMove, Translatable
from terning.engine.events import Common, Event, Events, Kind, first_of
from terning.engine.game import Game, S, State
from terning.engine.match import Match, Turn
from terning.engine.notes import Mark
from terning.engine.status import Status
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.head_starts import starts_with
from terning.ui.parts import latest_verdict
from terning.ui.sounds import Effect, effect_of
from terning.ui.table.tray import FaceEntry
from terning.ui.table.winning import chance_words, win_words
from terning.ui.tags import Node
from terning.ui.words import _, number, percent, reason, signed

if TYPE_CHECKING:
    from terning.ui.rule_book import RulesPage

MOVE = Action("move", str)


class Scene(Generic[S]):
    """A match as one onlooker may see it. With no onlooker, that is the whole table."""

    state: S
    before: S
    # On the pad during a correction: the entry that is being put right, and the new turn so far.
    corrected: Turn | None = None
    new_turn: "Scene[S] | None" = None
    # For a seat that has the coach always on: the dice that the likely move sets aside or holds.
    marked: Dice = ()

    def __init__(
        self: "Scene[State]",
        match: Match,
        *,
        onlooker: int | None = None,
        live: bool = False,
        real_dice: bool = False,
        taps_in_dice: bool = False,
        at_the_table: bool = False,
        correctable: bool = False,
        whole: bool = False,
    ) -> None:
        count = len(match.steps)
        self.state = match.rules.seen_by(match.state, onlooker)
        self.status: Status = match.status
        self.seat = match.seat
        self.names = match.players
        self.to_roll = match.to_roll
        self.turns: Sequence[Turn] = match.turns
        self.round = match.round_of(match.seat)
        self.take_backs: Sequence[Mark] = match.notes.take_backs
        # How many moves have been made, what the last one told, and the position before it.
        self.count = count
        self.events: Events = match.steps[-1].events if count else ()
        self.before = match.rules.seen_by(match.state_at(max(count - 1, 0)), None)
        # Whether a person may act now. If not, the view draws nothing that can be tapped.
        self.live = live
        self.real_dice = real_dice
        # With real dice: whether the table taps in each die rather than giving the turn's result.
        self.taps_in_dice = taps_in_dice
        # Whether this is the screen on which the game is played, rather than a look back.
        self.at_the_table = at_the_table
        # Whether entries on the sheet can be tapped; see `sheet.entry`.
        self.correctable = correctable
        # Whether the sheet must show everything, however long.
        self.whole = whole
        # The caption, the button and the pad all ask what the same move would do.
        self.tried: dict[str, MoveResult] = {}

    def is_corrected(self, turn: Turn) -> bool:
        return self.corrected is not None and turn.start == self.corrected.start

    @property
    def busted(self) -> int | None:
        """The seat whose roll of the app's dice has just ended its turn, if one has."""
        ending = not self.real_dice and self.happened(Common.ROLL) and self.happened(Common.TURN)
        return ending.seat if ending and not self.status.over else None

    def happened(self, kind: Kind) -> Event | None:
        return first_of(kind, self.events)


class Ask(NamedTuple):
    """A move that is made only after the player has said yes."""

    move: str
    question: str
    detail: str
    yes: str


class NewKeys:
    """What a gesture returns when it has changed the keys on screen, so that taps pause briefly."""


class MoveResult(NamedTuple):
    """What a move would lead to, or why it would be refused."""

    status: Status
    events: Events
    refusal: str = ""

    def causes(self, kind: Kind) -> Event | None:
        return first_of(kind, self.events)


class View(Tappable, ABC, Generic[S]):
    """Draws one game, and turns taps into moves.

    A method marked `@PICK.gesture` is handed the scene, and returns a move, an `Ask`,
    `NewKeys` or None.
    The move "roll" throws the app's dice, and so does a decision that leaves dice to roll in
    mid-turn. What is tapped but not yet committed lives on the view until `reset`.
    """

    # (key, what it does) for the list of shortcuts.
    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]]
    # Whether real dice need only a keypad, which leaves more room for the pad.
    has_keypad: ClassVar[bool] = False

    def __init__(self, rules: Game[S]) -> None:
        self.game = rules
        self.faces = FaceEntry()
        self.reset()

    def reset(self) -> None:
        """Forget the uncommitted taps, because the position has changed."""
        self.faces.clear()

    @abstractmethod
    def tray(self, scene: Scene[S]) -> Node:
        """The felt: the dice and what they mean. Between turns, how the last one went."""

    @abstractmethod
    def actions(self, scene: Scene[S]) -> Node:
        """The buttons under the dice, in a live scene; see `tray.actions`."""

    @abstractmethod
    def sheet(self, scene: Scene[S]) -> Node:
        """The pad, as a real table; see `sheet_grid`. Draw its rows with `@cached_html`."""

    @abstractmethod
    def blank_sheet(self) -> Node:
        """An empty pad that fills a page of A4."""

    @abstractmethod
    def rules_page(self) -> "RulesPage":
        """How to play under these house rules, as cards, with pictured dice and a worked turn."""

    @abstractmethod
    def tell(self, event: Event, name: str) -> str:
        """A sentence for one of the game's own events, or ""; `name` sits at `event.seat`."""

    @abstractmethod
    def move_words(self, scene: Scene[S], move: str) -> str:
        """A legal decision as a short phrase, for the coach and the review."""

    @abstractmethod
    def why(self, scene: Scene[S], advice: Sequence[Advice]) -> str:
        """The coach's plain sentence on why the first move is best."""

    def why_not(self, scene: Scene[S], advice: Sequence[Advice], mistake: Advice) -> str:
        """The coach's sentence on why the first move is better than `mistake`."""
        return self.why(scene, advice)

    def better_words(self, scene: Scene[S], best: Advice, other: Advice) -> str:
        """A sentence that compares two moves of one kind, such as two ways to roll again."""
        return _(
            "“{best}” is better than “{other}”. {unit}: {value} against {other_value}.",
            best=self.move_words(scene, best.move),
            other=self.move_words(scene, other.move),
            unit=unit_words(best.unit),
            value=value_words(best),
            other_value=value_words(other),
        )

    @MOVE.gesture
    def move(self, scene: Scene[S], move: str) -> str | Ask:
        return self.question(scene, move) or move

    def question(self, scene: Scene[S], move: str) -> Ask | None:
        """What to ask before this move is made, if anything."""
        return None

    def preview(self) -> Hashable:
        """The uncommitted taps that show on the sheet. A tap redraws it only if this changes."""
        return None

    def choice_words(self, scene: Scene[S]) -> str:
        """What the uncommitted taps amount to. It is announced whenever a tap changes it."""
        return ""

    def effect(self, events: Events) -> Effect | None:
        """The sound and animation for these events, or None."""
        return effect_of(events)

    def explain(self, scene: Scene[S], row: str) -> tuple[str, Node]:
        """The title and the explanation of a row of the pad that offers `EXPLAIN`."""
        raise NotImplementedError

    def peeking(self) -> bool:
        """Whether the player to move is looking at something hidden from the table."""
        return False

    def score(self, scene: Scene[S], seat: int) -> str:
        """A player's total on the scoreboard, as text or `Markup`."""
        return number(scene.status.scores[seat])

    def hint(self, scene: Scene[S], advice: Sequence[Advice]) -> Node:
        """The coach's hint: its reason and the best moves. Tapping a move plays it."""
        moves = [h.li[self.advice_button(scene, each)] for each in advice[:3]]
        unit = unit_words(advice[0].unit)
        if scene.status.placed:
            unit = _("Chance to take place {place}", place=scene.status.next_place)
        return [h.p[self.why(scene, advice)], h.p(".unit")[unit], h.ol(".advices")[moves]]

    def advice_button(self, scene: Scene[S], advice: Advice) -> Node:
        return h.button(".advice", type="button", data_do=MOVE(advice.move))[
            h.span[self.move_words(scene, advice.move), _win_note(advice)], h.b[value_words(advice)]
        ]

    def try_move(self, scene: Scene[S], move: str) -> MoveResult:
        if move not in scene.tried:
            scene.tried[move] = self._result_of(scene, move)
        return scene.tried[move]

    def _result_of(self, scene: Scene[S], move: str) -> MoveResult:
        try:
            state, events = self.game.apply(scene.state, move)[1:]
        except IllegalMove as refusal:
            return MoveResult(scene.status, (), reason(refusal))
        return MoveResult(state.status, events)

    def news(self, scene: Scene[S], skip: Sequence[Kind] = (), events: Events = ()) -> str:
        """These events, or else the last move's, in words. The kinds in `skip` are left out."""
        if not events and _are_several_head_starts(scene):
            return _("The head starts are at the top of the pad.")
        kept = (event for event in events or scene.events if event.kind not in skip)
        return " ".join(filter(None, (self._told(scene, event) for event in kept)))

    def headline(self, scene: Scene[S]) -> str:
        """The last move in one sentence, for where there is little room."""
        told = (
            self._told(scene, e) for e in scene.events if e.kind not in (Common.ROLL, Common.KEEP)
        )
        return next(filter(None, told), "")

    def _told(self, scene: Scene[S], event: Event) -> str:
        name = scene.names[event.seat]
        if event.kind is Common.ROLL and event.dice:
            return _("{name} rolls {dice}.", name=name, dice=", ".join(map(str, event.dice)))
        if event.kind is Common.LEAVE:
            return _("{name} has left the game.", name=name)
        if event.kind is Common.JOIN:
            return _("{name} has joined the game.", name=name)
        if event.kind is Common.START_AT:
            return _("{name} starts at {points}.", name=name, points=event.points)
        if event.kind is Common.HEAD_START:
            return starts_with(self.game, name, event.points) + "."
        if event.kind is Common.REST:
            return _("{name} sits out.", name=name)
        if event.kind is Common.BACK:
            return _("{name} is back.", name=name)
        if event.kind is Common.PLAY_ON:
            return _("The others play on for place {place}.", place=scene.status.next_place)
        if event.kind is Common.OVER:
            return latest_verdict(scene.names, scene.status)
        return self.tell(event, name)


def _are_several_head_starts(scene: Scene[S]) -> bool:
    """Whether the last move was a head start, and not the only one."""
    just_given = any(event.kind is Common.HEAD_START for event in scene.events)
    return just_given and sum(map(bool, scene.status.head_starts)) > 1


def _win_note(advice: Advice) -> Node:
    if not advice.win:
        return None
    return [" ", h.small[_("Chance to win: {chance}", chance=win_words(advice.win))]]


def unit_words(unit: str) -> str:
    units = {
        CHANCE: _("Chance to win"),
        LEAD: _("Expected final lead"),
        TURNS: _("Expected turns after this one"),
    }
    return units.get(unit) or _("Expected final score")


def decimals_of(unit: str) -> int:
    return 2 if unit == TURNS else 1


def value_words(advice: Advice, decimals: int | None = None) -> str:
    """A move's value, such as "61.2%", "+11.9" or "about 248.4"."""
    decimals = decimals_of(advice.unit) if decimals is None else decimals
    extreme = advice.unit == CHANCE and round(advice.value, 2 + decimals) in (0, 1)
    if extreme and advice.ends_the_game:
        return percent(advice.value)
    if extreme:
        # Only the rules can tell that a game is won or lost: a table's figures are rounded.
        return chance_words(Win(advice.value, advice.exact))
    value = {CHANCE: percent, LEAD: signed}.get(advice.unit, number)(advice.value, decimals)
    return value if advice.exact else _("about {value}", value=value)
