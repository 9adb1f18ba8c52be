"""The start and its download, beside another commit and our runtime with nothing to run."""

import gzip
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import release
from benchmarks.games import full_storage
from benchmarks.play import tablet
from benchmarks.rows import Row
from terning.games.registry import GAMES
from tests.browser import chromium
from tests.browser.harness import TABLET, Host, wait_for_mark
from tests.playing import DICE_GAMES

ROUNDS = 7
_EMPTY_MAIN = b"""import js
js.performance.mark("terning-ready")
js.performance.mark("terning-offline-ready")
"""


def _empty_runtime(host):
    """Our own page and runtime with nothing to run, which is the least that a start can take."""
    [main] = (name for name in host.site if name.endswith("/main.py"))
    # The page checks the size of each file.
    return Host(host.site | {main: _EMPTY_MAIN.ljust(len(host.site[main]))}, caching=True)


@contextmanager
def _new_profile(playwright):
    """On disk, as a player's is: a private window keeps no compiled code between visits."""
    options = chromium.launch_options(playwright) | {"viewport": TABLET, "locale": "en-GB"}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as profile,
    ):
        profile.pages[0].wait_for_timeout(1000)  # The browser's own start is not the page's.
        yield profile


def _visit(profile, host, storage=None):
    with profile.new_page() as page:
        page.goto(host.url, wait_until="commit")
        took = wait_for_mark(page)
        wait_for_mark(page, "terning-offline-ready")
        if storage:
            page.evaluate("texts => void Object.assign(localStorage, texts)", storage)
        page.wait_for_timeout(500)  # Lets it write its caches before the next visit is timed.
    return took


def _first_visit(playwright, host):
    with _new_profile(playwright) as profile:
        return _visit(profile, host)


def _interleaved(visits):
    """The median time of each kind of visit."""
    rounds = [{name: visit() for name, visit in visits.items()} for _ in range(ROUNDS)]
    return {name: median(times[name] for times in rounds) for name in visits}


def _against_empty(what, times, limit):
    empty, released = times["empty"], times.get("released")
    detail = f"{times['ours']:.0f} ms against {empty:.0f} ms"
    return Row(what, times["ours"] / empty, limit, "×", detail, released and released / empty)


def measure(playwright, host):
    hosts = {"ours": host, "empty": _empty_runtime(host)}
    if release.host():
        hosts["released"] = release.host()
    times = _interleaved({name: partial(_first_visit, playwright, hosts[name]) for name in hosts})
    yield _against_empty("First visit, against the empty runtime", times, 1.15)

    with ExitStack() as stack:
        visits = {
            name: partial(_visit, stack.enter_context(_new_profile(playwright)), each)
            for name, each in (hosts | {"crowded": host}).items()
        }
        for name, visit in visits.items():
            visit(full_storage() if name == "crowded" else None)
        times = _interleaved(visits)
    yield _against_empty("Later visit, against the empty runtime", times, 1.15)
    detail = f"{times['crowded']:.0f} ms against {times['ours']:.0f} ms"
    ratio = times["crowded"] / times["ours"]
    yield Row("Start with 1,000 saved games, against none", ratio, 1.1, "×", detail)
    hosts["empty"].stop()


def _megabytes(host, names):
    return sum(len(gzip.compress(host.site[name], 6)) for name in set(names)) / 1e6


def _before_the_first_roll(playwright, host, game):
    """From Home, in a language that has to be fetched, and with no copy made for offline use."""
    host.asked.clear()
    storage = {"terning:language": "nb"}
    with tablet(playwright, host, storage, service_workers="block") as page:
        page.click(f"a[href='#/new/{game}']")
        page.click("[data-do=start]")
        page.click("#app:not([data-taps-paused]) #action-0")
        page.wait_for_selector("[data-do=undo]:not([aria-disabled])")
    return _megabytes(host, host.asked)


def download(playwright, host):
    def largest(site):
        games = (game for game in DICE_GAMES if f"#/new/{game}".encode() in site.site["index.html"])
        return max((_before_the_first_roll(playwright, site, game), game) for game in games)

    needed, game = largest(host)
    other = release.host() and largest(release.host())[0]
    whole = _megabytes(host, host.site)
    detail = f"{GAMES[game].title}, the largest; {whole:.2f} MB with everything for offline use"
    yield Row("Fetched before the first roll, gzipped", needed, other or 4.6, "MB", detail, other)
