"""No game is lost: failing storage, damaged saves, two tabs, files and deleting."""

import json
from pathlib import Path

from playwright.sync_api import expect

from terning.storage.backend import picked
from terning.storage.store import DEVICE, Store
from tests.browser import ipad
from tests.browser.harness import axe_violations, run_python
from tests.browser.taps import go, takes_taps
from tests.storage.games import KEY, PEOPLES_KEYS, collection, edited, totals, whole
from tests.storage.memory import MemoryStorage

FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem("neighbour" + n++, "x".repeat(size)); } catch { size >>= 1; }
  }
  for (;;) try { localStorage.neighbour0 += "x"; } catch { return; }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
NEW_GAME = ["1 game will be added.", "2 people will be added."]


def saved(*matches):
    """Each device has the same Ada and Bo, so that a game's text is the same on all of them."""
    store = Store(MemoryStorage())
    store.texts.put(DEVICE, "same")
    for match in matches:
        store.save(match)
    return store.storage.texts


def stored(page):
    texts = page.evaluate("() => ({...localStorage})")
    return {key: text for key, text in texts.items() if key.startswith((KEY, *PEOPLES_KEYS))}


def game_ids(page):
    return sorted(key.removeprefix(KEY) for key in stored(page) if key.startswith(KEY))


def tap(page, name, role="button"):
    takes_taps(page)
    page.get_by_role(role, name=name).first.click()


def downloaded(page, name):
    with page.expect_download() as download:
        tap(page, name)
    return Path(download.value.path()).read_bytes()


def bring_in(page, content):
    with page.expect_file_chooser() as chooser:
        tap(page, "Import a file")
    chooser.value.set_files({"name": "games.json", "mimeType": "text/plain", "buffer": content})


def agree(page, *plan, told="The file was imported."):
    expect(page.locator("#import-result > ul:first-child li")).to_have_text(list(plan))
    takes_taps(page)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator(".notice")).to_contain_text(told)


def test_full_storage_warns_plays_on_and_deletes_nothing(visit):
    before = saved(totals("a"), totals("old", "end"))
    page = visit("#/game/a", storage=before)
    page.evaluate(FILL)
    tap(page, "Roll 6 dice")
    expect(page.get_by_text("Storage is full")).to_be_visible()
    assert axe_violations(page) == []
    game, _old = json.loads(downloaded(page, "Download games"))["games"]
    assert [move.split()[0] for move in game["moves"]] == ["total", "roll"]
    assert stored(page) == before

    go(page, "#/history/old")
    tap(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("no room for it in the bin")
    assert stored(page) == before
    tap(page, "Delete for good")
    expect(page.locator(".nothing-yet")).to_be_visible()
    assert json.loads(stored(page)[KEY + "a"])["moves"].startswith("t1000r")
    expect(page.get_by_text("Storage is full")).to_have_count(0)


def test_blocked_storage_warns_and_plays_on(visit):
    page = visit("#/saves", script=BLOCK)
    expect(page.get_by_text("The browser blocks storage")).to_be_visible()
    bring_in(page, totals("a").to_json().encode())
    agree(page, *NEW_GAME, told="That lasts only until the page is closed.")
    tap(page, "Home", "link")
    tap(page, "Continue", "link")
    tap(page, "Roll 6 dice")
    [game] = json.loads(downloaded(page, "Download games"))["games"]
    assert [move.split()[0] for move in game["moves"]] == ["total", "roll"]


def test_damaged_and_newer_saves_are_reported_and_left_alone(visit):
    before = saved(totals("good"), totals("cut", "end"), totals("newer", "end"))
    before[KEY + "cut"] = before[KEY + "cut"][:-20]
    before[KEY + "newer"] = before[KEY + "newer"].replace('"version":2', '"version":5')
    page = visit(storage=before)
    expect(page.get_by_text("2 saved games cannot be opened")).to_be_visible()
    tap(page, "See why", "link")
    expect(page.locator(".unreadable li")).to_contain_text(["cut short", "newer version"])
    assert axe_violations(page) == []
    assert json.loads(downloaded(page, "Download"))["games"] == [before[KEY + "cut"]]
    go(page, "#/game/newer")
    expect(page.get_by_role("heading", name="This game cannot be opened")).to_be_visible()
    go(page, "#/game/good")
    expect(page.get_by_role("heading", name="Bo's turn")).to_be_visible()
    assert stored(page) == before


def test_the_browser_reads_in_bulk_as_python_does_whatever_lies_between_the_games(visit):
    texts = saved(*(totals(f"g{day}", "end", day) for day in range(1, 8)))
    texts = {key: text for key, text in texts.items() if key.startswith(KEY)}
    texts |= {KEY + "cut": texts[KEY + "g1"][:-9], KEY + "two": "{},{}", KEY + "empty": ""}
    texts[KEY + "deep"] = '{"summary":' + "[" * 3000 + "]" * 3000 + "}"
    fields = ["updated", "summary", "winners"]
    code = "from terning.browser.storage import LocalStorage; LocalStorage().scan(prefix, fields)"
    found = run_python(page := visit(storage=texts), code, prefix=KEY, fields=fields)
    assert found == {key: picked(text, fields) for key, text in texts.items()}
    assert found[KEY + "g2"] == {"updated": "2026-03-02T19:00:00Z", "summary": {"winners": [0, 1]}}

    page.evaluate(r"""() => localStorage.setItem("odd", '\0"Åse 🎲\n\ud83c')""")
    code = "from terning.browser.storage import LocalStorage; LocalStorage().get_all(keys)"
    found = run_python(page, code, keys=[*texts, "missing", "odd"])
    assert found == [*texts.values(), None, '\0"Åse 🎲\n\ud83c']


def test_two_tabs_stay_in_step_and_a_late_move_overwrites_nothing(visit):
    first = visit("#/game/a", storage=saved(totals("a")))
    second = visit("#/game/a", beside=first)
    tap(second, "Roll 6 dice")
    expect(second.locator("#dice .blank")).to_have_count(0)
    expect(first.locator("#tray")).to_have_text(second.locator("#tray").text_content())
    assert first.locator("#dice").inner_html() == second.locator("#dice").inner_html()

    # A page hears nothing of its own writes, just like a tab that has missed an event.
    second.close()
    go(first, "#/")
    first.evaluate("texts => Object.assign(localStorage, texts)", saved(totals("b")))
    go(first, "#/game/b")
    expect(first.get_by_role("heading", name="Bo's turn")).to_be_visible()
    theirs = saved(totals("b", "total 1000, total 2000"))
    first.evaluate("texts => Object.assign(localStorage, texts)", theirs)
    tap(first, "Roll 6 dice")
    expect(first.locator(".notice")).to_contain_text("moved on in another tab")
    expect(first.get_by_role("heading", name="Ada's turn")).to_be_visible()
    assert stored(first)[KEY + "b"] == theirs[KEY + "b"]


def test_games_move_to_another_device_in_a_file(visit):
    match = totals("b", "total 1000, end")
    match.rename(["=Åse", "Bo"])
    before = saved(totals("a", "total 1000, total 0"), match)
    home = visit("#/saves", storage=before, timezone_id="Europe/Oslo")
    file = downloaded(home, "Save a backup")
    results = downloaded(home, "Results for Excel")
    assert results.startswith(b"\xef\xbb\xbfGame number,Date,")
    assert "1,2026-03-01 20:00,10 000,'=Åse,0,1,1000,1,0,1,1000,1000.0,0,0\r\n" in results.decode()

    cabin = visit("#/saves", storage=saved(totals("a")))
    bring_in(cabin, file.decode().replace("\n", "\r\n").encode("utf-16"))
    agree(cabin, "1 game will be added.", "1 game will be updated.", "1 person will be added.")
    bring_in(cabin, file)
    expect(cabin.locator("#import-result li")).to_have_text("2 games are here already.")
    assert stored(cabin).keys() == before.keys()
    assert all(stored(cabin)[KEY + each] == before[KEY + each] for each in "ab")


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(visit):
    before, good = saved(totals("a")), edited(totals("b"))
    page = visit("#/saves", storage=before)
    for cause, file in {
        "cut short": collection(good)[:-30],
        "not a saved game": "<html>",
        "larger than 20 MB": collection(good) + " " * 21_000_000,
        "not a saved game from": '{"a":' + "[" * 200_000,
        "more than 20\u00a0000 moves": collection(good | {"moves": ["total 0"] * 20_001}),
        "Game 2 in the file: Move 1": collection(good, good | {"id": "c", "moves": ["bank 1"]}),
    }.items():
        takes_taps(page)
        page.keyboard.press("Escape")
        bring_in(page, file.encode())
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert stored(page) == before
    assert axe_violations(page) == []
    tap(page, "Import the games that can be read")
    expect(page.locator("#import-result")).to_contain_text("1 game could not be read.")
    assert axe_violations(page) == []
    agree(page, "1 game will be added.")
    assert game_ids(page) == ["a", "b"]


def test_back_stops_an_import_says_so_and_offers_to_go_on(visit):
    page = visit()
    page.click("[data-do=settings]")
    tap(page, "Backup and the bin", "link")
    bring_in(page, totals("a").to_json().encode())
    expect(page.locator("#import-result li")).to_have_text(NEW_GAME)
    page.go_back()
    expect(page.locator(".notice")).to_contain_text("The import was stopped.")
    assert game_ids(page) == []
    tap(page, "Try again")
    agree(page, *NEW_GAME)
    expect(page.get_by_role("link", name="Continue")).to_be_visible()


def test_an_installed_ipad_app_shares_the_file_inside_a_tap(visit):
    page = visit("#/saves", storage=saved(totals("a")), script=ipad.INSTALLED)
    tap(page, "Save a backup")
    page.evaluate("() => void (ipad.refusal = 'AbortError')")
    tap(page, "Save the file")
    page.wait_for_function("ipad.shared.length == 1")
    assert axe_violations(page) == []
    page.evaluate("() => void (ipad.refusal = '')")
    tap(page, "Save the file")
    expect(page.locator("#saved-counts")).to_contain_text("Last backup")
    ipad.check_backup(page.evaluate("ipad.shared")[1], "a")


def test_deleting_a_game_can_be_undone(visit):
    before = saved(totals("a", "total 1000, end"))
    page = visit("#/history/a", storage=before)
    tap(page, "Delete")
    expect(page.locator(".nothing-yet")).to_be_visible()
    assert game_ids(page) == []
    tap(page, "Undo")
    expect(page.locator(".past-game")).to_have_count(1)
    restored = stored(page)
    assert json.loads(restored[KEY + "a"]).items() > json.loads(before[KEY + "a"]).items()

    page.evaluate("key => localStorage.setItem(key, '{')", KEY + "bad")
    go(page, "#/saves")
    tap(page, "Delete")
    expect(page.locator(".unreadable")).to_have_count(0)
    tap(page, "Undo")
    expect(page.locator(".unreadable")).to_contain_text("cut short")
    assert stored(page) == restored | {KEY + "bad": "{"}


def test_old_games_get_people_and_go_to_an_archive_when_storage_gets_full(visit):
    old = json.dumps(edited(whole("yatzy"), version=1))
    page = visit("#/free-dice", storage={KEY + "a": old})
    # Given as `storage`, so large a text sometimes fails to arrive.
    page.evaluate("() => localStorage.setItem('neighbour', 'x'.repeat(4_900_000))")
    go(page, "#/")
    tap(page, "Make room", "link")
    tap(page, "Archive old games")
    [game] = json.loads(downloaded(page, "Save 1 game"))["games"]
    tap(page, "Yes, make room")
    expect(page.locator(".notice")).to_contain_text("1 game was archived.")
    assert game["moves"] == list(whole("yatzy").moves)
    assert "moves" not in json.loads(stored(page)[KEY + "a"])
    go(page, "#/people")
    expect(page.locator(".people small")).to_have_text(["1 game"] * 4)
    assert axe_violations(page) == []
    tap(page, "Edit Ada", "link")
    expect(page.get_by_role("group", name="Token")).to_be_visible()
    assert axe_violations(page) == []
