"""The start and its download, beside the release and an empty PyScript page as it comes."""

import gzip
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import release
from benchmarks.games import full_storage
from benchmarks.play import tablet
from benchmarks.rows import Row
from terning.build.downloads import PYODIDE, PYSCRIPT, files_of
from terning.games.registry import GAMES
from tests.browser import chromium
from tests.browser.harness import TABLET, Host, wait_for_mark
from tests.playing import DICE_GAMES

ROUNDS = 7
_STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/dist/core.css">
<script type="module" src="assets/dist/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide.mjs"}'>
import js
js.performance.mark("terning-ready")
js.performance.mark("terning-offline-ready")
</script>
"""


def _stock_site():
    files = files_of(PYSCRIPT) | files_of(PYODIDE)
    return {f"assets/{name}": files[name] for name in files} | {"index.html": _STOCK_PAGE}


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


def _against_stock(what, times, limit):
    stock, released = times["stock"], times.get("released")
    detail = f"{times['ours']:.0f} ms against {stock:.0f} ms"
    return Row(what, times["ours"] / stock, limit, "×", detail, released and released / stock)


def measure(playwright, host):
    hosts = {"ours": host, "stock": Host(_stock_site(), caching=True)}
    if release.host():
        hosts["released"] = release.host()
    times = _interleaved({name: partial(_first_visit, playwright, hosts[name]) for name in hosts})
    yield _against_stock("First visit, against the stock page", times, 0.45)

    with ExitStack() as stack:
        visits = {
            name: partial(_visit, stack.enter_context(_new_profile(playwright)), each)
            for name, each in (hosts | {"crowded": host}).items()
        }
        for name, visit in visits.items():
            visit(full_storage() if name == "crowded" else None)
        times = _interleaved(visits)
    yield _against_stock("Later visit, against the stock page", times, 0.5)
    detail = f"{times['crowded']:.0f} ms against {times['ours']:.0f} ms"
    ratio = times["crowded"] / times["ours"]
    yield Row("Start with 1,000 saved games, against none", ratio, 1.1, "×", detail)
    hosts["stock"].stop()


def _megabytes(host, names):
    return sum(len(gzip.compress(host.site[name], 6)) for name in set(names)) / 1e6


def _before_the_first_roll(playwright, host, game):
    """From Home, in a language that has to be fetched, and with no copy made for offline use."""
    host.asked.clear()
    storage = {"terning:language": "nb"}
    with tablet(playwright, host, storage, service_workers="block") as page:
        page.click(f"a[href='#/new/{game}']")
        page.click("[data-do=start]")
        page.click("#app:not([data-taps-paused], [data-settling]) #action-0")
        page.wait_for_selector("[data-do=undo]:not([aria-disabled])")
    return _megabytes(host, host.asked)


def download(playwright, host):
    needed, game = max((_before_the_first_roll(playwright, host, g), g) for g in DICE_GAMES)
    released = release.host() and _before_the_first_roll(playwright, release.host(), "farkle")
    stock = Host(_stock_site(), caching=True)
    _first_visit(playwright, stock)
    stock.stop()
    detail = (
        f"{GAMES[game].title}, the largest; {_megabytes(host, host.site):.2f} MB with everything "
        f"for offline use; the stock page fetches {_megabytes(stock, stock.asked):.2f} MB"
    )
    yield Row("Fetched before the first roll, gzipped", needed, 4.6, "MB", detail, released)
