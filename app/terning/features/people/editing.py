"""Editing a person: name, colour and token, and merging, splitting or removing them."""

from typing import Unpack

from terning.engine.errors import BadRules, Refusal, Translatable
from terning.engine.looks import COLOURS, TOKENS, Look, Token
from terning.features.people.merging import ask_to_merge, unmerge
from terning.features.people.model import Attendance
from terning.features.people.split_dialog import Splitting
from terning.storage.migration import add_people
from terning.storage.people import Person, PersonEdits, person_name
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tap, Tappable, one_of
from terning.ui.alphabet import by_name
from terning.ui.dialog import Notice
from terning.ui.icons import portrait
from terning.ui.parts import button, card, flag, link, page, problem, row, switch, text_field
from terning.ui.picker import Picker
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

_COLOUR_NAMES = (
    Translatable("Red"),
    Translatable("Blue"),
    Translatable("Green"),
    Translatable("Purple"),
    Translatable("Orange"),
    Translatable("Teal"),
    Translatable("Pink"),
    Translatable("Grey"),
    Translatable("Olive"),
    Translatable("Indigo"),
)
_TOKEN_NAMES: dict[Token, Translatable] = {
    "fox": Translatable("Fox"),
    "owl": Translatable("Owl"),
    "fish": Translatable("Fish"),
    "hare": Translatable("Hare"),
    "flower": Translatable("Flower"),
    "boat": Translatable("Boat"),
    "spruce": Translatable("Spruce"),
    "mountain": Translatable("Mountain"),
    "sun": Translatable("Sun"),
    "moon": Translatable("Moon"),
    "bolt": Translatable("Lightning"),
    "heart": Translatable("Heart"),
}
_LIST = "#/people"

NAME = Field("person_name")
RENAME = Action("rename")
COLOUR = Action("colour", one_of(*COLOURS))
TOKEN = Action("token", one_of(*TOKENS))
GUEST = Field("guest")
UNMERGE = Action("unmerge", str)
SPLIT = Action("split_games")
REMOVE = Action("remove")
DONE = Action("done")


class Editing(Screen):
    """The page for editing a person. A tap on a colour, a token or the switch is saved at once."""

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        add_people(app.store)
        if not (person := app.store.people.get(name)):
            raise Refusal("That person is not on this device.")
        self._person, self._typed = person, person.name
        self._refusal: BadRules | None = None
        self._picker = Picker(lambda other: ask_to_merge(app, self._person, other))
        came_from = app.previous_route
        set_ups = (route.partition("?")[0] for route in app.set_ups.values())
        leads_here = came_from.startswith((*set_ups, "#/game/", "#/person/"))
        self._back = came_from if leads_here else _LIST
        self.storage_changed()

    def parts(self) -> list[Tappable]:
        return [self._picker]

    def storage_changed(self) -> None:
        self._people, before = self.app.store.people, self._person
        self._person = self._people.get(before.id) or before
        if self._typed == before.name:
            self._typed = self._person.name
        attendance = Attendance(self.app.store)
        self._times_played = attendance.times_played(self._person)

    def title(self) -> str:
        return _("Edit {name}", name=self._person.label)

    def draw(self) -> Node:
        return page(
            self.title(),
            self._looks(),
            self._records_card(),
            h.div(".start")[button(_("Done"), DONE(), "check", "main big")],
            back=self._back,
            kind="editing",
        )

    @NAME.handler
    def type_name(self, name: str) -> None:
        self._typed, self._refusal = name, None

    @RENAME.handler
    def rename(self) -> bool:
        """Save the typed name. Return False if it is refused or needs a question first."""
        old = self._person
        try:
            name = old.name if self._typed == old.name else person_name(self._typed)
        except BadRules as refusal:
            self._refusal = refusal
            return False
        namesakes = self._people.called(name)
        if namesakes and old.id not in (each.id for each in namesakes):
            self.app.ask(
                _("There is already someone called {name}", name=namesakes[0].label),
                _("They stay two people. If they are one, merge them instead."),
                _("Use the name anyway"),
                lambda: self._take_name(name),
            )
            return False
        if name != old.name:
            self._take_name(name)
        return True

    @DONE.handler
    def done(self) -> None:
        if self.rename():
            self.app.go(self._back, replace=True)

    @COLOUR.handler
    def choose_colour(self, colour: int) -> None:
        self._save(colour=colour)

    @TOKEN.handler
    def choose_token(self, token: Token) -> None:
        self._save(token=token)

    @GUEST.handler
    def make_guest(self, ticked: str) -> None:
        self._save(guest=bool(ticked))

    @UNMERGE.handler
    def undo_merge(self, person_id: str) -> None:
        name = self._people.entries[person_id].name
        unmerge(self.app, person_id)
        self.app.pause_taps()
        self.app.notify(Notice(_("{name} is a separate person again.", name=name)))

    @SPLIT.handler
    def split(self) -> None:
        self.app.show(Splitting(self.app, self._person))

    @REMOVE.handler
    def remove(self) -> None:
        app = self.app
        self._save(removed=True)
        gone = self._person

        def bring_back() -> None:
            app.store.save_people(gone.edited(app.device.now(), removed=False))
            app.storage_changed()

        removed = Notice(_("{name} is off the list.", name=gone.label), _("Undo"), bring_back)
        app.go(_LIST, replace=True, notice=removed)

    def _take_name(self, name: str) -> None:
        self._typed = name
        self._person = self._people.renamed(self._person, name, self.app.device.now())
        self._save()
        self.app.notify(Notice(_("The name is now {name}, in every game.", name=name)))

    def _save(self, **edits: Unpack[PersonEdits]) -> None:
        self._person = self._person.edited(self.app.device.now(), **edits)
        self.app.store.save_people(self._person)
        self._people = self.app.store.people
        self._person = self._people.get(self._person.id) or self._person

    def _looks(self) -> Node:
        person = self._person

        def choice(label: str, do: Tap, look: Look) -> Node:
            return h.button(
                type="button",
                data_do=do,
                aria_label=label,
                title=label,
                aria_pressed=flag(look == person.look),
            )[portrait(look)]

        colours = [choice(_(_COLOUR_NAMES[c]), COLOUR(c), Look(c, person.token)) for c in COLOURS]
        tokens = [choice(_(_TOKEN_NAMES[t]), TOKEN(t), Look(person.colour, t)) for t in TOKENS]
        return card(
            "",
            h.div(".naming")[
                portrait(person.look),
                text_field("person-name", _("Name"), self._typed, NAME(), RENAME()),
                button(_("Save the name"), RENAME(), off=self._typed == person.name),
            ],
            problem(reason(self._refusal) if self._refusal else ""),
            h.h2("#colours")[_("Colour")],
            h.div(".looks.colours", role="group", aria_labelledby="colours")[colours],
            h.h2("#tokens")[_("Token")],
            h.div(".looks", role="group", aria_labelledby="tokens")[tokens],
            kind=f"portrait-card seat-{person.colour}",
        )

    def _records_card(self) -> Node:
        person, people = self._person, self._people
        others = [each for each in by_name(people.everyone) if each.id != person.id]
        same_as = _("Is the same person as")
        merged = [people.entries[each] for each in people.ids_of(person)[1:]]
        others_games = _("Some games were another {name}'s", name=person.name)
        return card(
            _("In the records"),
            switch(_("Guest: left out of the records"), GUEST(), person.guest),
            bool(others) and [h.p(aria_hidden="true")[same_as], self._picker.draw(same_as, others)],
            bool(merged) and h.ul(".pairs")[[_merged(each) for each in merged]],
            row(
                link(_("Results and records"), f"#/person/{person.id}", "chart"),
                self._times_played > 1 and button(others_games, SPLIT(), "people"),
                not self._times_played and button(_("Take off the list"), REMOVE(), "bin"),
            ),
        )


def _merged(person: Person) -> Node:
    label = f"merged-{person.id}"
    return h.li[
        h.p(".player", id=label)[portrait(person.look), _("Merged with {name}", name=person.name)],
        h.div(role="group", aria_labelledby=label)[
            button(_("Undo the merge"), UNMERGE(person.id), "undo")
        ],
    ]
