"""The dialogs behind the game's menu button."""

from contextlib import suppress

from htpy import Node

from terning.engine.errors import IllegalMove, Refusal, Translatable
from terning.engine.names import checked_names
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import SETTINGS, Action, Field
from terning.ui.dialog import Dialog
from terning.ui.house_rules import query_of
from terning.ui.line_up import DICE, NAME, default_name, dice_choice, name_field
from terning.ui.parts import badge, button, link, problem, row, text_field
from terning.ui.screens.play.moves import Moves
from terning.ui.settings import coach_switch, language_choice
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, reason

_KEYS = (
    ("U", Translatable("Undo")),
    ("Y", Translatable("Redo")),
    ("H", Translatable("Ask the coach")),
    ("M", Translatable("Open the menu")),
    ("Esc", Translatable("Close the dialog")),
)

PLAYERS = Action("players")
SHORTCUTS = Action("shortcuts")
EXPORT = Action("export")
END = Action("end")
DELETE = Action("delete")
LATECOMER = Field("latecomer")
RENAME = Action("rename")
LEAVE = Action("leave", int)
JOIN = Action("join")


class _PlayDialog(Dialog):
    def __init__(self, app: Shell, session: Session, moves: Moves) -> None:
        self.app, self.session, self.moves = app, session, moves


class Menu(_PlayDialog):
    def title(self) -> str:
        return title_of(self.session.match.game)

    def draw(self) -> Node:
        match = self.session.match
        game_id, playing = match.notes.id, not match.winners
        mid_turn = not match.rules.between_turns(match.state)
        pending = mid_turn and match.notes.real_dice != self.session.real_dice
        rules = f"#/rules/{match.game}?{query_of(match.options)}&from={game_id}"
        return [
            playing and dice_choice(match.notes.real_dice),
            playing and pending and h.p(".aside-note")[_("The dice change after this turn.")],
            language_choice(),
            playing and h.div[coach_switch(self.app.settings)],
            h.div(".tiles")[
                link(_("Rules"), rules, "book"),
                button(_("Players"), PLAYERS(), "people"),
                button(_("Settings"), SETTINGS(), "settings"),
                button(_("Keyboard shortcuts"), SHORTCUTS(), "keys"),
                link(_("Print the sheet"), f"#/print/{game_id}", "print"),
                button(_("Export this game"), EXPORT(), "download"),
                playing and button(_("End the game now"), END(), "flag"),
                button(_("Delete this game"), DELETE(), "bin"),
            ],
        ]

    @DICE.handler
    def choose_dice(self, which: str) -> None:
        self.moves.change(lambda: self.session.use_real_dice(which == "real"))

    @PLAYERS.handler
    def show_players(self) -> None:
        self.app.show(Players(self.app, self.session, self.moves))

    @SHORTCUTS.handler
    def show_shortcuts(self) -> None:
        self.app.show(Shortcuts(self.app, self.session, self.moves))

    @EXPORT.handler
    def export(self) -> None:
        self.app.download_games([self.session.match.notes.id])

    @END.handler
    def end(self) -> None:
        self.app.ask(
            _("End the game now?"),
            _("The present scores decide who wins."),
            _("End the game"),
            lambda: self.moves.make("end"),
        )

    @DELETE.handler
    def delete(self) -> None:
        self.app.delete_game(self.session.match.notes.id, "#/")


class Shortcuts(_PlayDialog):
    def title(self) -> str:
        return _("Keyboard shortcuts")

    def draw(self) -> Node:
        keys = [*self.moves.view.shortcuts, *_KEYS]
        return h.dl(".shortcuts")[[[h.dt[h.kbd[key]], h.dd[_(does)]] for key, does in keys]]


class Players(_PlayDialog):
    """Rename a player, let one leave, or let a latecomer in."""

    def __init__(self, app: Shell, session: Session, moves: Moves) -> None:
        super().__init__(app, session, moves)
        self.typed = list(session.match.players)
        self.latecomer = ""
        self.refusal: Refusal | None = None

    def title(self) -> str:
        return _("Players")

    def draw(self) -> Node:
        return [
            h.ul(".seats")[[self._seat(seat) for seat in range(len(self.typed))]],
            self._allows("join ?") and self._joining(),
            problem(reason(self.refusal) if self.refusal else ""),
            row(button(_("Save the names"), RENAME(), "check", "main")),
        ]

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.typed[seat] = name

    @LATECOMER.handler
    def type_latecomer(self, name: str) -> None:
        self.latecomer = name

    @RENAME.handler
    def rename(self) -> None:
        if self._renamed():
            self.app.close_dialog()

    @LEAVE.handler
    def leave(self, seat: int) -> None:
        if self._renamed():
            name = self.session.match.players[seat]
            self.app.ask(
                _("Is {name} leaving?", name=name),
                _("The others play on, and {name} can no longer win.", name=name),
                _("Leave the game"),
                lambda: self.moves.make(f"leave {seat}"),
            )

    @JOIN.handler
    def join(self) -> None:
        match = self.session.match
        move = "join " + (self.latecomer.strip() or default_name(len(match.players), match.players))
        if self._renamed():
            try:
                match.rewound(len(match.steps)).play(move)
            except IllegalMove as refusal:
                self.refusal = refusal
            else:
                self.moves.make(move)

    def _renamed(self) -> bool:
        session = self.session
        before = session.match.players
        names = [new.strip() or old for new, old in zip(self.typed, before, strict=True)]
        try:
            if tuple(checked_names(names)) != before:
                self.moves.change(lambda: session.rename(names))
        except Refusal as refusal:
            self.refusal = refusal
            return False
        return True

    def _allows(self, move: str) -> bool:
        match = self.session.match
        with suppress(IllegalMove):
            return bool(match.rules.apply(match.state, move))
        return False

    def _seat(self, seat: int) -> Node:
        match = self.session.match
        gone = seat in match.table.gone
        return h.li[
            badge(match.players, seat),
            name_field(seat, self.typed[seat], match.players[seat], RENAME()),
            gone and h.span(".aside-note")[_("Has left")],
            self._allows(f"leave {seat}") and button(_("Leaves"), LEAVE(seat)),
        ]

    def _joining(self) -> Node:
        return h.div(".field-row")[
            text_field("latecomer", _("A latecomer's name"), self.latecomer, LATECOMER(), JOIN()),
            button(_("Joins"), JOIN(), "plus"),
        ]
