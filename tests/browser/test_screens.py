"""Every screen fits, can be hit with a finger, and passes axe, with the fullest tables."""

import json
import re
from random import Random

import pytest

from terning import Match
from terning.advice.asking import computer_move
from terning.games.registry import GAMES, game_class
from terning.session.session import throw
from terning.ui import words
from tests.browser.harness import PHONE, TABLET, UPRIGHT, axe_violations
from tests.browser.taps import go, stored, takes_taps
from tests.playing import played

NAMES = [f"{first}ilhelmine-Margrethe Wåse"[:24] for first in "WMGÆØÅHK"]
ZOOMED = {"width": TABLET["width"] // 2, "height": TABLET["height"] // 2}

_OUT_OF_VIEW = """() => {
  const wanted = "#totals .score, #dice .slot, .face, .way, "
    + ":is(.keypad, #controls, #result) button";
  const felt = document.querySelector(".felt").getBoundingClientRect();
  const out = [...document.querySelectorAll(wanted)].filter((element) => {
    const box = element.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const spills = element.closest(".felt") && (box.bottom > felt.bottom || box.right > felt.right);
    const ways = element.closest(".ways");
    const cut = ways && ways.scrollHeight > ways.clientHeight + 1;
    return spills || cut || !element.contains(hit) || element.scrollWidth > element.clientWidth + 1;
  });
  const page = document.documentElement;
  return [...out.map((element) => element.outerHTML.slice(0, 120)),
          ...(page.scrollHeight > innerHeight ? ["the page scrolls"] : [])];
}"""

_TOO_SMALL_OR_WIDE = """() => {
  const controls = document.querySelectorAll("#app :is(a, button, input, select):not([inert] *)");
  const small = [...controls].filter((element) => {
    const target = element.closest("label") ?? element;
    return Math.min(target.offsetWidth, target.offsetHeight) < 48;
  });
  const page = document.documentElement;
  return [...small.map((element) => element.outerHTML.slice(0, 120)),
          ...(page.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [])];
}"""


def full_table(game, moves, *, real_dice=False):
    """At a decision or, with real dice, between turns."""
    match, chance = Match(game, NAMES[: game_class(game).seats[-1]]), Random(3)

    def ready():
        return match.rules.between_turns(match.state) if real_dice else not match.to_roll

    while not match.winners and (len(match.steps) < moves or not ready()):
        count = match.to_roll
        match.play(throw(chance, count) if count else computer_move(match, "ordinary", chance))
        match.notes.note_dice(len(match.steps) - 1, real=real_dice)
    match.notes.real_dice = real_dice
    return match


def faults(page, *, in_view=False):
    takes_taps(page)
    found = []
    for size in (TABLET, UPRIGHT, PHONE, ZOOMED):
        page.set_viewport_size(size)
        seen = page.evaluate(_TOO_SMALL_OR_WIDE)
        seen += page.evaluate(_OUT_OF_VIEW) if in_view and size != ZOOMED else []
        found += [f"{size['width']}: {fault}" for fault in seen[:3]]
    for size, scheme in ((PHONE, "dark"), (TABLET, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        found += axe_violations(page)
    return [f"{page.url.partition('#')[2]} {fault}" for fault in found]


@pytest.mark.parametrize("game", GAMES)
def test_the_screens_of_a_game(visit, game):
    games = stored(
        app=full_table(game, 90),
        real=full_table(game, 90, real_dice=True),
        over=full_table(game, 99_999),
    )
    page = visit(storage=games | {"terning:coach": "true"}, pauses=False)
    found = []
    for game_id in ("app", "real", "over"):
        go(page, f"#/game/{game_id}")
        found += faults(page, in_view=True)
    for route in (f"#/new/{game}", f"#/rules/{game}", f"#/blank/{game}", "#/print/over"):
        go(page, route)
        found += faults(page)
    assert found == []


@pytest.mark.parametrize("locale", words.LANGUAGES)
def test_the_widest_ways_to_write_fit_their_buttons(visit, locale):
    opened = "final 1 1 1 2 3, write ones=111, final 1 2 4 5 6, write, "
    opened += "final 6 6 6 2 3, write sixes=666, final 1 2 4 5 6, write, "
    games = {
        f"game{number}": played(game, moves)
        for number, (game, moves) in enumerate(
            [
                ("killer", "roll 5 5 6 6 2"),
                ("killer", "roll 2 3 4 5 6"),
                ("killer", "roll 6 6 6 6 6"),
                ("killer", opened + "roll 1 1 6 6 6"),
                ("killer", opened + "roll 1 5 5 6 6"),
                ("maxi-yatzy", "roll 1 2 3 4 5 6"),
                ("maxi-yatzy", "roll 4 4 5 5 6 6"),
                ("maxi-yatzy", "roll 6 6 6 6 6 6"),
            ]
        )
    }
    page, found = visit(storage=stored(**games), locale=locale, pauses=False), []
    for game_id in games:
        go(page, f"#/game/{game_id}")
        for size in (TABLET, UPRIGHT, PHONE):
            page.set_viewport_size(size)
            found += [(game_id, size["width"], fault) for fault in page.evaluate(_OUT_OF_VIEW)]
    assert found == []


def test_home_set_up_and_the_dialogs(visit):
    seats = [[name, "person"] for name in NAMES]
    storage = stored(
        a=full_table("ten-thousand", 90), b=full_table("ten-thousand", 90, real_dice=True)
    ) | {
        "terning:coach": "true",
        "terning:seats": json.dumps(seats),
        "terning:last": json.dumps(["ten-thousand", seats, {}, False, 0]),
    }
    page = visit(storage=storage, pauses=False)
    found = faults(page)
    for route, *taps in (
        ("#/nowhere",),
        ("#/new/ten-thousand", "unfold", "save_set"),
        ("#/new/farkle", "share"),
        ("#/game/a", "menu", "players"),
        ("#/game/a", "hint", "close", "undo"),
        ("#/game/b", "entry dice", "correct"),
        ("#/game/a", "menu", "shortcuts", "close", "menu", "settings"),
        ("#/game/b", "menu", "delete"),
    ):
        go(page, "#/blank/killer")
        go(page, route)
        for verb in taps:
            page.locator(f'[data-do^="{verb}"]:not([inert] *)').first.click()
            if verb == "hint":
                page.wait_for_selector("#dialog")
            found += [] if verb == "close" else faults(page)
        found += [] if taps else faults(page)
    assert found == []


def test_sheets_print_on_one_page_of_a4(visit):
    page = visit(storage=stored(**{game: full_table(game, 99_999) for game in GAMES}))
    pages = {}
    for route in (f"#/{kind}/{game}" for game in GAMES for kind in ("blank", "print")):
        go(page, route)
        pdf = page.pdf(prefer_css_page_size=True)
        assert re.search(rb"/MediaBox \[0 0 59[45][.\d]* 84[12]", pdf)
        pages[route] = len(re.findall(rb"/Type /Page\b", pdf))
    assert pages == dict.fromkeys(pages, 1)


@pytest.mark.parametrize(("motion", "moving"), [("reduce", False), ("no-preference", True)])
def test_the_dice_tumble_unless_motion_is_reduced(visit, motion, moving):
    page = visit("#/game/a", storage=stored(a=Match("killer", NAMES[:2])), reduced_motion=motion)
    roll = "() => (document.getElementById('action-0').click(), document.getAnimations().length)"
    assert (page.evaluate(roll) >= 5) is moving
