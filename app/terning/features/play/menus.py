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
from terning.ui.parts import button, link
from terning.ui.shell import Shell
from terning.ui.table.moves import Moves
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

PLAYERS = Action("players")
HOUSE_RULES = Action("house_rules")
SHORTCUTS = Action("shortcuts")
MORE = Action("more")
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
        self._shows_more = False

    def title(self) -> str:
        return title_of(self.session.match.game)

    def draw(self) -> Node:
        if self._shows_more:
            return h.div(".tiles")[self._more()]
        match = self.session.match
        playing = not match.winners
        mid_turn = not match.rules.between_turns(match.state)
        pending = mid_turn and match.notes.real_dice != self.session.real_dice
        rules = f"#/rules/{match.game}?{query_of(match.options)}&from={match.notes.id}"
        return [
            rules_line(rule_book_for(match.rules)),
            playing and not match.rules.only_keeps_score and dice_choice(match.notes.real_dice),
            playing and pending and h.p(".aside-note")[_("The dice change after this turn.")],
            h.div(".tiles")[
                link(_("Rules"), rules, "book"),
                button(_("Players"), PLAYERS(), "people"),
                button(_("Settings"), SETTINGS(), "settings"),
                playing and button(_("End the game now"), END(), "flag"),
                button(_("More"), MORE(), "more"),
            ],
        ]

    def _more(self) -> Node:
        game_id, over = self.session.id, self.session.match.winners
        sending = _("Send the game") if over else _("Continue on another device")
        return [
            link(sending, f"#/send/{game_id}?from=game", "link"),
            button(_("Change house rules"), HOUSE_RULES(), "die"),
            link(_("Print the sheet"), f"#/print/{game_id}?from=game", "print"),
            button(_("Save this game as a file"), EXPORT(game_id), "download"),
            button(_("Keyboard shortcuts"), SHORTCUTS(), "keys"),
            button(_("Delete this game"), DELETE(), "bin"),
        ]

    @MORE.handler
    def show_more(self) -> None:
        self._shows_more = True
        self.app.pause_taps()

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
