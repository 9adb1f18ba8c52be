"""Set-up: who plays, with which dice, under which house rules."""

from htpy import Node

from terning.engine.errors import BadRules
from terning.engine.names import tidy
from terning.games.registry import game_class
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Handler
from terning.ui.line_up import (
    DICE,
    DRAWN,
    NAME,
    PLAYER_TYPES,
    LineUp,
    Seat,
    dice_choice,
    last_line_up,
    name_field,
    read_seats,
    start_game,
)
from terning.ui.parts import badge, button, card, menu, options, page, problem, row
from terning.ui.rules_form import RulesForm
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, reason

_MOST_REGULARS = 12

KIND = Field("kind", int)
ADD = Action("add", str)
REMOVE = Action("remove", int)
RAISE = Action("raise", int)
STARTER = Field("starter")
START = Action("start")


class SetUp(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.game = name
        self.room = game_class(name).seats
        self.form = RulesForm(app, name, query)
        self.seats = read_seats(app.store.setting("seats", []))[: self.room[-1]] or [Seat()] * 2
        self.seats += [Seat()] * (self.room[0] - len(self.seats))
        last = last_line_up(app)
        self.real_dice = bool(last and last.real_dice)
        self.starter = DRAWN if last and last.starter == DRAWN else 0
        self.refusal: BadRules | None = None

    def title(self) -> str:
        return _("New game of {game}", game=title_of(self.game))

    def handler(self, action: str, *first: object) -> Handler | None:
        return super().handler(action) or self.form.handler(action)

    def draw(self) -> Node:
        names = tuple(self._line_up().names)
        starters = [*((str(s), name) for s, name in enumerate(names)), (str(DRAWN), _("Draw lots"))]
        players = card(
            _("Players"),
            h.ol(".seats")[[self._seat(seat, names) for seat in range(len(self.seats))]],
            self._adding(),
            len(self.seats) > 1 and menu(_("Who starts"), STARTER(), starters, str(self.starter)),
            dice_choice(self.real_dice),
        )
        start = h.div(".start")[
            problem(reason(self.refusal) if self.refusal else ""),
            button(_("Start the game"), START(), kind="main big"),
        ]
        return page(self.title(), players, self.form.draw(), start, kind="set-up")

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.seats[seat] = self.seats[seat]._replace(name=name)
        self._seats_changed()

    @KIND.handler
    def choose_player_type(self, seat: int, kind: str) -> None:
        self.seats[seat] = self.seats[seat]._replace(kind=kind)
        self._seats_changed()

    @ADD.handler
    def add(self, name: str) -> None:
        if name and Seat() in self.seats:
            self.seats[self.seats.index(Seat())] = Seat(name)
        elif len(self.seats) + 1 in self.room:
            self.seats.append(Seat(name))
        self._seats_changed()
        self.app.pause_taps()

    @REMOVE.handler
    def remove(self, seat: int) -> None:
        del self.seats[seat]
        if self.starter >= seat:
            self.starter = self.starter - 1 if self.starter > seat else 0
        self._seats_changed()
        self.app.pause_taps()

    @RAISE.handler
    def move_up(self, seat: int) -> None:
        upper = seat - 1
        self.seats.insert(upper, self.seats.pop(upper + 1))
        self._seats_changed()

    @STARTER.handler
    def choose_starter(self, chosen: str) -> None:
        self.starter = int(chosen)

    @DICE.handler
    def choose_dice(self, which: str) -> None:
        self.real_dice = which == "real"

    @START.handler
    def start(self) -> None:
        try:
            # Back from the game then leads Home, not to a form that would start another.
            start_game(self.app, self._line_up(), replace=True)
        except BadRules as refusal:
            self.refusal = refusal
            return
        self._seats_changed()
        self.form.remember()
        named = [tidy(seat.name) for seat in self.seats if seat.name.strip()]
        self.app.store.remember("regulars", (named + self._regulars())[:_MOST_REGULARS])

    def _line_up(self) -> LineUp:
        return LineUp(self.game, self.seats, self.form.chosen, self.real_dice, self.starter)

    def _seats_changed(self) -> None:
        self.refusal = None
        self.app.store.remember("seats", self.seats)

    def _regulars(self) -> list[str]:
        """Those who have played before and are not at the table now."""
        seated = {tidy(seat.name).casefold() for seat in self.seats}
        known: list[object] = self.app.store.setting("regulars", [])
        return [name for name in known if isinstance(name, str) and name.casefold() not in seated]

    def _seat(self, seat: int, names: tuple[str, ...]) -> Node:
        name, kinds = names[seat], [(kind, _(words)) for kind, words in PLAYER_TYPES.items()]
        fewest = len(self.seats) == self.room[0]
        return h.li[
            badge(names, seat),
            name_field(seat, self.seats[seat].name, name, START()),
            h.select(aria_label=_("Who plays as {name}", name=name), data_input=KIND(seat))[
                options(kinds, self.seats[seat].kind)
            ],
            button(_("Move {name} up", name=name), RAISE(seat), "up", "quiet bare", off=not seat),
            button(_("Remove {name}", name=name), REMOVE(seat), "cross", "quiet bare", off=fewest),
        ]

    def _adding(self) -> Node:
        if len(self.seats) + 1 not in self.room:
            return h.p(".aside-note")[_("This game has room for {most}.", most=self.room[-1])]
        return row(
            button(_("Add a player"), ADD(""), "plus"),
            [button(name, ADD(name), "plus", "quiet") for name in self._regulars()[:4]],
        )
