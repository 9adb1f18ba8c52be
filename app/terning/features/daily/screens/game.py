"""The day's game at the table, and its review."""

from functools import partial

from terning.features.daily.challenge import FirstTry, new_game
from terning.features.daily.schedule import dice_of
from terning.features.daily.screens.opening import challenge_at
from terning.features.duels.table import OneTry
from terning.features.review.screen import Reviewing
from terning.session.practice import Practice
from terning.session.session import Session
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.words import _


class DailyGame(OneTry):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        challenge, chance = challenge_at(app, name), app.device.chance
        day, self.back = challenge.day, f"#/daily/{challenge.day}"
        session: Session = FirstTry(challenge, chance)
        # Playing for fun is allowed only after the real try, or it would show the dice to come.
        self._for_fun = "again" in query and bool(session.match.winners)
        if self._for_fun:
            session = Practice(new_game(day, challenge.person), chance, partial(dice_of, day))
        self._challenge = challenge
        self.ghost = None if self._for_fun else challenge.rival()
        super().__init__(app, session)
        if "duel" in query and session.match.winners:
            self.leave()

    def title(self) -> str:
        game = title_of(self.session.match.game)
        return _("{game}, for fun", game=game) if self._for_fun else _("Daily {game}", game=game)

    def storage_changed(self) -> None:
        stored = self._challenge.attempts.readable(self._challenge.day)
        if not self._for_fun and stored and stored.moves != len(self.session.match.steps):
            self.moves.catch_up()

    def done_words(self) -> str:
        return _("Back to the challenge") if self._for_fun else super().done_words()

    def leave(self) -> None:
        if self.ghost:
            self.back = f"#/duel/{self._challenge.as_duel().id}"
        self.app.go(self.back, replace=True)


class DailyReview(Reviewing):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        challenge = challenge_at(app, name)
        match = challenge.game()
        super().__init__(
            app, iter([match]), match.game, f"#/daily/{challenge.day}", over=bool(match.winners)
        )
