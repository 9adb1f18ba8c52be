"""Whole games of Mexico in Chromium, and the cup."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe_violations, reload
from tests.browser.taps import go, press, saved_match, stored, takes_taps
from tests.playing import played


def table(visit, match, **device):
    return visit("#/game/a", storage=stored(a=match), pauses=False, seed=3, **device)


def tap(page, name):
    takes_taps(page)
    page.get_by_role("button", name=name).first.click()


def accessible(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []


def test_a_whole_open_game_by_taps(visit):
    page = table(visit, played("mexico", players=3, lives=2))
    tap(page, "Roll 2 dice")
    tap(page, "Roll again")
    accessible(page)
    while not (match := saved_match(page)).winners:
        tap(page, "Roll 2 dice" if match.to_roll else "Stand")
    expect(page.locator(".verdict")).to_have_text(f"{match.players[match.winners[0]]} wins!")
    expect(page.locator(".life-board .heart:not(.lost)")).to_have_count(sum(match.scores))
    accessible(page)
    for route in ("#/rules/mexico?style=open", "#/rules/mexico?style=bluff", "#/blank/mexico"):
        go(page, route)
        accessible(page)


def test_a_whole_bluffing_game_by_taps_against_a_computer(visit):
    match = played("mexico", players=3, style="bluff", lives=2)
    match.notes.player_types[2] = "best"
    page = table(visit, match, viewport=PHONE)
    tap(page, "Roll under the cup")
    tap(page, "4-1")
    accessible(page)
    tap(page, "Claim 4-1")
    accessible(page)
    tap(page, "Accept and roll")
    mine = page.locator(".verdict, [data-do^='move '], #claims")
    while True:
        mine.first.wait_for()
        if (match := saved_match(page)).winners:
            break
        answering = "challenge" in match.legal_moves()
        if not (match.to_roll or answering):
            tap(page, "Mexico")
        tap(page, "Roll under" if match.to_roll else "Challenge" if answering else "Claim ")
    expect(page.locator(".verdict")).to_have_text(f"{match.players[match.winners[0]]} wins!")


def test_the_cup_is_up_only_while_a_finger_or_key_holds_it(visit):
    page = table(visit, played("mexico", "roll 4 5", style="bluff"), has_touch=True)
    cup, dice = page.locator("#cup"), page.locator("#app .die")
    box, touch = cup.bounding_box(), page.context.new_cdp_session(page)
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def finger(kind, *points):
        return lambda: touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    cup.hover()
    cup.focus()
    for down, up in [
        (page.mouse.down, page.mouse.up),
        (finger("touchStart", middle), finger("touchEnd")),
        (finger("touchStart", middle), finger("touchCancel")),
        (lambda: page.keyboard.down("l"), lambda: page.keyboard.up("l")),
        (lambda: page.keyboard.down("Space"), lambda: page.keyboard.up("Space")),
        (page.mouse.down, lambda: reload(page)),
    ]:
        expect(dice).to_have_count(0)
        down()
        expect(dice).to_have_count(2)
        expect(cup).to_have_accessible_name("Under the cup: 5-4")
        up()
    expect(dice).to_have_count(0)


def test_one_finger_reads_the_hint_and_makes_the_claim(visit):
    storage = stored(a=played("mexico", "roll 6 6", style="bluff")) | {"terning:coach": "true"}
    page = visit("#/game/a", storage=storage, viewport=PHONE)
    tap(page, "Hint")
    dialog, cup = page.locator("#dialog"), page.locator("#hint-cup")
    cup.hover()
    place = cup.bounding_box()
    page.mouse.down()
    expect(dialog.locator(".advice").first).to_contain_text("Claim 6-6")
    assert cup.bounding_box() == place
    page.mouse.up()
    accessible(page)
    for name in ("6-6", "Claim 6-6"):
        takes_taps(page)
        dialog.get_by_role("button", name=name, exact=True).click()
    assert saved_match(page).moves[-1] == "claim 66"


@pytest.mark.parametrize(
    ("style", "real_dice", "keys", "last_move"),
    [("bluff", False, "rnnnpsrnsc", "challenge"), ("open", True, "2", "lose 1")],
)
def test_a_game_by_keyboard(visit, style, real_dice, keys, last_move):
    match = played("mexico", style=style, lives=1)
    match.notes.real_dice = real_dice
    page = table(visit, match)
    accessible(page)
    press(page, *keys)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    moves = [move for move in saved_match(page).moves if not move.startswith("roll")]
    assert moves[-1] == last_move
    assert real_dice or moves[:3] == ["claim 32", "accept", "claim 41"]


def test_undo_does_not_let_the_next_player_look_under_the_cup(visit):
    page = table(visit, played("mexico", "roll 4 5, claim 66", style="bluff"))
    tap(page, "Undo")
    tap(page, "Take it back")
    expect(page.locator("#action-0")).to_have_text("Roll under the cup")
    expect(page.locator("#footnotes")).to_contain_text("A roll by Ada was taken back")
    press(page, "l")
    expect(page.locator("[data-hold], .under")).to_have_count(0)
    tap(page, "Redo")
    expect(page.locator("#turn")).to_contain_text("Bo's turn")
    expect(page.locator("[data-hold], .under")).to_have_count(0)
    expect(page.locator("#footnotes")).to_be_hidden()
