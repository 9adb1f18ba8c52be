"""Real Chromium on the built site. A console error or an outside request fails the test."""

from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from terning.build.site import build
from tests.browser import chromium
from tests.browser.harness import PATIENCE_MS, TABLET, Host, draws, drop_pauses, wait_for_mark
from tests.browser.taps import go, seeded_chance

USUAL = {"viewport": TABLET, "locale": "en-GB", "reduced_motion": "reduce"}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    return build()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**chromium.quick_launch_options(playwright)) as launched:
        yield launched


@pytest.fixture
def host(site):
    serving = Host(site)
    yield serving
    serving.stop()


@pytest.fixture
def problems():
    """Console errors and outside requests. A test that expects some checks and clears them."""
    seen = []
    yield seen
    assert seen == []


def watched(context, host, problems):
    """Report a browser context's errors and outside requests to `problems`."""

    def on_console(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((host.url, "blob:", "data:")):
            problems.append(f"Outside request: {request.url}")

    context.set_default_timeout(30_000)
    context.set_default_navigation_timeout(PATIENCE_MS)
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error}"))
    return context


@pytest.fixture
def watch(host, problems):
    return lambda context: watched(context, host, problems)


@pytest.fixture
def visit(browser, host, watch):
    """Open the site on a new device, or with `beside=page` in a second tab of the same one.

    `storage` is what localStorage holds beforehand, and `script` runs first in every page. `seed`
    chooses the dice. For `pauses=False`, see `drop_pauses`; such a page makes no offline copy
    unless it is asked to. Other keywords go to Playwright's `new_context`.
    """
    contexts, tabs = [], count()

    def visiting(
        route="",
        *,
        storage=None,
        script=None,
        seed=1,
        beside=None,
        wait=True,
        pauses=True,
        **device,
    ):
        if beside:
            context = beside.context
        else:
            items = [{"name": key, "value": value} for key, value in (storage or {}).items()]
            origin = {"origin": host.url.removesuffix(host.base), "localStorage": items}
            usual = USUAL | {"service_workers": "allow" if pauses else "block"}
            state = {"storage_state": {"origins": [origin]}} if items else {}
            context = watch(browser.new_context(**usual | state | device))
            contexts.append(context)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        # Two tabs must not make up the same ids.
        page.add_init_script(seeded_chance(seed + 1_000_000 * next(tabs)))
        page.goto(host.url + route, wait_until="domcontentloaded")
        if wait:
            wait_for_mark(page)
        if not pauses:
            drop_pauses(page)
        return page

    yield visiting
    for context in contexts:
        context.close()


@pytest.fixture
def page(visit):
    """Home on a new tablet, in English, with Python running."""
    return visit()


@pytest.fixture(scope="session")
def _running(browser, site):
    host, problems = Host(site), []
    with browser.new_context(**USUAL, service_workers="block") as context:
        context.add_init_script(seeded_chance(1))
        yield watched(context, host, problems), host, problems
    host.stop()


@pytest.fixture
def look_at(_running):
    """Like `visit(pauses=False)` on a page that is running already, for tests that only look.

    A test that prints uses `visit`: Chromium has been seen to draw no more in a page that printed.
    """
    context, host, problems = _running
    # One page that has stopped must not fail every later test.
    if context.pages and not draws(context.pages[0]):
        context.pages[0].close()
    if not context.pages:
        fresh = context.new_page()
        fresh.goto(host.url)
        wait_for_mark(fresh)
        drop_pauses(fresh)
    [page] = context.pages

    def looking(route="#/free-dice", *, storage=None, language="en"):
        page.set_viewport_size(TABLET)
        page.emulate_media(media="null", color_scheme="light")
        go(page, "#/blank/killer")
        page.evaluate(
            "(items) => { localStorage.clear(); Object.assign(localStorage, items) }",
            (storage or {}) | {"terning:language": language},
        )
        go(page, route)
        return page

    yield looking
    seen, problems[:] = problems[:], []
    assert seen == []
