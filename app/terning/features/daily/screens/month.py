"""A month of challenges, from which any past day can be opened."""

from datetime import date, timedelta

from terning.features.daily.attempts import Attempts
from terning.features.daily.challenge import is_complete
from terning.features.daily.schedule import FIRST_DAY
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.icons import icon
from terning.ui.parts import button
from terning.ui.tags import Node
from terning.ui.words import _

MONTH = Action("month", date.fromisoformat)

_DAY = timedelta(days=1)


def month_card(first: date, today: date, chosen: date, attempts: Attempts | None) -> Node:
    days = [day for n in range(31) if (day := first + n * _DAY).month == first.month]
    earlier, later = (first - _DAY).replace(day=1), days[-1] + _DAY
    # Translators: from January, with a space between each.
    months = _(
        "January February March April May June July August September October November December"
    ).split()
    # Translators: the days of the week, from Monday.
    weekdays = _("Mo Tu We Th Fr Sa Su").split()
    month = months[first.month - 1]
    return h.section(".card.month")[
        h.div(".month-head")[
            button(
                _("Earlier month"), MONTH(earlier), "back", "quiet bare", off=first <= FIRST_DAY
            ),
            h.h2[f"{month} {first.year}"],
            button(_("Later month"), MONTH(later), "forward", "quiet bare", off=later > today),
        ],
        h.div(".days")[
            [h.small(aria_hidden="true")[each] for each in weekdays],
            [h.span[None]] * first.weekday(),
            [
                _day(day, month, attempts, chosen=day == chosen)
                if day <= today
                else h.span(".to-come")[day.day]
                for day in days
            ],
        ],
        h.p(".aside-note")[_("Any past day can be played, but the streak needs today's.")],
    ]


def _day(day: date, month: str, attempts: Attempts | None, *, chosen: bool) -> Node:
    attempt = attempts.readable(day) if attempts else None
    kind, status = "", ""
    if attempt and is_complete(attempt):
        kind, status = ("on-time", _("done on the day")) if attempt.on_time else ("late", _("done"))
    elif attempt:
        kind, status = "begun", _("begun")
    return h.a(
        class_=kind or None,
        href=f"#/daily/{day}",
        aria_label=", ".join(filter(None, [f"{day.day} {month}", status])),
        aria_current=chosen and "date",
    )[day.day, kind == "on-time" and icon("flame"), kind == "late" and icon("check")]
