"""Head to head against each rival."""

from terning.features.people.page.section import Section
from terning.features.records import parts
from terning.features.records.careers import Rivalry, has_guests
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import button, card, row
from terning.ui.tags import Node
from terning.ui.words import _, number

AT_FIRST = 6

ALL_RIVALS = Action("all-rivals")


class Rivals(Section):
    _all = False

    @ALL_RIVALS.handler
    def show_all_or_fewer(self) -> None:
        self._all = not self._all

    @parts.GUESTS.handler
    def count_guests(self, ticked: str) -> None:
        parts.set_count_guests(self.app.store, bool(ticked))
        self.app.storage_changed()

    def draw(self) -> Node:
        career, guests = self.subject.career, parts.with_guests(self.app.store)
        rivalries = career.rivalries(guests=guests)
        switch = has_guests(each.game for each in career.contested) and parts.guest_switch(guests)
        if not rivalries and not switch:
            return None
        about = _(
            "How {name} has finished against each of the others", name=self.subject.person.label
        )
        headings = (_("Opponent"), _("Finished ahead"), _("Finished level"), _("Finished behind"))
        more = _("Show fewer") if self._all else _("Show all {count}", count=len(rivalries))
        return card(
            _("Head to head"),
            h.p(".aside-note")[about],
            h.table(".rivals", aria_label=about)[
                h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]],
                h.tbody[list(map(_row, rivalries if self._all else rivalries[:AT_FIRST]))],
            ],
            len(rivalries) > AT_FIRST and row(button(more, ALL_RIVALS())),
            switch,
        )


def _row(rivalry: Rivalry) -> Node:
    rival, ahead, level, behind = rivalry
    bar = h.svg(".share-bar", aria_hidden="true")[
        h.rect(".ahead", width=f"{ahead / rivalry.games:.0%}", height="100%"),
        h.rect(".behind", x=f"{1 - behind / rivalry.games:.0%}", width="100%", height="100%"),
    ]
    return h.tr[
        h.th(scope="row")[parts.player_link(rival), bar],
        h.td(class_={"more": ahead > behind})[number(ahead)],
        h.td[number(level)],
        h.td(class_={"more": behind > ahead})[number(behind)],
    ]
