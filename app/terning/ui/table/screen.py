"""The screen with the totals, felt and pad for any match, whether saved or only practice."""

from abc import abstractmethod
from collections.abc import Hashable

from markupsafe import Markup

from terning.engine.errors import IllegalMove
from terning.engine.game import State
from terning.engine.notes import Side
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import Handler
from terning.ui.dialog import Explanation
from terning.ui.drawing import region
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.moments import moving_points
from terning.ui.table.moves import Moves
from terning.ui.table.sheet import EXPLAIN, WHOLE_SHEET, footnotes
from terning.ui.table.view import Ask, NewKeys, Scene, View
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, language, reason


class TableScreen(Screen):
    """A game's table. A subclass gives a session, top bar and result, and may replace the rest."""

    def __init__(self, app: Shell, session: Session) -> None:
        super().__init__(app, "", {})
        self.session = session
        self.moves = Moves(app, session)
        self.whole_sheet = self.taps_in_dice = self._pad_open = False
        self._sheet: tuple[Hashable, Markup] | None = None

    @property
    def view(self) -> View[State]:
        return self.moves.view

    @property
    def _shows_whole_pad(self) -> bool:
        return self._pad_open and not self.session.new_turn

    def title(self) -> str:
        return title_of(self.session.match.game)

    def layout(self) -> str:
        scoring = self.session.real_dice and self.view.has_keypad and self.mid_game()
        views = " pad-open" * self._shows_whole_pad + " scoring" * scoring
        return f"playing {self.session.match.game}{views}"

    def side(self) -> Side:
        return self.session.side

    def mid_game(self) -> bool:
        return not self.session.shown.winners

    def changed_elsewhere(self) -> None:
        self.moves.catch_up()

    def scene(self) -> Scene[State]:
        session, match = self.session, self.session.shown
        live = bool(session.new_turn or not (session.level or match.winners))
        uses_real_dice = bool(match.notes.real_dice or match.notes.real_moves)
        return Scene(
            match,
            onlooker=match.seat if live and self.view.peeking() else session.lone_player,
            live=live,
            real_dice=bool(session.new_turn) or session.real_dice,
            taps_in_dice=self.taps_in_dice,
            at_the_table=True,
            correctable=uses_real_dice,
            whole=self.whole_sheet,
        )

    def draw(self) -> Node:
        scene = self.scene()
        return [
            region(self.bar(scene)),
            h.main(class_=f"play {self.session.shown.game}")[
                region(self.totals(scene)),
                self.result(scene) if scene.status.over else self.felt(scene),
                self._pad(scene),
                region(moving_points(self.moves.moment)),
                board.pad_toggle(self._shows_whole_pad),
            ],
        ]

    def handler(self, action: str, *first: object) -> Handler | None:
        if self.view.handler(action):
            return lambda *value: self._gesture(action, *value)
        return super().handler(action)

    @abstractmethod
    def bar(self, scene: Scene[State]) -> Node:
        """The top bar: one element with an id and the class "bar"."""

    @abstractmethod
    def result(self, scene: Scene[State]) -> Node:
        """What is shown in place of the felt once the game is over."""

    def totals(self, scene: Scene[State]) -> Node:
        return board.totals(self.session.shown, self.view, scene)

    def felt(self, scene: Scene[State]) -> Node:
        moves, turn, actions = self.moves, self.heading(scene), self.buttons(scene)
        complaint = reason(moves.refusal) if moves.refusal else ""
        tray = self.view.tray(scene)
        return board.felt(turn, tray, actions, complaint, self.side(), moves.moment)

    def heading(self, scene: Scene[State]) -> Node:
        if (thrower := scene.busted) is not None:
            return board.whose_bust(scene.names, thrower)
        return board.whose_turn(scene.names, scene.seat)

    def buttons(self, scene: Scene[State]) -> Node:
        if scene.live:
            return self.view.actions(scene)
        moves = self.moves
        return board.watching(waiting=moves.computer.waiting, quick=moves.wants_quick_moves)

    def warning(self, move: str) -> Ask | None:
        """The question to ask before a move, if any, when the view has none of its own."""
        return None

    def make(self, move: str) -> None:
        """Play a move. Every move that a person decides on goes through here."""
        self.moves.make(move)

    @EXPLAIN.handler
    def explain(self, row: str) -> None:
        self.app.show(Explanation(lambda: self.view.explain(self.scene(), row)))

    @board.WHY.handler
    def why(self) -> None:
        from terning.ui.table.why import Why

        session = self.session
        self.app.show(Why(session.shown, self.moves.refusal, real_dice=session.real_dice))

    @board.OPEN_PAD.handler
    def toggle_pad(self) -> None:
        self._pad_open = not self._pad_open

    @WHOLE_SHEET.handler
    def show_whole_sheet(self) -> None:
        self.whole_sheet = True

    @board.CARRY_ON.handler
    def carry_on(self) -> None:
        self.app.pause_taps()
        self.moves.computer.plan()

    @board.SKIP.handler
    def skip(self) -> None:
        self.moves.computer.skipping = True
        self.carry_on()

    @board.PACE.handler
    def change_pace(self) -> None:
        self.moves.computer.skipping = False
        self.app.settings.turn("quick_computers", not self.app.settings["quick_computers"])

    def _gesture(self, action: str, *value: str) -> None:
        scene, moves = self.scene(), self.moves
        gesture = self.view.handler(action, scene)
        if not gesture or not scene.live:
            return
        moves.refusal, chosen = None, self.view.choice_words(scene)
        try:
            outcome = gesture(*value)
        except IllegalMove as refusal:
            moves.refuse(refusal)
            return
        if isinstance(outcome, str):
            outcome = self.warning(outcome) or outcome
        if isinstance(outcome, Ask):
            move = outcome.move
            self.app.ask(outcome.question, outcome.detail, outcome.yes, lambda: self.make(move))
        elif isinstance(outcome, str):
            self.make(outcome)
        elif (choice := self.view.choice_words(scene)) and choice != chosen:
            self.app.device.announce(choice)
        if isinstance(outcome, NewKeys):
            self._pad_open = False
            self.app.pause_taps()

    def _pad(self, scene: Scene[State]) -> Node:
        drawn_for = (
            self.session.changes,
            language(),
            self.view.preview(),
            scene.whole,
            scene.taps_in_dice,
        )
        if not self._sheet or self._sheet[0] != drawn_for:
            if new_turn := self.session.new_turn:
                entering, scene = scene, Scene(self.session.match, whole=scene.whole)
                scene.corrected, scene.new_turn = new_turn.turn, entering
            pad = h.section("#pad.pad", aria_label=_("The pad"), tabindex="0")
            sheet = pad[self.view.sheet(scene), region(footnotes(self.session.match))]
            self._sheet = drawn_for, h.render(sheet)
        return self._sheet[1]
