"""At every size, in every game: dice, actions and totals are in view, and all text can be read."""

import json

import pytest

from terning.engine.notes import SIDES
from terning.games.registry import GAMES, game_class
from terning.ui import words
from tests.browser.fitting import (
    CLIPPED,
    OUT_OF_VIEW,
    SIZES,
    TOO_SMALL,
    UNREADABLE,
    faults_at,
    table,
)
from tests.browser.harness import TABLET, UPRIGHT, axe_violations
from tests.browser.taps import go, stored, takes_taps
from tests.playing import played

games = pytest.mark.parametrize("game", GAMES)
EVERYTHING = (OUT_OF_VIEW, CLIPPED, TOO_SMALL, UNREADABLE)


def other_rules(game):
    """Each of set-up's first choices that is not a number, turned the other way."""
    common = [each for each in game_class(game).declared if each.common]
    return {o.name: o.allowed[-1] for o in common if type(o.default) is not int}


@games
def test_a_game_fits(look_at, game):
    tables = {
        "two": table(game, 6, players=2),
        "two-real": table(game, 6, players=2, real_dice=True),
        "full": table(game, 90),
        "full-real": table(game, 90, real_dice=True),
        "other": table(game, 40, **other_rules(game)),
        "other-real": table(game, 40, real_dice=True, **other_rules(game)),
        "over": table(game, 99_999),
        "unnamed": table(game, 12, players=4),
    }
    tables["unnamed"].rename([f"Spiller {number}" for number in range(1, 5)])
    storage = stored(**tables) | {"terning:coach": "true"}
    page, found = look_at(storage=storage, language="da"), []
    for name in tables:
        go(page, f"#/game/{name}")
        if tables[name].winners:
            page.wait_for_selector("#story .chart")
        found += faults_at(page, SIZES, *EVERYTHING)
        # The other keys that real dice may have: a box's scores, and the faces.
        for key in ("#tray [data-do^=box]:not([aria-disabled])", "[data-do='entry dice']"):
            if name.endswith("real") and page.locator(key).count():
                page.locator(key).last.click()
                takes_taps(page)
                found += faults_at(page, SIZES, *EVERYTHING)
    assert not found, "\n".join(found)


@games
def test_a_game_fits_with_large_text(look_at, game):
    tables = {
        "two": table(game, 40, players=2),
        "four": table(game, 60, players=4, real_dice=True),
        "full": table(game, 90),
    }
    storage = stored(**tables) | {"terning:large_text": "true"}
    page, found = look_at(storage=storage, language="da"), []
    for name in tables:
        go(page, f"#/game/{name}")
        found += faults_at(page, SIZES[:3] + SIZES[4:9], *EVERYTHING)
        page.set_viewport_size(TABLET)
        size = page.locator("#totals .score").first.evaluate("s => getComputedStyle(s).fontSize")
        # On a tablet, figures of 44 px are 6 mm high, which an eye of 20/40 reads at two metres.
        assert float(size.removesuffix("px")) >= 44, name
    assert not found, "\n".join(found)


@games
def test_a_game_fits_facing_any_side_and_on_a_big_screen(look_at, game):
    tables = {side: table(game, 60, real_dice=side == "right") for side in SIDES[1:]}
    for side, match in tables.items():
        match.notes.sides = [side] * len(match.players)
    page, found = look_at(storage=stored(**tables), language="nb"), []
    for side in tables:
        go(page, f"#/game/{side}")
        assert page.locator(f"#edge.at-{side}").count() == 1
        found += faults_at(page, SIZES[:3], OUT_OF_VIEW)
    page.click("[data-do=menu]")
    page.click("[data-do=settings]")
    page.click("[data-input='turn big_screen']")
    page.click("[data-do=close]")
    takes_taps(page)
    found += faults_at(page, SIZES, OUT_OF_VIEW)
    assert not found, "\n".join(found)


@games
def test_text_of_twice_the_size_is_not_clipped(visit, game):
    tables = {"app": table(game, 30, players=4), "real": table(game, 30, players=4, real_dice=True)}
    page, found = visit(storage=stored(**tables), locale="da-DK", pauses=False), []
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in tables:
        go(page, f"#/game/{name}")
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        found += faults_at(page, [TABLET, UPRIGHT], OUT_OF_VIEW, CLIPPED)
        found += faults_at(page, [{"width": 390, "height": 664}], CLIPPED)
    assert not found, "\n".join(found)


def test_nothing_lies_under_a_notch_or_the_home_bar(visit):
    page = visit("#/game/a", storage=stored(a=table("killer", 30)), viewport=SIZES[6])
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    assert page.evaluate(OUT_OF_VIEW) == []
    felt, pad = page.locator(".felt").bounding_box(), page.locator("#pad").bounding_box()
    assert felt["x"] >= 47
    assert pad["x"] + pad["width"] <= 844 - 47
    assert felt["y"] + felt["height"] <= 390 - 21


@pytest.mark.parametrize("game", ["yatzy", "maxi-yatzy", "killer"])
def test_a_whole_pad_of_boxes_fits_a_tablet(look_at, game):
    page = look_at("#/game/a", storage=stored(a=table(game, 60, **other_rules(game))))
    for size in (TABLET, UPRIGHT):
        page.set_viewport_size(size)
        assert page.locator("#pad").evaluate("pad => pad.scrollHeight - pad.clientHeight") == 0


def test_the_pad_follows_the_latest_entry(visit):
    match = played("yatzy")
    match.notes.real_dice = True
    page = visit("#/game/a", storage=stored(a=match), viewport=SIZES[5], pauses=False)
    for box in ("chance", "ones"):
        page.click(f"#tray [data-do='box {box}']")
        page.click("#tray [data-do$=' 5']")
        cell, pad = page.locator("td.latest").bounding_box(), page.locator("#pad").bounding_box()
        assert pad["y"] < cell["y"] < pad["y"] + pad["height"] - cell["height"] + 1


@pytest.mark.parametrize("locale", words.LANGUAGES)
def test_the_widest_ways_to_write_fit_their_buttons(look_at, locale):
    opened = "final 1 1 1 2 3, write ones=111, final 1 2 4 5 6, write, "
    opened += "final 6 6 6 2 3, write sixes=666, final 1 2 4 5 6, write, "
    matches = {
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
    page, found = look_at(storage=stored(**matches), language=locale[:2]), []
    for game_id in matches:
        go(page, f"#/game/{game_id}")
        found += faults_at(page, SIZES[::2] + SIZES[5:6], OUT_OF_VIEW, CLIPPED)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("count", [1, 5, 6, 10])
def test_free_dice_fit(look_at, count):
    storage = {"terning:free-dice": json.dumps([[6] * count, [0], 1])}
    page = look_at("#/free-dice", storage=storage, language="da")
    found = faults_at(page, SIZES, *EVERYTHING) + axe_violations(page)
    assert not found, "\n".join(found)
