"""Before Python runs: Home, progress, early taps, and each way in which a start can fail."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from terning.build import folder, sources
from terning.ui import words
from tests.browser import chromium
from tests.browser.fitting import CLIPPED
from tests.browser.harness import axe_violations, reload, wait_for_mark

SAVED = {
    "terning:game:a": '{"moves": "roll 1"}',
    "terning:game:b": '{"cut sho',
    "terning:regulars": '["Åse"]',
    "another-site": "not ours",
}


def failure(page):
    return page.locator("#boot-failure [role=alert]")


def in_language(language, text):
    words.set_language(language)
    return words._(text)


@pytest.mark.parametrize(
    ("locale", "chosen", "language"),
    [
        ("nn-NO", None, "nb"),
        ("no", None, "nb"),
        ("da-DK", None, "da"),
        ("sv-SE", None, "sv"),
        ("de-DE", None, "en"),
        ("nb-NO", "da", "da"),
        ("nb-NO", "constructor", "nb"),
    ],
)
def test_home_shows_in_the_right_language_before_python(host, visit, locale, chosen, language):
    host.hold(".wasm")
    page = visit(wait=False, locale=locale, storage=chosen and {"terning:language": chosen})
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".masthead button")).to_contain_text(words.LANGUAGES[language])
    expect(page.locator(".doors strong").first).to_have_text(in_language(language, "Keep score"))
    expect(page.locator("#boot-status")).to_have_text(words._("Getting the dice out…"))


def test_the_progress_leaves_the_settings_free_at_any_width(host, visit):
    host.hold(".wasm")
    page = visit(wait=False, locale="sv-SE")
    for width in (320, 560, 600, 900, 1000, 1180):
        page.set_viewport_size({"width": width, "height": 664})
        title, settings, note = (
            page.locator(part).bounding_box()
            for part in (".masthead h1", ".masthead > :last-child", "#boot-loading")
        )
        assert settings["y"] < title["y"] + title["height"], width
        below = note["y"] > settings["y"] + settings["height"]
        assert below or note["x"] + note["width"] < settings["x"], width
        assert page.evaluate(CLIPPED) == [], width


def test_progress_follows_the_download_and_a_tapped_link_is_followed(host, visit):
    wasm = host.hold(".wasm")
    page = visit(wait=False)
    sizes = json.loads(page.locator("#site").text_content())["downloads"]
    arrived = 1 - sizes[host.address(".wasm")] / sum(sizes.values())
    expect(page.locator("progress")).to_have_attribute("value", str(round(100 * arrived)))
    assert axe_violations(page) == []

    page.locator("a[href='#/new/killer']").click()
    wasm.set()
    expect(page.locator("[data-do=start]")).to_be_visible(timeout=90_000)
    expect(page.locator("#boot-loading")).to_have_count(0)


def test_each_big_file_is_fetched_once_and_the_browser_gets_its_functions_back(host, visit):
    page = visit(service_workers="block", script="window.before = [fetch, indexedDB]")
    early = json.loads(page.locator("#site").text_content())["downloads"]
    assert [host.asked.count(name) for name in early] == [1] * 5
    assert page.evaluate("() => before[0] === fetch && before[1] === indexedDB")


def test_a_stall_is_named_and_can_end_and_a_tapped_button_is_carried_out(host, visit):
    wasm = host.hold(".wasm")
    hurry = "{ const every = setInterval; setInterval = (tick) => every(tick, 50) }"
    page = visit(wait=False, script=hurry)
    page.locator("[data-do=settings]").dispatch_event("click")
    expect(failure(page)).to_contain_text("The start has stalled")
    wasm.set()
    wait_for_mark(page)
    expect(failure(page)).to_have_count(0)
    expect(page.locator("#dialog-title")).to_have_text("Settings")
    expect(page.locator("h1")).to_be_visible()


@pytest.mark.parametrize(
    "name",
    [
        "pyodide.asm.wasm",
        "pyodide.asm.js",
        "python_stdlib.zip",
        "terning.bundle",
        "main.py",
        "pyscript.toml",
        "core.js",
        "idiomorph.js",
        "style.css",
    ],
)
def test_a_missing_file_is_named(host, visit, problems, name):
    del host.site[host.address(f"/{name}")]
    page = visit(wait=False)
    expect(failure(page)).to_contain_text("A file is missing", use_inner_text=True)
    expect(failure(page)).to_contain_text(name)
    page.close()
    problems.clear()


def test_a_page_served_in_place_of_a_file_counts_as_missing_and_trying_again_works(
    host, site, visit, problems
):
    host.site[host.address("terning.bundle")] = site["index.html"]
    page = visit(wait=False)
    expect(failure(page)).to_contain_text("terning.bundle")
    host.site = site
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    problems.clear()
    wait_for_mark(page)


def test_without_the_boot_script_the_page_says_so(host, visit, problems):
    del host.site[host.address("boot.js")]
    page = visit(wait=False)
    expect(page.locator("p[lang=en]")).to_be_visible()
    expect(page.locator("p[lang=en]")).to_contain_text("boot.js is missing")
    assert len(problems) == 1
    problems.clear()


def test_a_host_that_does_not_know_the_type_of_wasm_will_do(host, visit, monkeypatch):
    usual = host.headers_for
    plain = {"Content-Type": "application/octet-stream"}
    monkeypatch.setattr(
        host, "headers_for", lambda name: usual(name) | (plain if name.endswith(".wasm") else {})
    )
    expect(visit().locator("#offline")).to_have_text("Ready to play offline.")


def test_an_exception_during_the_start_is_shown(host, visit, problems):
    main = host.address("main.py")
    host.site[main] = b"raise ValueError('no dice')".ljust(len(host.site[main]))
    page = visit(wait=False)
    expect(failure(page)).to_contain_text("ValueError: no dice", timeout=90_000)
    assert "while Python was starting" in failure(page).inner_text()
    problems.clear()


@pytest.mark.parametrize("lack", ["window.WebAssembly", "HTMLScriptElement.supports"])
def test_an_old_browser_is_told_so_and_can_download_its_games(host, visit, lack):
    page = visit(wait=False, script=f"delete {lack}", storage=SAVED)
    expect(failure(page)).to_contain_text("This browser is too old", use_inner_text=True)
    assert axe_violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Download saved games").click()
    backup = json.loads(Path(download.value.path()).read_bytes())
    assert backup.pop("exported").endswith("Z")
    assert backup == {
        "format": "terning-games",
        "version": 3,
        "stored": {"regulars": '["Åse"]'},
        "games": [{"moves": "roll 1"}, '{"cut sho'],
    }
    assert page.evaluate("() => ({ ...localStorage })") == SAVED
    assert host.address(".wasm") not in host.asked


def test_opened_as_a_file_the_page_says_what_to_do(browser, site, tmp_path):
    folder.write(site, tmp_path)
    with browser.new_page(locale="en-GB") as page:
        page.goto((tmp_path / "index.html").as_uri())
        expect(failure(page)).to_contain_text("opened as a file", use_inner_text=True)
        page.goto((sources.ROOT / "index.html").as_uri())
        expect(page.get_by_text("make run")).to_be_visible()


def test_python_starts_in_a_browser_that_is_set_to_block_all_site_data(playwright, host, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    options = chromium.launch_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, locale="en", **options) as profile:
        page = profile.new_page()
        page.goto(host.url)
        wait_for_mark(page)
        expect(page.locator("#offline")).to_contain_text("does not allow it")
        expect(page.get_by_text("The browser blocks storage")).to_be_visible()


def test_the_tab_survives_chromium_sampling_its_allocations(page):
    """Chromium does so unasked now and then, and crashes if Python is on a switched stack."""
    page.context.new_cdp_session(page).send("Memory.startSampling", {"samplingInterval": 1024})
    reload(page)
    page.locator("a[href='#/new/killer']").click()
    expect(page.locator("[data-do=start]")).to_be_visible()
