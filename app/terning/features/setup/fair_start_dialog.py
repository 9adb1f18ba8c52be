"""The dialog behind "Even it out": each seat's skill, head start and coach."""

from collections.abc import Callable
from typing import NamedTuple

from terning.engine.errors import Translatable
from terning.engine.game import Game, State
from terning.engine.notes import PERSON, SKILLS, Rung, Skill
from terning.features.setup.draft import Draft
from terning.features.setup.fair_start import head_starts, in_a_sentence, rated
from terning.features.setup.seats import Seat
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Field
from terning.ui.dialog import Dialog
from terning.ui.head_starts import amount_words
from terning.ui.opponents import place_words
from terning.ui.parts import button, menu, player, row, switch
from terning.ui.ratings import RatingUpdates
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

    @property
    def coached(self) -> list[str]:
        seats = zip(self.seats, self.names, strict=True) if self.rules.has_advice else ()
        return [name for seat, name in seats if seat.coached and seat.kind == PERSON]


class FairStart(Dialog):
    """Set-up keeps one, for the dialog and for what it says above Start."""

    def __init__(
        self, app: Shell, game: str, draft: Callable[[], Draft], table: Callable[[], Table]
    ) -> None:
        self._app, self._draft, self._table = app, draft, table
        self._ratings = RatingUpdates(app, game)

    def title(self) -> str:
        return _("A fair start")

    def draw(self) -> Node:
        table = self._table()
        given = self._given(table)
        return [
            table.has_head_starts and switch(_("Even it out"), EVEN(), self._draft().even),
            table.has_head_starts and h.p("#evened", role="status")[self._in_words(table, given)],
            h.div(".fair-start")[[self._seat(table, *each) for each in enumerate(given)]],
            row(button(_("Done"), CLOSE(), "check", "main")),
        ]

    def open(self) -> None:
        """Show the dialog. A table that has chosen nothing in it yet is evened out at once."""
        table = self._table()
        by_hand = head_starts(self._app.store, table.rules, table.seats, even=False)
        if table.has_head_starts and not any(by_hand) and not table.coached:
            self._give(by_hand, even=True)
        self._app.show(self)

    def in_a_line(self, table: Table) -> Node:
        """The head starts and who has the coach, or nothing."""
        said = [self._in_words(table, self._given(table))]
        said += [_("{name} plays with the coach.", name=name) for name in table.coached]
        if table.coached and Rung.of([seat.kind for seat in table.seats]):
            said.append(_("A win with help does not take you up the ladder."))
        return any(said) and h.p(".head-starts")[" ".join(filter(None, said))]

    def when_ready(self, start: Callable[[], object]) -> None:
        """Call `start` once the ratings that the head starts go by are up to date."""
        self._ratings.begin(people := self._to_rate(self._table()))
        if self._ratings.are_done(people):
            start()
        else:
            self._ratings.after_the_next(lambda: self.when_ready(start))

    def _is_evened(self, table: Table) -> bool:
        return self._draft().even and table.has_head_starts

    def _to_rate(self, table: Table) -> list[str]:
        return [seat.person for seat in table.seats] if self._is_evened(table) else []

    def _in_words(self, table: Table, given: list[int]) -> str:
        said = in_a_sentence(table.rules, table.names, given, even=self._is_evened(table))
        self._ratings.begin_soon(people := self._to_rate(table))
        if self._ratings.are_done(people):
            return said
        looking = _("Looking at your latest games…")
        return f"{said} {looking}" if any(given) else looking

    @EVEN.handler
    def even_out(self, ticked: str) -> None:
        self._give([0] * len(self._table().seats), even=bool(ticked))

    @HEAD_START.handler
    def give_by_hand(self, place: int, amount: str) -> None:
        given = self._given(self._table())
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

    def _given(self, table: Table) -> list[int]:
        return head_starts(self._app.store, table.rules, table.seats, even=self._draft().even)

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
            self._is_evened(table) and self._skill(table, place),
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
