"""Which day's challenge an address means, and who is playing it."""

from datetime import date, datetime, timedelta

from terning.engine.errors import Refusal, excerpt
from terning.features.daily.challenge import Challenge
from terning.features.daily.schedule import FIRST_DAY
from terning.storage.people import Person
from terning.storage.recent import note_recent
from terning.ui.device import Device
from terning.ui.shell import Shell
from terning.ui.who_plays import solo_player


def today(device: Device) -> date:
    now = device.now()
    return (datetime.fromisoformat(now) + timedelta(minutes=device.utc_offset(now))).date()


def day_at(device: Device, name: str) -> date:
    """The day that an address names, or else today. Tomorrow is allowed: a sender may be ahead."""
    try:
        day = date.fromisoformat(name) if name else today(device)
    except ValueError:
        raise Refusal("“{word}” is not a date such as 2026-04-01.", word=excerpt(name)) from None
    if day < FIRST_DAY:
        raise Refusal("The first daily challenge is that of {date}.", date=str(FIRST_DAY))
    if day > today(device) + timedelta(days=1):
        raise Refusal("That day has not come yet, by this device's clock.")
    return day


def date_words(device: Device, day: date) -> str:
    noon = f"{day}T12:00:00+00:00"
    local = datetime.fromisoformat(noon) - timedelta(minutes=device.utc_offset(noon))
    return device.local_date(local.isoformat())


def challenge_for(app: Shell, person: Person, day: date) -> Challenge:
    return Challenge(app.store, person, day, app.device.now, lambda: today(app.device))


def challenge_at(app: Shell, name: str) -> Challenge:
    day, person = day_at(app.device, name), solo_player(app)
    if not person:
        raise Refusal("Open the daily challenge from Home, and say who is playing.")
    note_recent(app.store, [person.id])
    return challenge_for(app, person, day)
