"""Picking out the games that were a namesake's."""

from datetime import date

from terning.engine.errors import Refusal
from terning.features.daily.attempts import Attempts
from terning.features.daily.screens.opening import date_words
from terning.features.people.model import Attendance, split_off
from terning.games.registry import GAMES
from terning.storage.people import Person
from terning.storage.seats import Participants
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field
from terning.ui.dialog import Dialog, Notice
from terning.ui.parts import button, problem, row
from terning.ui.picker import game_switch
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, listed, ngettext, reason

_AT_A_TIME = 20

TICK = Field("tick", int)
MORE = Action("more")
SPLIT = Action("split")


class Splitting(Dialog):
    def __init__(self, app: Shell, person: Person) -> None:
        self._app, self._person, self._people = app, person, app.store.people
        games = [g for g in Attendance(app.store).games_of(person) if g.game in GAMES]
        days = Attempts(app.store, person).with_an_outcome()
        # A date stands for that day's challenge.
        self._games: list[Participants | date] = [*games, *days]
        self._games.sort(key=lambda g: days[g] if isinstance(g, date) else g.updated, reverse=True)
        self._shown = _AT_A_TIME
        # Places among the games.
        self._ticked: set[int] = set()
        self._refusal: Refusal | None = None

    def title(self) -> str:
        return _("Which games did the other {name} play?", name=self._person.name)

    def draw(self) -> Node:
        games = [self._line(*each) for each in enumerate(self._games[: self._shown])]
        older = len(self._games) > self._shown and button(_("Older"), MORE(), "down", "quiet")
        count = len(self._ticked)
        move = ngettext("Move {count} game", "Move {count} games", count)
        return [
            h.div(".game-switches")[games, older],
            problem(reason(self._refusal) if self._refusal else ""),
            row(button(_("Cancel"), CLOSE()), button(move, SPLIT(), kind="main", off=not count)),
        ]

    @TICK.handler
    def tick(self, place: int, ticked: str) -> None:
        self._ticked = self._ticked | {place} if ticked else self._ticked - {place}

    @MORE.handler
    def show_older(self) -> None:
        self._shown += _AT_A_TIME

    @SPLIT.handler
    def split(self) -> None:
        app, ticked = self._app, [self._games[place] for place in self._ticked]
        games = [each for each in ticked if isinstance(each, Participants)]
        days = [each for each in ticked if isinstance(each, date)]
        try:
            other = split_off(app.store, self._person, games, app.device.now(), days)
        except Refusal as refusal:
            self._refusal = refusal
            return
        moved = Notice(_("This is the other {name}, who now has those games.", name=other.name))
        app.go(f"#/people/{other.id}", replace=True, notice=app.if_stored(moved))

    def _line(self, place: int, game: Participants | date) -> Node:
        device, on = self._app.device, place in self._ticked
        if isinstance(game, date):
            when = date_words(device, game)
            return game_switch(_("Daily challenge"), when, self._person.label, TICK(place), on=on)
        day = [device.local_date(game.updated), game.paper_in and [" · ", _("From paper")]]
        names = listed(self._people.seated(*game.seats).names)
        return game_switch(title_of(game.game), day, names, TICK(place), on=on)
