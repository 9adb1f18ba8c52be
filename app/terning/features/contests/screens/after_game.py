"""The contest's standings on the felt, once one of its games is over."""

from terning.engine.errors import Refusal
from terning.features.contests.model import Contests
from terning.features.contests.screens import wording
from terning.features.contests.screens.next_game import NextGame
from terning.features.contests.screens.parts import standings_table
from terning.features.contests.standings import Standings
from terning.ui import tags as h
from terning.ui.icons import icon
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

# This many top rows are shown, and the rows of anyone else who was in the game.
_TOP = 3


class StandingsAfterGame:
    def __init__(self, app: Shell, standings: Standings, game_id: str) -> None:
        self._app, self.standings, self._game_id = app, standings, game_id

    @staticmethod
    def of(app: Shell, contest_id: str, game_id: str) -> "StandingsAfterGame | None":
        """The standings to show, or None for an unreadable contest, which the list reports."""
        try:
            contest = Contests(app.store).open(contest_id)
        except Refusal:
            return None
        return StandingsAfterGame(app, Standings.of(contest, app.store), game_id)

    @property
    def is_last(self) -> bool:
        return self.standings.over

    def go_on(self) -> None:
        if self.is_last:
            self._app.go(f"#/diploma/{self.standings.contest.id}")
        else:
            NextGame(self._app, self.standings).start(replace=True)

    def draw(self) -> Node:
        standings, contest = self.standings, self.standings.contest
        games = [each for each in standings.results if each.id == self._game_id]
        seated = {game.key(seat) for game in games for seat in range(len(game.names))}
        rows = [row for at, row in enumerate(standings.rows) if at < _TOP or row.key in seated]
        uncounted = filter(None, map(standings.why_not_counted, games))
        coming = _("Next: {game}", game=wording.next_in_words(standings))
        return h.div(".after-game")[
            h.a(href=f"#/contest/{contest.id}")[
                icon("trophy"),
                h.span[h.b[h.bdi[contest.name]], " ", wording.state_of(standings)],
                icon("forward"),
            ],
            [h.p[_(wording.NOT_COUNTED[why])] for why in uncounted],
            bool(rows) and standings_table(standings, rows, linked=False),
            not standings.over and h.p[coming],
        ]
