"""Set-up: who plays, with which dice, under which house rules."""

from htpy import Node

from terning.engine.errors import BadRules
from terning.engine.names import typed_name
from terning.engine.notes import PERSON
from terning.games.registry import GAMES, game_class
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Handler
from terning.ui.draft import Draft
from terning.ui.icons import die
from terning.ui.lesson_offer import DECLINE, offer, stop_offering
from terning.ui.line_up import (
    DICE,
    DRAWN,
    NAME,
    PLAYER_TYPES,
    LineUp,
    Seat,
    dice_choice,
    name_field,
    start_game,
)
from terning.ui.parts import badge, button, card, menu, options, page, problem, row
from terning.ui.rules_form import RulesForm
from terning.ui.screen import Query, Screen
from terning.ui.seating import Seated, Seating
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, reason

KIND = Field("kind", int)
ADD = Action("add", str)
ADD_COMPUTER = Action("add_computer")
REMOVE = Action("remove", int)
RAISE = Action("raise", int)
STARTER = Field("starter")
START = Action("start")


class SetUp(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.game = name
        self.draft = Draft(app.store, game_class(name).seats)
        self._has_dice = not game_class(name).only_keeps_score
        self._seating = Seating(app, self._at_the_table, lambda sides: self.draft.seat_at(sides))
        self.form = RulesForm(app, name, query)
        self.refusal: BadRules | None = None

    def title(self) -> str:
        return _("New game of {game}", game=title_of(self.game))

    def handler(self, action: str, *first: object) -> Handler | None:
        return super().handler(action) or self._seating.handler(action) or self.form.handler(action)

    def storage_changed(self) -> None:
        self.draft = Draft(self.app.store, self.draft.room)

    def draw(self) -> Node:
        draft = self.draft
        names = tuple(self._line_up()._replace(seats=self._as_played(draft.seats)).names)
        playing = names[: len(draft.playing)]
        starters = [
            *((str(s), name) for s, name in enumerate(playing)),
            (str(DRAWN), _("Draw lots")),
        ]
        players = card(
            _("Players"),
            self._has_dice and dice_choice(draft.real_dice),
            self._seating.draw(middle=[die(face) for face in GAMES[self.game].dice]),
            h.ol(".seats")[[self._seat(seat, playing) for seat in range(len(playing))]],
            self._adding() if draft.has_room else self._sitting_out(names),
            len(playing) > 1 and menu(_("Who starts"), STARTER(), starters, str(draft.starter)),
        )
        start = h.div(".start")[
            problem(reason(self.refusal) if self.refusal else ""),
            button(_("Start the game"), START(), kind="main big"),
        ]
        lesson, form = offer(self.app.store, self.game), self.form.draw(len(playing))
        return page(self.title(), lesson, players, form, start, kind="set-up")

    @DECLINE.handler
    def decline_lesson(self) -> None:
        stop_offering(self.app.store, self.game)
        self.app.pause_taps()

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.draft.change(seat, self.draft.seats[seat]._replace(name=name, person=""))
        self.refusal = None

    @KIND.handler
    def choose_player_type(self, seat: int, kind: str) -> None:
        self.draft.change(seat, self.draft.seats[seat]._replace(kind=kind))

    @ADD.handler
    def add(self, name: str) -> None:
        self.draft.add(name)
        self.app.pause_taps()

    @ADD_COMPUTER.handler
    def add_computer(self) -> None:
        self.draft.add("", "ordinary")
        self.app.pause_taps()

    @REMOVE.handler
    def remove(self, seat: int) -> None:
        self.draft.remove(seat)
        self.refusal = None
        self.app.pause_taps()

    @RAISE.handler
    def move_up(self, seat: int) -> None:
        self.draft.move_up(seat)

    @STARTER.handler
    def choose_starter(self, chosen: str) -> None:
        self.draft.choose_starter(int(chosen))

    @DICE.handler
    def choose_dice(self, which: str) -> None:
        self.draft.use_real_dice(which == "real")

    @START.handler
    def start(self) -> None:
        line_up = self._line_up()
        try:
            for seat, name in enumerate(names := line_up.names):
                typed_name(name, names[:seat])
            # Back from the game then leads Home, not to a form that would start another.
            start_game(self.app, line_up, replace=True)
        except BadRules as refusal:
            self.refusal = refusal
            return
        self.draft.note_regulars()
        self.form.draft.forget_link()
        stop_offering(self.app.store, self.game)

    def _line_up(self) -> LineUp:
        draft = self.draft
        options = self.form.draft.chosen
        seats = self._as_played(draft.playing)
        return LineUp(self.game, seats, options, draft.real_dice, draft.starter)

    def _as_played(self, seats: list[Seat]) -> list[Seat]:
        """A computer cannot play a game that the app does not know."""
        return seats if self._has_dice else [seat._replace(kind=PERSON) for seat in seats]

    def _at_the_table(self) -> Seated:
        line_up = self._line_up()
        people = [place for place, seat in enumerate(line_up.seats) if seat.kind == PERSON]
        everyone = range(len(line_up.seats))
        return Seated(tuple(line_up.names), everyone, people, self.draft.sides)

    def _seat(self, seat: int, names: tuple[str, ...]) -> Node:
        name, kinds = names[seat], [(kind, _(words)) for kind, words in PLAYER_TYPES.items()]
        return h.li[
            badge(names, seat),
            name_field(seat, self.draft.seats[seat].name, name),
            self._has_dice
            and h.select(aria_label=_("Who plays as {name}", name=name), data_input=KIND(seat))[
                options(kinds, self.draft.seats[seat].kind)
            ],
            self._moving(seat, name),
        ]

    def _moving(self, seat: int, name: str) -> Node:
        fewest = len(self.draft.seats) == self.draft.room[0]
        return [
            button(_("Move {name} up", name=name), RAISE(seat), "up", "quiet bare", off=not seat),
            button(_("Remove {name}", name=name), REMOVE(seat), "cross", "quiet bare", off=fewest),
        ]

    def _adding(self) -> Node:
        return row(
            button(_("Add a player"), ADD(""), "plus"),
            self._has_dice and button(_("Add a computer"), ADD_COMPUTER(), "computer"),
            [button(name, ADD(name), "plus", "quiet") for name in self.draft.regulars()[:4]],
        )

    def _sitting_out(self, names: tuple[str, ...]) -> Node:
        most = self.draft.room[-1]
        others = [
            h.li[h.bdi[name], self._moving(seat, name)]
            for seat, name in enumerate(names[most:], most)
        ]
        return [
            h.p(".aside-note")[
                _("This game has room for {most}.", most=most),
                bool(others) and [" ", _("The rest sit it out, unless you move them up.")],
            ],
            bool(others) and h.ul(".sitting-out")[others],
        ]
