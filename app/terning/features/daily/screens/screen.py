"""A day's challenge: who is playing, its two parts, the result to share, and the calendar."""

from datetime import date

from terning.engine.errors import BadRules, BadSave
from terning.engine.names import checked_name
from terning.features.daily.attempts import Attempt, Attempts
from terning.features.daily.challenge import Challenge, Judging, is_complete, streak
from terning.features.daily.screens import opening, results
from terning.features.daily.screens.month import MONTH, month_card
from terning.features.daily.screens.results import lines_to_share, streak_words
from terning.features.records.parts import named
from terning.session import jobs
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.alphabet import by_name
from terning.ui.errors import missing_table
from terning.ui.icons import icon
from terning.ui.parts import button, card, flag, page, problem, progress, text_field
from terning.ui.picker import Picker
from terning.ui.screen import Query, Screen
from terning.ui.sending import Sending
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

CHANGE = Action("change_player")
NAME = Field("name")
JOIN = Action("join")

_MIDNIGHT_CHECK_SECONDS = 60


class Daily(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._day = opening.day_at(app.device, name)
        self._month, self._today = self._day.replace(day=1), opening.today(app.device)
        self._sending, self._picker = Sending(app, self._text_to_share), Picker(self._choose)
        if app.store.people.get(person_id := query.get("person", "")):
            opening.choose_player(app, person_id)
            app.change_address(f"#/daily/{self._day}" if name else "#/daily")
        self._choosing, self._typed = False, ""
        self._bad_name: BadRules | None = None
        self._job: jobs.Job | None = None
        self.storage_changed()
        self._wait_for_midnight()

    def parts(self) -> list[Tappable]:
        return [self._sending, self._picker]

    def title(self) -> str:
        return _("Daily challenge")

    def storage_changed(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._failed = None, False
        self._attempt: Attempt | None = None
        self._damage: BadSave | None = None
        today, self._person = opening.today(self.app.device), opening.player(self.app)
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
            results.puzzles_card(day, attempt),
        ]
        training = results.training_card(day, self._person)
        calendar = month_card(self._month, self._today, day, self._attempts)
        return page(
            self.title(),
            self._banner(),
            (self._choosing or not self._person) and self._who(),
            self._damage is not None and card("", problem(reason(self._damage))),
            h.div(".daily-cards")[parts, self._sharing(), self._everyones(), calendar, training],
            kind="daily",
        )

    def _choose(self, person: Person) -> None:
        opening.choose_player(self.app, person.id)
        self._choosing, self._typed, self._bad_name = False, "", None
        self.app.pause_taps()
        self.storage_changed()

    @CHANGE.handler
    def change_player(self) -> None:
        self._choosing = not self._choosing

    @NAME.handler
    def type_name(self, text: str) -> None:
        self._typed, self._bad_name = text, None

    @JOIN.handler
    def join(self) -> None:
        try:
            self._choose(self.app.store.person_for(checked_name(self._typed, ())))
        except BadRules as refusal:
            self._bad_name = refusal

    @MONTH.handler
    def turn_to(self, month: date) -> None:
        self._month = month

    def _wait_for_midnight(self) -> None:
        if opening.today(self.app.device) != self._today:
            self.app.run(self.storage_changed)
        self.app.later_unseen(_MIDNIGHT_CHECK_SECONDS, self._wait_for_midnight)

    def _open(self, challenge: Challenge) -> None:
        self._attempt = challenge.attempt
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
        person, is_today = self._person, self._day == self._today
        blurb = _("The same dice for everyone today.") if is_today else _("A day gone by.")
        if self._day > self._today:
            blurb = _("This is tomorrow's challenge here.")
        change = h.button(
            ".button", type="button", data_do=CHANGE(), aria_expanded=flag(self._choosing)
        )
        return h.div(".banner")[
            h.div[
                h.h2[opening.date_words(self.app.device, self._day)],
                h.p[blurb, " ", not is_today and h.a(href="#/daily")[_("Go to today")]],
            ],
            self._streak > 0 and h.p(".streak")[icon("flame"), streak_words(self._streak)],
            person and change[h.span(".unseen")[_("Change player")], named(person), icon("down")],
        ]

    def _who(self) -> Node:
        chosen = [self._person.id] if self._person else []
        field = text_field("daily-name", _("Your name"), self._typed, NAME(), JOIN())
        return card(
            _("Who is playing?"),
            self._picker.draw(
                _("Who is playing?"), by_name(self.app.store.people.everyone), chosen
            ),
            h.div(".field-row")[field, button(_("That's me"), JOIN(), kind="main")],
            self._bad_name is not None and problem(reason(self._bad_name)),
        )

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
