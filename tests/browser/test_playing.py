"""Whole games in Chromium, by taps and by keyboard."""

import pytest
from playwright.sync_api import expect

from terning import Match, advise
from terning.games.killer.scoring import CATEGORIES
from tests.browser.harness import reload, run_python
from tests.browser.taps import (
    available,
    choose_language,
    over,
    press,
    saved_match,
    stored,
    tap,
    ten_thousand_move,
    unfold,
)
from tests.playing import played


def killer_move(page):
    """Hold what the coach would, and write the top way."""
    best = next(iter(advise(saved_match(page))), None)
    verb, *held = best.move.split() if best else ["roll"]
    for face in held if verb == "keep" else ():
        page.locator(f'.slot[aria-label$="{face}"][aria-pressed="false"]').first.click()
    page.click("#action-1" if verb == "write" else "#action-0")


@pytest.mark.parametrize(
    ("title", "move"),
    [("10 000", ten_thousand_move), ("Farkle", ten_thousand_move), ("Killer", killer_move)],
)
def test_a_whole_game_by_taps(visit, title, move):
    short = {f"terning:rules:{game}": '{"target": 4000}' for game in ("ten-thousand", "farkle")}
    page = visit(pauses=False, seed=4, storage=short)
    page.locator(".game-tile strong").get_by_text(title, exact=True).click()
    page.get_by_label("Name of player 1").fill("<b>Åse</b>")
    tap(page, "Start the game")
    expect(page.locator("#turn")).to_contain_text("<b>Åse</b>'s turn")
    while not over(page):
        move(page)

    match = saved_match(page)
    assert "end" not in match.moves
    expect(page.locator(".verdict")).to_contain_text(match.players[match.winners[0]])
    totals = page.locator("#sheet-foot td").all_inner_texts()
    assert [int("".join(total.split())) for total in totals] == list(match.scores)
    tap(page, "Rematch")
    expect(page.locator("#action-0")).to_contain_text("Roll")


def test_a_reload_after_every_move_changes_nothing(visit):
    match = Match("ten-thousand", ["Ada", "Bo"], target=2000, entry=500)
    page = visit("#/game/a", storage=stored(a=match), pauses=False)
    reloads, lasting = 0, page.locator("#totals, .facing, #pad")
    while not over(page):
        ten_thousand_move(page)
        if over(page):
            break
        seen, moves = lasting.all_inner_texts(), saved_match(page).moves
        reload(page)
        reloads += 1
        assert (lasting.all_inner_texts(), saved_match(page).moves) == (seen, moves)
    assert reloads >= 4


def test_a_whole_game_by_keyboard(visit):
    page = visit(pauses=False, seed=5)

    def tab_to(selector):
        for _ in range(40):
            press(page, "Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reached {selector}")

    def keys(*pressed):
        press(page, *pressed)
        assert page.evaluate("() => document.activeElement.tagName") != "BODY"

    tab_to(".game-tile")
    keys("Enter")
    expect(page.locator("h1")).to_have_text("New game of 10 000")
    tab_to("#name-0")
    page.keyboard.type("Rut")
    tab_to('[data-do="more"]')
    keys("Enter")
    tab_to('[data-input="option target"]')
    keys("Home")
    tab_to('[data-do="start"]')
    keys("Enter")
    expect(page.locator("#turn")).to_contain_text("Rut's turn")

    keys("r", "u")
    expect(page.locator("#dialog :focus")).to_have_count(1)
    keys("Escape", "m")
    tab_to('#dialog [data-do="more"]')
    keys("Space")
    tab_to('[data-do="shortcuts"]')
    keys("Space")
    expect(page.locator(".shortcuts")).to_contain_text("Bank the points")
    keys("Escape")
    while not over(page):
        if available(page, "#action-1"):
            keys("b")
        else:
            dice = page.locator("button.slot:not(.dim)").all()
            keys(*[die.get_attribute("aria-keyshortcuts") for die in dice], "r")
    expect(page.locator("#announcer")).to_contain_text("wins!")
    assert saved_match(page).options["target"] == 2000


def test_a_die_keeps_the_focus_and_a_roll_is_announced_once(visit):
    page = visit("#/game/a", storage=stored(a=played("killer", "roll 1 2 4 5 5")), pauses=False)
    page.evaluate(
        """() => {
          window.heard = [];
          const note = (change) => change.addedNodes.forEach((node) => heard.push(node.data));
          new MutationObserver((changes) => changes.forEach(note))
            .observe(document.getElementById("announcer"), { childList: true });
        }"""
    )
    die = page.get_by_role("button", name="Die 4, showing 5")
    die.focus()
    press(page, "Space")
    expect(die).to_be_focused()
    expect(die).to_have_attribute("aria-pressed", "true")
    press(page, "r")
    (heard,) = page.evaluate("() => heard")
    assert heard.startswith("Ada holds the 5. Ada rolls ")


def test_a_real_dice_game_of_ten_thousand_with_a_correction_and_a_leaver(visit):
    page = visit("#/score/ten-thousand", pauses=False)
    tap(page, "Add a player", "Start the game")
    expect(page.locator("#amount")).to_have_attribute("inputmode", "none")
    tap(page, "1\u00a0050", "Bank 1\u00a0050", "Bust")
    press(page, *"1.200", "Enter")
    page.locator("h1").focus()
    page.evaluate(
        """() => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", "4,000");
          document.activeElement.dispatchEvent(
            new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    tap(page, "Bank 4\u00a0000", "Yes, bank 4\u00a0000")
    page.locator("#round-0 .entry").first.click()
    tap(page, "1\u00a0500", "Bank 1\u00a0500", "Menu", "Players")
    page.get_by_role("button", name="Leaves").last.click()
    tap(page, "Leave the game", "Bust", "Other", "4", "5", "00")
    tap(page, "Bank 4\u00a0500", "Yes, bank 4\u00a0500")
    expect(page.locator(".verdict")).to_have_text("Player 1 wins!")
    assert saved_match(page).moves == (
        *("total 1500", "total 0", "total 1200", "total 4000"),
        *("leave 2", "total 0", "total 4500"),
    )


def test_a_real_dice_game_of_killer_with_a_correction_and_a_leaver(visit):
    page = visit("#/new/killer", pauses=False)
    unfold(page)
    tap(page, "Add a player", "Real dice", "Start the game")

    def turn(dice, category):
        tap(page, *(f"Add a die showing {face}" for face in dice))
        page.locator(".way", has_text=category).first.click()
        page.click("#action-1")

    for dice in ("12346", "12346", "66124"):
        turn(dice, "Sequences" if "3" in dice else "Doubles")
    page.locator("#category-sequences .entry").first.click()
    turn("34561", "Sequences")
    tap(page, "Menu", "Players")
    page.get_by_role("button", name="Leaves").last.click()
    tap(page, "Leave the game")
    expect(page.locator("#category-sequences")).to_have_class("closed")
    rest = [("11124", "Triple"), ("11224", "Bull's eye"), ("11246", "Doubles")]
    rest += [(str(face) * 5, name.title()) for face, name in enumerate(CATEGORIES[:6], 1)]
    for dice, category in rest:
        turn(dice, category)
        turn(dice, category)
    expect(page.locator(".verdict")).to_have_text("Player 1 wins!")
    assert saved_match(page).scores == (134, 126, 12)


@pytest.mark.parametrize("moves", ["", "roll 1 1 1 3 5 6"])
def test_two_taps_100_ms_apart_make_one_move(visit, moves):
    match = played("ten-thousand", moves)
    page = visit("#/game/a", storage=stored(a=match), seed=4)
    # The second goes to the other button, where it would do the most harm.
    page.evaluate(
        """async (order) => {
          document.getElementById(order[0]).click();
          await new Promise((resolve) => setTimeout(resolve, 100));
          for (const id of order) document.getElementById(id).click();
        }""",
        ["action-1", "action-0"] if moves else ["action-0", "action-1"],
    )
    assert len(saved_match(page).moves) == len(match.moves) + 1


def test_the_dice_come_from_the_secure_source(visit):
    page = visit("#/game/a", storage=stored(a=played("killer")))
    page.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(0b10000000) }")
    tap(page, "Roll 5 dice")
    assert saved_match(page).moves == ("roll 5 5 5 5 5",)


def test_back_and_reload_work_on_the_way_into_a_game(visit):
    page = visit(pauses=False, locale="nn-NO")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    choose_language(page, "en")
    tap(page, "Close the dialog")
    page.locator(".game-tile", has_text="Killer").click()
    page.get_by_label("Name of player 1").fill("Åse")
    unfold(page)
    page.get_by_role("link", name="Rules").click()
    reload(page)
    expect(page.locator("h1")).to_have_text("How to play Killer")
    page.go_back()
    tap(page, "Start the game", "Roll 5 dice")
    page.go_back()
    expect(page.get_by_role("link", name="Continue Killer")).to_contain_text("Åse's turn")
    page.go_forward()
    expect(page.locator("button.slot")).to_have_count(5)


def test_a_computer_fetches_its_table_and_the_coach_answers(visit):
    match = played("ten-thousand", "total 1000")
    match.notes.player_types[1] = "best"
    storage = stored(a=match) | {"terning:coach": "true"}
    page = visit("#/game/a", storage=storage, pauses=False, seed=4)
    tap(page, "Roll 6 dice", "Hint")
    expect(page.locator("#dialog")).to_contain_text("you win")
    assert [turn.seat for turn in saved_match(page).turns] == [0, 1]


def test_a_move_makes_a_sound_and_a_buzz(visit):
    spy = """
      window.heard = [];
      AudioBufferSourceNode.prototype.start = function () {
        heard.push(this.buffer.getChannelData(0).some(Boolean));
        document.body.dataset.heard = heard;
      };
      navigator.vibrate = (pattern) => heard.push(pattern.length > 0);
    """
    page = visit("#/game/a", storage=stored(a=played("killer")), script=spy)
    tap(page, "Roll 5 dice")
    expect(page.locator("body")).to_have_attribute("data-heard", "true,true")


def test_an_unexpected_exception_leads_back_to_the_saved_game(visit, problems):
    page = visit("#/game/a", storage=stored(a=played("killer")), pauses=False)
    run_python(
        page,
        """
        from terning.games.killer.view import KillerView as view
        def broken(self, scene):
            view.tray = whole
            raise RuntimeError("a fault")
        whole, view.tray = view.tray, broken
        """,
    )
    tap(page, "Roll 5 dice")
    expect(page.locator("h1")).to_have_text("Something went wrong")
    assert "Traceback" not in page.locator("body").inner_text()
    tap(page, "Back to the game")
    expect(page.locator("button.slot")).to_have_count(5)
    assert len(problems) == 1
    assert "a fault" in problems.pop()


def test_a_first_key_just_after_a_move_counts_unless_it_is_a_double_tap(visit):
    match = played("ten-thousand", entry=0)
    match.notes.real_dice = True
    page = visit("#/game/a", storage=stored(a=match))
    run_python(page, "from terning.ui import shell; shell.TAP_PAUSE_SECONDS = 600")

    def touch(name):
        box = page.get_by_role("button", name=name, exact=True).first.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    for name in ("Bust", "Bust", "300", "+300"):
        touch(name)
    expect(page.locator("#amount")).to_have_value("300")
    assert saved_match(page).moves == ("total 0",)


def test_a_flick_across_the_dice_throws_them(visit):
    page = visit("#/game/a", storage=stored(a=played("killer")), has_touch=True)
    box, touch = page.locator("#dice").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, points, seconds in [
        ("touchStart", [{"x": x, "y": y}], 0),
        ("touchMove", [{"x": x + 30, "y": y - 120}], 0.05),
        ("touchEnd", [], 0.1),
    ]:
        event = {"type": kind, "touchPoints": points, "timestamp": 1.8e9 + seconds}
        touch.send("Input.dispatchTouchEvent", event)
    expect(page.locator("button.slot")).to_have_count(5)


@pytest.mark.parametrize("wanted", [False, True])
def test_a_shake_throws_the_dice_if_that_is_turned_on(visit, wanted):
    storage = stored(a=played("killer")) | {"terning:shake": str(wanted).lower()}
    page = visit("#/game/a", storage=storage)
    page.evaluate(
        """() => [0, 150, 300, 450].forEach((time) => {
          const jolt = new DeviceMotionEvent("devicemotion", { acceleration: { x: 18 } });
          dispatchEvent(Object.defineProperty(jolt, "timeStamp", { value: time }));
        })"""
    )
    assert len(saved_match(page).moves) == wanted


def test_the_keyboard_stays_in_a_dialog(visit):
    page = visit("#/game/a", storage=stored(a=played("killer")), pauses=False)
    press(page, "m", "r")
    for key in ["Shift+Tab"] * 3 + ["Tab"] * 20:
        page.keyboard.press(key)
        assert not page.evaluate("() => document.activeElement.matches('#screen *')")
    assert saved_match(page).moves == ()


def test_every_sound_is_audible_and_does_not_clip(visit):
    peaks = run_python(
        visit(pauses=False, script="navigator.vibrate = () => true"),
        """
        import js, random
        from terning.browser.speaker import Speaker
        from terning.ui.sounds import VIBRATIONS, voices
        random.seed(1)
        js.AudioContext, peaks = js.OfflineAudioContext.bind(None, 1, 66_000, 44_100), []
        for effect in VIBRATIONS:
            (speaker := Speaker()).play(effect, voices(effect))
            wave = (await speaker._context.startRendering()).getChannelData(0).to_py()
            peaks.append(max(map(abs, wave)))
        " ".join(map(str, peaks))
        """,
    )
    assert [0.08 < float(peak) < 1 for peak in peaks.split()] == [True] * 11
