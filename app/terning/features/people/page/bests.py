"""A person's bests under each set of rules, and which of them are the family's records."""

from terning.features.people.page.section import Section, Subject
from terning.features.records import parts
from terning.features.records.bests import Bests, bests_in
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import button, card, link, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

AT_FIRST = 3

ALL_BESTS = Action("all-bests")


class PersonalBests(Section):
    def __init__(self, app: Shell, subject: Subject) -> None:
        super().__init__(app, subject)
        person, guests = subject.person, parts.with_guests(app.store)
        games = [each for each in subject.finished if subject.game in ("", each.game)]
        self._in_records = guests or not person.guest
        sets = bests_in(games, guests=guests, only=None if self._in_records else person)
        own = [each for each in sets if each.personal.get(person.id)]
        self._sets = sorted(own, key=lambda each: -each.played[person.id])
        self._all = False

    @ALL_BESTS.handler
    def show_all_or_fewer(self) -> None:
        self._all = not self._all

    def draw(self) -> Node:
        more = _("Show fewer") if self._all else _("Show all {count}", count=len(self._sets))
        return bool(self._sets) and card(
            _("Personal bests"),
            list(map(self._set, self._sets if self._all else self._sets[:AT_FIRST])),
            row(
                len(self._sets) > AT_FIRST and button(more, ALL_BESTS()),
                link(_("The family's records"), "#/records", "star"),
            ),
            kind="wide",
        )

    def _set(self, bests: Bests) -> Node:
        person = self.subject.person
        own, family = bests.personal[person.id], bests.family if self._in_records else {}
        record = h.span(".tag")[_("Family record")]
        date = self.app.device.local_date
        tiles = [
            parts.record_tile(
                each,
                best,
                date(best.game.updated),
                each in family and person in family[each].holders and record,
            )
            for each in bests.measures
            if (best := own.get(each))
        ]
        games = parts.rules_and_game_count(bests.like, bests.played[person.id])
        return [
            h.div(".set-heading")[h.h3[title_of(bests.like.game)], games],
            h.ul(".records")[tiles],
        ]
