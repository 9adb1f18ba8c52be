"""The screen on which any game is played."""

from collections.abc import Hashable
from functools import partial

from htpy import Node
from markupsafe import Markup

from terning.advice.strategy import Advice
from terning.engine.errors import IllegalMove
from terning.engine.game import State
from terning.engine.notes import Side
from terning.session.coach import ask_for_hint, loses_needlessly
from terning.session.session import Session
from terning.session.undo import shows_dice, undo_to
from terning.ui import tags as h
from terning.ui.actions import Handler
from terning.ui.dialog import Explanation, Notice
from terning.ui.drawing import region
from terning.ui.result.parts import standings_strip
from terning.ui.screen import OpenGame, Query, Screen
from terning.ui.screens.play import board
from terning.ui.screens.play.correction import Correcting
from terning.ui.screens.play.ending import Ending
from terning.ui.screens.play.menus import Menu
from terning.ui.screens.play.moves import Moves
from terning.ui.screens.play.players import Players
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.views.sheet import EXPLAIN, WHOLE_SHEET, footnotes
from terning.ui.views.tray import UNDO, WAY_OF_ENTRY
from terning.ui.views.view import Ask, NewKeys, Scene, View
from terning.ui.words import _, language, reason


class Play(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.session = Session(app.store, name, app.device.chance, app.device.now)
        self.moves = Moves(app, self.session)
        self.correcting = Correcting(app, self.session, self.moves)
        self.whole_sheet = self._pad_open = False
        self._taps_in_dice = app.store.setting(f"taps_in_dice:{self.session.match.game}", False)
        self._sheet: tuple[Hashable, Markup] | None = None
        self._ending = Ending(app, self.session, self.moves)
        if query.get("show") == "players":
            app.show(Players(app, self.session, self.moves))

    @property
    def view(self) -> View[State]:
        return self.moves.view

    @property
    def _shows_whole_pad(self) -> bool:
        return self._pad_open and not self.session.new_turn

    def title(self) -> str:
        return title_of(self.session.match.game)

    def layout(self) -> str:
        views = {"big-screen": self.app.settings["big_screen"], "pad-open": self._shows_whole_pad}
        over = self._ending.is_open
        return " ".join(
            [
                "playing",
                self.session.match.game,
                *(name for name, on in (views | {"over": over}).items() if on),
            ]
        )

    def side(self) -> Side:
        return self.session.side

    def mid_game(self) -> bool:
        return not self.session.shown.winners

    def open_game(self) -> OpenGame:
        return OpenGame(self.session.id, self.moves.changes)

    def can_be_kept(self) -> bool:
        return self.mid_game() and not (self.session.correction or self.view.peeking())

    def scene(self) -> Scene[State]:
        session, match = self.session, self.session.shown
        live = bool(session.new_turn or not (session.level or match.winners))
        uses_real_dice = bool(match.notes.real_dice or match.notes.real_moves)
        return Scene(
            match,
            onlooker=match.seat if live and self.view.peeking() else None,
            live=live,
            real_dice=bool(session.new_turn) or session.real_dice,
            taps_in_dice=self._taps_in_dice,
            at_the_table=True,
            correctable=uses_real_dice,
            whole=self.whole_sheet,
        )

    def draw(self) -> Node:
        match, scene = self.session.shown, self.scene()
        totals = standings_strip if self._ending.is_open else board.totals
        felt = self._ending.draw(scene) if scene.table.over else self._felt(scene)
        return [
            region(self._bar(scene)),
            h.main(class_=f"play {match.game}")[
                region(totals(match, self.view, scene)),
                felt,
                self._pad(scene),
                board.pad_toggle(self._shows_whole_pad),
            ],
        ]

    def handler(self, action: str, *first: object) -> Handler | None:
        if self.view.handler(action):
            return lambda *value: self._gesture(action, *value)
        return (
            super().handler(action)
            or self.correcting.handler(action)
            or self._ending.handler(action)
        )

    def storage_changed(self) -> None:
        if self.app.store.is_stale(self.session.id):
            self.moves.catch_up()

    @board.MENU.handler
    def open_menu(self) -> None:
        self.app.show(Menu(self.app, self.session, self.moves, self.correcting.change_rules))

    @UNDO.handler
    def undo(self) -> None:
        session, match, moves = self.session, self.session.shown, self.moves
        self.app.pause_taps()
        if session.new_turn:
            if session.new_turn.begun:
                moves.take_back(match, match.undo)
        elif uncorrected := session.uncorrected:
            if moves.change(lambda: session.undo_correction(uncorrected), pause=True):
                moves.announce(_("The correction was taken back."))
        elif (count := undo_to(match)) is not None:
            take_back = partial(moves.take_back, match, partial(session.undo, count))
            if shows_dice(match, count):
                detail = _("The dice have been seen, so this is marked on the sheet.")
                self.app.ask(_("Take back the roll?"), detail, _("Take it back"), take_back)
            else:
                take_back()

    @board.REDO.handler
    def redo(self) -> None:
        self.app.pause_taps()
        if self.session.can_redo and self.moves.change(self.session.redo):
            self.moves.announce(self.view.news(self.scene()))

    @board.SCORE_FOR.handler
    def score_for(self, seat: int) -> None:
        self._make(f"turn {seat}")

    @WAY_OF_ENTRY.handler
    def choose_way_of_entry(self, way: str) -> None:
        self._taps_in_dice = way == "dice"
        self.app.store.remember(f"taps_in_dice:{self.session.match.game}", self._taps_in_dice)

    @EXPLAIN.handler
    def explain(self, row: str) -> None:
        self.app.show(Explanation(lambda: self.view.explain(row)))

    @board.OPEN_PAD.handler
    def toggle_pad(self) -> None:
        self._pad_open = not self._pad_open

    @WHOLE_SHEET.handler
    def show_whole_sheet(self) -> None:
        self.whole_sheet = True

    @board.HINT.handler
    def hint(self) -> None:
        def show(advice: list[Advice]) -> None:
            if self.moves.change(self.session.note_hint):
                self.app.show(
                    Explanation(lambda: (_("The coach says"), self.view.hint(self.scene(), advice)))
                )

        failed = Notice(_("The coach's table could not be loaded. You can play on without it."))
        ask_for_hint(self.session, self.app, show, lambda: self.app.notify(failed))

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
        coached = self.app.settings["coach"] and not self.session.correction
        if isinstance(outcome, str) and coached and loses_needlessly(self.session.match, outcome):
            detail = _("It ends the game, and you do not win. Another move would keep it going.")
            outcome = Ask(outcome, _("This move loses the game"), detail, _("Do it anyway"))
        if isinstance(outcome, Ask):
            move = outcome.move
            self.app.ask(outcome.question, outcome.detail, outcome.yes, lambda: self._make(move))
        elif isinstance(outcome, str):
            self._make(outcome)
        elif (choice := self.view.choice_words(scene)) and choice != chosen:
            self.app.device.announce(choice)
        if isinstance(outcome, NewKeys):
            self._pad_open = False
            self.app.pause_taps()

    def _make(self, move: str) -> None:
        (self.correcting if self.session.new_turn else self.moves).make(move)

    def _bar(self, scene: Scene[State]) -> Node:
        session = self.session
        if session.new_turn:
            return self.correcting.bar(session.new_turn)
        coached = self.app.settings["coach"] and not session.match.rules.spoken
        return board.top_bar(
            session.match.game,
            undo=bool(session.uncorrected) or undo_to(session.match) is not None,
            redo=session.can_redo,
            hint=scene.live and not scene.to_roll if coached else None,
        )

    def _felt(self, scene: Scene[State]) -> Node:
        new_turn, moves = self.session.new_turn, self.moves
        if new_turn:
            turn = self.correcting.heading(new_turn)
        else:
            turn = board.whose_turn(scene.names, scene.seat)
        if scene.live:
            actions = self.view.actions(scene)
        else:
            actions = board.watching(waiting=moves.computer.waiting, quick=moves.wants_quick_moves)
        complaint = reason(moves.refusal) if moves.refusal else ""
        tray = self.view.tray(scene)
        return board.felt(scene, turn, tray, actions, complaint, self.side(), moves.effect)

    def _pad(self, scene: Scene[State]) -> Node:
        drawn_for = (
            self.moves.changes,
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
