"""The app on a pretend tablet: no browser, a clock that tests turn, and dice that they choose."""

import re
from datetime import datetime
from html import unescape
from html.parser import HTMLParser
from random import Random

from terning.analysis import tables
from terning.storage.store import Store
from terning.ui.app import App
from tests.playing import played
from tests.storage.memory import MemoryStorage

_ACTIONS = re.compile(r' data-(?:do|input|enter|hold)="([^"]*)"')
# The taps that end the open game.
END_IT = ("Menu", "End the game now", "End the game")
_VOID = {"input", "br", "hr", "col", "img"}


class Element:
    def __init__(self, tag, attributes, parent=None):
        self.tag, self.attributes, self.parent, self.children = tag, attributes, parent, []

    def __iter__(self):
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child

    @property
    def text(self):
        """What is written or, for a picture, spoken."""
        if self.attributes.get("role") == "img":
            return self.attributes["aria-label"]
        if self.attributes.get("aria-hidden"):
            return ""
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(parts).split())

    @property
    def name(self):
        return " ".join((self.attributes.get("aria-label") or self.text).split())

    @property
    def off(self):
        return self.attributes.get("aria-disabled") == "true"

    def all(self, selector):
        """By "#id", ".class" or "tag"."""
        wanted = selector[1:]
        tests = {
            "#": lambda each: each.attributes.get("id") == wanted,
            ".": lambda each: wanted in each.attributes.get("class", "").split(),
        }
        return list(filter(tests.get(selector[0], lambda each: each.tag == selector), self))


class _Parser(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.root = self.open = Element("root", {})
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes), self.open)
        self.open.children.append(element)
        if tag not in _VOID:
            self.open = element

    def handle_endtag(self, tag):
        self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


class Loaded(Random):
    """Seeded chance whose next dice can be chosen."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def randint(self, low, high):
        return self.faces.pop(0) if self.faces else super().randint(low, high)


class Offline:
    status, update_waiting, may_be_cleared, awake, updated = "ready", False, False, False, False

    def update(self):
        self.updated = True

    def keep_awake(self, on):
        self.awake = on

    def ask_to_persist(self):
        pass


class KeptPage:
    game_id = html = None

    def keep(self, game_id, html):
        self.game_id, self.html = game_id, html

    def drop(self):
        self.game_id = self.html = None


class Tablet:
    """A `Device`, and the hands and eyes of the player who holds it."""

    can_share_files = on_home_screen = downloads_may_fail = False
    can_share, sharing = True, "shared"
    # None where the browser refuses to copy.
    clipboard = ""
    time, minutes_ahead = "2026-01-02T03:04:05Z", 0

    def __init__(self, route="#/", *, storage=None, languages=("en",), seed=1):
        self.storage, self.offline, self.chance = (
            storage or MemoryStorage(),
            Offline(),
            Loaded(seed),
        )
        self._languages = list(languages)
        self.clock, self._timers = 0, []
        self.announced, self.sounds, self.downloads, self.shared = [], [], [], []
        self.thrown, self.lifted = [], []
        self.file, self.tables_load, self.crashes = b"", True, None
        self.kept_page, self.fetching = KeptPage(), []
        self.app = App(self)
        self.app.open(route)

    @classmethod
    def playing(cls, match, *, kinds=(), real_dice=False, **device):
        """At a game that was saved earlier."""
        match.notes.id, match.notes.real_dice = "game", real_dice
        match.notes.player_types[: len(kinds)] = kinds
        for index in range(len(match.steps)):
            match.notes.note_dice(index, real=real_dice)
        storage = MemoryStorage()
        Store(storage).save(match)
        return cls("#/game/game", storage=storage, **device)

    @classmethod
    def setting_up(cls, route, **device):
        """At set-up, with all its choices in view."""
        tablet = cls(route, **device)
        if tablet.page.all(".set-up") and not tablet.page.all(".unfolded"):
            tablet.tap(tablet.page.all(".resume")[0])
        return tablet

    # The player.

    @property
    def page(self):
        if self._page is None:
            self._page = _Parser(self.html).root
        return self._page

    @property
    def saved(self):
        """The open game as storage holds it."""
        return Store(self.storage).peek(self.app.route.rpartition("/")[2])

    def text(self, selector="root"):
        return " ".join(element.text for element in self.page.all(selector))

    def reachable(self):
        return next(iter(self.page.all("#dialog")), self.page)

    def control(self, name):
        """The first button, link or field in reach whose name begins so."""
        kinds = ("button", "a", "input", "select")
        controls = [each for each in self.reachable() if each.tag in kinds]
        names = [c.parent.text if c.parent.tag == "label" else c.name for c in controls]
        found = [each for each, its in zip(controls, names, strict=True) if its == name]
        found += [each for each, its in zip(controls, names, strict=True) if its.startswith(name)]
        assert found, f"No {name!r} among {names}"
        return found[0]

    def tap(self, *names, rolling=""):
        """Tap each in turn, unhurried. `rolling` is what the dice will show, such as "1 5 5"."""
        self.chance.faces += map(int, rolling.split())
        for name in names:
            element = self.control(name) if isinstance(name, str) else name
            assert not element.off, f"{element.name!r} is unavailable"
            if element.tag == "a":
                self.app.open(element.attributes["href"])
            else:
                self.app.tap(element.attributes["data-do"])
            self.wait(0.3)

    def fill(self, name, value):
        self.app.enter(self.control(name).attributes["data-input"], value)

    def wait(self, seconds):
        end = self.clock + seconds
        while due := [timer for timer in self._timers if timer[0] <= end]:
            timer = min(due, key=lambda each: each[0])
            self._timers.remove(timer)
            self.clock = timer[0]
            timer[1]()
        self.clock = end

    def reloaded(self):
        return Tablet(self.app.route, storage=self.storage, languages=self._languages)

    # The device.

    def languages(self):
        return self._languages

    def now(self):
        return self.time

    def local_date(self, moment):
        # As in a browser, a date that is no date is an error.
        return moment and datetime.fromisoformat(moment).date().isoformat()

    def utc_offset(self, moment):
        return self.minutes_ahead

    def paint(self, page, title, *, arrived):
        self.html, self.title, self._page = str(page), title, None
        # So every test also checks that each button and field on its way has a handler.
        for action in set(_ACTIONS.findall(self.html)):
            self.app.handler_for(unescape(action))

    def throw(self, dice, *, aloud, brisk=False):
        self.thrown.append(dice)

    def lift_cups(self, tray, cups, *, aloud):
        self.lifted.append(tray)

    def end_suspense(self):
        return False

    def hold_taps(self, held):
        pass

    def go(self, route, *, replace=False):
        self.later(0, lambda: self.app.open(route))

    def show_address(self, route):
        pass

    def later(self, seconds, then):
        self._timers.append((self.clock + seconds, then))

    def announce(self, text):
        self.announced.append(" ".join(text.split()))

    def sound(self, name):
        self.sounds.append(name)

    def download(self, filename, content, media_type):
        self.downloads.append((filename, content))

    def share_file(self, filename, content, media_type, then):
        self.shared.append((filename, content))
        self.later(0, lambda: then(self.sharing))

    def render(self, picture):
        self.picture = picture
        return b"PNG"

    def pick_file(self, most, then):
        self.later(0, lambda: then(self.file[:most]))

    def fetch_bundle(self, name, then):
        self.fetching.append((name, then))

    def once_everything_is_loaded(self, then):
        then()

    def fetch_solver_table(self, name, then):
        content = tables.files()[name].read_bytes() if self.tables_load else None
        self.later(0, lambda: then(content))

    def address_of(self, route):
        return f"https://example.org/terning/{route}"

    def share(self, text, then):
        self.shared.append(text)
        self.later(0, lambda: then(self.sharing))

    def copy(self, text, then):
        allowed = self.clipboard is not None
        self.clipboard = text if allowed else None
        self.later(0, lambda: then(allowed))

    def paste(self, then):
        self.later(0, lambda: then(self.clipboard or ""))

    def print(self):
        self.sounds.append("printer")

    def report(self, error):
        """A crash fails the test, unless it has set `crashes` to a list."""
        if self.crashes is None:
            raise error
        self.crashes.append(error)


def at_ten_thousand(moves="", players=2, real_dice=False, **options):
    match = played("ten-thousand", moves, players, **{"entry": 0} | options)
    return Tablet.playing(match, real_dice=real_dice)
