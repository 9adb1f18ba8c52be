"""Meyer and the bare cup in Chromium, and every moment of a round with ten at the table."""

import pytest
from playwright.sync_api import expect

from terning import Match
from tests.browser.fitting import CLIPPED, NAMES, OUT_OF_VIEW, SIZES, TOO_SMALL, faults_at
from tests.browser.harness import PHONE, axe_violations, reload
from tests.browser.taps import go, press, saved_match, stored, takes_taps
from tests.playing import play, played

LOW = "roll 6 6, claim 55, accept, roll 4 2"
STANDS = ", ".join(f"roll {dice}, stand" for dice in ["2 1"] * 8 + ["3 1"])
MOMENTS = {
    "meyer": (
        {"pass_unseen": True},
        [
            "roll 6 6",
            f"{LOW}, blind, roll 1 1, pass 31",
            f"{LOW}, claim 31, accept, roll 1 1, blind, roll 3 1, pass 21, challenge",
            LOW,
        ],
    ),
    "meyer-cup": (
        {"style": "cup", "pass_unseen": True},
        ["roll 6 6", "roll 6 6, hand", "roll 3 1, hand, challenge", "lose 1 double"],
    ),
    "mexico-bluff": (
        {"style": "bluff"},
        [LOW, f"{LOW}, claim 66", f"{LOW}, claim 66, accept, roll 2 1, claim 21, challenge"],
    ),
    "mexico-cup": ({"style": "cup"}, ["roll 6 6, hand"]),
    "mexico-open": (
        {"double_stakes": True, "lead_passes": True},
        [f"{STANDS}, roll 6 5", f"{STANDS}, roll 6 5, stand"],
    ),
}


def tap(page, *names):
    for name in names:
        takes_taps(page)
        page.get_by_role("button", name=name).first.click()


@pytest.mark.parametrize("kind", MOMENTS)
def test_every_moment_fits_and_is_accessible(look_at, kind):
    (options, moments), game = MOMENTS[kind], kind.partition("-")[0]
    tables = {
        f"at{place}": play(Match(game, NAMES, **options), moves)
        for place, moves in enumerate(moments)
    }
    page, found = look_at(storage=stored(**tables), language="da"), []

    def look():
        found.extend(faults_at(page, SIZES, OUT_OF_VIEW, CLIPPED, TOO_SMALL))
        found.extend(map(str, axe_violations(page)))

    for name in tables:
        go(page, f"#/game/{name}")
        look()
        if page.locator("[data-do=passing]:not([aria-disabled])").count():
            press(page, "v", "n")
            look()
    assert not found, "\n".join(found)


def test_a_whole_game_of_meyer_against_the_best_computer(visit):
    match = played("meyer", lives=2)
    match.notes.player_types[1] = "best"
    page = visit("#/game/a", storage=stored(a=match), pauses=False, seed=3, viewport=PHONE)
    mine = page.locator(".verdict, [data-do^='move '], #claims")
    while True:
        mine.first.wait_for()
        if (match := saved_match(page)).winners:
            break
        legal = match.legal_moves()
        if match.to_roll:
            tap(page, "Roll under")
        elif "accept" in legal:
            tap(page, "Accept" if len(match.state.calls) < 3 else "Challenge")
        else:
            tap(page, *(["That or higher"] if "blind" in legal else ["5-4", "Claim 5-4"]))
    assert "blind" in match.moves
    assert "could not be loaded" not in page.inner_text("body")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".account")).to_have_count(2)


def test_a_bare_cup_shows_its_dice_only_while_held_and_survives_a_reload(visit):
    page = visit("#/game/a", storage=stored(a=played("meyer", style="cup")), viewport=PHONE)
    dice = page.locator("#app .die")
    tap(page, "Roll under the cup")
    reload(page)
    page.locator("#bare-cup").hover()
    expect(dice).to_have_count(0)
    page.mouse.down()
    expect(dice).to_have_count(2)
    page.mouse.up()
    tap(page, "Hand the cup on")
    expect(page.locator("[data-hold], #app .die")).to_have_count(0)
    tap(page, "Challenge", "Two lives", "The claim was good")
    assert saved_match(page).scores == (6, 4)
