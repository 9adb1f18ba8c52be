"""Start-up, against an empty PyScript page on the same runtime as its packages come."""

from contextlib import ExitStack, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.games import full_storage
from benchmarks.rows import Row
from terning.build.downloads import PYODIDE, PYSCRIPT, files_of
from tests.browser import chromium
from tests.browser.harness import TABLET, Host, wait_for_mark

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


def _interleaved(*visits):
    rounds = [[visit() for visit in visits] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]


def _ratio(what, ours, theirs, limit):
    return Row(what, ours / theirs, limit, "×", f"{ours:.0f} ms against {theirs:.0f} ms")


def measure(playwright, host):
    stock = Host(_stock_site(), caching=True)
    ours, theirs = _interleaved(
        lambda: _first_visit(playwright, host), lambda: _first_visit(playwright, stock)
    )
    yield _ratio("First visit, against the stock page", ours, theirs, 0.65)

    with ExitStack() as stack:
        empty, full, plain = (stack.enter_context(_new_profile(playwright)) for _ in range(3))
        _visit(empty, host)
        _visit(full, host, full_storage())
        _visit(plain, stock)
        ours, crowded, theirs = _interleaved(
            lambda: _visit(empty, host), lambda: _visit(full, host), lambda: _visit(plain, stock)
        )
    yield _ratio("Later visit, against the stock page", ours, theirs, 0.75)
    yield _ratio("Start with 1,000 saved games, against none", crowded, ours, 1.1)
    stock.stop()
