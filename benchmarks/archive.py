"""History, a person's page, the records and a league's standings, with years of games saved."""

import gc
from datetime import datetime, timedelta
from functools import cache
from random import Random
from statistics import median
from time import process_time

from benchmarks import games
from benchmarks.play import UNTIL_DRAWN, tablet
from benchmarks.rows import Row
from terning.features.contests.model import Contest, Contests, Terms
from terning.storage.ids import fingerprint
from terning.storage.store import CHECKED, Store
from tests.browser.harness import reload, wait_for_mark
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet

PEOPLE = [f"Person {chr(65 + n // 10)}{n % 10}" for n in range(50)]
KINDS_OF_GAME = [
    ("ten-thousand", {}),
    ("ten-thousand", {}),
    ("ten-thousand", {"entry": 500}),
    ("yatzy", {}),
    ("killer", {}),
    ("mexico", {}),
]
ROUNDS = 5
SECONDS_ON_HOME = 3
_ELSEWHERE = ["#/free-dice", ".felt.table"]

_OPEN = (
    "async ([route, mark]) => {"
    + UNTIL_DRAWN
    + """
  const start = performance.now();
  location.hash = route;
  while (!document.querySelector(mark)) await pause(0);
  await drawn();
  return performance.now() - start;
}"""
)


@cache
def family(count):
    """Storage with this many four-player games among 50 people, of whom the first plays in half.

    One league holds them all, and another the last tenth.
    """
    different = [
        games.played(g, 4, seed, **rules) for seed in range(4) for g, rules in KINDS_OF_GAME
    ]
    store, chance = Store(MemoryStorage()), Random(1)
    for number in range(count):
        match, names = chance.choice(different), chance.sample(PEOPLE[1:], 4)
        if number % 2 == 0:
            names[chance.randrange(4)] = PEOPLE[0]
        match.rename(names)
        moment = datetime(2020, 1, 1) + timedelta(hours=5 * number)
        match.notes.id, match.notes.people = f"game{number}", {}
        match.notes.started = match.notes.updated = f"{moment.isoformat()}Z"
        store.save(match)
    terms = Terms("league", ("ten-thousand",), "places")
    for name, first in (("always", 0), ("season", count - count // 10)):
        held = {f"game{number}": 1 for number in range(first, count)}
        Contests(store).save(Contest(name, name, terms, "2020-01-01T00:00:00Z", held, {}))
    # Home replays each game once in its life, which is no part of a later visit.
    store.texts.cache(CHECKED, " ".join(fingerprint(store.text(each)) for each in store.ids()))
    return store.storage.texts


def _storage(count):
    storage = MemoryStorage()
    storage.texts = dict(family(count))
    return storage


def pages(count):
    """Each page's name, its address, and what is there once it is complete."""
    person = Store(_storage(count)).person_for(PEOPLE[0]).id
    return [
        ("History", "#/history", ".past-game"),
        ("History, searched", f"#/history?q=person+b&person={person}", ".past-game"),
        ("a person's page", f"#/person/{person}", ".record"),
        ("the records", "#/records", ".record"),
        ("standings of a tenth of the games", "#/contest/season", ".contest-table"),
        ("standings of all the games", "#/contest/always", ".contest-table"),
    ]


def _opened_after(page, address, seconds, route, mark):
    page.goto(address)
    reload(page)
    wait_for_mark(page, "terning-offline-ready")
    page.wait_for_timeout(1000 * seconds)
    return page.evaluate(_OPEN, [route, mark])


def opening(playwright, host):
    """For the first time since the start: from Home, which reads ahead, and with nothing read."""
    with tablet(playwright, host, family(1000)) as page:
        for name, *target in pages(1000):
            usual, unread = (
                median(
                    _opened_after(page, host.url + start, seconds, *target) for _ in range(ROUNDS)
                )
                for start, seconds in (("#/", SECONDS_ON_HOME), (_ELSEWHERE[0], 0))
            )
            what = f"Opening {name} with 1,000 games and 50 people"
            yield Row(what, usual, 200, "ms", f"{unread:.0f} ms with nothing read ahead")


def _timed(work, argument):
    start = process_time()
    work(argument)
    return process_time() - start


def _processor_seconds(count, route, mark):
    device = Tablet(_ELSEWHERE[0], storage=_storage(count))
    gc.collect()
    took = _timed(device.app.open, route)
    # Only if it is still counting: the reviews that follow a person's page are no part of opening.
    if not device.page.all(mark):
        took += _timed(device.wait, 0)
    assert device.page.all(mark), route
    return took


def growth(_playwright, _host):
    """On the pretend tablet, since 10,000 games do not fit in a browser's storage."""
    for (name, *small), (_name, *large) in zip(pages(1000), pages(10_000), strict=True):
        few = min(_processor_seconds(1000, *small) for _ in range(ROUNDS))
        many = min(_processor_seconds(10_000, *large) for _ in range(ROUNDS))
        detail = f"{1000 * many:.0f} ms against {1000 * few:.0f} ms of processor time"
        what = f"Cost for each game at 10,000 games, against 1,000: {name}"
        yield Row(what, many / few / 10, 1.2, "×", detail)
