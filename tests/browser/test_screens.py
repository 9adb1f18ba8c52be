"""Every screen can be read, can be hit with a finger, and passes axe, with the fullest tables."""

import json
import re

import pytest

from terning.games.registry import GAMES
from tests.browser.fitting import CLIPPED, NAMES, SIZES, TOO_SMALL, UNREADABLE, faults_at, table
from tests.browser.harness import PHONE, TABLET, UPRIGHT, axe_violations
from tests.browser.taps import go, stored, takes_taps

ZOOMED = {"width": TABLET["width"] // 2, "height": TABLET["height"] // 2}
# What these taps show once a table or a bundle has come.
AWAITED = {"hint": "#dialog", "why": ".why", "why_hint": ".why", "shortcuts": ".shortcuts"}


def faults(page):
    takes_taps(page)
    found = faults_at(page, (TABLET, UPRIGHT, SIZES[3], PHONE), TOO_SMALL, CLIPPED, UNREADABLE)
    found += faults_at(page, [ZOOMED], TOO_SMALL, CLIPPED)
    for size, scheme in ((PHONE, "dark"), (TABLET, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        found += [f"{page.url.partition('#')[2]} {fault}" for fault in axe_violations(page)]
    return found


@pytest.mark.parametrize("game", GAMES)
def test_the_screens_of_a_game(look_at, game):
    games = stored(
        app=table(game, 90),
        real=table(game, 90, real_dice=True),
        over=table(game, 99_999),
    )
    page = look_at(storage=games | {"terning:coach": "true"})
    found = []
    for game_id in ("app", "real", "over"):
        go(page, f"#/game/{game_id}")
        found += faults(page)
    pages = (f"#/{name}/{game}" for name in ("new", "rules", "blank", "card"))
    for route in (*pages, "#/print/over"):
        go(page, route)
        found += faults(page)
    assert not found, "\n".join(found)


def test_home_set_up_and_the_dialogs(visit):
    seats = [[name, "person"] for name in NAMES[:8]]
    storage = stored(a=table("ten-thousand", 90), b=table("ten-thousand", 90, real_dice=True)) | {
        "terning:coach": "true",
        "terning:seats": json.dumps(seats),
        "terning:last": json.dumps(["ten-thousand", seats, {}, False, 0]),
    }
    page = visit(storage=storage, pauses=False)
    found = faults(page)
    for route, *taps in (
        ("#/nowhere",),
        ("#/learn",),
        ("#/learn/killer?step=5",),
        ("#/score",),
        ("#/more",),
        ("#/score/yatzy",),
        ("#/new/ten-thousand", "more", "unfold", "save_set"),
        ("#/new/farkle", "share"),
        ("#/game/a", "menu", "players"),
        ("#/game/a", "why", "close", "hint", "why_hint", "close", "undo"),
        ("#/game/b", "entry dice", "correct"),
        ("#/game/a", "menu", "more", "shortcuts", "close", "menu", "settings"),
        ("#/game/b", "menu", "more", "delete"),
    ):
        go(page, "#/blank/killer")
        go(page, route)
        for verb in taps:
            page.locator(f'[data-do^="{verb}"]:not([aria-hidden] *)').first.click()
            if verb in AWAITED:
                page.wait_for_selector(AWAITED[verb])
            found += [] if verb == "close" else faults(page)
        found += [] if taps else faults(page)
    assert not found, "\n".join(found)


def test_sheets_print_on_one_page_of_a4(visit):
    page = visit(storage=stored(**{game: table(game, 99_999) for game in GAMES}))
    pages = {}
    for route in (f"#/{kind}/{game}" for game in GAMES for kind in ("blank", "print")):
        go(page, route)
        pdf = page.pdf(prefer_css_page_size=True)
        assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf)
        pages[route] = len(re.findall(rb"/Type /Page\b", pdf))
    assert pages == dict.fromkeys(pages, 1)


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO", "da-DK", "sv-SE"])
def test_the_statistics_can_be_read(look_at, locale):
    games = {game: table(game, 99_999, players=3) for game in ("ten-thousand", "mexico")}
    page, found = look_at(storage=stored(**games), language=locale[:2]), []
    person = games["mexico"].person_ids[0]
    for route, sign in {
        "history": ".past-game",
        "players?game=ten-thousand": ".figures",
        "records": ".record",
        f"person/{person}": ".big-figures",
        f"people/{person}": ".to-pick",
    }.items():
        go(page, f"#/{route}")
        page.wait_for_selector(sign)
        found += faults_at(page, [TABLET, PHONE, SIZES[5]], CLIPPED, UNREADABLE)
    go(page, "#/review/mexico")
    page.locator(".mistakes button").first.click()
    page.wait_for_selector(".retry")
    found += faults_at(page, [TABLET, PHONE], CLIPPED, UNREADABLE)
    assert not found, "\n".join(found)


def test_what_a_new_name_will_do_can_be_read(visit):
    games = stored(a=table("free-pad", 4, players=2))
    page = visit("#/game/a?show=players", storage=games, locale="nb-NO", viewport=PHONE)
    page.fill("#name-0", "Wilhelmine")
    page.wait_for_selector(".known button")
    assert faults_at(page, [TABLET], UNREADABLE) + faults_at(page, [PHONE], CLIPPED) == []
    assert page.locator("#dialog").evaluate("box => box.scrollWidth - box.clientWidth") == 0
