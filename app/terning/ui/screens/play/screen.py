"""The screen on which any game is played."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from htpy import Node
from markupsafe import Markup

from terning.advice.asking import advise
from terning.advice.strategy import Advice
from terning.engine.errors import BadSave, IllegalMove
from terning.engine.game import State
from terning.engine.match import Match, Turn
from terning.games.registry import view_for
from terning.saves.store import ChangedElsewhere
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.drawing import region
from terning.ui.line_up import rematch_of, start_game
from terning.ui.screen import Handler, Notice, Query, Screen
from terning.ui.screens.play import board
from terning.ui.screens.play.coach import Hint, loses_needlessly
from terning.ui.screens.play.computer import Computer
from terning.ui.screens.play.correction import Correction, WhichTurn
from terning.ui.screens.play.menus import Menu
from terning.ui.sounds import sound_of
from terning.ui.titles import title_of
from terning.ui.views.sheet import footnotes
from terning.ui.views.view import Ask, Scene
from terning.ui.words import _, language, reason

if TYPE_CHECKING:
    from terning.ui.app import App


class Play(Screen):
    def __init__(self, app: "App", name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.id = name
        self.session = Session(app.device, app.store, name)
        self.view = view_for(self.session.match.rules)
        self.computer = Computer(self)
        self.correction: Correction | None = None
        self.refusal: IllegalMove | None = None
        self.whole_sheet = False
        self._sheet: tuple[Hashable, Markup] | None = None
        self.computer.plan(wait=self.computer.must_wait())

    @property
    def match(self) -> Match:
        """The match on show: during a correction, as it stood then."""
        return self.correction.match if self.correction else self.session.match

    def title(self) -> str:
        return title_of(self.match.game)

    def mid_game(self) -> bool:
        return not self.match.winners

    def scene(self) -> Scene[State]:
        match, session = self.match, self.session
        live = bool(self.correction or not (session.level or match.winners))
        uses_real_dice = bool(match.notes.real_dice or match.notes.real_moves)
        return Scene(
            match,
            onlooker=match.seat if live and self.view.peeking() else None,
            live=live,
            real_dice=bool(self.correction) or session.real_dice,
            correctable=uses_real_dice and not self.correction,
            whole=self.whole_sheet,
        )

    def draw(self) -> Node:
        scene, settled = self.scene(), not self.correction
        deciding = settled and scene.live and not scene.to_roll
        bar = board.top_bar(
            self.match.game,
            undo=settled and self.session.undo_to() is not None,
            redo=settled and self.session.can_redo,
            hint=deciding if self.app.settings.coach else None,
        )
        felt = board.result(self.view, scene, self.id) if scene.table.over else self._felt(scene)
        return [
            region(bar),
            h.main(class_=f"play {self.match.game}")[
                region(board.totals(self.match, self.view, scene)), felt, self._pad(scene)
            ],
        ]

    def handler(self, verb: str) -> Handler | None:
        if gesture := getattr(self.view, f"do_{verb}", None):
            return lambda *words: self._gesture(gesture, *words)
        return super().handler(verb)

    def storage_changed(self) -> None:
        if self.app.store.is_stale(self.id):
            self._catch_up()

    def make(self, move: str) -> None:
        """A person's move, or the table's."""
        self.app.do_close()
        try:
            if self.correction:
                self._correct_with(self.correction, move)
            else:
                self._play(move, roll_on=True)
        except IllegalMove as refusal:
            self._refuse(refusal)

    def computer_plays(self, move: str) -> None:
        # Without rolling on, so that the table sees which dice it kept.
        self._play(move, roll_on=False)
        if not self.session.level:
            # A tap meant for Skip must not roll for the person who is next.
            self.app.pause_taps()

    def change(self, work: Callable[[], object], *, pause: bool = False) -> bool:
        """Change the match and show it afresh, unless another tab got there first."""
        try:
            work()
        except ChangedElsewhere:
            self._catch_up()
            self.app.notify(Notice(_("This game had moved on in another tab. Here it is now.")))
            return False
        self._refresh()
        self.computer.plan(wait=pause or self.computer.must_wait())
        return True

    def do_menu(self) -> None:
        self.do_cancel()
        self.app.show(Menu(self))

    def do_undo(self) -> None:
        count = self.session.undo_to()
        if count is None:
            return

        def undo() -> None:
            if self.change(lambda: self.session.undo(count), pause=True):
                self._announce(_("The move was taken back."))

        self.app.pause_taps()
        if self.session.shows_dice(count):
            detail = _("Everyone has seen the dice, so this is marked on the sheet.")
            self.app.ask(_("Take back the roll?"), detail, _("Take it back"), undo)
        else:
            undo()

    def do_redo(self) -> None:
        self.app.pause_taps()
        if self.session.can_redo and self.change(self.session.redo):
            self._announce(self.view.news(self.scene()))

    def do_correct(self, *starts: str) -> None:
        # Where one move ends the turn of several players, the loser's stands for them all.
        worst_last = sorted(self.session.match.turns, key=lambda turn: -turn.points)
        turns = {str(turn.start): turn for turn in worst_last}
        if len(starts) == 1:
            self._begin_correction(turns[starts[0]])
        else:
            self.app.show(WhichTurn(self.app, [turns[s] for s in starts], self._begin_correction))

    def do_cancel(self) -> None:
        if self.correction:
            self.correction = None
            self._refresh()
            self.app.pause_taps()

    def do_whole_sheet(self) -> None:
        self.whole_sheet = True

    def do_hint(self) -> None:
        session, count = self.session, len(self.session.match.steps)

        def ask() -> list[Advice]:
            # The game may have moved on while a table was fetched.
            unchanged = session is self.session and count == len(session.match.steps)
            return advise(session.match) if unchanged else []

        def show(advice: list[Advice]) -> None:
            if advice and self.change(session.note_hint):
                self.app.show(Hint(self, advice))

        failed = Notice(_("The coach's table could not be loaded. You can play on without it."))
        self.app.with_tables(ask, show, lambda: self.app.notify(failed))

    def do_carry_on(self) -> None:
        self.app.pause_taps()
        self.computer.plan()

    def do_skip(self) -> None:
        self.computer.skipping = True
        self.do_carry_on()

    def do_pace(self) -> None:
        self.computer.skipping = False
        self.app.settings.turn("quick_computers", not self.app.settings.quick_computers)

    def do_rematch(self) -> None:
        start_game(self.app, rematch_of(self.match), replace=True)

    def _gesture(self, gesture: Handler, *words: str) -> None:
        scene = self.scene()
        if not scene.live:
            return
        self.refusal, chosen = None, self.view.choice_words(scene)
        try:
            outcome = gesture(scene, *words)
        except IllegalMove as refusal:
            self._refuse(refusal)
            return
        coached = self.app.settings.coach and not self.correction
        if isinstance(outcome, str) and coached and loses_needlessly(self.match, outcome):
            detail = _("It ends the game, and you do not win. Another move would keep it going.")
            outcome = Ask(outcome, _("This move loses the game"), detail, _("Do it anyway"))
        if isinstance(outcome, Ask):
            move = outcome.move
            self.app.ask(outcome.question, outcome.detail, outcome.yes, lambda: self.make(move))
        elif isinstance(outcome, str):
            self.make(outcome)
        elif (choice := self.view.choice_words(scene)) and choice != chosen:
            self.app.device.announce(choice)

    def _play(self, move: str, *, roll_on: bool) -> None:
        match = self.session.match
        start, seat = len(match.steps), match.seat
        skipping = self.computer.skipping
        if not self.change(lambda: self.session.play(move, roll_on=roll_on)):
            return
        if not (skipping and self.session.level):
            events = tuple(event for step in match.steps[start:] for event in step.events)
            self._announce(self.view.news(Scene(match), events=events), seat)
            if sound := sound_of(events):
                self.app.sound(sound)

    def _begin_correction(self, turn: Turn) -> None:
        self.correction = Correction(self.session.match, turn)
        self._refresh()
        self.app.pause_taps()
        self.app.device.announce(board.correction_words(self.match.players, turn))

    def _correct_with(self, correction: Correction, move: str) -> None:
        correction.match.play(move)
        self._refresh()
        if correction.complete:
            # Should a later turn not fit, the player starts on this one again.
            self.correction = Correction(self.session.match, correction.turn)
            if self.change(lambda: self.session.correct(correction.turn, correction.moves)):
                self.correction = None
                self._announce(_("The turn was corrected."))

    def _announce(self, news: str, seat_before: int | None = None) -> None:
        match = self.session.match
        if not match.winners and match.seat != seat_before:
            news += " " + _("{name} to play", name=match.players[match.seat])
        self.app.device.announce(news)

    def _refuse(self, refusal: IllegalMove) -> None:
        self.refusal = refusal
        self.app.device.announce(reason(refusal))

    def _refresh(self) -> None:
        self.view.reset()
        self.refusal = self._sheet = None

    def _catch_up(self) -> None:
        self.app.dialog = self.correction = None
        try:
            self.session = Session(self.app.device, self.app.store, self.id)
        except BadSave:
            self.app.do_reopen()
            return
        self._refresh()
        self.computer.plan(wait=self.computer.must_wait())

    def _felt(self, scene: Scene[State]) -> Node:
        if self.correction:
            turn = board.correcting(scene.names, self.correction.turn)
        else:
            turn = board.whose_turn(scene.names, scene.seat)
        actions = self.view.actions(scene) if scene.live else self.computer.actions()
        complaint = reason(self.refusal) if self.refusal else ""
        return board.felt(turn, self.view.tray(scene), actions, complaint)

    def _pad(self, scene: Scene[State]) -> Node:
        drawn_for = (language(), self.view.preview(), scene.whole, scene.live, scene.correctable)
        if not self._sheet or self._sheet[0] != drawn_for:
            pad = h.section("#pad.pad", aria_label=_("The pad"), tabindex="0")
            sheet = pad[self.view.sheet(scene), region(footnotes(self.match))]
            self._sheet = drawn_for, h.render(sheet)
        return self._sheet[1]


SCREEN = Play
