"""A day's challenge: who is playing, its two parts, the result to share, and the calendar."""

from datetime import date

from terning.engine.errors import BadSave
from terning.features.daily.attempts import Attempt, Attempts
from terning.features.daily.challenge import Challenge, Judging, is_complete, streak
from terning.features.daily.screens import opening, results
from terning.features.daily.screens.month import MONTH, month_card
from terning.features.daily.screens.results import lines_to_share, streak_words
from terning.features.duels.model import Try
from terning.features.duels.sending import send_try
from terning.session import jobs
from terning.ui import tags as h
from terning.ui.actions import Tappable
from terning.ui.errors import missing_table
from terning.ui.icons import icon
from terning.ui.parts import card, page, problem, progress
from terning.ui.screen import Query, Screen
from terning.ui.sending import Sending
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.who_plays import WhoPlays, choose_player, solo_player
from terning.ui.words import _, reason

_MIDNIGHT_CHECK_SECONDS = 60


class Daily(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._day = opening.day_at(app.device, name)
        self._month, self._today = self._day.replace(day=1), opening.today(app.device)
        self._sending = Sending(app, self._text_to_share)
        self._who = WhoPlays(app, self.storage_changed)
        if app.store.people.get(person_id := query.get("person", "")):
            choose_player(app, person_id)
            app.change_address(f"#/daily/{self._day}" if name else "#/daily")
        self._job: jobs.Job | None = None
        self.storage_changed()
        self._wait_for_midnight()

    def parts(self) -> list[Tappable]:
        return [self._sending, self._who]

    def title(self) -> str:
        return _("Daily challenge")

    def storage_changed(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._failed = None, False
        self._attempt: Attempt | None = None
        self._graded: tuple[str, ...] | None = None
        self._damage: BadSave | None = None
        today, self._person = opening.today(self.app.device), solo_player(self.app)
        if self._day == self._today != today:
            # The page has been left open overnight.
            self._day, self._month = today, today.replace(day=1)
            self.app.change_address("#/daily")
        self._today = today
        self._attempts = self._person and Attempts(self.app.store, self._person)
        self._streak = streak(self._attempts, self._today) if self._attempts else 0
        if self._person:
            try:
                self._open(opening.challenge_for(self.app, self._person, self._day))
            except BadSave as damage:
                self._attempt, self._damage = None, damage

    def draw(self) -> Node:
        day, attempt = self._day, self._attempt
        parts = [
            results.game_card(day, attempt, self._judging()),
            results.puzzles_card(day, attempt, self._graded),
        ]
        training = results.training_card(day, self._person)
        calendar = month_card(self._month, self._today, day, self._attempts)
        return page(
            self.title(),
            self._banner(),
            self._who.question(),
            self._damage is not None and card("", problem(reason(self._damage))),
            h.div(".daily-cards")[parts, self._sharing(), self._everyones(), calendar, training],
            kind="daily",
        )

    @results.CHALLENGE.handler
    def challenge_a_friend(self) -> None:
        if person := self._person:
            challenge = opening.challenge_for(self.app, person, self._day)
            own = Try.of(challenge.game(), "")
            send_try(self.app, challenge.as_duel(), person, own, answers=bool(challenge.rival()))

    @MONTH.handler
    def turn_to(self, month: date) -> None:
        self._month = month

    def _wait_for_midnight(self) -> None:
        if opening.today(self.app.device) != self._today:
            self.app.run(self.storage_changed)
        self.app.later_unseen(_MIDNIGHT_CHECK_SECONDS, self._wait_for_midnight)

    def _open(self, challenge: Challenge) -> None:
        self._attempt, self._graded = challenge.attempt, challenge.games()
        if self._attempt.outcome or not (match := challenge.game()).winners:
            return
        judging = Judging(self._day, match)

        def judged() -> None:
            challenge.note_outcome(judging.outcome)
            self.app.later(0, self.storage_changed)

        self._job = jobs.Job(
            self.app, judging, judged, self._fail, seconds=jobs.SHORT_SLICE_SECONDS
        )

    def _fail(self) -> None:
        self._failed = True

    def _judging(self) -> Node:
        if self._failed:
            return missing_table()
        return self._job is not None and progress(_("Looking at every move…"), self._job.share)

    def _banner(self) -> Node:
        is_today = self._day == self._today
        blurb = _("The same dice for everyone today.") if is_today else _("A day gone by.")
        if self._day > self._today:
            blurb = _("This is tomorrow's challenge here.")
        return h.div(".banner")[
            h.div[
                h.h2[opening.date_words(self.app.device, self._day)],
                h.p[blurb, " ", not is_today and h.a(href="#/daily")[_("Go to today")]],
            ],
            self._streak > 0 and h.p(".streak")[icon("flame"), streak_words(self._streak)],
            self._who.button(),
        ]

    def _text_to_share(self) -> str:
        attempt, day = self._attempt, self._day
        if not (attempt and attempt.outcome and is_complete(attempt)):
            return ""
        days = self._streak if day >= self._today else 0
        lines = lines_to_share(day, attempt.outcome, attempt.answers, days)
        return "\n".join([*lines, self.app.device.address_of(f"#/daily/{day}")])

    def _sharing(self) -> Node:
        return (text := self._text_to_share()) and card(
            _("Tell the others"),
            h.p(".to-share")[text],
            h.p(".aside-note")[_("It gives away no dice and no moves.")],
            self._sending.draw(_("Share"), _("Copy")),
        )

    def _everyones(self) -> Node:
        # Not before one's own is done: a score to beat would change how one plays.
        if not is_complete(self._attempt):
            return None
        store = self.app.store
        tried = ((p, Attempts(store, p).readable(self._day)) for p in store.people.everyone)
        done = [(p, each.outcome, each) for p, each in tried if each and each.outcome]
        return results.everyones_card(self._day, [each for each in done if is_complete(each[2])])
