"""Taps, memory and export."""

import json
from contextlib import contextmanager
from statistics import median

from benchmarks import games, release
from benchmarks.rows import Row, p95
from terning.games.registry import GAMES, game_class
from tests.browser import chromium
from tests.browser.harness import TABLET, drop_pauses, reload, run_python, wait_for_mark
from tests.browser.taps import seeded_chance

TAPS = 100
ROUNDS = 3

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
    // The result of a throw belongs to its tap. Ending the flight at once keeps the run short.
    const shield = document.querySelector("#flight .shield");
    if (shield) {
      shield.click();
      await drawn();
    }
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


def _tap_costs(playwright, host, match):
    """For each tap, the main thread's processor time, in all and in scripts."""
    with _playing(playwright, host, match) as page:
        session, costs = _metered(page), []
        page.evaluate(f"() => void (window.tap = {_TAP})")
        for _ in range(TAPS):
            page.wait_for_timeout(40)
            before = _used(session)
            page.evaluate("() => tap([1, 0])")
            costs.append([now - was for now, was in zip(_used(session), before, strict=True)])
        return tuple(zip(*costs, strict=True))


def taps(playwright, host):
    """In turns with the other commit, since a shared machine's speed drifts."""
    for game in ("ten-thousand", "killer", "yatzy") if release.host() else ():
        players = game_class(game).seats[-1]
        match, hosts = games.half_played(game, players), [host, release.host()]
        rounds = [[_tap_costs(playwright, each, match) for each in hosts] for _ in range(ROUNDS)]
        ours, theirs = (median(p95(each[side][0]) for each in rounds) for side in (0, 1))
        usual, script = (median(median(each[0][part]) for each in rounds) for part in (0, 1))
        detail = (
            f"{ours:.1f} ms against {theirs:.1f} ms; "
            f"the median is {usual:.1f} ms, with {script:.1f} ms of script"
        )
        what = f"A tap's processor time, 95th percentile: {GAMES[game].title}, {players} players"
        yield Row(what, ours / theirs, 0.8, "×", detail)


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
        rounds = [[p95(_tap_costs(playwright, host, m)[0]) for m in pair] for _ in range(ROUNDS)]
        usual, long = map(median, zip(*rounds, strict=True))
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
