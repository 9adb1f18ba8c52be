"""The editor of house rules: the score table itself, and a field for each other option."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from terning.engine.game import State
from terning.engine.options import Option, Options, Value
from terning.features.setup.questions import ANSWER, OTHER_ANSWER, answers
from terning.ui import addresses, house_rules
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.icons import icon, pictured
from terning.ui.parts import flag, menu, problem, switch
from terning.ui.rule_book import Question, RuleBook, ScoreRow
from terning.ui.table.keypad import read_amount
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

OPTION = Field("option", str)
TICK = Field("tick", str)
NUMBER = Field("number", str)
UNFOLD = Action("unfold", str)
OPEN_ROW = Action("open_row", int)

# An option with more values than this, and none on offer, is typed.
_LONGEST_MENU = 1000


class OptionFields(Tappable, ABC):
    book: RuleBook[State]
    # Only what someone chose, so that a default that depends on another option can follow it.
    chosen: dict[str, Value]
    _unfolded: frozenset[str] = frozenset()
    _open_row: int | None = None
    # The option that is being typed, and the text, which may not be a value yet.
    _typed = ("", "")

    @abstractmethod
    def choose(self, chosen: dict[str, Value]) -> None:
        """Set `chosen` and `book`."""

    def change(self, options: Options) -> None:
        self._typed = ("", "")
        self.choose({**self.chosen, **options})

    def fields(self, players: int) -> Node:
        declared, rows = self.book.game.declared, self.book.score_rows()
        in_table = {option.name for row in rows for option in row.options}
        scoring = [option for option in declared if option.name in in_table]
        rare = [option for option in declared if not option.common and option.name not in in_table]
        remarks = house_rules.remarks(self.book, players)
        # The remarks go under the row that is being changed, if there is one.
        in_a_row = "table" in self._unfolded and self._open_row is not None
        return [
            h.div[
                [self._field(option) for option in declared if option.common],
                self._fold("table", _("The score table"), scoring),
                "table" in self._unfolded and self._table(rows, remarks),
                self._fold("more", _("More house rules"), rare),
                "more" in self._unfolded and [self._field(option) for option in rare],
            ],
            not in_a_row and remarks,
        ]

    @OPTION.handler
    def choose_value(self, name: str, text: str) -> None:
        self.change({name: addresses.read_value(self.book.game.key, name, text)})

    @NUMBER.handler
    def type_number(self, name: str, text: str) -> None:
        option = next(each for each in self.book.game.declared if each.name == name)
        if (value := _number_in(text)) is not None and value in option.allowed:
            self.change({name: value})
        self._typed = (name, text)

    @TICK.handler
    def tick(self, name: str, ticked: str) -> None:
        self.change({name: bool(ticked)})

    @UNFOLD.handler
    def unfold(self, part: str) -> None:
        self._unfolded ^= {part}

    @OPEN_ROW.handler
    def open_row(self, place: int) -> None:
        self._open_row = None if place == self._open_row else place

    @ANSWER.handler
    def answer(self, place: int) -> None:
        if question := self._question():
            self.change(question.usual[place].options)

    @OTHER_ANSWER.handler
    def other_answer(self, place: str) -> None:
        if place and (question := self._question()):
            self.change(question.others[int(place)].options)

    def _question(self) -> Question | None:
        ask = None if self._open_row is None else self.book.score_rows()[self._open_row].ask
        return ask() if ask else None

    def _fold(self, part: str, label: str, options: list[Option[Value]]) -> Node:
        count = len(set(options) & set(self.book.changed()))
        unfolded = part in self._unfolded
        toggle = h.button(
            ".fold", type="button", data_do=UNFOLD(part), aria_expanded=flag(unfolded)
        )[
            h.span[label],
            count > 0 and h.span(".tag")[ngettext("{count} changed", "{count} changed", count)],
            icon("up" if unfolded else "down"),
        ]
        return bool(options) and toggle

    def _table(self, rows: Sequence[ScoreRow], remarks: Node) -> Node:
        return h.ul(".score-table")[[self._row(at, row, remarks) for at, row in enumerate(rows)]]

    def _row(self, place: int, row: ScoreRow, remarks: Node) -> Node:
        changed = any(option.name in self.book.game.house_rules for option in row.options)
        points = h.b(class_={"tag": changed})[row.points or "–"]
        cells = [h.span[row.name], pictured(row.dice), points]
        if not row.ask:
            return h.li[h.div(".score-row")[cells]]
        is_open = place == self._open_row
        toggle = h.button(
            ".score-row", type="button", data_do=OPEN_ROW(place), aria_expanded=flag(is_open)
        )
        return h.li[
            toggle[cells, icon("up" if is_open else "down")],
            is_open and [answers(self.book, row.ask()), remarks],
        ]

    def _field(self, option: Option[Value]) -> Node:
        name, value = option.name, self.book.game.options[option.name]
        label = _(self.book.words_for(option).label)
        if isinstance(value, bool):
            return switch(label, TICK(name), value)
        if not option.offered and len(option.allowed) > _LONGEST_MENU:
            return self._number_field(option, label)
        listed = sorted({*option.offered, value}, key=option.allowed.index)
        choices = [
            (addresses.spelled(each), self.book.value_words(option, each))
            for each in (listed if option.offered else option.allowed)
        ]
        return menu(label, OPTION(name), choices, addresses.spelled(value))

    def _number_field(self, option: Option[Value], label: str) -> Node:
        value, (name, typed) = self.book.game.options[option.name], self._typed
        number = _number_in(typed)
        is_bad = name == option.name and (number is None or number not in option.allowed)
        shown = name == option.name and (is_bad or number == value)
        field = h.input(
            type="text",
            inputmode="numeric",
            value=typed if shown else str(value or ""),
            placeholder=self.book.value_words(option, 0),
            data_input=NUMBER(option.name),
        )
        fault = _("Type a whole number up to {most}.", most=option.allowed[-1])
        return [h.label(".setting")[h.span[label], field], is_bad and problem(fault)]


def _number_in(text: str) -> int | None:
    return read_amount(text.strip() or "0")
