"""Starting a contest's next game, at once or by way of set-up."""

import json

from terning.engine.errors import BadRules, Refusal
from terning.engine.notes import PERSON
from terning.engine.options import Value
from terning.features.contests.model import Contests
from terning.features.contests.standings import Standings
from terning.features.setup.draft import Draft
from terning.features.setup.line_up import LineUp, line_up_after, start_game
from terning.features.setup.rules_draft import RulesDraft
from terning.features.setup.screen import SetUp
from terning.games.registry import game_class
from terning.ui.dialog import Notice
from terning.ui.house_rules import usable
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import reason


def start_in_contest(app: Shell, contest_id: str, line_up: LineUp, *, replace: bool) -> None:
    """Start a game and add it to the contest. Raises `BadRules`, as `start_game` does."""
    game_id = start_game(app, line_up, replace=replace)
    Contests(app.store).change(contest_id, lambda contest: contest.with_game(game_id))


class NextGame:
    def __init__(self, app: Shell, standings: Standings, game: str = "") -> None:
        self._app, self._standings = app, standings
        self._game, self._contest_id = game or standings.next_game, standings.contest.id
        self.under_way = standings.under_way
        # None until the contest has a saved game.
        self.line_up: LineUp | None = None
        if latest := standings.latest:
            same = line_up_after(app.store, latest)
            # A game's first seat is whoever started it. If they left, the next is first already.
            starter = int(len(same.seats) > 1 and same.seats[0].name == latest.players[0])
            self.line_up = same._replace(game=self._game, options=self._rules(), starter=starter)

    def start(self, *, replace: bool = False) -> None:
        """Continue the game under way, or start the next. Open set-up if the players do not fit."""
        if self.under_way:
            self._app.go(f"#/game/{self.under_way.id}", replace=replace)
        elif not self.line_up or self._has_no_room_for(self.line_up):
            self.set_up(replace=replace)
        else:
            try:
                start_in_contest(self._app, self._contest_id, self.line_up, replace=replace)
            except BadRules as refusal:
                self.set_up(replace=replace, notice=Notice(reason(refusal)))

    def set_up(self, *, replace: bool = False, notice: Notice | None = None) -> None:
        if line_up := self.line_up:
            draft = Draft(self._app.store, game_class(self._game).seats)
            draft.seats, draft.even = line_up.seats, line_up.even
            draft.choose_starter(line_up.starter)
            draft.use_real_dice(line_up.real_dice)
        RulesDraft(self._app.store, self._game).choose(self._rules())
        address = f"#/contest-game/{self._contest_id}?game={self._game}"
        self._app.go(address, replace=replace, notice=notice)

    def _has_no_room_for(self, line_up: LineUp) -> bool:
        rules, computers = game_class(self._game), any(s.kind != PERSON for s in line_up.seats)
        return len(line_up.seats) not in rules.seats or (computers and rules.only_keeps_score)

    def _rules(self) -> dict[str, Value]:
        """The game's last house rules in the contest, or else in set-up, adjusted so it counts."""
        standings, rules = self._standings, game_class(self._game)
        chosen = RulesDraft(self._app.store, self._game).chosen
        if earlier := [e.saved for e in standings.results if e.saved and e.game == self._game]:
            chosen = usable(self._game, json.loads(earlier[-1].options))
        if standings.terms.counting == "scores" and standings.counted:
            chosen = {**chosen, **rules.scoring_options(lowest_wins=standings.lowest_wins)}
        return dict(rules(chosen).house_rules)


class ContestSetUp(SetUp):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        self._contest, self.back = Contests(app.store).open(name), f"#/contest/{name}"
        super().__init__(app, query.get("game") or self._contest.terms.programme[0], {})

    def title(self) -> str:
        return f"{self._contest.name} · {title_of(self.game)}"

    def storage_changed(self) -> None:
        try:
            self._contest = Contests(self.app.store).open(self._contest.id)
        except Refusal:
            self.app.reopen()
        else:
            super().storage_changed()

    def begin(self, line_up: LineUp) -> None:
        start_in_contest(self.app, self._contest.id, line_up, replace=True)
