"""A page made for the printer."""

from abc import abstractmethod

from terning.engine.game import State
from terning.games.registry import rule_book_for
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.house_rules import in_force, rules_line
from terning.ui.parts import button, page, row
from terning.ui.screen import Screen
from terning.ui.table.view import View
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

PRINT = Action("print")


class Paper(Screen):
    view: View[State]
    back: str

    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def sheet(self) -> Node: ...

    def house_rules(self) -> Node:
        book = rule_book_for(self.view.game)
        # Each rule only once, or a blank sheet would not fit its page.
        return [rules_line(book), in_force(book, besides=book.game.house_rules)]

    def draw(self) -> Node:
        paper = h.article(".paper")[
            h.div(".paper-head")[h.h2[title_of(self.view.game.key)], h.p[self.subtitle()]],
            self.sheet(),
            h.h3[_("House rules")],
            self.house_rules(),
        ]
        printing = row(button(_("Print"), PRINT(), "print", "main"))
        return page(self.title(), printing, paper, back=self.back, kind="printing")

    @PRINT.handler
    def print(self) -> None:
        self.app.device.print()
