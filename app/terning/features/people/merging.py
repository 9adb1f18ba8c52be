"""Making two people one, and undoing it."""

from terning.features.people.model import Attendance
from terning.storage.people import Person
from terning.ui.dialog import Notice
from terning.ui.shell import Shell
from terning.ui.words import _, ngettext


def ask_to_merge(app: Shell, kept: Person, other: Person) -> None:
    if kept.guest and not other.guest:
        # Or all of the other's games would drop out of the records.
        kept, other = other, kept
    names = {"kept": kept.label, "other": other.label}
    detail = [_("All that {other} has played will count for {kept}. You can undo it.", **names)]
    if met := Attendance(app.store).meetings(kept, other):
        detail.append(
            ngettext(
                "They have met in {count} game, where only the first seat will count.",
                "They have met in {count} games, where only the first seat will count.",
                met,
            )
        )

    def merge() -> None:
        # Another tab may have edited the person while the question was open.
        today = app.store.people.entries.get(other.id, other)
        app.store.save_people(today.merged(kept.id, app.device.now()))
        app.storage_changed()
        done = _("{other} and {kept} are now one person.", **names)
        app.notify(Notice(done, _("Undo"), lambda: unmerge(app, other.id)))

    app.ask(
        _("Is {other} the same person as {kept}?", **names), " ".join(detail), _("Merge"), merge
    )


def unmerge(app: Shell, person_id: str) -> None:
    app.store.save_people(*app.store.people.unmerged(person_id, app.device.now()))
    app.storage_changed()
