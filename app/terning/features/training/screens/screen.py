"""A person's training: the drills that are due, and the rating and habit in each game."""

from terning.features.records.parts import big_figures
from terning.features.training.drills import MASTERED
from terning.features.training.screens.findings import Findings, person_at
from terning.games.registry import GAMES
from terning.ui import tags as h
from terning.ui.parts import card, link, page, row
from terning.ui.picker import named
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number


class TrainingScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._person = person_at(app, name)
        self._back = "#/daily" if query.get("from") == "daily" else f"#/person/{self._person.id}"
        self._drills = f"#/drills/{self._person.id}" + "?from=daily" * (self._back == "#/daily")
        self._findings = Findings(app, self._person, app.store.finished())

    def title(self) -> str:
        return _("Training")

    def storage_changed(self) -> None:
        self._findings.close()
        self._findings = Findings(self.app, self._person, self.app.store.finished())

    def draw(self) -> Node:
        findings = self._findings
        findings.refresh()
        heading = h.h2[h.a(".to-person", href=f"#/person/{self._person.id}")[named(self._person)]]
        games = [self._game(game) for game in findings.games]
        drills = card(_("Drills"), self._standing(), findings.waiting(), kind="drills")
        return page(
            self.title(),
            heading,
            h.div(".by-games")[games[:1], drills, games[1:]],
            back=self._back,
            kind="training",
        )

    def _standing(self) -> Node:
        findings, standing = self._findings, self._findings.standing
        about = _(
            "Your costliest mistakes come back as drills. One is mastered when you have got it "
            "right {count} times in a row, on different days.",
            count=MASTERED,
        )
        figures = {
            _("Still to master"): number(standing.learning),
            _("Mastered"): number(standing.mastered),
        }
        begun = bool(standing.learning or standing.mastered)
        return [h.p[about], begun and big_figures(figures), self._next_step(findings)]

    def _next_step(self, findings: Findings) -> Node:
        standing = findings.standing
        if count := len(standing.round):
            label = ngettext("Do {count} drill", "Do {count} drills", count)
            return row(link(label, self._drills, "", "main big"))
        if findings.waiting():
            return None
        if days := standing.days_left:
            later = ngettext(
                "There is more in {count} day.", "There is more in {count} days.", days
            )
            more = _("There is more tomorrow.") if days == 1 else later
            return h.p[h.b[_("That is all for today."), " ", more]]
        reason = (
            _("There is no mistake left to practise.")
            if findings.games
            else _("Finish a game with the app's dice, and your drills will come from it.")
        )
        daily = link(_("Daily challenge"), f"#/daily?person={self._person.id}", "flame", "main")
        return [h.p[h.b[reason]], row(daily)]

    def _game(self, game: str) -> Node:
        thumb = link(_("A rule of thumb"), f"#/rule-of-thumb/{game}", "book")
        return card(
            "",
            self._findings.rating(game),
            self._findings.habit(game),
            GAMES[game].trainer({}) is not None and row(thumb),
        )
