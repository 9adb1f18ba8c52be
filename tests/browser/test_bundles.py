"""A game, a language and the rarer screens are fetched when first needed, and work offline."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks import games
from terning.games.registry import GAMES
from terning.ui import words
from terning.ui.app import SCREENS
from tests.browser.harness import PATIENCE_MS, axe_violations, drop_pauses, reload, wait_for_mark
from tests.browser.taps import choose_language, go, saved_match, stored
from tests.playing import DICE_GAMES, played

FAILED = "A part of Terning could not be downloaded"
# Taps whatever is offered, until the saved game has changed so many times or is over. Computers
# can finish a short game between two looks.
PLAY_UNTIL = """async ([id, changes, patience]) => {
  const deadline = performance.now() + patience;
  let seed = 1;
  const any = (selector) => {
    const found = document.querySelectorAll(`${selector}:not([aria-disabled=true])`);
    return found[(seed = seed * 48271 % 2147483647) % found.length];
  };
  const moves = () => JSON.parse(localStorage.getItem(`terning:game:${id}`)).moves;
  const over = () => document.querySelector(".verdict");
  for (let tries = 0, before = moves(); changes > 0 && !over(); tries++) {
    if (performance.now() > deadline) throw new Error(`Stuck in ${id}: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
    const inTray = () => any("#tray [data-do]");
    const target = any("#dialog [data-do=yes]") ?? any("#dialog [data-do]") ??
      (tries % 3 ? inTray() : null) ?? any("#controls [data-do]") ?? inTray();
    target?.click();
    if (moves() !== before) [before, changes] = [moves(), changes - 1];
  }
}"""


def fetched(host):
    """The bundles after the first, and the texts as LANGUAGE/BUNDLE."""
    found = (re.fullmatch(r"assets/(\w+)-\w+/(.+)\.(bundle|texts)", name) for name in host.asked)
    names = (f"{each[1]}/{each[2]}".removeprefix("bundle/") for each in found if each)
    return sorted(name for name in names if name != "app/terning")


def texts(host, language, bundle):
    (name,) = (at for at in host.site if re.fullmatch(rf"assets/{language}-\w+/{bundle}.texts", at))
    return name


@pytest.fixture
def online_only(visit):
    """With no offline copy, and before the page fetches the rest unasked."""
    never = "{ const set = setTimeout; setTimeout = (f, ms, ...a) => ms < 3e4 && set(f, ms, ...a) }"
    return lambda *route, **device: visit(*route, service_workers="block", script=never, **device)


def test_only_the_language_and_the_game_in_use_are_fetched(host, online_only):
    page = online_only(locale="da")
    assert fetched(host) == ["da/terning"]
    page.click("a[href='#/new/maxi-yatzy']")
    page.click("[data-do=start]")
    page.click("#app:not([data-taps-paused]) #action-0")
    expect(page.locator("[data-do=undo]")).to_be_enabled()
    assert fetched(host) == ["da/game-maxi_yatzy", "da/terning", "game-maxi_yatzy"]


def test_a_change_of_language_brings_the_texts_of_the_open_game(host, online_only):
    page = online_only("#/rules/killer")
    go(page, "#/")
    choose_language(page, "nb")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    assert [name for name in fetched(host) if "/" in name] == ["nb/everything", "nb/terning"]
    go(page, "#/rules/killer")
    expect(page.locator("main")).to_contain_text("Trippel")


@pytest.mark.parametrize("late", ["game", "language"])
def test_a_game_and_a_language_on_their_way_together_meet(host, online_only, late):
    page = online_only(storage=stored(game=games.half_played("killer", 2)), wait=False)
    gates = {
        "game": host.hold("game-killer.bundle"),
        "language": host.hold(texts(host, "nb", "terning")),
    }
    # Home asks for the game by itself, to tell its house rules.
    with page.expect_request(lambda request: "game-killer.bundle" in request.url):
        wait_for_mark(page)
    choose_language(page, "nb")
    last = gates.pop(late)
    with page.expect_event("requestfinished"):
        gates.popitem()[1].set()
    last.set()
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    go(page, "#/game/game")
    expect(page.locator("#pad")).to_contain_text("Trippel")


@pytest.mark.parametrize("fault", ["missing", "another page"])
def test_a_game_that_cannot_be_fetched_says_so_and_stays_saved(
    host, site, online_only, problems, fault
):
    storage = stored(game=games.half_played("killer", 2))
    address = host.address("game-killer.bundle")
    host.site[address] = None if fault == "missing" else site["index.html"]
    page = online_only("#/game/game", storage=storage)
    expect(page.locator("main")).to_contain_text(FAILED)
    assert axe_violations(page) == []
    host.site = site
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#pad")).to_be_visible()
    assert storage.items() <= page.evaluate("() => ({ ...localStorage })").items()
    assert all("404" in each for each in problems)
    problems.clear()


def test_a_language_that_cannot_be_fetched_says_so_and_can_be_tried_again(
    host, site, online_only, problems
):
    host.site[texts(host, "nb", "terning")] = b"cut short"
    page = online_only()
    choose_language(page, "nb")
    expect(page.locator(".notice")).to_contain_text(FAILED)
    page.click("[data-do=close]")
    assert page.evaluate("() => localStorage.getItem('terning:language')") is None
    host.site = site
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("lang", "nb")


def test_a_start_without_its_language_says_so_in_that_language(host, online_only, problems):
    del host.site[texts(host, "nb", "terning")]
    page = online_only(locale="nb", wait=False)
    expect(page.locator("[data-cause=missing]")).to_be_visible()
    expect(page.locator("[data-cause=missing]")).to_contain_text("En fil mangler")
    page.close()
    problems.clear()


def test_a_tap_that_waits_for_a_game_is_carried_out_once(host, online_only):
    page = online_only("#/new/killer")
    page.click("[data-do=start]")
    for action in ("menu", "end", "yes"):
        page.click(f"#app:not([data-taps-paused]) [data-do={action}]")
    expect(page.locator("#result")).to_be_visible()
    go(page, "#/")
    reload(page)
    killer = host.hold("game-killer.bundle")
    page.dblclick("[data-do=again]")
    expect(page.locator(".notice")).to_contain_text("Getting the dice out")
    killer.set()
    expect(page.locator("#pad")).to_be_visible()
    keys = page.evaluate("() => Object.keys(localStorage)")
    assert sum(key.startswith("terning:game:") for key in keys) == 2


def test_a_tap_on_home_does_not_stop_the_house_rules_from_coming(host, online_only):
    killer = host.hold("game-killer.bundle")
    match = games.played("killer", 2, 1, must_score=False).rewound(4)
    page = online_only(storage=stored(game=match), wait=False)
    with page.expect_request(lambda request: "game-killer.bundle" in request.url):
        wait_for_mark(page)
    page.click("[data-do=settings]")
    expect(page.locator("#dialog")).to_be_visible()
    killer.set()
    expect(page.locator(".rules-line")).not_to_be_empty()


def test_a_backup_waits_for_every_games_rules(online_only):
    page = online_only(storage=stored(**{game: played(game) for game in GAMES}))
    go(page, "#/saves")
    with page.expect_download() as download:
        page.locator("[data-do=backup]").first.click()
    assert len(json.loads(download.value.path().read_bytes())["games"]) == len(GAMES)


def test_without_an_offline_copy_the_rest_is_fetched_after_a_while(host, visit):
    hurry = "{ const set = setTimeout; setTimeout = (f, ms, ...a) => set(f, ms % 3e4, ...a) }"
    gate = host.hold("everything.bundle")
    page = visit(service_workers="block", script=hurry)
    with page.expect_request_finished(lambda request: "everything" in request.url):
        gate.set()
    go(page, "#/history")
    go(page, "#/new/mexico")
    expect(page.locator("[data-do=start]")).to_be_visible()
    assert fetched(host) == ["everything"]


def ways_to_play(game):
    def begun(kinds=(), real_dice=False):
        match = played(game)
        match.notes.player_types[: len(kinds)] = kinds
        match.notes.real_dice = real_dice
        return match

    if game not in DICE_GAMES:
        return {f"{game}-real": played(game), f"{game}-over": played(game, "score 5, score 3, end")}
    whole = games.played(game, 2, 1)
    decision = next(m for m in map(whole.rewound, range(99)) if len(m.legal_moves()) > 1)
    return {
        f"{game}-app": begun(),
        f"{game}-real": begun(real_dice=True),
        f"{game}-best": begun(["best", "best"]),
        f"{game}-coach": decision,
        f"{game}-over": whole,
    }


def test_two_computers_play_a_game_to_its_end_offline(host, visit):
    page = visit(storage=stored(**ways_to_play("mexico")))
    wait_for_mark(page, "terning-offline-ready")
    host.stop()
    drop_pauses(page)
    go(page, "#/game/mexico-best")
    page.evaluate(PLAY_UNTIL, ["mexico-best", 10_000, PATIENCE_MS])
    assert saved_match(page).winners


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_every_game_and_screen_works_offline(host, visit, language):
    # The languages share the games out. A build test holds that each bundle has all its texts.
    own = list(GAMES)[list(words.LANGUAGES).index(language) :: len(words.LANGUAGES)]
    matches = {name: match for game in own for name, match in ways_to_play(game).items()}
    page = visit(storage=stored(**matches) | {"terning:coach": "true"})
    wait_for_mark(page, "terning-offline-ready")
    host.stop()
    choose_language(page, language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    reload(page)
    expect(page.locator("html")).to_have_attribute("lang", language)
    drop_pauses(page)
    words.set_language(language)
    wrong = ["The download failed", "This link does not work", "This game cannot be opened"]
    of_a_game = ("new/*", "score/*", "rules/*", "learn/*", "blank/*", "card/*")
    of_a_save = ("game/*", "print/*", "history/*", "review/*")

    def opens(route, failures):
        go(page, f"#/{route}")
        assert page.locator("h1").first.text_content() not in map(words._, failures), route

    for game in own:
        for way, changes in {"app": 4, "real": 2, "best": 6}.items():
            if (name := f"{game}-{way}") in matches:
                go(page, f"#/game/{name}")
                page.evaluate(PLAY_UNTIL, [name, changes, PATIENCE_MS])
                assert saved_match(page).moves, name
                expect(page.locator(".notice")).to_have_count(0)
    for game in sorted(set(own).intersection(DICE_GAMES)):
        go(page, f"#/game/{game}-coach")
        page.click("[data-do=hint]")
        expect(page.locator("#dialog-title")).to_have_text(words._("The coach says"))
        page.click("[data-do=why_hint]")
        expect(page.locator(".why")).to_be_visible()
        go(page, f"#/review/{game}-over")
        expect(page.locator("main.review")).to_be_visible(timeout=90_000)
        for route in (*of_a_game, *of_a_save):
            opens(route.replace("*", game if route in of_a_game else f"{game}-over"), wrong)
    for route in sorted(set(SCREENS).difference(of_a_game, of_a_save)):
        # No such person, contest or day exists, but only the screen's own code can tell.
        opens(route.replace("*", "none"), wrong[:1] if "*" in route else wrong)
