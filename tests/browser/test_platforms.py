"""What browsers refuse or limit, and Safari's storage, as far as Chromium can pretend them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from terning.engine.hidden_dice import without_hidden_dice
from terning.storage.store import Store
from tests.browser import ipad
from tests.browser.harness import PHONE, axe_violations
from tests.browser.taps import go, stored, takes_taps
from tests.browser.test_saves import downloaded, game_ids, tap
from tests.playing import played
from tests.storage.games import NOW, bring_in, store_of
from tests.storage.memory import MemoryStorage

SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })'
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_safari_keeps_the_games_in_a_file_and_copies_them_to_the_installed_app(visit):
    games = stored(a=played("ten-thousand", "total 1000, end"))
    safari = visit("#/game/a", storage=games, script=SAFARI, permissions=CLIPBOARD, viewport=PHONE)
    expect(safari.get_by_role("button", name="Last game today?")).to_be_visible()
    assert axe_violations(safari) == []
    file = downloaded(safari, "Save and play again")
    expect(safari.get_by_role("button", name="Roll 6 dice")).to_be_visible()
    assert [each["id"] for each in json.loads(file)["games"]] == ["a"]

    go(safari, "#/")
    tap(safari, "How to keep them")
    expect(safari.get_by_role("button", name="Copy the games")).to_be_enabled()
    tap(safari, "Copy the games")
    expect(safari.locator(".notice")).to_contain_text("The games are copied.")
    installed = visit(script=ipad.INSTALLED, permissions=CLIPBOARD)
    assert axe_violations(installed) == []
    tap(installed, "Paste")
    expect(installed.get_by_role("link", name="Continue 10 000")).to_be_visible()
    assert game_ids(installed) == game_ids(safari)


def test_storage_that_the_browser_has_promised_to_keep_needs_no_file(visit):
    script = SAFARI + "; if (isSecureContext) navigator.storage.persisted = async () => true"
    page = visit("#/game/a", storage=stored(a=played("yatzy", "end")), script=script)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_the_backup_of_a_failed_start_is_shared_and_holds_no_hidden_dice(visit, host, problems):
    earlier = "roll 6 6, claim 66, challenge"
    matches = {
        "a": played("meyer", f"{earlier}, roll 4 5, claim 54, accept, roll 1 3"),
        "b": played("mexico", "roll 1 2, claim 21, concede", style="bluff"),
        "c": played("mexico", "roll 4 5, hand", style="cup"),
        "d": played("mexico", "roll 4 5"),
        "e": played("meyer", "lose 0 double, roll 4 5"),
    }
    (storage := MemoryStorage()).texts |= stored(**matches)
    Store(storage).bin.put("e", NOW)
    del host.site[next(each for each in host.site if each.endswith(".wasm"))]
    page = visit(storage=storage.texts, script=ipad.INSTALLED, wait=False)
    page.locator("#boot-rescue").click()
    page.wait_for_function("ipad.shared.length == 1")
    [shared] = page.evaluate("ipad.shared")
    bring_in(store := store_of(), shared["text"])
    store.bin.restore(*store.bin.contents(), NOW)
    assert shared["inTap"]
    assert {each: store.peek(each).moves for each in store.ids()} == {
        each: without_hidden_dice(match).moves for each, match in matches.items()
    }
    problems.clear()


REFUSING = """
  window.asked = { wakeLock: 0, address: 0 };
  const refuse = (name) => () => Promise.reject(new DOMException("No", name));
  const request = () => (asked.wakeLock++, refuse("NotAllowedError")());
  Object.defineProperties(navigator, {
    wakeLock: { value: { request } },
    share: { value: refuse("NotAllowedError") },
    clipboard: { value: { writeText: refuse("NotAllowedError") } },
  });
  if (isSecureContext) DeviceMotionEvent.requestPermission = async () => "denied";
  document.addEventListener("copy", ({ target }) => (window.copied = target.value));
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...given) => {
    if (++asked.address <= 3) throw new DOMException("Too often", "SecurityError");
    replaceState(...given);
  };
"""


def test_a_browser_that_refuses_everything(visit):
    games = stored(a=played("killer", "roll 1 1 1 2 3"), b=played("yatzy", "end"))
    page = visit("#/game/a", storage=games, script=REFUSING)
    for die in page.locator("#dice button").all():
        takes_taps(page)
        die.click()
    assert page.evaluate("asked.wakeLock") == 2

    go(page, "#/send/a")
    tap(page, "Send the link")
    expect(page.locator(".notice")).to_contain_text("Copied.")
    assert page.evaluate("copied") == page.locator("#link").text_content()

    go(page, "#/history")
    page.locator("#search").press_sequentially("ada")
    expect(page).to_have_url(re.compile(r"#/history\?q=ada$"))

    tap(page, "Settings")
    takes_taps(page)
    page.get_by_label("Shake to roll").click()
    expect(page.locator(".notice")).to_contain_text("not allowed to feel shaking")
    expect(page.get_by_label("Shake to roll")).not_to_be_checked()


ROOT = Path(__file__).parents[2]
STYLES = [*ROOT.glob("static/css/*.css"), *ROOT.glob("app/**/*.css")]


@pytest.mark.parametrize("name", ["user-select", "hyphens", "print-color-adjust"])
def test_what_our_oldest_browsers_know_only_with_a_prefix_has_one(name):
    rules = [each for path in STYLES for each in path.read_text("utf-8").split("}")]
    using = [each for each in rules if re.search(rf"[^-]{name}:", each)]
    assert using
    assert [each for each in using if f"-webkit-{name}:" not in each] == []
