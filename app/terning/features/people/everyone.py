"""Everyone who plays on this device."""

from itertools import islice

from terning.engine.errors import BadRules
from terning.features.people.merging import ask_to_merge
from terning.features.people.model import Attendance, likely_the_same
from terning.features.records.words import games_played
from terning.storage.migration import add_people
from terning.storage.people import Person, person_name
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.alphabet import by_name
from terning.ui.dialog import Notice
from terning.ui.icons import portrait
from terning.ui.parts import button, card, link, problem, text_field
from terning.ui.past_games import tabbed
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.upkeep import start_upkeep
from terning.ui.words import _, reason

_MOST_PAIRS = 3

NAME = Field("new_name")
ADD = Action("add")
MERGE = Action("merge", int)
APART = Action("apart", int)


class Everyone(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._typed = ""
        self._refusal: BadRules | None = None
        add_people(app.store)
        self.storage_changed()
        start_upkeep(app)

    def storage_changed(self) -> None:
        store = self.app.store
        self._people, self._attendance = by_name(store.people.everyone), Attendance(store)
        self._pairs = list(islice(likely_the_same(store.people, self._attendance), _MOST_PAIRS))

    def title(self) -> str:
        return _("People")

    def draw(self) -> Node:
        family = [each for each in self._people if not each.guest]
        guests = [each for each in self._people if each.guest]
        nobody = _("Whoever plays under a name is listed here, with a colour and a token.")
        adding = h.div(".field-row.add-person")[
            text_field("new-name", _("A new person's name"), self._typed, NAME(), ADD()),
            button(_("Add"), ADD(), "plus"),
        ]
        return tabbed(
            self.title(),
            "#/people",
            card(
                "",
                self._list(family) if family else h.p[nobody],
                adding,
                problem(reason(self._refusal) if self._refusal else ""),
            ),
            bool(self._pairs)
            and card(
                _("Are these the same people?"),
                h.ul(".pairs")[[self._pair(place) for place in range(len(self._pairs))]],
            ),
            bool(guests)
            and card(
                _("Guests"),
                h.p(".aside-note")[
                    _("Guests are left out of the records until they are asked in.")
                ],
                self._list(guests),
            ),
        )

    @NAME.handler
    def type_name(self, name: str) -> None:
        self._typed, self._refusal = name, None

    @ADD.handler
    def add(self) -> None:
        try:
            name = person_name(self._typed)
        except BadRules as refusal:
            self._refusal = refusal
            return
        if known := self.app.store.people.called(name):
            self.app.ask(
                _("There is already someone called {name}", name=known[0].label),
                _("Two people can share a name. Their colours and tokens tell them apart."),
                _("Add another {name}", name=name),
                lambda: self._add(name),
            )
        else:
            self._add(name)

    @MERGE.handler
    def merge(self, place: int) -> None:
        kept, other = self._pairs[place]
        ask_to_merge(self.app, kept, other)

    @APART.handler
    def keep_apart(self, place: int) -> None:
        one, other = self._pairs[place]
        self.app.store.save_people(one.kept_apart(other))
        self.storage_changed()
        self.app.pause_taps()

    def _add(self, name: str) -> None:
        person = self.app.store.add_person(name)
        self._typed = ""
        self.storage_changed()
        self.app.notify(Notice(_("{name} has been added.", name=person.label)))

    def _list(self, people: list[Person]) -> Node:
        return h.ul(".people")[[self._person(each) for each in people]]

    def _person(self, person: Person) -> Node:
        name = person.label
        games = self._attendance.games_of(person)
        paper, under_way = sum(bool(g.paper_in) for g in games), sum(not g.over for g in games)
        count = games_played(len(games) - paper - under_way, paper, under_way)
        return h.li(class_=f"seat-{person.colour}")[
            h.a(href=f"#/person/{person.id}")[
                portrait(person.look),
                h.span[h.bdi[name], " ", h.small[count if games else _("No games yet")]],
            ],
            link(_("Edit {name}", name=name), f"#/people/{person.id}", "pencil", "quiet bare"),
        ]

    def _pair(self, place: int) -> Node:
        pair, label = self._pairs[place], f"pair-{place}"
        return h.li[
            h.p(id=label)[[h.span(".player")[portrait(p.look), h.bdi[p.label], " "] for p in pair]],
            h.div(".row", role="group", aria_labelledby=label)[
                button(_("The same person"), MERGE(place)),
                button(_("Two people"), APART(place), kind="quiet"),
            ],
        ]
