"""A field for each house rule. It follows from the options that the game declares."""

from abc import ABC, abstractmethod

from htpy import Node

from terning.engine.game import State
from terning.engine.options import Option, Value
from terning.ui import house_rules, rule_links
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.icons import icon
from terning.ui.parts import flag, menu, switch
from terning.ui.views.view import View
from terning.ui.words import _, ngettext

OPTION = Field("option", str)
TICK = Field("tick", str)
UNFOLD = Action("unfold")


class OptionFields(Tappable, ABC):
    view: View[State]
    # Only what someone chose, so that a default that depends on another option can follow it.
    chosen: dict[str, Value]
    unfolded = False

    @abstractmethod
    def choose(self, chosen: dict[str, Value]) -> None:
        """Set `chosen` and `view`."""

    def fields(self) -> Node:
        declared = self.view.game.declared
        rare = [option for option in declared if not option.common]
        return [
            h.div[[self._field(option) for option in declared if option.common]],
            bool(rare) and self._fold(rare),
        ]

    @OPTION.handler
    def choose_value(self, name: str, text: str) -> None:
        self.choose({**self.chosen, name: rule_links.read_value(self.view.game.key, name, text)})

    @TICK.handler
    def tick(self, name: str, ticked: str) -> None:
        self.choose({**self.chosen, name: bool(ticked)})

    @UNFOLD.handler
    def unfold(self) -> None:
        self.unfolded = not self.unfolded

    def _fold(self, rare: list[Option[Value]]) -> Node:
        count = len({option.name for option in rare} & set(house_rules.changed(self.view.game)))
        toggle = h.button(
            ".fold", type="button", data_do=UNFOLD(), aria_expanded=flag(self.unfolded)
        )
        return h.div[
            toggle[
                h.span[_("More house rules")],
                count > 0 and h.span(".tag")[ngettext("{count} changed", "{count} changed", count)],
                icon("up" if self.unfolded else "down"),
            ],
            self.unfolded and [self._field(option) for option in rare],
        ]

    def _field(self, option: Option[Value]) -> Node:
        name, value = option.name, self.view.game.options[option.name]
        label = house_rules.label_of(self.view, option)
        if isinstance(value, bool):
            return switch(label, TICK(name), value)
        choices = [
            (rule_links.spelled(each), house_rules.words_for(self.view, option, each))
            for each in option.allowed
            if not option.offered or each in option.offered or each == value
        ]
        return menu(label, OPTION(name), choices, rule_links.spelled(value))
