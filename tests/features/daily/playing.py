"""Playing the daily challenge on the pretend tablet."""

from functools import partial

from terning.features.daily.schedule import puzzles_of
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet

# The game of this day is Yatzy, and that of the next is Farkle.
DAY = "2026-01-02"


def at(route="#/daily", time=f"{DAY}T12:00:00Z", storage=None, minutes_ahead=0):
    tablet = Tablet(storage=storage or MemoryStorage())
    tablet.time, tablet.minutes_ahead = time, minutes_ahead
    tablet.app.open(route)
    tablet.wait(1)
    return tablet


def as_ada(**where):
    tablet = at(**where)
    if "Who is playing?" in tablet.text():
        tablet.fill("Your name", "Ada")
        tablet.tap("That's me")
    return tablet


def visit(tablet, route):
    tablet.app.open(route)
    tablet.wait(1)


def table(tablet):
    return tablet.app.screen.session.match


def make(tablet, *moves):
    for move in moves:
        tablet.app.run(partial(tablet.app.screen.make, move))


def play_the_game(tablet, day=DAY, choose=lambda match: match.legal_moves()[-1]):
    visit(tablet, f"#/daily-game/{day}")
    while not (match := table(tablet)).winners:
        tablet.app.screen.make("roll" if match.to_roll else choose(match))
    tablet.app.run()
    tablet.wait(1)
    tablet.tap("See how you did")
    tablet.wait(1)


def answer(tablet, right):
    screen = tablet.app.screen
    asked = puzzles_of(screen._challenge.day, screen._games)[screen._number]
    tablet.tap(tablet.page.all(".guesses")[0].all("button")[asked.best - (not right)])


def answer_all(tablet, day=DAY, right=(1, 1, 0, 1, 0)):
    visit(tablet, f"#/daily-decisions/{day}")
    for number, each in enumerate(right, 1):
        answer(tablet, each)
        tablet.tap("Next decision" if number < len(right) else "See how you did")


def complete(tablet, day=DAY):
    play_the_game(tablet, day)
    answer_all(tablet, day)
