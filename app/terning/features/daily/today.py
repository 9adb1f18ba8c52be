"""The daily challenge, for the “Today” card."""

from collections.abc import Iterator

from terning.features.daily.attempts import Attempts
from terning.features.daily.challenge import is_complete
from terning.features.daily.screens.opening import today
from terning.storage.people import Person
from terning.ui.feature import Waiting
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.words import _


def waiting(app: Shell, person: Person | None) -> Iterator[Waiting]:
    done = bool(person and is_complete(Attempts(app.store, person).readable(today(app.device))))
    yield Waiting(
        icon("check" if done else "flame"),
        _("Daily challenge"),
        _("Done for today") if done else _("The same dice for everyone"),
        f"#/daily?person={person.id}" if person else "#/daily",
        done,
    )
