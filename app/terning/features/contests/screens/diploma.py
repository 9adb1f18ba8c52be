"""The champion's diploma, to print or to share as a picture."""

from collections.abc import Callable

from terning.engine.errors import Refusal
from terning.features.contests.model import Contests
from terning.features.contests.screens import wording
from terning.features.contests.screens.diploma_picture import Diploma, Placing, picture_of
from terning.features.contests.standings import Standings
from terning.ui import tags as h
from terning.ui.icons import die, icon, portrait
from terning.ui.paper import PRINT
from terning.ui.parts import button, page, row
from terning.ui.result.parts import PICTURE
from terning.ui.result.sharing import SharePicture
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, listed, number

# How many portraits and placings fit on one sheet.
_MOST = 6


class DiplomaPage(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._standings = Standings.of(Contests(app.store).open(name), app.store)
        if not self._standings.champions:
            raise Refusal("This contest has no champion yet.")

    def title(self) -> str:
        return _("Diploma")

    def storage_changed(self) -> None:
        self.app.reopen()

    def draw(self) -> Node:
        back = f"#/contest/{self._standings.contest.id}"
        ways = row(
            button(_("Print"), PRINT(), "print", "main"),
            button(_("Picture"), PICTURE(), "picture"),
        )
        sheet = _sheet(_diploma(self._standings, self.app.device.local_date))
        return page(self.title(), ways, sheet, back=back, kind="printing")

    @PRINT.handler
    def print(self) -> None:
        self.app.device.print()

    @PICTURE.handler
    def show_picture(self) -> None:
        standings = self._standings
        picture = picture_of(_diploma(standings, self.app.device.local_date))
        filename = f"terning-diploma-{standings.contest.id}.png"
        self.app.show(_AsPicture(self.app, picture, filename, wording.state_of(standings)))


class _AsPicture(SharePicture):
    def title(self) -> str:
        return _("The diploma as a picture")


def _diploma(standings: Standings, date: Callable[[str], str]) -> Diploma:
    champions, terms, rows = standings.champions, standings.terms, standings.rows
    days = dict.fromkeys(date(standings.counted[at].date) for at in (0, -1))
    return Diploma(
        _("Diploma"),
        listed(each.player.name for each in champions),
        [each.player.person.look for each in champions[:_MOST] if each.player.person],
        _("is the champion of") if len(champions) == 1 else _("are the champions of"),
        standings.contest.name,
        wording.in_a_line(standings),
        wording.figure_name(terms),
        [
            Placing(number(each.place), each.player.name, wording.figure(terms, each.figure))
            for each in rows[:_MOST]
            if each.place
        ],
        " – ".join(days),
    )


def _sheet(diploma: Diploma) -> Node:
    placings = [
        h.li(class_={"first": place == diploma.placings[0].place})[
            h.span[place], h.bdi[name], h.span[figure]
        ]
        for place, name, figure in diploma.placings
    ]
    return h.article(".diploma")[
        h.div[
            h.div(".corners")[[die(face) for face in (1, 5, 5, 1)]],
            icon("trophy"),
            h.h2[diploma.heading],
            h.div(".portraits")[list(map(portrait, diploma.looks))],
            _large("champion", diploma.champions),
            h.p[diploma.feat],
            _large("title", diploma.contest),
            h.p[h.small[diploma.terms]],
            h.div(".placings")[h.small[diploma.figure_name], h.ol[placings]],
            h.p(".dates")[diploma.dates],
        ]
    ]


def _large(kind: str, text: str) -> Node:
    """A line in large type. A long text is set smaller, so that the diploma keeps to one sheet."""
    return h.p(class_=[kind, {"long": len(text) > 12, "longer": len(text) > 26}])[h.bdi[text]]
