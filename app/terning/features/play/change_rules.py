"""The dialog that changes the house rules of a game that has begun."""

from collections.abc import Callable

from terning.engine.errors import BadRules
from terning.engine.game import Game, State
from terning.engine.hidden_dice import holds_secrets
from terning.engine.match import Match
from terning.engine.options import Value
from terning.features.setup.option_fields import OptionFields
from terning.games.registry import open_game, rule_book_for
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action
from terning.ui.dialog import Dialog
from terning.ui.house_rules import rules_line
from terning.ui.parts import button, problem, row
from terning.ui.tags import Node
from terning.ui.words import _, reason

USE_RULES = Action("use_rules")


class ChangeRules(OptionFields, Dialog):
    def __init__(self, match: Match, then: Callable[[Game[State]], object]) -> None:
        rules = match.rules
        self._before, self._then = rules, then
        self._player_types = [match.notes.player_type(seat) for seat in match.status.present]
        self._players, self._mid_round = len(match.players), holds_secrets(match)
        self.choose(dict(rules.house_rules))

    def choose(self, chosen: dict[str, Value]) -> None:
        self.chosen, self.book = chosen, rule_book_for(open_game(self._before.key, chosen))

    def title(self) -> str:
        return _("Change house rules")

    def draw(self) -> Node:
        same = self.book.game.options == self._before.options
        refusal = self._refusal()
        return [
            h.p(".aside-note")[_("They count from the start. You will see what that changes.")],
            rules_line(self.book),
            self.fields(self._players),
            problem(refusal),
            row(
                button(_("Cancel"), CLOSE()),
                button(_("Continue"), USE_RULES(), "forward", "main", off=same or bool(refusal)),
            ),
        ]

    @USE_RULES.handler
    def use_rules(self) -> None:
        self._then(self.book.game)

    def _refusal(self) -> str:
        if self._mid_round:
            return _("Other rules could show the hidden dice. Finish the round first.")
        try:
            self.book.game.check_players(self._player_types)
        except BadRules as refusal:
            return reason(refusal)
        return ""
