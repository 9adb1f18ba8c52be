"""The dialog behind "Even it out": each seat's skill, head start and coach."""

from collections.abc import Callable
from typing import NamedTuple

from terning.engine.errors import Translatable
from terning.engine.game import Game, State
from terning.engine.notes import PERSON, SKILLS, Skill
from terning.features.setup.draft import Draft
from terning.features.setup.fair_start import amount_words, head_starts, in_a_sentence, rated
from terning.features.setup.seats import Seat
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Field
from terning.ui.dialog import Dialog
from terning.ui.opponents import place_words
from terning.ui.parts import button, menu, player, row, switch
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

EVEN = Field("even")
SKILL = Field("skill", int)
HEAD_START = Field("head_start", int)
COACH = Field("coached", int)

_SKILL_WORDS: dict[Skill, Translatable] = {
    "beginner": Translatable("Beginner"),
    "casual": Translatable("Plays now and then"),
    "sharp": Translatable("Sharp"),
}
# A longer list offers only every fifth amount.
_SHORT_LIST = 50


class Table(NamedTuple):
    rules: Game[State]
    seats: list[Seat]
    names: tuple[str, ...]

    @property
    def has_head_starts(self) -> bool:
        return bool(self.rules.head_starts) and len(self.seats) > 1


class FairStart(Dialog):
    def __init__(self, app: Shell, draft: Callable[[], Draft], table: Callable[[], Table]) -> None:
        self._app, self._draft, self._table = app, draft, table

    def title(self) -> str:
        return _("A fair start")

    def draw(self) -> Node:
        table, even = self._table(), self._draft().even
        given = self._given()
        return [
            table.has_head_starts and switch(_("Even it out"), EVEN(), even),
            table.has_head_starts
            and h.p("#evened", role="status")[
                in_a_sentence(table.rules, table.names, given, even=even)
            ],
            h.div(".fair-start")[[self._seat(table, *each) for each in enumerate(given)]],
            row(button(_("Done"), CLOSE(), "check", "main")),
        ]

    @EVEN.handler
    def even_out(self, ticked: str) -> None:
        self._give([0] * len(self._table().seats), even=bool(ticked))

    @HEAD_START.handler
    def give_by_hand(self, place: int, amount: str) -> None:
        given = self._given()
        given[place] = int(amount)
        self._give(given, even=False)

    @SKILL.handler
    def choose_skill(self, place: int, chosen: str) -> None:
        draft, skill = self._draft(), next(each for each in SKILLS if each == chosen)
        draft.change(place, draft.seats[place]._replace(skill=skill))

    @COACH.handler
    def coach(self, place: int, ticked: str) -> None:
        draft = self._draft()
        draft.change(place, draft.seats[place]._replace(coached=bool(ticked)))

    def _given(self) -> list[int]:
        rules, seats, _names = self._table()
        return head_starts(self._app.store, rules, seats, even=self._draft().even)

    def _give(self, given: list[int], *, even: bool) -> None:
        self._draft().give_head_starts(self._table().rules.key, given, even=even)

    def _seat(self, table: Table, place: int, given: int) -> Node:
        seat, allowed = table.seats[place], table.rules.head_starts
        amounts = {
            given,
            *(allowed if len(allowed) <= _SHORT_LIST else [*allowed[4::5], allowed[-1]]),
        }
        choices = [("0", _("None"))]
        choices += [(str(n), amount_words(table.rules, n)) for n in sorted(amounts - {0})]
        return h.fieldset[
            h.legend[player(table.names, place)],
            table.has_head_starts and self._draft().even and self._skill(table, place),
            table.has_head_starts and menu(_("Head start"), HEAD_START(place), choices, str(given)),
            seat.kind == PERSON
            and table.rules.has_advice
            and switch(_("The coach marks the likely move"), COACH(place), seat.coached),
        ]

    def _skill(self, table: Table, place: int) -> Node:
        seat = table.seats[place]
        if (weakness := rated(self._app.store, table.rules.key, seat)) is not None:
            return seat.kind == PERSON and h.p(".aside-note")[place_words(weakness)]
        skills = [(skill, _(words)) for skill, words in _SKILL_WORDS.items()]
        return menu(_("Skill"), SKILL(place), skills, seat.skill)
