"""The drills that are due, for the “Today” card."""

from collections.abc import Iterator

from terning.features.daily.screens.opening import today
from terning.features.training.studies import Studies
from terning.features.training.training import Training
from terning.storage.people import Person
from terning.ui.feature import Waiting
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.words import _, ngettext


def waiting(app: Shell, person: Person | None) -> Iterator[Waiting]:
    if not person:
        return
    training = Training(app.store, Studies(app.store, person, app.store.finished()))
    if count := len(training.standing(today(app.device)).round):
        title = ngettext("Do {count} drill", "Do {count} drills", count)
        yield Waiting(icon("hint"), title, _("From your own mistakes"), f"#/drills/{person.id}")
    elif training.studies.progress < 1:
        about = _("See what your latest games show")
        yield Waiting(icon("hint"), _("Training"), about, f"#/training/{person.id}")
