"""Who is playing alone on this device, in the daily challenge, in duels and on the ladder."""

from collections.abc import Callable

from terning.engine.errors import BadRules
from terning.engine.names import checked_name
from terning.storage.buffered import LOCAL
from terning.storage.people import Person
from terning.storage.recent import last_player, note_recent
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.alphabet import by_name
from terning.ui.icons import icon
from terning.ui.parts import button, card, flag, problem, text_field
from terning.ui.picker import Picker, named
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

CHANGE = Action("change_player")
NAME = Field("name")
JOIN = Action("join")

_PLAYER = LOCAL + "daily-player"


def solo_player(app: Shell) -> Person | None:
    """Whoever was chosen last, or the only person there is."""
    people = app.store.people
    chosen = people.get(app.store.setting(_PLAYER, ""))
    return chosen or (people.everyone[0] if len(people.everyone) == 1 else None)


def choose_player(app: Shell, person_id: str) -> None:
    app.store.remember(_PLAYER, person_id)
    note_recent(app.store, [person_id])


class WhoPlays(Tappable):
    """The question, and a button that asks it again. The screen round it passes on the taps."""

    def __init__(self, app: Shell, chosen: Callable[[], object] = lambda: None) -> None:
        self._app, self._chosen, self._picker = app, chosen, Picker(self._choose)
        self._choosing, self._typed = False, ""
        self._bad_name: BadRules | None = None

    @property
    def person(self) -> Person | None:
        return solo_player(self._app)

    def parts(self) -> list[Tappable]:
        return [self._picker]

    def button(self) -> Node:
        if not (person := self.person):
            return None
        return h.button(
            ".button", type="button", data_do=CHANGE(), aria_expanded=flag(self._choosing)
        )[h.span(".unseen")[_("Change player")], named(person), icon("down")]

    def question(self) -> Node:
        person, people = self.person, by_name(self._app.store.people.everyone)
        field = text_field("daily-name", _("Your name"), self._typed, NAME(), JOIN())
        return (self._choosing or not person) and card(
            _("Who is playing?"),
            self._picker.draw(_("Who is playing?"), people, [person.id] if person else []),
            h.div(".field-row")[field, button(_("That's me"), JOIN(), kind="main")],
            self._bad_name is not None and problem(reason(self._bad_name)),
        )

    @CHANGE.handler
    def change_player(self) -> None:
        self._choosing = not self._choosing

    @NAME.handler
    def type_name(self, text: str) -> None:
        self._typed, self._bad_name = text, None

    @JOIN.handler
    def join(self) -> None:
        try:
            self._choose(self._app.store.person_for(checked_name(self._typed, ())))
        except BadRules as refusal:
            self._bad_name = refusal

    def _choose(self, person: Person) -> None:
        choose_player(self._app, person.id)
        self._choosing, self._typed, self._bad_name = False, "", None
        self._app.pause_taps()
        self._chosen()


class WhoPlayedLast(WhoPlays):
    """The same question, answered at first with the person who played last."""

    @property
    def person(self) -> Person | None:
        return last_player(self._app.store)
