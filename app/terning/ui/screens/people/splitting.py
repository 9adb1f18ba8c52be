"""Picking out the games that were a namesake's."""

from htpy import Node

from terning.engine.errors import Refusal
from terning.games.registry import GAMES
from terning.saves.attendance import Attendance, Sitting
from terning.saves.people import Person
from terning.saves.splitting import split_off
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field
from terning.ui.dialog import Dialog, Notice
from terning.ui.game_switch import game_switch
from terning.ui.parts import button, problem, row
from terning.ui.shell import Shell
from terning.ui.words import _, listed, ngettext, reason

_AT_A_TIME = 20

TICK = Field("tick", int)
MORE = Action("more")
SPLIT = Action("split")


class Splitting(Dialog):
    def __init__(self, app: Shell, person: Person) -> None:
        self._app, self._person, self._people = app, person, app.store.people
        self._games = [g for g in Attendance(app.store).games_of(person) if g.game in GAMES]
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
        app, games = self._app, [self._games[place] for place in self._ticked]
        try:
            other = split_off(app.store, self._person, games, app.device.now())
        except Refusal as refusal:
            self._refusal = refusal
            return
        moved = Notice(_("This is the other {name}, who now has those games.", name=other.name))
        app.go(f"#/people/{other.id}", replace=True, notice=app.if_stored(moved))

    def _line(self, place: int, game: Sitting) -> Node:
        date = self._app.device.local_date(game.updated)
        names = listed(self._people.seated(*game.seats).names)
        return game_switch(
            game.game,
            [date, game.paper_in and [" · ", _("From paper")]],
            names,
            TICK(place),
            on=place in self._ticked,
        )
