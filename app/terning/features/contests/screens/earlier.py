"""Choosing which saved games count in a contest."""

from collections.abc import Callable

from terning.features.contests.model import Contest
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field
from terning.ui.dialog import Dialog
from terning.ui.parts import button, row
from terning.ui.picker import game_switch
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, number

HOLD = Field("hold", str)
OLDER = Action("older")

# Stores an edit of the contest, and shows the result.
Change = Callable[[Callable[[Contest], Contest]], None]

_AT_A_TIME = 8


class EarlierGames(Dialog):
    def __init__(self, app: Shell, contest: Contest, change: Change) -> None:
        self._app, self._contest, self._change = app, contest, change
        saves = app.store.overview()
        ids = [*(each.id for each in saves.unfinished), *saves.finished_ids]
        self._ids = [each for each in dict.fromkeys(ids) if not contest.holds(each)]
        self._shown = _AT_A_TIME

    def title(self) -> str:
        return _("Add an earlier game")

    def draw(self) -> Node:
        games = list(map(self._line, self._app.store.summaries(self._ids[: self._shown])))
        return [
            h.div(".game-switches")[games]
            if games
            else h.p[_("There is no other saved game to add.")],
            row(
                len(self._ids) > self._shown and button(_("Show more"), OLDER(), "down"),
                button(_("Done"), CLOSE(), "check", "main"),
            ),
        ]

    @HOLD.handler
    def hold(self, game_id: str, ticked: str) -> None:
        self._contest = self._contest.with_game(game_id, held=bool(ticked))
        self._change(lambda contest: contest.with_game(game_id, held=bool(ticked)))

    @OLDER.handler
    def show_older(self) -> None:
        self._shown *= 3

    def _line(self, game: GameSummary) -> Node:
        when = self._app.device.local_date(game.updated) if game.winners else _("Not finished")
        seats = zip(game.players, game.scores, strict=True)
        scores = " · ".join(f"{name}\u00a0{number(score)}" for name, score in seats)
        held = self._contest.holds(game.id)
        return game_switch(title_of(game.game), when, scores, HOLD(game.id), on=held)
