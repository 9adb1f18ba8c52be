"""History, the replay and the statistics."""

from pathlib import Path

from playwright.sync_api import expect

from terning import Match
from tests.browser.harness import PHONE, TABLET, axe_violations, reload
from tests.browser.taps import go
from tests.browser.test_saves import saved, tap
from tests.playing import played
from tests.storage.games import named, totals

SAMPLES = [
    Match.from_json(path.read_bytes())
    for path in sorted(Path(__file__).parents[1].glob("storage/v1/*.stored.json"))
]


def test_history_is_paged_and_keeps_its_place_over_a_reload(visit):
    games = [totals(f"g{day}", f"total {1000 * day}, end", day) for day in range(1, 10)]
    games += [totals(f"g{day}", "end", day) for day in range(10, 15)]
    page = visit("#/history", storage=saved(*games, totals("open")))
    expect(page.locator(".past-game")).to_have_count(12)
    expect(page.locator(".past-game").first).to_contain_text("14 Mar 2026")
    tap(page, "Older")
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    reload(page)
    expect(page.locator(".past-game .won .points")).to_have_text(["2\u00a0000", "1\u00a0000"])


def test_a_game_can_be_stepped_through(visit):
    match = totals("a", "roll 1 1 1 3 5 6, bank 1 1 1 5, join Cai, total 2000, end")
    page = visit("#/history/a", storage=saved(match))
    expect(page.get_by_role("heading", name="Bo wins!")).to_be_visible()
    expect(page.get_by_role("img", name="The race")).to_have_accessible_name(
        "The race. Ada starts at 0, reaches at most 1\u00a0050 and ends at 1\u00a0050."
        " Bo starts at 0, reaches at most 2\u00a0000 and ends at 2\u00a0000."
    )
    tap(page, "Replay from the start")
    expect(page.locator("#pad")).not_to_contain_text("Cai")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#position")).to_have_text("Move 1 of 5")
    expect(page.locator("#tray").get_by_role("img", name="Die showing 1")).to_have_count(3)
    page.get_by_role("slider").fill("4")
    expect(page.locator("#pad")).to_contain_text("2\u00a0000")
    tap(page, "Previous move")
    expect(page.get_by_role("slider")).to_have_value("3")
    expect(page.locator("#pad")).not_to_contain_text("2\u00a0000")


def test_a_replay_does_not_show_dice_that_stayed_under_the_cup(visit):
    games = [
        named(played("mexico", f"roll {dice}, claim 54, accept, end", style="bluff"), game_id)
        for game_id, dice in (("a", "5 4"), ("b", "3 1"))
    ]
    page, seen = visit(storage=saved(*games)), []
    for game_id in "ab":
        go(page, f"#/history/{game_id}")
        expect(page.locator(f"a[href='#/review/{game_id}']")).to_be_visible()
        for move in range(4):
            page.get_by_role("slider").fill(str(move))
            expect(page.locator("#position")).to_have_text(f"Move {move} of 4")
            seen.append(page.locator(".replaying").inner_html())
    assert seen[:4] == seen[4:]


def test_statistics_of_the_players_and_of_the_dice(visit):
    sixes = "roll 6 6 6 6 6 6, bank 6 6 6 6 6 6, total 0, " * 3
    games = totals("a", sixes + "end"), totals("b", "total 1000, total 1500, end")
    page = visit("#/players", storage=saved(*games))
    people = page.get_by_role("table", name="People").locator("tbody tr")
    expect(people.nth(0).locator("th, td")).to_have_text(
        ["Ada", "2", "1", "3\u00a0000", "2\u00a0500.0", "0%"]
    )
    expect(people.nth(1).locator("td").last).to_have_text("75%")
    tap(page, "Bo", "link")
    rivals = page.get_by_role("table", name="How Bo has finished").locator("tbody :is(th, td)")
    expect(rivals).to_have_text(["Ada", "1", "0", "1"])
    tap(page, "Back", "link")
    tap(page, "The dice", "link")
    expect(page.get_by_text("18 dice rolled. 1 face is outside the normal range.")).to_be_visible()
    expect(page.locator(".face-counts tbody tr").last).to_contain_text("18Unusually many")


def test_the_screens_are_accessible_and_fit_in_light_and_dark(visit):
    page = visit(storage=saved(*SAMPLES))
    marks = {"history": ".past-games", "players": ".figures", "dice": ".finding"}
    marks |= {"saves": "#saved-counts"}
    marks |= {
        f"history/{match.notes.id}": f"a[href^='#/print/{match.notes.id}']"
        for match in SAMPLES
        if match.winners
    }
    for route, mark in marks.items():
        go(page, f"#/{route}")
        expect(page.locator(mark).first).to_be_visible()
        for scheme, size in (("light", TABLET), ("dark", PHONE)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(size)
            assert axe_violations(page) == [], (route, scheme)
            assert page.evaluate("() => document.documentElement.scrollWidth") <= size["width"]
            if "/" in route:
                page.get_by_role("slider").fill("21")
