"""Offline use, updates, lasting storage and the wake lock."""

import json

import pytest
from playwright.sync_api import expect

from terning.build import sources
from terning.ui import words
from tests.browser import chromium
from tests.browser.harness import TABLET, next_version, reload, run_python, wait_for_mark
from tests.browser.taps import go
from tests.playing import DICE_GAMES

OFFLINE_READY = "terning-offline-ready"
# Without what is written in spare time.
SAVED = "() => Object.entries(localStorage).filter(([key]) => !/checked|kept/.test(key)).sort()"
COME_BACK = "() => document.dispatchEvent(new Event('visibilitychange'))"
# Resolves with the state in which the next version's download ends.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
  document.dispatchEvent(new Event("visibilitychange"));
  await Promise.race([found, new Promise((_, reject) => setTimeout(reject, 60000, "No update"))]);
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""
TABLE_SIZES = """
    from terning.browser.offline import Offline
    {name: len(await Offline(print).fetch_solver_table(name)) for name in names}
"""


def tap(page, action):
    page.locator(f"#app:not([data-taps-paused]) [data-do='{action}']").first.click()


def begin(page, game):
    """Start a game and make the first roll."""
    go(page, f"#/new/{game}")
    tap(page, "start")
    page.locator("#app:not([data-taps-paused]) #action-0").click()
    expect(page.locator("[data-do=undo]")).to_be_enabled()


def position(page):
    return page.locator("main").aria_snapshot(), page.evaluate(SAVED)


def versions(page):
    """The version of the page's Python and of its style."""
    return page.evaluate(
        """() => [
          window.pythonVersion ?? 1,
          Number(getComputedStyle(document.body).getPropertyValue("--version") || 1),
        ]"""
    )


def cache_names(page):
    return page.evaluate("() => caches.keys()")


def version_of(page):
    return json.loads(page.locator("#site").text_content())["version"]


def update(page):
    go(page, "#/")
    with page.expect_event("load"):
        tap(page, "update")
    wait_for_mark(page, OFFLINE_READY)


def assert_has_every_table(page):
    sizes = {name: len(content) for name, content in sources.tables().items()}
    assert len(sizes) > 1
    assert run_python(page, TABLE_SIZES, names=list(sizes)) == sizes


@pytest.fixture
def cached(page):
    wait_for_mark(page, OFFLINE_READY)
    return page


def test_after_one_visit_everything_works_with_the_server_stopped_and_the_browser_restarted(
    playwright, host, watch, tmp_path
):
    def restarted():
        options = chromium.launch_options(playwright) | {"viewport": TABLET, "locale": "en-GB"}
        return watch(playwright.chromium.launch_persistent_context(tmp_path, **options))

    with restarted() as profile:
        page = profile.new_page()
        page.goto(host.url)
        wait_for_mark(page, OFFLINE_READY)
        session = profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    host.stop()

    with restarted() as profile:
        page = profile.new_page()
        page.goto(host.url + "index.html?from=a-friend#/")
        expect(page.locator("#offline")).to_have_text("Ready to play offline.", timeout=90_000)
        assert_has_every_table(page)
        for game in DICE_GAMES:
            begin(page, game)
        go(page, "#/")
        tap(page, "settings")
        for language in words.LANGUAGES:
            tap(page, f"language {language}")
            words.set_language(language)
            expect(page.locator("#offline")).to_have_text(words._("Ready to play offline."))


def test_no_table_is_fetched_for_the_first_roll(host, visit):
    page = visit(service_workers="block")
    begin(page, "ten-thousand")
    assert [name for name in host.asked if name.endswith(".bin")] == []


def test_an_update_waits_for_the_players_and_keeps_the_game(host, site, cached):
    page = cached
    page.evaluate("() => caches.open('another-site').then(() => {})")
    begin(page, "killer")
    game, before = page.url, position(page)

    host.site, host.asked = next_version(), []
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert set(host.asked) == host.site.keys() - site.keys() | {"service-worker.js", "index.html"}
    assert (versions(page), position(page)) == ([1, 1], before)
    reload(page)
    assert (versions(page), position(page)) == ([1, 1], before)

    host.stop()
    update(page)
    assert versions(page) == [2, 2]
    expect(page.locator("[data-do=update]")).to_have_count(0)
    assert cache_names(page) == ["another-site", f"terning:{host.base}:{version_of(page)}"]
    page.goto(game)
    expect(page.locator("#dice")).to_be_visible()
    assert position(page) == before


def test_another_tab_keeps_its_whole_version_until_it_too_updates(host, visit, cached):
    other = visit(beside=cached)
    begin(other, "killer")
    host.site = next_version()
    assert cached.evaluate(LOOK_FOR_UPDATE) == "installed"
    update(cached)
    host.stop()

    assert (versions(cached), versions(other)) == ([2, 2], [1, 1])
    assert_has_every_table(other)
    update(other)
    assert versions(other) == [2, 2]


@pytest.mark.parametrize("fault", ["missing", "cut short", "old page"])
def test_an_interrupted_update_leaves_the_old_version_working(host, site, cached, fault):
    page = cached
    host.site = dict(next_version())
    package = host.address("terning.bundle")
    if fault == "missing":
        del host.site[package]
    elif fault == "cut short":
        host.site[package] = host.site[package][:1000]
    else:
        host.site["index.html"] = site["index.html"]
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    expect(page.locator("[data-do=update]")).to_have_count(0)

    host.site = {"service-worker.js": site["service-worker.js"]}
    reload(page)
    expect(page.locator("#offline")).to_have_text("Ready to play offline.")
    assert versions(page) == [1, 1]

    host.site = next_version()
    page.evaluate(COME_BACK)
    update(page)
    assert versions(page) == [2, 2]


def test_an_interrupted_update_goes_on_where_it_stopped_after_a_reload(host, site, cached):
    host.site = {name: file for name, file in next_version().items() if name != "index.html"}
    assert cached.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.site = site
    reload(cached)
    wait_for_mark(cached, OFFLINE_READY)

    host.site, host.asked = next_version(), []
    assert cached.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert set(host.asked) == {"service-worker.js", "index.html"}


def test_an_update_survives_a_worker_that_is_not_told_of_it(host, visit):
    """So it is in Firefox before 133."""
    untold = b"Object.defineProperties(registration, { installing: {}, waiting: {} });"
    host.site["service-worker.js"] = untold + host.site["service-worker.js"]
    page = visit()
    wait_for_mark(page, OFFLINE_READY)
    host.site = next_version()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    reload(page)
    wait_for_mark(page, OFFLINE_READY)
    host.stop()
    update(page)
    assert versions(page) == [2, 2]
    assert len(cache_names(page)) == 1


def test_a_first_download_that_fails_is_reported_and_tried_again(host, site, visit):
    del host.site[host.address("killer.bin")]
    page = visit()
    expect(page.locator("#offline")).to_contain_text("the download did not finish")
    assert page.evaluate("name => performance.getEntriesByName(name)", OFFLINE_READY) == []
    host.site = site
    page.evaluate(COME_BACK)
    expect(page.locator("#offline")).to_have_text("Ready to play offline.")


def test_a_cache_that_was_emptied_is_filled_again(host, cached):
    cached.evaluate("name => caches.delete(name)", cache_names(cached)[0])
    reload(cached)
    wait_for_mark(cached, OFFLINE_READY)
    host.stop()
    reload(cached)
    assert_has_every_table(cached)


def test_trying_again_moves_on_from_a_version_that_cannot_start(host, cached, problems):
    host.site = next_version()
    assert cached.evaluate(LOOK_FOR_UPDATE) == "installed"
    cached.evaluate(
        "async name => (await caches.open((await caches.keys())[0])).put(name, new Response('?'))",
        json.loads(cached.locator("#site").text_content())["scripts"][-1],
    )
    cached.reload()
    with cached.expect_event("load"):
        cached.get_by_role("button", name="Try again").click()
    problems.clear()
    wait_for_mark(cached)
    assert versions(cached) == [2, 2]


def test_plain_http_on_a_home_network_plays_and_says_why_it_is_not_offline(playwright, host):
    options = chromium.launch_options(playwright)
    options["args"] += ["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(**options) as browser:
        page = browser.new_page(locale="en-GB")
        page.goto(host.url.replace("127.0.0.1", "laptop.test"))
        wait_for_mark(page)
        expect(page.locator("#offline")).to_contain_text("only on https")
        begin(page, "killer")


@pytest.mark.parametrize(("installed", "hints"), [("false", 1), ("true", 0)])
def test_safari_on_an_ipad_explains_the_home_screen(visit, installed, hints):
    ipad = f"""Object.defineProperties(navigator, {{
      standalone: {{ value: {installed} }}, maxTouchPoints: {{ value: 5 }},
    }})"""
    expect(visit(script=ipad).get_by_text("This browser may clear")).to_have_count(hints)


def test_a_game_asks_for_lasting_storage_and_keeps_the_screen_awake(visit):
    # Headless Chromium has no screen to keep awake. The stand-ins show their state on <html>.
    page = visit(
        script="""
        const show = (name, value) => { document.documentElement.dataset[name] = value };
        const persist = async () => show("persist", "asked");
        const request = async (kind) => {
          show("awake", kind);
          const release = async () => { lock.released = true; show("awake", "no") };
          return (window.lock = { released: false, release });
        };
        Object.defineProperties(navigator, {
          storage: { value: { persist, persisted: async () => false } },
          wakeLock: { value: { request } },
        })"""
    )
    html = page.locator("html")
    assert html.get_attribute("data-awake") is None
    begin(page, "killer")
    expect(html).to_have_attribute("data-persist", "asked")
    expect(html).to_have_attribute("data-awake", "screen")

    page.evaluate("() => lock.release()")  # As the browser does when another app comes in front.
    page.evaluate(COME_BACK)
    expect(html).to_have_attribute("data-awake", "screen")
    go(page, "#/")
    expect(html).to_have_attribute("data-awake", "no")


@pytest.mark.parametrize("gesture", ["tap", "key"])
def test_a_wake_lock_that_is_refused_after_a_reload_is_asked_for_at_the_next_tap(visit, gesture):
    # As Safari does. Playwright's own calls count as taps in `navigator.userActivation`.
    page = visit(
        script="""{
        let tapped = false;
        const answers = [];
        for (const kind of ["click", "keydown"]) addEventListener(kind, () => tapped = true, true);
        const request = async () => {
          answers.push(tapped ? "granted" : "refused");
          document.documentElement.dataset.answers = answers;
          if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
          return { released: false };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
        }"""
    )
    begin(page, "killer")
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-answers", "refused")
    die = page.locator("#app:not([data-taps-paused]) #dice button").first
    for held in ("true", "false"):
        die.click() if gesture == "tap" else page.keyboard.press("1")
        expect(die).to_have_attribute("aria-pressed", held)
        expect(page.locator("html")).to_have_attribute("data-answers", "refused,granted")
