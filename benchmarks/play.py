"""Taps, memory and export."""

import json
from contextlib import ExitStack, contextmanager
from statistics import median

from benchmarks import games, release
from benchmarks.rows import Row, p95
from terning.games.registry import GAMES, game_class
from tests.browser import chromium
from tests.browser.harness import TABLET, drop_pauses, reload, run_python, wait_for_mark
from tests.browser.taps import seeded_chance

TAPS = 200

UNTIL_DRAWN = """
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  }));
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
"""
# Plays aimlessly, and times each tap: to the end of the frame that shows it, and to the new DOM.
_TAP = (
    "async ([count, rest]) => {"
    + UNTIL_DRAWN
    + """
  const random = () => (window.seed = (Math.imul(window.seed ?? 1, 1664525) + 1013904223) >>> 0)
    / 2 ** 32;
  const any = (selector) => {
    const found = document.querySelectorAll(`${selector}:not([aria-disabled=true])`);
    // Seeded, so that two versions get the same taps.
    return found[Math.floor(random() * found.length)];
  };
  const times = [];
  while (times.length < count) {
    do await pause(rest); while (document.querySelector("[data-taps-paused]"));
    document.querySelector("#flight .shield")?.click();
    const rematch = any("[data-do=rematch]");
    if (rematch) {
      rematch.click();
      await pause(100);
      continue;
    }
    const target = any("#dialog [data-do=yes]") ?? any("#dialog [data-do]") ??
      (random() < 0.4 ? any("#tray [data-do]") : null) ??
      any("#controls [data-do]") ?? any("#tray [aria-pressed=true]") ?? any("#tray [data-do]");
    // Between the winner's name and the result there is nothing to tap.
    if (!target && document.querySelector("#winner")) continue;
    const start = performance.now();
    target.click();
    const changed = performance.now() - start;
    await drawn();
    times.push([performance.now() - start, changed]);
  }
  return times;
}"""
)

# The longest that the page goes without running a waiting task, until the file is handed over.
_EXPORT = """(action) => new Promise((resolve) => {
  let longest = 0, last = performance.now(), done = false;
  const start = last, channel = new MessageChannel();
  HTMLAnchorElement.prototype.click = () => void setTimeout(() => (done = true), 200);
  channel.port1.onmessage = () => {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (done) resolve([longest, now - start - 200]);
    else channel.port2.postMessage(0);
  };
  channel.port2.postMessage(0);
  document.querySelector(`[data-do=${action}]`).click();
})"""


@contextmanager
def tablet(playwright, host, storage=None, route="", **device):
    items = [{"name": key, "value": text} for key, text in (storage or {}).items()]
    state = {"origins": [{"origin": host.url.removesuffix(host.base), "localStorage": items}]}
    with playwright.chromium.launch(**chromium.launch_options(playwright)) as browser:
        page = browser.new_page(viewport=TABLET, locale="en-GB", storage_state=state, **device)
        page.add_init_script(seeded_chance(1))
        page.goto(host.url + route)
        wait_for_mark(page, "terning-ready" if device else "terning-offline-ready")
        yield page


@contextmanager
def _playing(playwright, host, match):
    with tablet(playwright, host, games.stored([match]), "#/game/game0") as page:
        # The pause after a move, which swallows double taps, would only make the run long.
        drop_pauses(page)
        yield page


def _metered(page):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    return session


def _used(session):
    """The main thread's processor time so far, in ms: in all, and in scripts."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    seconds = {each["name"]: each["value"] for each in metrics}
    return 1000 * seconds["TaskDuration"], 1000 * seconds["ScriptDuration"]


class _Tapper:
    """Taps in one page, and notes the main thread's processor time for each tap, in ms."""

    def __init__(self, page):
        self._page, self._session = page, _metered(page)
        self.taps, self.scripts, self.with_landing = [], [], []
        page.evaluate(f"() => void (window.tap = {_TAP}, window.land = {_LAND})")

    def tap(self):
        before = _used(self._session)
        thrown = self._page.evaluate("async () => (await tap([1, 0]), !!window.flight?.firstChild)")
        after = _used(self._session)
        self.taps.append(after[0] - before[0])
        self.scripts.append(after[1] - before[1])
        if thrown:
            self._page.evaluate("() => land()")
            after = _used(self._session)
        self.with_landing.append(after[0] - before[0])


def _in_turns(playwright, *games_on_hosts):
    """Tap by tap in two pages, since a shared machine's speed drifts."""
    with ExitStack() as stack:
        pages = [stack.enter_context(_playing(playwright, *each)) for each in games_on_hosts]
        tappers = list(map(_Tapper, pages))
        for tapper in tappers * TAPS:
            tapper.tap()
    return tappers


def taps(playwright, host):
    for game in ("ten-thousand", "killer", "yatzy") if release.host() else ():
        players = game_class(game).seats[-1]
        match = games.half_played(game, players)
        ours, theirs = _in_turns(playwright, (host, match), (release.host(), match))
        detail = (
            f"{p95(ours.taps):.1f} ms against {p95(theirs.taps):.1f} ms; the median is "
            f"{median(ours.taps):.1f} ms against {median(theirs.taps):.1f} ms, with "
            f"{median(ours.scripts):.1f} ms of script; with the landing of thrown dice, "
            f"{p95(ours.with_landing) / p95(theirs.with_landing):.2f} ×"
        )
        what = f"A tap's processor time, 95th percentile: {GAMES[game].title}, {players} players"
        yield Row(what, p95(ours.taps) / p95(theirs.taps), 0.8, "×", detail)


_LAND = (
    "async () => {"
    + UNTIL_DRAWN
    + """
  document.querySelector("#flight .shield").click();
  await drawn();
}"""
)
_THROW = """async ([count, whole]) => {
  for (let thrown = 0; thrown < count; thrown++) {
    do await new Promise(setTimeout); while (document.querySelector("[data-taps-paused]"));
    document.getElementById("action-0").click();
    await new Promise(requestAnimationFrame);
    if (!whole) document.querySelector("#flight .shield").click();
  }
}"""
# The middle of a throw, in ms: after the tap's own frame, and before the result's.
_MIDDLE, _FRAME = 600, 1000 / 60


def throws(playwright, host):
    six = {"terning:free-dice": json.dumps([[6] * 6, [], 1])}
    with tablet(playwright, host, six, "#/free-dice") as page:
        drop_pauses(page)
        session, frames = _metered(page), []
        for _ in range(9):
            page.evaluate(_THROW, [1, True])
            page.wait_for_timeout(100)
            before = _used(session)[0]
            page.wait_for_timeout(_MIDDLE)
            frames.append((_used(session)[0] - before) * _FRAME / _MIDDLE)
            page.wait_for_selector(".shield", state="detached")
        yield Row("Main thread for a frame of a throw of six dice", median(frames), 2, "ms a frame")

        def megabytes_after(count):
            page.evaluate(_THROW, [count, False])
            return _megabytes(page, session)

        early, late = megabytes_after(100), megabytes_after(1000)
    detail = f"{late:.1f} MB against {early:.1f} MB"
    yield Row("Memory after 1,000 more throws", late / early, 1.02, "×", detail)


def _megabytes(page, session):
    """The WebAssembly, JavaScript and DOM heaps together."""
    wasm = run_python(page, "import pyodide_js; pyodide_js._module.HEAP8.length")
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return (wasm + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6


def long_games(playwright, host):
    for game in games.NEARER_THE_END:
        players = game_class(game).seats[-1]
        pair = games.half_played(game, players), games.drawn_out(game, players)
        usual, long = (p95(t.taps) for t in _in_turns(playwright, *((host, m) for m in pair)))
        detail = f"{long:.0f} ms at move {len(pair[1].moves):,} against {usual:.0f} ms"
        yield Row(
            f"Tap at ten times the length: {GAMES[game].title}", long / usual, 1.5, "×", detail
        )


def memory(playwright, host):
    with _playing(playwright, host, games.half_played("ten-thousand", 8)) as page:
        session = page.context.new_cdp_session(page)

        def megabytes_after(count):
            page.evaluate(_TAP, [count, 0])
            return _megabytes(page, session)

        early, late = megabytes_after(500), megabytes_after(4500)
    detail = f"{late:.1f} MB against {early:.1f} MB"
    yield Row("Memory after 5,000 taps, against 500", late / early, 1.1, "×", detail)


def export(playwright, host):
    with tablet(playwright, host, games.full_storage(), "#/saves") as page:
        for action, what in [("backup", "a backup"), ("spreadsheet", "the CSV")]:
            rounds = []
            for _ in range(5):
                reload(page)
                wait_for_mark(page, "terning-offline-ready")
                rounds.append(page.evaluate(_EXPORT, action))
            longest, whole = map(median, zip(*rounds, strict=True))
            detail = f"{whole:.0f} ms in all"
            yield Row(f"Longest pause in making {what} of 1,000 games", longest, 100, "ms", detail)
