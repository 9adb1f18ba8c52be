"""The dialogs behind the game's menu button."""

from contextlib import suppress
from typing import TYPE_CHECKING

from htpy import Node

from terning.engine.errors import IllegalMove, Refusal, Translatable
from terning.engine.names import checked_names
from terning.ui import tags as h
from terning.ui.house_rules import query_of
from terning.ui.line_up import default_name, dice_choice, name_field
from terning.ui.parts import badge, button, link, problem, row, text_field
from terning.ui.screen import Dialog
from terning.ui.settings import coach_switch, language_choice
from terning.ui.titles import title_of
from terning.ui.words import _, reason

if TYPE_CHECKING:
    from terning.ui.screens.play.screen import Play

_SHORTCUTS = (
    ("U", Translatable("Undo")),
    ("Y", Translatable("Redo")),
    ("H", Translatable("Ask the coach")),
    ("M", Translatable("Open the menu")),
    ("Esc", Translatable("Close the dialog")),
)


class _PlayDialog(Dialog):
    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play


class Menu(_PlayDialog):
    def title(self) -> str:
        return title_of(self.play.session.match.game)

    def draw(self) -> Node:
        match = self.play.session.match
        game_id, playing = match.notes.id, not match.winners
        mid_turn = not match.rules.between_turns(match.state)
        pending = mid_turn and match.notes.real_dice != self.play.session.real_dice
        rules = f"#/rules/{match.game}?{query_of(match.options)}&from={game_id}"
        return [
            playing and dice_choice(match.notes.real_dice),
            playing and pending and h.p(".aside-note")[_("The dice change after this turn.")],
            language_choice(),
            playing and h.div[coach_switch(self.app.settings)],
            h.div(".tiles")[
                link(_("Rules"), rules, "book"),
                button(_("Players"), "players", "people"),
                button(_("Settings"), "settings", "settings"),
                button(_("Keyboard shortcuts"), "shortcuts", "keys"),
                link(_("Print the sheet"), f"#/print/{game_id}", "print"),
                button(_("Export this game"), "export", "download"),
                playing and button(_("End the game now"), "end", "flag"),
                button(_("Delete this game"), "delete", "bin"),
            ],
        ]

    def do_dice(self, which: str) -> None:
        self.play.change(lambda: self.play.session.use_real_dice(which == "real"))

    def do_players(self) -> None:
        self.app.show(Players(self.play))

    def do_shortcuts(self) -> None:
        self.app.show(Shortcuts(self.play))

    def do_export(self) -> None:
        self.app.download_games([self.play.session.match.notes.id])

    def do_end(self) -> None:
        self.app.ask(
            _("End the game now?"),
            _("The present scores decide who wins."),
            _("End the game"),
            lambda: self.play.make("end"),
        )

    def do_delete(self) -> None:
        self.app.delete_game(self.play.session.match.notes.id, "#/")


class Shortcuts(_PlayDialog):
    def title(self) -> str:
        return _("Keyboard shortcuts")

    def draw(self) -> Node:
        keys = [*self.play.view.shortcuts, *_SHORTCUTS]
        return h.dl(".shortcuts")[[[h.dt[h.kbd[key]], h.dd[_(does)]] for key, does in keys]]


class Players(_PlayDialog):
    """Rename a player, let one leave, or let a latecomer in."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self.typed = list(play.session.match.players)
        self.latecomer = ""
        self.refusal: Refusal | None = None

    def title(self) -> str:
        return _("Players")

    def draw(self) -> Node:
        return [
            h.ul(".seats")[[self._seat(seat) for seat in range(len(self.typed))]],
            self._allows("join ?") and self._joining(),
            problem(reason(self.refusal) if self.refusal else ""),
            row(button(_("Save the names"), "rename", "check", "main")),
        ]

    def do_name(self, seat: str, name: str) -> None:
        self.typed[int(seat)] = name

    def do_latecomer(self, name: str) -> None:
        self.latecomer = name

    def do_rename(self) -> None:
        if self._renamed():
            self.app.do_close()

    def do_leave(self, seat: str) -> None:
        if self._renamed():
            name = self.play.session.match.players[int(seat)]
            self.app.ask(
                _("Is {name} leaving?", name=name),
                _("The others play on, and {name} can no longer win.", name=name),
                _("Leave the game"),
                lambda: self.play.make(f"leave {seat}"),
            )

    def do_join(self) -> None:
        match = self.play.session.match
        move = "join " + (self.latecomer.strip() or default_name(len(match.players), match.players))
        if self._renamed():
            try:
                match.rewound(len(match.steps)).play(move)
            except IllegalMove as refusal:
                self.refusal = refusal
            else:
                self.play.make(move)

    def _renamed(self) -> bool:
        session = self.play.session
        before = session.match.players
        names = [new.strip() or old for new, old in zip(self.typed, before, strict=True)]
        try:
            if tuple(checked_names(names)) != before:
                self.play.change(lambda: session.rename(names))
        except Refusal as refusal:
            self.refusal = refusal
            return False
        return True

    def _allows(self, move: str) -> bool:
        match = self.play.session.match
        with suppress(IllegalMove):
            return bool(match.rules.apply(match.state, move))
        return False

    def _seat(self, seat: int) -> Node:
        match = self.play.session.match
        gone = seat in match.table.gone
        return h.li[
            badge(match.players, seat),
            name_field(seat, self.typed[seat], match.players[seat], "rename"),
            gone and h.span(".aside-note")[_("Has left")],
            self._allows(f"leave {seat}") and button(_("Leaves"), f"leave {seat}"),
        ]

    def _joining(self) -> Node:
        return h.div(".field-row")[
            text_field("latecomer", _("A latecomer's name"), self.latecomer, "latecomer", "join"),
            button(_("Joins"), "join", "plus"),
        ]
