import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, TABLET, UPRIGHT, axe_violations
from tests.browser.taps import go, press, saved_match, stored, takes_taps
from tests.playing import played


def tap(page, selector):
    page.locator(selector).first.click()
    takes_taps(page)


def write(page, box):
    scratch = page.locator(f"#would-{box}").inner_text() == "0"
    tap(page, f"#would-{box}")
    tap(page, "#action-1")
    if scratch:
        tap(page, "#dialog button:has-text('Scratch it')")


def enter(page, faces):
    for face in faces:
        tap(page, f"[data-do='face {face}']")


def totals(page):
    return tuple(map(int, page.locator("#totals .score").all_inner_texts()))


@pytest.mark.parametrize(("game", "players"), [("yatzy", 2), ("maxi-yatzy", 1)])
def test_a_whole_game_by_taps(visit, game, players):
    match = played(game, players=players)
    page = visit("#/game/game", storage=stored(game=match), pauses=False, seed=6)
    for box in reversed(match.rules.pad.boxes):
        for _ in range(players):
            tap(page, "#action-0")
            if box == "yatzy":
                tap(page, "#slot-4")
                tap(page, "#action-0")
            write(page, box)
    expect(page.locator("#result")).to_be_visible()
    finished = saved_match(page)
    assert finished.winners
    assert totals(page) == finished.scores
    assert [step.verb for step in finished.steps[:4]] == ["roll", "keep", "roll", "write"]
    assert finished.moves[3] == "write yatzy"


def test_a_whole_game_with_real_dice_keys_and_a_correction(visit):
    match = played("yatzy", players=1, order="forced")
    match.notes.real_dice = True
    page = visit("#/game/game", storage=stored(game=match), pauses=False)
    press(page, "d")
    upper = [face * 4 + other for face, other in zip("123456", "234561", strict=True)]
    for faces in [*upper, *["66655"] * 3, "66665", "12345", "23456", *["66655"] * 2]:
        press(page, *faces, "w")
    assert totals(page) == (84 + 50 + 12 + 22 + 18 + 24 + 15 + 20 + 28 + 28,)

    tap(page, "#box-sixes .entry")
    enter(page, "61111")
    write(page, "sixes")
    expect(page.locator("#row-sum td")).to_have_text("66")
    enter(page, "33333")
    write(page, "yatzy")
    expect(page.locator("#result")).to_be_visible()
    assert totals(page) == saved_match(page).scores == (301 - 18 + 50,)


def test_the_largest_pad_is_usable_at_every_size_and_passes_axe(visit):
    turns = [f"final 1 2 6 6 6 6, write {box}" for box in ("sixes", "villa") for _ in range(8)]
    moves = ", ".join([*turns[:-1], "roll 2 2 5 5 5 5"])
    match = played("maxi-yatzy", moves, players=8, saved_rolls=True)
    page = visit("#/game/game", storage=stored(game=match))
    for size in (TABLET, UPRIGHT, PHONE):
        page.set_viewport_size(size)
        for box, words in [("ones", "Scratch Ones"), ("tower", "Write 24 in Tower")]:
            tap(page, f"#would-{box}")
            expect(page.locator("#action-1")).to_have_text(words)
            for selector in ("#totals", "#dice", "#action-1", f"#box-{box} th"):
                expect(page.locator(selector)).to_be_in_viewport(ratio=0.95)
    for route in ("#/rules/maxi-yatzy", "#/game/game"):
        go(page, route)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert axe_violations(page) == []
