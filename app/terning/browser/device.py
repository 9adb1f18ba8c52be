"""The browser as the screens' `Device`."""

import gc
import traceback
from asyncio import Task, ensure_future
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from random import SystemRandom
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, create_once_callable

from terning.browser import clipboard, files
from terning.browser.bundles import Bundles
from terning.browser.flight import Flight
from terning.browser.kept_page import KeptPage
from terning.browser.offline import Offline
from terning.browser.painter import Painter, document
from terning.browser.site import BUNDLES
from terning.browser.storage import LocalStorage
from terning.browser.tasks import AfterFrame, spawn
from terning.engine.dice import Dice
from terning.ui.bundles import EVERYTHING
from terning.ui.device import Sharing
from terning.ui.sounds import Effect, Voice, voices
from terning.ui.words import conventions, language

if TYPE_CHECKING:
    from terning.browser.speaker import Speaker
    from terning.ui.picture import Picture

_SECONDS_BEFORE_THE_REST = 30


class Browser:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.storage = LocalStorage()
        self.offline = Offline(self._on_offline_change)
        self.bundles = Bundles(BUNDLES)
        self._after_frame = AfterFrame()
        self.kept_page = KeptPage(self.storage, self._after_frame)
        self._on_change = on_change
        self._fetches: list[Task[None]] = []
        # Until `begin_painting`, the latest page waits here.
        self._unpainted: tuple[str, str] | None = ("", "")
        # In Pyodide, os.urandom is crypto.getRandomValues.
        self.chance = SystemRandom()
        self.can_share = hasattr(js.navigator, "share")
        self.on_home_screen = self.offline.on_home_screen
        self.downloads_may_fail = self.on_home_screen or self.offline.in_another_app
        self._address = ""
        self._painter = Painter()
        self._flight = Flight(self._show_result)
        # What would tell the result waits here while dice are in flight.
        self._after_flight: list[Callable[[], None]] = []
        self._heading = ("", "")
        self._date_formats: dict[str, Any] = {}

    @cached_property
    def _speaker(self) -> "Speaker":
        from terning.browser.speaker import Speaker

        return Speaker()

    @cached_property
    def _picker(self) -> files.FilePicker:
        return files.FilePicker()

    @cached_property
    def can_share_files(self) -> bool:
        return files.can_share()

    def languages(self) -> list[str]:
        return list(js.navigator.languages)

    def now(self) -> str:
        return f"{js.Date.new().toISOString()[:19]}Z"

    def local_date(self, moment: str) -> str:
        if not moment:
            return ""
        if language() not in self._date_formats:
            locale = conventions().date_locale
            self._date_formats[language()] = js.Intl.DateTimeFormat.new(locale, dateStyle="medium")
        return str(self._date_formats[language()].format(js.Date.parse(moment)))

    def utc_offset(self, moment: str) -> int:
        return -int(js.Date.new(moment).getTimezoneOffset())

    def begin_painting(self) -> None:
        unpainted, self._unpainted = self._unpainted, None
        if unpainted:
            self.paint(*unpainted, arrived=True)

    def paint(self, page: str, title: str, *, arrived: bool) -> None:
        if arrived:
            self._flight.end()
        if self._unpainted or self._flight.showing:
            self._unpainted = page, title
            return
        if self._heading != (title, language()):
            self._heading = title, language()
            document.title = f"{title} · Terning" if title else "Terning"
            document.documentElement.lang = language()
        self._painter.paint(page, arrived=arrived)
        if arrived:
            # A screen and its parts refer to each other, so only the collector frees its match.
            # Left to itself it waits until the heap has grown, and WebAssembly's never shrinks.
            self.later(0.1, gc.collect)

    def throw(self, dice: Dice, *, aloud: bool, brisk: bool = False) -> None:
        if (sound := self._flight.throw(dice, 0.55 if brisk else 1)) and aloud:
            self._play("roll", lambda: sound)

    def lift_cups(self, tray: str, cups: int, *, aloud: bool) -> None:
        self._flight.lift(tray, cups)
        if self._flight.showing and aloud:
            self._play("lift", lambda: voices("lift"))

    def end_suspense(self) -> bool:
        return self._flight.end()

    def _show_result(self) -> None:
        unpainted, self._unpainted = self._unpainted, None
        if unpainted:
            self.paint(*unpainted, arrived=False)
        while self._after_flight:
            self._after_flight.pop(0)()

    def hold_taps(self, held: bool) -> None:
        self._painter.root.toggleAttribute("data-taps-paused", held)

    def go(self, route: str, *, replace: bool = False) -> None:
        if js.location.hash == route:
            # The browser sends no event for the same address, but the app is waiting for one.
            self.later(0, lambda: js.dispatchEvent(js.Event.new("hashchange")))
        elif replace:
            js.location.replace(route)
        else:
            js.location.hash = route

    def show_address(self, route: str) -> None:
        self._address, shown = route, js.location.hash
        try:
            js.history.replaceState(None, "", route)
        except JsException:
            # WebKit allows only a hundred such calls in ten seconds.
            self.later(1, lambda: self._show_if_wanted(route, shown))

    def _show_if_wanted(self, route: str, instead_of: str) -> None:
        if (self._address, js.location.hash) == (route, instead_of):
            self.show_address(route)

    def later(self, seconds: float, then: Callable[[], object]) -> None:
        # With no delay at all, two slices of work can run before a timer that is already due.
        js.setTimeout(create_once_callable(then), max(1000 * seconds, 1))

    def announce(self, text: str) -> None:
        if self._flight.showing:
            self._after_flight.append(lambda: self.announce(text))
            return
        # A new node, so that the same words twice in a row are read twice.
        self._after_frame.do(lambda: document.getElementById("announcer").replaceChildren(text))

    def sound(self, name: Effect) -> None:
        if not self._flight.showing:
            self._play(name, lambda: voices(name))
        elif name not in ("roll", "lift"):
            self._after_flight.append(lambda: self.sound(name))

    def _play(self, name: Effect, sound: Callable[[], list[Voice]]) -> None:
        def play() -> None:
            # Sound is allowed only after a tap, and a failed sound must not interrupt the game.
            activation = getattr(js.navigator, "userActivation", None)
            if activation and activation.hasBeenActive:
                with suppress(JsException):
                    self._speaker.play(name, sound())

        # A hidden tab draws no frames, and its sounds would all come at once on its return.
        if not document.hidden:
            self._after_frame.do(play)

    def download(self, filename: str, content: bytes, media_type: str) -> None:
        files.download(filename, content, media_type)

    def share_file(
        self, filename: str, content: bytes, media_type: str, then: Callable[[Sharing], None]
    ) -> None:
        files.share(filename, content, media_type, then)

    def render(self, picture: "Picture") -> bytes:
        from terning.browser.canvas import png

        return png(picture)

    def pick_file(self, most: int, then: Callable[[bytes], None]) -> None:
        self._picker.pick(most, then)

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], None]) -> None:
        async def fetch() -> None:
            content = None
            with suppress(OSError):
                content = await self.offline.fetch_solver_table(name)
            then(content)

        spawn(fetch())

    def fetch_bundle(self, name: str, then: Callable[[bool], None]) -> None:
        async def fetch() -> None:
            then(await self.bundles.load(name))

        self._fetches.append(ensure_future(fetch()))
        self._fetches[-1].add_done_callback(self._fetches.remove)

    def once_everything_is_loaded(self, then: Callable[[], None]) -> None:
        if self.bundles.has(EVERYTHING):
            then()
        else:
            self.later(1, lambda: self.once_everything_is_loaded(then))

    async def fetches_done(self) -> None:
        while self._fetches:
            await self._fetches[0]

    def start_offline_copy(self) -> None:
        spawn(self._flight.load())
        self.offline.start()
        # Where no copy is made, play must still go on if the network goes away.
        self.later(_SECONDS_BEFORE_THE_REST, self._load_the_rest)

    def _load_the_rest(self) -> None:
        self.fetch_bundle(EVERYTHING, lambda _arrived: None)

    def _on_offline_change(self) -> None:
        if self.offline.status == "ready":
            self._load_the_rest()
        self._on_change()

    def address_of(self, route: str) -> str:
        return f"{js.location.origin}{js.location.pathname}{route}"

    def share(self, text: str, then: Callable[[Sharing], None]) -> None:
        clipboard.share(text, then)

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        clipboard.copy(text, then)

    def paste(self, then: Callable[[str], None]) -> None:
        clipboard.paste(then)

    def print(self) -> None:
        js.print()

    def report(self, error: Exception) -> None:
        js.console.error("".join(traceback.format_exception(error)))
