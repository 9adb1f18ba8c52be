"""Set-up: who plays, with which dice, under which house rules."""

from terning.engine.errors import BadRules
from terning.engine.hidden_dice import hides_dice
from terning.engine.looks import OPPONENTS, opponent_called, roster
from terning.engine.match import Match
from terning.engine.names import identity, typed_name, visible
from terning.engine.notes import PERSON
from terning.features.setup.draft import Draft
from terning.features.setup.fair_start_dialog import FairStart, Table
from terning.features.setup.lesson_offer import DECLINE, offer, stop_offering
from terning.features.setup.line_up import (
    DICE,
    DRAWN,
    NAME,
    LineUp,
    dice_choice,
    name_field,
    start_game,
    todays_names,
)
from terning.features.setup.rules_form import RulesForm
from terning.features.setup.seating import Seated, Seating
from terning.features.setup.seats import Seat
from terning.games.registry import game_class
from terning.storage.buffered import LOCAL
from terning.storage.climbs import beaten, next_above
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.icons import icon
from terning.ui.opponents import CHARACTERS, LEVEL_WORDS
from terning.ui.parts import badge, button, card, flag, menu, options, page, problem, row
from terning.ui.picker import Picker
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, reason

# Offered among the kinds of player, though both play as any person does.
_GUEST, _FAR = "guest", "far"
_UNFOLDED = LOCAL + "unfolded"

MORE = Action("more")
KIND = Field("kind", int)
ADD = Action("add")
EDIT = Action("edit", int)
NAMESAKE = Action("namesake", int)
ADD_COMPUTER = Action("add_computer")
ADD_FAR = Action("add_far")
REMOVE = Action("remove", int)
RAISE = Action("raise", int)
STARTER = Field("starter")
FAIR_START = Action("fair_start")
START = Action("start")


class SetUp(Screen):
    back = "#/"
    offers_lesson = True

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.game = name
        self.draft = Draft(app.store, game_class(name).seats)
        self._has_dice = not game_class(name).only_keeps_score
        self._seating = Seating(app, self._at_the_table, lambda sides: self.draft.seat_at(sides))
        self.form = RulesForm(app, name, query)
        if query and self.form.draft.link_name is not None:
            self._unfold(True)
        self._picker = Picker(self._pick)
        app.set_ups[self.game] = app.route
        self.refusal: BadRules | None = None
        self._fair_start = FairStart(app, name, lambda: self.draft, self._table)

    def title(self) -> str:
        return _("New game of {game}", game=title_of(self.game))

    def parts(self) -> list[Tappable]:
        return [self._picker, self._seating, self.form]

    def storage_changed(self) -> None:
        self.draft = Draft(self.app.store, self.draft.room)

    def draw(self) -> Node:
        draft = self.draft
        people = draft.people()
        names, playing = self._names(draft.seats, people), self._names(draft.playing, people)
        starters = [
            *((str(s), name) for s, name in enumerate(playing)),
            (str(DRAWN), _("Draw lots")),
        ]
        more, table = self._unfolded, self._table()
        players = card(
            "",
            (draft.has_room or bool(draft.blanks))
            and self._picker.draw(_("Who else plays"), draft.absent()),
            h.ol(".seats", aria_label=_("Players"))[
                [self._seat(seat, playing, people) for seat in range(len(playing))]
            ],
            self._adding() if draft.has_room else self._sitting_out(names),
            more
            and len(playing) > 1
            and menu(_("Who starts"), STARTER(), starters, str(draft.starter)),
            more and self._has_dice and dice_choice(self.real_dice),
            more and self._seating.draw(),
            kind="players",
        )
        start = h.div(".start")[
            problem(reason(self.refusal)) if self.refusal else self._fair_start.in_a_line(table),
            button(_("Start the game"), START(), kind="main big"),
        ]
        lesson = self.offers_lesson and offer(self.app.store, self.game)
        beside = h.div(".folds")[self._fold(), _fair_start_button(table)]
        rules = h.div(".rules-column")[beside, more and self.form.draw(len(playing))]
        kind = "set-up" + " unfolded" * more
        return page(self.title(), lesson, players, rules, start, back=self.back, kind=kind)

    @property
    def real_dice(self) -> bool:
        return self.draft.real_dice

    @property
    def _travels(self) -> bool:
        """Whether someone can play from afar. A link cannot carry dice that are under a cup."""
        return self._has_dice and not hides_dice(Match(self.form.book.game, ["1", "2"]))

    @property
    def _unfolded(self) -> bool:
        """Whether more than the players and Start is shown. It lasts until a game starts."""
        return self.app.store.setting(_UNFOLDED, False)

    def _fold(self) -> Node:
        """The rules in one line, on the button that shows everything else."""
        real = _("Real dice") if self._has_dice and self.real_dice else ""
        chosen = [real, self.form.draft.name, self.form.book.in_a_line()]
        return h.button(
            ".resume", type="button", data_do=MORE(), aria_expanded=flag(self._unfolded)
        )[
            h.strong[_("Rules and more")],
            h.span(".blurb.rules-line")[" · ".join(filter(None, chosen))],
            icon("up" if self._unfolded else "down"),
        ]

    def _table(self) -> Table:
        people = self.draft.people()
        seats = zip(self._as_played(self.draft.playing), people, strict=False)
        known = [seat._replace(person=person.id if person else "") for seat, person in seats]
        return Table(self.form.book.game, known, self._names(self.draft.playing, people))

    @FAIR_START.handler
    def open_fair_start(self) -> None:
        self._fair_start.open()

    @MORE.handler
    def fold_or_unfold(self) -> None:
        self._unfold(not self._unfolded)
        self.app.pause_taps()

    def _unfold(self, wanted: bool) -> None:
        if wanted != self._unfolded:
            self.app.store.remember(_UNFOLDED, wanted)

    @DECLINE.handler
    def decline_lesson(self) -> None:
        stop_offering(self.app.store, self.game)
        self.app.pause_taps()

    @NAME.handler
    def type_name(self, seat: int, name: str) -> None:
        self.draft.rename(seat, name)
        self.refusal = None

    @KIND.handler
    def choose_player_type(self, seat: int, kind: str) -> None:
        guest, person, store = kind == _GUEST, self.draft.people()[seat], self.app.store
        if kind == PERSON and person and person.guest and person.id in store.people.entries:
            store.save_people(person.edited(self.app.device.now(), guest=False))
        plays_as = PERSON if kind in (_GUEST, _FAR) else kind
        chosen = self.draft.seats[seat]._replace(kind=plays_as, guest=guest, far=kind == _FAR)
        if opponent_called(kind) or opponent_called(self.draft.seats[seat].kind):
            # An opponent has its own name.
            chosen = chosen._replace(name="", person="")
        self.draft.change(seat, chosen)

    @ADD.handler
    def add(self) -> None:
        self.draft.add("")
        self.app.pause_taps()

    def _pick(self, person: Person) -> None:
        self.draft.add(person.label, person=person.id)
        self.refusal = None
        self.app.pause_taps()

    @EDIT.handler
    def edit(self, seat: int) -> None:
        try:
            typed_name(self.draft.seats[seat].name)
        except BadRules as refusal:
            self.refusal = refusal
            return
        self.draft.settle([seat])
        self.app.go(f"#/people/{self.draft.seats[seat].person}")

    @NAMESAKE.handler
    def add_namesake(self, place: int) -> None:
        seat, people = self.draft.seats[place], self.draft.people()
        # The first of the name may be new as well.
        self.draft.settle(first for first in range(place) if people[first] == people[place])
        person = self.app.store.add_person(visible(seat.name))
        self.draft.change(place, seat._replace(name=person.label, person=person.id))
        self.refusal = None
        self.app.pause_taps()

    @ADD_COMPUTER.handler
    def add_computer(self) -> None:
        """Seat the first person's next opponent or, if it sits there already, the one above."""
        person = next(filter(None, self.draft.people()), None)
        seated = filter(None, (opponent_called(seat.kind) for seat in self.draft.seats))
        known = beaten(self.app.store, self.game, person)
        self.draft.add("", next_above([*known, *seated]))
        self.app.pause_taps()

    @ADD_FAR.handler
    def add_far_away(self) -> None:
        self.draft.add_far_away()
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
        self._fair_start.when_ready(self._start)

    def _start(self) -> None:
        try:
            self._check_names()
            self.draft.settle(range(len(self.draft.playing)))
            self.begin(self._line_up())
        except BadRules as refusal:
            self.refusal = refusal
            return
        self.form.draft.forget_link()
        self._unfold(False)
        stop_offering(self.app.store, self.game)

    def _check_names(self) -> None:
        """Raise `BadRules` for a bad name, or one used twice unless by two different people."""
        names, people = self._line_up().names, self.draft.people()
        for seat, name in enumerate(names):
            person = people[seat]
            if person and person in people[:seat]:
                raise BadRules("Two players cannot both be called {name}.", name=name)
            earlier = zip(names[:seat], people, strict=False)
            typed_name(name, [other for other, theirs in earlier if not (person and theirs)])

    def _names(self, seats: list[Seat], people: list[Person | None]) -> tuple[str, ...]:
        line_up = self._line_up()._replace(seats=self._as_played(seats))
        pairs = zip(line_up.seats, people, strict=False)
        looks = tuple(who.look if who else opponent_called(seat.kind) for seat, who in pairs)
        return roster(tuple(todays_names(line_up, self.app.store.people)), looks)

    def begin(self, line_up: LineUp) -> None:
        # Back from the game then leads Home, not to a form that would start another.
        start_game(self.app, line_up, replace=True)

    def _line_up(self) -> LineUp:
        draft = self.draft
        options = self.form.draft.chosen
        seats = self._as_played(draft.playing)
        return LineUp(self.game, seats, options, self.real_dice, draft.starter, draft.even)

    def _as_played(self, seats: list[Seat]) -> list[Seat]:
        """The seats as they will play. On a plain score pad, computers become people."""
        seats = seats if self._travels else [seat._replace(far=False) for seat in seats]
        return seats if self._has_dice else [seat._replace(kind=PERSON) for seat in seats]

    def _at_the_table(self) -> Seated:
        line_up = self._line_up()
        people = [place for place, seat in enumerate(line_up.seats) if seat.kind == PERSON]
        names = self._names(self.draft.playing, self.draft.people())
        everyone = range(len(line_up.seats))
        return Seated(names, everyone, people, self.draft.sides)

    def _seat(self, seat: int, names: tuple[str, ...], people: list[Person | None]) -> Node:
        name, drafted, person = names[seat], self.draft.seats[seat], people[seat]
        known = person is not None and person.id in self.app.store.people.entries
        twice = person in people[:seat]
        guest = person.guest if person else drafted.guest
        kinds = [(PERSON, _("Person"))]
        kinds += [
            (who, f"{_(CHARACTERS[who].name)} · {_(CHARACTERS[who].style)}") for who in OPPONENTS
        ]
        kinds += [
            (level, _(words)) for level, words in LEVEL_WORDS.items() if level == drafted.kind
        ]
        # A known person cannot be made a guest here, since a slip would drop all their records.
        if guest or not known:
            kinds.insert(1, (_GUEST, _("Guest")))
        if travels := self._travels:
            kinds.append((_FAR, _("Far away")))
        computer = self._has_dice and drafted.kind != PERSON
        far = travels and drafted.far and not computer
        kind = _FAR if far else _GUEST if guest and not computer else drafted.kind
        shown, label = badge(names, seat, named=True), _("Edit {name}", name=name)
        return h.li[
            h.button(".portrait", type="button", data_do=EDIT(seat), aria_label=label, title=label)[
                shown
            ]
            if person
            else h.span(".portrait")[shown],
            not computer and name_field(seat, drafted.name, name),
            self._has_dice
            and (self._unfolded or computer)
            and h.select(aria_label=_("Who plays as {name}", name=name), data_input=KIND(seat))[
                options(kinds, kind)
            ],
            far and not self._unfolded and h.span(".aside-note")[_("Far away")],
            self._moving(seat, name, may_move=self._unfolded),
            person
            and (known or twice)
            and not drafted.person
            and _taken(seat, person, drafted.name, twice=twice),
        ]

    def _moving(self, seat: int, name: str, *, may_move: bool = True) -> Node:
        fewest = len(self.draft.seats) == self.draft.room[0]
        return [
            may_move
            and button(
                _("Move {name} up", name=name), RAISE(seat), "up", "quiet bare", off=not seat
            ),
            button(_("Remove {name}", name=name), REMOVE(seat), "cross", "quiet bare", off=fewest),
        ]

    def _adding(self) -> Node:
        return row(
            button(_("Add a player"), ADD(), "plus"),
            self._has_dice and button(_("Add a computer"), ADD_COMPUTER(), "computer"),
            self._travels and button(_("Far away"), ADD_FAR(), "link"),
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


class SetUpForRealDice(SetUp):
    """Set-up behind "Keep score". It leaves the choice of dice behind the other door as it was."""

    back = "#/score"
    offers_lesson = False
    _real_dice = True

    @property
    def real_dice(self) -> bool:
        return self._real_dice

    @DICE.handler
    def choose_dice(self, which: str) -> None:
        self._real_dice = which == "real"


def _fair_start_button(table: Table) -> Node:
    if table.has_head_starts:
        return button(_("Even it out"), FAIR_START(), "scales")
    return table.rules.has_advice and button(_("Coach"), FAIR_START(), "hint")


def _taken(seat: int, person: Person, typed: str, *, twice: bool) -> Node:
    """The note under a typed name that someone has already, with a button to add a namesake."""
    known = (
        _("Someone has this name already.") if twice else _("Plays as {name}.", name=person.label)
    )
    name = person.name if identity(typed) == identity(person.numbered) else visible(typed)
    other = _("This is another {name}", name=name)
    return h.p(".known.aside-note")[known, button(other, NAMESAKE(seat), kind="quiet")]
