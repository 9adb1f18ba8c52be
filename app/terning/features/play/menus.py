"""The dialogs behind the game's menu button."""

from collections.abc import Callable

from terning.engine.game import Game, State
from terning.features.setup.line_up import DICE, dice_choice
from terning.games.registry import rule_book_for
from terning.session.session import Session
from terning.ui import tags as h
from terning.ui.actions import EXPORT, SETTINGS, Action
from terning.ui.addresses import query_of
from terning.ui.dialog import Dialog
from terning.ui.house_rules import rules_line
from terning.ui.parts import button, link, switch
from terning.ui.settings import TURN, coach_switch, language_choice
from terning.ui.shell import Shell
from terning.ui.table.moves import Moves
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

PLAYERS = Action("players")
HOUSE_RULES = Action("house_rules")
SHORTCUTS = Action("shortcuts")
END = Action("end")
DELETE = Action("delete")


class Menu(Dialog):
    def __init__(
        self,
        app: Shell,
        session: Session,
        moves: Moves,
        change_rules: Callable[[Game[State]], object],
    ) -> None:
        self.app, self.session, self.moves = app, session, moves
        self._change_rules = change_rules

    def title(self) -> str:
        return title_of(self.session.match.game)

    def draw(self) -> Node:
        match, settings = self.session.match, self.app.settings
        game_id, playing = match.notes.id, not match.winners
        has_dice = playing and not match.rules.only_keeps_score
        mid_turn = not match.rules.between_turns(match.state)
        pending = mid_turn and match.notes.real_dice != self.session.real_dice
        rules = f"#/rules/{match.game}?{query_of(match.options)}&from={game_id}"
        sending = _("Continue on another device") if playing else _("Send the game")
        return [
            rules_line(rule_book_for(match.rules)),
            has_dice and dice_choice(match.notes.real_dice),
            playing and pending and h.p(".aside-note")[_("The dice change after this turn.")],
            language_choice(),
            playing
            and h.div[
                match.rules.has_advice and coach_switch(settings),
                switch(
                    _("Big screen: totals for the whole room"),
                    TURN("big_screen"),
                    settings["big_screen"],
                ),
            ],
            h.div(".tiles")[
                link(_("Rules"), rules, "book"),
                button(_("Players"), PLAYERS(), "people"),
                button(_("Change house rules"), HOUSE_RULES(), "die"),
                button(_("Settings"), SETTINGS(), "settings"),
                button(_("Keyboard shortcuts"), SHORTCUTS(), "keys"),
                link(_("Print the sheet"), f"#/print/{game_id}?from=game", "print"),
                link(sending, f"#/send/{game_id}?from=game", "link"),
                button(_("Export this game"), EXPORT(self.session.id), "download"),
                playing and button(_("End the game now"), END(), "flag"),
                button(_("Delete this game"), DELETE(), "bin"),
            ],
        ]

    @DICE.handler
    def choose_dice(self, which: str) -> None:
        self.session.use_real_dice(which == "real")

    @PLAYERS.handler
    def show_players(self) -> None:
        from terning.features.play.players import Players

        self.app.show(Players(self.app, self.session, self.moves))

    @HOUSE_RULES.handler
    def show_house_rules(self) -> None:
        from terning.features.play.change_rules import ChangeRules

        self.app.show(ChangeRules(self.session.match, self._change_rules))

    @SHORTCUTS.handler
    def show_shortcuts(self) -> None:
        from terning.features.play.shortcuts import Shortcuts

        self.app.show(Shortcuts(self.moves.view))

    @END.handler
    def end(self) -> None:
        self.app.ask(
            _("End the game now?"),
            _("The win stands. The present scores decide the other places.")
            if self.session.match.status.placed
            else _("The present scores decide who wins."),
            _("End the game"),
            lambda: self.moves.make("end"),
        )

    @DELETE.handler
    def delete(self) -> None:
        self.app.delete_game(self.session.match.notes.id, "#/")
