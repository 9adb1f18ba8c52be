"""Correcting on the screen: picking the turn, entering it, and seeing what follows from it."""

from collections.abc import Callable, Sequence

from terning.engine.errors import IllegalMove
from terning.engine.game import Game, State
from terning.engine.match import Turn
from terning.features.play.changes import Changes, entry_words
from terning.session.correction import Correction, NewTurn
from terning.session.rewriting import Misfit
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.dialog import Dialog
from terning.ui.parts import button
from terning.ui.shell import Shell
from terning.ui.table.moves import Moves
from terning.ui.table.sheet import CORRECT
from terning.ui.table.tray import UNDO
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

CHOOSE = Action("choose_turn", int)
CANCEL = Action("cancel")
PUT_IN = Action("put_in")
TAKE_OUT = Action("take_out")
SAME_DICE = Action("same_dice")


class Correcting(Tappable):
    def __init__(self, app: Shell, session: Session, moves: Moves) -> None:
        self._app, self._session, self._moves = app, session, moves

    def bar(self, new_turn: NewTurn) -> Node:
        """The top bar during a correction, shown in place of the game's own."""
        return h.header("#bar.bar.correcting")[
            button(_("Cancel"), CANCEL(), key="Escape"),
            h.h1(".unseen", tabindex="-1")[_("Correct this entry")],
            button(_("Undo"), UNDO(), "undo", "quiet bare", key="U", off=not new_turn.begun),
            button(_("Missed turn"), PUT_IN(), "plus", "quiet", off=new_turn.missed),
            button(_("Take out"), TAKE_OUT(), "bin", "quiet", off=new_turn.missed),
        ]

    def heading(self, new_turn: NewTurn) -> Node:
        """The heading during a correction, shown in place of whose turn it is."""
        old = entry_words(self._moves.view, self._session.match, new_turn.old)
        detail = (
            _("It goes before: {old}", old=old) if new_turn.missed else _("It was: {old}", old=old)
        )
        return h.div("#turn.turn.correcting")[
            h.div[h.h2[_title(new_turn)], h.p[detail]],
            bool(new_turn.same_dice) and button(_("Same dice"), SAME_DICE()),
        ]

    def change_rules(self, rules: Game[State]) -> None:
        self._session.begin_rule_change(rules)
        self._go_on()

    def make(self, move: str) -> None:
        """Make a move in the turn that is being entered."""
        self._app.close_dialog()
        try:
            self._in_new_turn(lambda correction, new_turn: correction.play(new_turn, move))
        except IllegalMove as refusal:
            self._moves.refuse(refusal)

    @CORRECT.handler
    def pick_turn(self, starts: str) -> None:
        by_start = {str(turn.start): turn for turn in self._session.match.turns}
        turns = [by_start[start] for start in starts.split()]
        if len(turns) == 1:
            self._begin(turns[0])
        else:
            self._app.show(WhichTurn(turns, self._begin))

    @SAME_DICE.handler
    def use_same_dice(self) -> None:
        for move in new_turn.same_dice if (new_turn := self._session.new_turn) else ():
            self.make(move)

    @PUT_IN.handler
    def put_in(self) -> None:
        self._in_new_turn(Correction.put_in_before)

    @TAKE_OUT.handler
    def take_out(self) -> None:
        self._in_new_turn(Correction.take_out)

    @CANCEL.handler
    def cancel_turn(self) -> None:
        correction = self._session.correction
        if correction and not correction.untouched:
            correction.new_turn = None
            self._go_on()
        else:
            self._cancel()

    def _begin(self, turn: Turn) -> None:
        self._session.begin_correction(turn)
        self._go_on()

    def _in_new_turn(self, step: Callable[[Correction, NewTurn], object]) -> None:
        correction = self._session.correction
        if correction and (new_turn := correction.new_turn):
            step(correction, new_turn)
            self._go_on(announce=correction.new_turn is not new_turn)

    def _go_on(self, *, announce: bool = True) -> None:
        """Show the next step: a turn to enter, the changes to look at, or the result."""
        if not (correction := self._session.correction):
            return
        self._app.close_dialog()
        self._session.show_anew()
        if correction.new_turn:
            if announce:
                self._app.device.announce(_title(correction.new_turn))
        elif correction.needs_a_look:
            view = self._moves.view
            self._app.show(Changes(correction, view, self._reenter, self._finish, self._cancel))
        else:
            self._finish(correction)

    def _reenter(self, correction: Correction, misfit: Misfit) -> None:
        correction.reenter(misfit)
        self._go_on()

    def _finish(self, correction: Correction) -> None:
        self._app.close_dialog()
        self._session.finish_correction(correction)
        self._moves.announce(_("The pad was corrected."))

    def _cancel(self) -> None:
        self._session.correction = None
        self._app.close_dialog()
        self._session.show_anew()


def _title(new_turn: NewTurn) -> str:
    match, turn = new_turn.match, new_turn.turn
    if len(new_turn.old.turns) > 1 or len(match.rules.players_in_turn(match.state)) > 1:
        number = turn.round + 1
        return (
            _("A missed round") if new_turn.missed else _("Correct round {number}", number=number)
        )
    name = match.players[match.seat]
    if new_turn.missed:
        return _("A missed turn of {name}", name=name)
    return _("Correct turn {turn} of {name}", turn=match.round_of(match.seat) + 1, name=name)


class WhichTurn(Dialog):
    """The dialog that asks which turn to correct, when a cell holds the entries of several."""

    def __init__(self, turns: Sequence[Turn], then: Callable[[Turn], object]) -> None:
        self._turns, self._then = turns, then

    def title(self) -> str:
        return _("Which turn do you want to correct?")

    def draw(self) -> Node:
        return h.div(".stack")[
            [button(_words(turn), CHOOSE(place)) for place, turn in enumerate(self._turns)]
        ]

    @CHOOSE.handler
    def choose(self, place: int) -> None:
        self._then(self._turns[place])


def _words(turn: Turn) -> str:
    return ngettext(
        "Turn {turn}: {count} point",
        "Turn {turn}: {count} points",
        turn.points,
        turn=turn.round + 1,
    )
