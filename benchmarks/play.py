"""Taps, memory and export."""

from contextlib import contextmanager
from statistics import median

from benchmarks import games, release
from benchmarks.rows import Row, p95
from terning.games.registry import GAMES, game_class
from tests.browser import chromium
from tests.browser.harness import TABLET, drop_pauses, reload, run_python, wait_for_mark
from tests.playing import DICE_GAMES

TAPS = 120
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
# The release calls its pause "settling".
_TAP = (
    "async ([count, rest]) => {"
    + UNTIL_DRAWN
    + """
  const any = (selector) => {
    const found = document.querySelectorAll(`${selector}:not([aria-disabled=true])`);
    return found[Math.floor(Math.random() * found.length)];
  };
  const times = [];
  while (times.length < count) {
    do await pause(rest); while (document.querySelector("[data-taps-paused], [data-settling]"));
    const rematch = any("[data-do=rematch]");
    if (rematch) {
      rematch.click();
      await pause(100);
      continue;
    }
    const target = any("#dialog [data-do=yes]") ?? any("#dialog [data-do]") ??
      (Math.random() < 0.4 ? any("#tray [data-do]") : null) ??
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
        page.goto(host.url + route)
        wait_for_mark(page, "terning-ready" if device else "terning-offline-ready")
        yield page


@contextmanager
def _playing(playwright, host, match):
    released, storage = host is release.host(), games.stored([match])
    storage = release.in_its_format(storage) if released else storage
    with tablet(playwright, host, storage, "#/game/game0") as page:
        # The pause after a move, which swallows double taps, would only make the run long.
        (release.drop_pauses if released else drop_pauses)(page)
        yield page


def _tap_times(playwright, host, match, throttle=1):
    with _playing(playwright, host, match) as page:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        return [p95(times) for times in zip(*page.evaluate(_TAP, [TAPS, 40]), strict=True)]


def _throttled(playwright, host, what, match, released_match):
    """In turns with the release, since a shared machine's speed drifts from minute to minute."""
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(_tap_times(playwright, host, match, throttle=4)[0])
        if released_match and release.host():
            theirs.append(_tap_times(playwright, release.host(), released_match, throttle=4)[0])
    detail = f"{min(ours):.0f} to {max(ours):.0f} ms"
    old = median(theirs) if theirs else None
    return Row(f"{what}, CPU throttled 4×", median(ours), 100, "ms", detail, old)


def _for_the_release(game):
    """It seats at most eight, has no Meyer, and refuses the options that came later."""
    if game == "meyer":
        return None
    match = games.half_played(game, min(game_class(game).seats[-1], 8))
    match.rules.options = {}
    return match


def taps(playwright, host):
    for game in DICE_GAMES:
        players = game_class(game).seats[-1]
        match = games.half_played(game, players)
        what = f"Tap, 95th percentile: {GAMES[game].title}, {players} players"
        drawn, changed = _tap_times(playwright, host, match)
        yield Row(what, drawn, 50, "ms", f"DOM changed after {changed:.0f} ms")
        yield _throttled(playwright, host, what, match, _for_the_release(game))


def long_killer(playwright, host):
    match = games.drawn_out("killer", 5)
    match = match.rewound(match.turns[200].stop)
    yield _throttled(playwright, host, "Tap, 95th percentile: 200 turns into Killer", match, match)


def long_games(playwright, host):
    for game in games.NEARER_THE_END:
        players = game_class(game).seats[-1]
        pair = games.half_played(game, players), games.drawn_out(game, players)
        rounds = [[_tap_times(playwright, host, match)[0] for match in pair] for _ in range(ROUNDS)]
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
            wasm = run_python(page, "import pyodide_js; pyodide_js._module.HEAP8.length")
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")
            return (wasm + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6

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
