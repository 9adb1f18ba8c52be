"""Handles offline use, updates, persistent storage and keeping the screen on.

static/service-worker.js is the other half. The page sends it the page's version, and it answers
with its own version and whether all of that is cached.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from js import document, location, navigator, performance, window
from pyodide.ffi import JsException, create_proxy

from terning.browser.site import TABLES, VERSION, fetch_bytes
from terning.browser.tasks import spawn

Readiness = Literal["pending", "ready", "insecure", "unsupported", "failed"]

# How the browsers inside chat apps name themselves on Android. On iOS they are all WebKit.
_IN_AN_APP = re.compile(r"; wv\)|FBAN|FBAV|FB_IAB|Instagram|Snapchat|Line/|MicroMessenger")


class Offline:
    """The offline copy. Calls `on_change` on a new status, `update_waiting` or `may_be_cleared`."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.status: Readiness = "pending"
        self.update_waiting = False
        # Only Apple's browsers have `standalone`.
        self.on_home_screen = getattr(navigator, "standalone", None) is True
        self.in_another_app = bool(_IN_AN_APP.search(navigator.userAgent))
        webkit = navigator.vendor.startswith("Apple") or hasattr(navigator, "standalone")
        self.may_be_cleared: bool = (webkit or self.in_another_app) and not self.on_home_screen
        self._on_change = on_change
        self._registration: Any = None
        self._outdated = False
        self._updating = False
        self._asked_to_persist = False
        self._awake = False
        self._wake_lock: Any = None
        self._asked_in_a_tap = False
        self._changing_wake_lock = asyncio.Lock()
        self._on_worker_event = create_proxy(lambda _event: self._check_workers())

    def start(self) -> None:
        """Begin to cache the site. Call it after the first paint, which it would slow down."""
        document.addEventListener("visibilitychange", create_proxy(self._on_return))
        if not window.isSecureContext:
            self._set_status("insecure")
            return
        if self.may_be_cleared:
            spawn(self._persist(ask=False))
        for kind in ("click", "keydown"):
            document.addEventListener(kind, create_proxy(self._on_tap))
        try:
            workers = navigator.serviceWorker
            workers.onmessage = create_proxy(self._on_report)
        except (AttributeError, JsException):
            self._set_status("unsupported")
            return
        workers.addEventListener("controllerchange", self._on_worker_event)
        window.addEventListener("online", create_proxy(self._on_return))
        spawn(self._register())

    def update(self) -> None:
        """Switch to the new version. Other tabs keep theirs, and are offered the update."""
        self._updating = True
        self._check_workers()

    def keep_awake(self, on: bool) -> None:
        if on != self._awake:
            self._awake = on
            spawn(self._update_wake_lock())

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear saved games when it is short of space."""
        if not self._asked_to_persist:
            self._asked_to_persist = True
            spawn(self._persist(ask=True))

    async def fetch_solver_table(self, name: str) -> bytes:
        """Fetch this version's compressed solver table. Raises `OSError` if that fails."""
        if name not in TABLES:
            raise FileNotFoundError(f"This version has no table “{name}”.")
        return await fetch_bytes(TABLES[name])

    def _set_status(self, status: Readiness) -> None:
        registration = self._registration
        # The very first worker also waits for a moment, but it replaces nothing.
        waiting = self._outdated or bool(
            registration and registration.waiting and registration.active
        )
        if (status, waiting) == (self.status, self.update_waiting):
            return
        became_ready = status == "ready" and self.status != "ready"
        self.status, self.update_waiting = status, waiting
        self._on_change()
        if became_ready:
            performance.mark("terning-offline-ready")

    async def _register(self) -> None:
        try:
            self._registration = await navigator.serviceWorker.register("service-worker.js")
        except JsException as error:
            # A TypeError is a failed download. The others are the browser's refusals.
            self._set_status("failed" if error.name == "TypeError" else "unsupported")
            return
        if not self._registration:
            self._set_status("unsupported")
            return
        self._registration.onupdatefound = self._on_worker_event
        self._check_workers()

    def _check_workers(self) -> None:
        """Act on the state that the service workers are in now."""
        if not (registration := self._registration):
            return
        coming = [worker for worker in (registration.installing, registration.waiting) if worker]
        for worker in coming:
            worker.onstatechange = self._on_worker_event
        if self._updating and registration.waiting:
            registration.waiting.postMessage("take-over")
        elif self._updating:
            location.reload()
        elif registration.active:
            registration.active.postMessage(VERSION)
            self._set_status(self.status)
        else:
            self._set_status("pending" if coming else "failed")

    def _on_report(self, event: Any) -> None:
        self._outdated = event.data.version != VERSION
        self._set_status("ready" if event.data.whole else "failed")

    def _on_return(self, _event: Any) -> None:
        """Renew the wake lock and check for updates when shown again: a tablet may never reload."""
        if document.visibilityState == "visible":
            self._asked_in_a_tap = False
            spawn(self._update_wake_lock())
            spawn(self._check_for_update())

    def _on_tap(self, _event: Any) -> None:
        """Ask for the wake lock in a tap, since Safari grants the first one at no other time."""
        if self._awake and not (self._asked_in_a_tap or self._holds_wake_lock()):
            # A browser that refuses it even now is not asked again until the page is next shown.
            self._asked_in_a_tap = True
            spawn(self._update_wake_lock())

    def _holds_wake_lock(self) -> bool:
        return bool(self._wake_lock and not self._wake_lock.released)

    async def _check_for_update(self) -> None:
        if self.status == "failed":
            await self._register()
        if self._registration:
            with suppress(JsException):  # There is no network.
                await self._registration.update()

    async def _update_wake_lock(self) -> None:
        """Take or release the wake lock. The browser may refuse it, and drops it when hidden."""
        async with self._changing_wake_lock:
            held = self._holds_wake_lock()
            with suppress(AttributeError, JsException):
                if self._awake and not held:
                    self._wake_lock = await navigator.wakeLock.request("screen")
                    self._asked_in_a_tap = False
                elif held and not self._awake:
                    await self._wake_lock.release()

    async def _persist(self, *, ask: bool) -> None:
        with suppress(AttributeError, JsException):
            storage = navigator.storage
            granted = await storage.persisted() or (ask and await storage.persist())
            if granted and self.may_be_cleared:
                self.may_be_cleared = False
                self._on_change()
