"""Making two people one, and one person two."""

from htpy import Node

from terning.engine.errors import BadSave
from terning.saves.attendance import games_by_person
from terning.saves.people import Person
from terning.saves.splitting import split_off
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field
from terning.ui.dialog import Dialog, Notice
from terning.ui.parts import button, problem, row, switch
from terning.ui.person_parts import described
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _, listed, ngettext, reason

_AT_A_TIME = 20

TICK = Field("tick", str)
MORE = Action("more")
SPLIT = Action("split")


def ask_to_merge(app: Shell, kept: Person, other: Person) -> None:
    names = {"kept": described(kept, [other]), "other": described(other, [kept])}
    games = games_by_person(app.store)
    ours, theirs = ({game.game_id for game in games.get(each.id, ())} for each in (kept, other))
    detail = [_("All that {other} has played will count for {kept}. You can undo it.", **names)]
    if met := len(ours & theirs):
        detail.append(
            ngettext(
                "They have met in {count} game, where only the first seat will count.",
                "They have met in {count} games, where only the first seat will count.",
                met,
            )
        )

    def merge() -> None:
        _merge(app, other.id, kept.id)
        done = _("{other} and {kept} are now one person.", **names)
        app.notify(Notice(done, _("Undo"), lambda: unmerge(app, other.id)))

    app.ask(
        _("Is {other} the same person as {kept}?", **names), " ".join(detail), _("Merge"), merge
    )


def unmerge(app: Shell, person_id: str) -> None:
    # If two devices have merged them each the other way, both merges must go.
    if (today := app.store.people.get(person_id)) and today.merged_into:
        _merge(app, today.id, "")
    _merge(app, person_id, "")


def _merge(app: Shell, person_id: str, into: str) -> None:
    if person := app.store.people.entries.get(person_id):
        app.store.save_people(person.merged(into, app.device.now()))
    app.storage_changed()


class Splitting(Dialog):
    """Picking out the games that were a namesake's."""

    def __init__(self, app: Shell, person: Person) -> None:
        self._app, self._person = app, person
        self._ids = [game.game_id for game in games_by_person(app.store).get(person.id, ())]
        self._shown = _AT_A_TIME
        self._ticked: set[str] = set()
        self._refusal: BadSave | None = None

    def title(self) -> str:
        return _("Which games did the other {name} play?", name=self._person.name)

    def draw(self) -> Node:
        date = self._app.device.local_date
        games = [
            switch(
                f"{title_of(game.game)} · {date(game.updated)} · {listed(game.players)}",
                TICK(game.id),
                game.id in self._ticked,
            )
            for game in self._app.store.summaries(self._ids[: self._shown])
        ]
        count = len(self._ticked)
        move = ngettext("Move {count} game", "Move {count} games", count)
        return [
            h.div(".to-split")[
                games, len(self._ids) > self._shown and button(_("Older"), MORE(), "down", "quiet")
            ],
            problem(reason(self._refusal) if self._refusal else ""),
            row(button(_("Cancel"), CLOSE()), button(move, SPLIT(), kind="main", off=not count)),
        ]

    @TICK.handler
    def tick(self, game_id: str, ticked: str) -> None:
        self._ticked = self._ticked | {game_id} if ticked else self._ticked - {game_id}

    @MORE.handler
    def show_older(self) -> None:
        self._shown += _AT_A_TIME

    @SPLIT.handler
    def split(self) -> None:
        app = self._app
        try:
            other = split_off(app.store, self._person, self._ticked, app.device.now())
        except BadSave as refusal:
            self._refusal = refusal
            return
        moved = Notice(_("This is the other {name}, who now has those games.", name=other.name))
        app.go(f"#/people/{other.id}", replace=True, notice=moved)
