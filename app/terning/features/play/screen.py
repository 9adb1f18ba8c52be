"""The screen on which a saved game is played."""

from collections.abc import Callable
from functools import partial

from terning.analysis.asking import preparation_for
from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.game import State
from terning.features.play.correction import Correcting
from terning.features.play.ending import GameEnd
from terning.features.play.far_turn import FarTurn
from terning.features.play.menus import Menu
from terning.features.play.pad_dice import PadDice
from terning.features.play.record_watch import RecordWatch
from terning.features.play.seat_coach import SeatCoach
from terning.session.coach import ask_for_hint, loses_needlessly
from terning.session.jobs import SHORT_SLICE_SECONDS, Job
from terning.session.session import Session
from terning.session.undo import shows_dice, undo_to
from terning.ui.actions import Handler, Tappable
from terning.ui.dialog import Dialog, Explanation, Notice
from terning.ui.parts import button, row
from terning.ui.result.parts import standings_strip
from terning.ui.screen import OpenGame, Query
from terning.ui.shell import Shell
from terning.ui.table import board
from terning.ui.table.screen import TableScreen
from terning.ui.table.tray import UNDO, WAY_OF_ENTRY
from terning.ui.table.view import Ask, Scene
from terning.ui.tags import Node
from terning.ui.unseen_work import UnseenWork
from terning.ui.words import _

_PREPARE_AFTER_SECONDS = 1
_NO_CLIMB = Translatable("A win will then not take you up the ladder.")


class Play(TableScreen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, Session(app.store, name, app.device.chance, app.device.now))
        self.correcting = Correcting(app, self.session, self.moves)
        self.taps_in_dice = app.store.setting(f"taps_in_dice:{self.session.match.game}", False)
        self._records = RecordWatch(app, self.session)
        self._ending = GameEnd(app, self.session, self.moves, self._records)
        self._far_turn = FarTurn(app, self.session)
        self._far_turn.replay(query.get("since", ""))
        self._dice = PadDice(app, self.session)
        self._coach = SeatCoach(app, self.session)
        app.later_unseen(_PREPARE_AFTER_SECONDS, self._prepare)
        if query.get("show") == "players":
            from terning.features.play.players import Players

            app.show(Players(app, self.session, self.moves))

    def layout(self) -> str:
        views = {"big-screen": self.app.settings["big_screen"], "over": self._ending.is_open}
        if self._dice.on_the_felt:
            return super().layout().replace(" scoring", "") + " free-dice"
        return " ".join([super().layout(), *(name for name, on in views.items() if on)])

    def open_game(self) -> OpenGame:
        return OpenGame(self.session.id, self.session.changes)

    def can_be_kept(self) -> bool:
        session = self.session
        passing = session.correction or session.replayed or self._dice.on_the_felt
        return self.mid_game() and not (passing or self.view.peeking() or self._records.banner())

    def draw(self) -> Node:
        return [super().draw(), self._records.draw()]

    def scene(self) -> Scene[State]:
        scene = super().scene()
        scene.live = scene.live and not (self._far_turn.waits or self.session.replayed)
        scene.marked = self._coach.dice if scene.live else ()
        return scene

    def buttons(self, scene: Scene[State]) -> Node:
        if self._far_turn.waits:
            return self._far_turn.actions()
        match = self.session.match
        if self.session.replayed:
            # Whoever will not watch can play at once.
            ahead = Scene(match, live=True, real_dice=self.session.real_dice)
            return None if match.winners or self.session.level else self.view.actions(ahead)
        return [scene.live and self._coach.draw(self.view, scene), super().buttons(scene)]

    def felt(self, scene: Scene[State]) -> Node:
        return self._dice.draw() if self._dice.on_the_felt else super().felt(scene)

    def handler(self, action: str, *first: object) -> Handler | None:
        # The dice's own keys come first, since a view has some of the same names.
        found = self._dice.handler(action) or super().handler(action)
        if not (found and self.session.replayed):
            return found

        def after_the_replay(*value: str) -> object:
            self._far_turn.end_replay()
            return found(*value)

        return after_the_replay

    def parts(self) -> list[Tappable]:
        return [self.correcting, self._ending, self._far_turn]

    def storage_changed(self) -> None:
        self._records.storage_changed()
        self._ending.storage_changed()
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
                moves.take_back(match, session.undo_in_new_turn)
        elif uncorrected := session.uncorrected:
            session.undo_correction(uncorrected)
            moves.announce(_("The correction was taken back."))
        elif (count := undo_to(match)) is not None:
            take_back = partial(moves.take_back, match, partial(session.undo, count))
            no_climb = _(_NO_CLIMB) if match.notes.climbs else ""
            if shows_dice(match, count):
                detail = (
                    f"{_('The dice have been seen, so this is marked on the sheet.')} {no_climb}"
                )
                self.app.ask(_("Take back the roll?"), detail.strip(), _("Take it back"), take_back)
            elif no_climb:
                self.app.ask(_("Take back the move?"), no_climb, _("Take it back"), take_back)
            else:
                take_back()

    @board.REDO.handler
    def redo(self) -> None:
        self.app.pause_taps()
        if self.session.can_redo:
            self.session.redo()
            self.moves.announce(self.view.news(self.scene()))

    @board.SCORE_FOR.handler
    def score_for(self, seat: int) -> None:
        self.make(f"turn {seat}")

    @WAY_OF_ENTRY.handler
    def choose_way_of_entry(self, way: str) -> None:
        self.taps_in_dice = way == "dice"
        self.app.store.remember(f"taps_in_dice:{self.session.match.game}", self.taps_in_dice)

    @board.HINT.handler
    def hint(self) -> None:
        def answer(advice: list[Advice]) -> tuple[str, Node]:
            why = row(button(_("Why?"), board.WHY_HINT(), "question", key="?"))
            return _("The coach says"), [self.view.hint(self.scene(), advice), why]

        ask = partial(self._ask_coach, lambda advice: Explanation(lambda: answer(advice)))
        if self.session.match.notes.climbs:
            self.app.ask(_("Ask the coach?"), _(_NO_CLIMB), _("Show the hint"), ask)
        else:
            ask()

    @board.WHY_HINT.handler
    def why_hint(self) -> None:
        from terning.ui.table.why import WhyHint

        self._ask_coach(lambda advice: WhyHint(self.session.match, advice))

    def make(self, move: str) -> None:
        (self.correcting if self.session.new_turn else self.moves).make(move)

    def warning(self, move: str) -> Ask | None:
        session = self.session
        # On the ladder, help comes only when it is asked for.
        coached = self._is_coached and not (session.correction or session.match.notes.climbs)
        if not (coached and loses_needlessly(session.match, move)):
            return None
        detail = _("It ends the game, and you do not win. Another move would keep it going.")
        return Ask(move, _("This move loses the game"), detail, _("Do it anyway"))

    def bar(self, scene: Scene[State]) -> Node:
        session = self.session
        if session.new_turn:
            return self.correcting.bar(session.new_turn)
        coached = self._is_coached and session.match.rules.has_advice
        return board.top_bar(
            session.match.game,
            undo=bool(session.uncorrected) or undo_to(session.match) is not None,
            redo=session.can_redo,
            hint=scene.live and not scene.to_roll if coached else None,
            dice=session.match.rules.only_keeps_score and not scene.status.over,
        )

    def totals(self, scene: Scene[State]) -> Node:
        if self._ending.is_open:
            return standings_strip(self.session.shown, self.view, scene)
        return super().totals(scene)

    def heading(self, scene: Scene[State]) -> Node:
        new_turn = self.session.new_turn
        return self.correcting.heading(new_turn) if new_turn else super().heading(scene)

    def result(self, scene: Scene[State]) -> Node:
        return self._ending.draw(scene)

    @property
    def _is_coached(self) -> bool:
        return self.app.settings["coach"] or self._coach.is_on

    def _prepare(self) -> None:
        """Begin on what house rules ask of the strategy, before anyone has to wait for it."""
        match = self.session.match
        wanted = match.notes.has_opponents or match.notes.coached or self.app.settings["coach"]
        if wanted and match.rules.has_advice and match.rules.house_rules and not match.winners:
            background = UnseenWork(self.app, lambda: None)
            Job(background, preparation_for(match), seconds=SHORT_SLICE_SECONDS)

    def _ask_coach(self, dialog: Callable[[list[Advice]], Dialog]) -> None:
        def show(advice: list[Advice]) -> None:
            self.session.note_hint()
            self.app.show(dialog(advice))

        failed = Notice(_("The coach's table could not be loaded. You can play on without it."))
        ask_for_hint(self.session, self.app, show, lambda: self.app.notify(failed))
