import re
from random import Random

import pytest

from terning import advise
from terning.games.mexico.scoring import RANKING
from terning.games.registry import view_for
from terning.ui.table.view import Scene
from terning.ui.tags import render
from tests.playing import played, random_play
from tests.ui.tablet import Tablet

HIDDEN = ["roll 2 1", "roll 3 1", "roll 6 6", "roll 5 4"]


def table(moves="", players=3, *, kinds=(), real_dice=False, **options):
    match = played("mexico", moves, players, **options)
    return Tablet.playing(match, kinds=kinds, real_dice=real_dice)


def bluffing(moves="", players=3, **options):
    return table(moves, players, style="bluff", **options)


def hold(tablet, direction="down"):
    tablet.app.enter("peek", direction)


def coached(tablet):
    tablet.app.settings.turn("coach", True)
    tablet.app.run()
    return tablet


def test_an_open_round():
    tablet = table()
    tablet.tap("Roll 2 dice", "Roll again", rolling="1 4 2 6")
    assert tablet.text("#note-1") == "The others get up to 2 rolls."
    tablet.tap("Stand", "Roll 2 dice", rolling="3 3")
    assert tablet.text("#note-1") == "Safe: 3-3 beats 6-2."
    tablet.tap("Stand", "Roll 2 dice", "Roll again", rolling="4 5 1 6")
    assert tablet.control("Roll again").off
    assert tablet.text(".note") == "No rolls are left. 6-1 is the lowest so far."
    tablet.tap("Stand")
    assert tablet.text("#calls") == "Ada 6-2 Bo 3-3 Cai 6-1"
    assert tablet.text("#caption") == "Cai is lowest and loses a life."
    assert tablet.text(".score") == "3 lives 3 lives 2 lives"
    assert "2 lives Lost in round 1" in tablet.text(".life-board")
    tablet.app.open("#/print/game")
    assert tablet.text("#round-0") == "1 −1 lowest throw"


def test_a_bluff_is_claimed_and_caught():
    tablet = bluffing("roll 6 1, claim 61")
    tablet.tap("Accept and roll", rolling="2 4")
    assert tablet.text("#action-0") == "Pick a claim"
    tablet.tap("6-4", "Claim 6-4", "Challenge")
    assert tablet.announced == [
        "Bo accepts the claim. Bo rolls under the cup.",
        "Claim 6-4",
        "Bo claims 6-4. Cai's turn",
        "Cai challenges the claim. The cup hid 4-2. Bo was bluffing and loses a life. Bo's turn",
    ]
    assert tablet.text("#dice") == "Die showing 4 Die showing 2"


def test_a_claimed_mexico_offers_giving_in():
    tablet = bluffing("roll 2 1, claim 21")
    assert tablet.text(".note") == "Costs you 1 life. Costs you 2 lives if it is true."
    tablet.tap("Challenge")
    assert "Bo loses two lives" in tablet.text("#caption")


def test_the_dice_show_only_while_the_cup_is_held():
    tablet = bluffing("roll 4 5")
    closed = tablet.html
    hold(tablet)
    assert tablet.control("Under the cup").name == "Under the cup: 5-4"
    assert len(tablet.page.all("#cup")[0].all(".die")) == 2
    assert tablet.reloaded().html == closed
    hold(tablet, "up")
    assert (tablet.html, tablet.announced) == (closed, [])


def test_a_cup_that_is_still_held_closes_with_the_claim():
    tablet = bluffing("roll 4 5")
    hold(tablet)
    tablet.tap("3-1", "Claim 3-1", "Accept and roll")
    assert not tablet.page.all(".lifted")


def everything_shown(roll):
    """Each page and announcement as a round goes by, if nobody lifts the cup."""
    tablet = coached(bluffing())
    tablet.chance.faces += map(int, roll.split()[1:])
    shown = []
    taps = "Roll", "Hint", "Close", "Mexico", "Claim", "Hint", "Close", "Undo", "Take", "Redo"
    for name in taps:
        tablet.tap(name)
        shown += [tablet.html, tablet.reloaded().html]
    # The player who must answer cannot lift the cup.
    hold(tablet)
    shown.append(tablet.html)
    tablet.tap("Give in")
    return [*shown, tablet.html, tablet.announced, tablet.sounds, tablet.thrown, tablet.lifted]


def test_the_hidden_dice_change_nothing_that_the_table_sees_or_hears():
    first, *others = map(everything_shown, HIDDEN)
    assert all(other == first for other in others)


def test_a_computers_dice_are_never_shown():
    pages = set()
    for roll in HIDDEN:
        tablet = bluffing(roll, kinds=["best"])
        hold(tablet)
        pages.add(tablet.html)
    assert len(pages) == 1


def test_the_replay_and_the_printout_keep_the_cup_down():
    def pages(roll):
        tablet = bluffing(f"{roll}, claim 21, concede", 2, lives=1)
        tablet.app.open("#/print/game")
        yield tablet.html
        tablet.app.open("#/history/game")
        for _ in range(3):
            tablet.tap("Previous move")
            yield tablet.html, tablet.announced[-1]

    assert len({tuple(pages(roll)) for roll in HIDDEN}) == 1


def test_advice_on_a_claim_shows_only_while_the_cup_is_held():
    tablet = coached(bluffing("roll 6 6"))
    tablet.tap("Hint")
    assert not tablet.page.all(".advice")
    hold(tablet)
    assert tablet.page.all(".advice")[0].text.startswith("Claim 6-6 about")
    hold(tablet, "up")
    assert not tablet.page.all(".advice")


def test_the_advised_claim_can_be_made_in_the_hint_with_the_cup_down():
    tablet = coached(bluffing("roll 6 6"))
    tablet.tap("Hint")
    hold(tablet)
    assert [each.attributes["id"] for each in tablet.page.all(".secret-hint")[0].all("button")] == [
        "hint-cup"
    ]
    hold(tablet, "up")
    tablet.tap("6-6", "Claim 6-6")
    assert (tablet.saved.moves[-1], tablet.page.all("#dialog")) == ("claim 66", [])


def test_a_roll_off_is_announced_and_named_while_it_lasts():
    tablet = table("roll 1 3, stand, roll 6 6, stand, roll 1 3")
    tablet.tap("Stand")
    begins = "Ada and Cai tie for lowest. A roll-off begins: one roll each."
    assert tablet.text("#caption") == begins
    assert tablet.announced == [f"Cai stands on 3-1. {begins} Ada's turn"]
    tablet.tap("Roll", "Stand", rolling="4 5")
    assert tablet.reloaded().text("#caption") == "Roll-off between Ada and Cai. Ada stands on 5-4."
    tablet.tap("Roll", "Stand", rolling="4 1")
    assert tablet.text("#caption") == "Cai is lowest and loses a life."


def test_taking_back_a_challenge_asks_first_and_hides_the_dice_again():
    tablet = bluffing("roll 4 5, claim 66, challenge")
    tablet.tap("Undo", "Take it back")
    assert not tablet.page.all("#dice")
    assert tablet.saved.notes.take_backs


def test_with_real_dice_a_round_is_one_tap_and_can_be_corrected():
    tablet = table(real_dice=True, lives=2)
    tablet.tap("Bo", "Cai", "Cai")
    assert (tablet.saved.scores, tablet.control("Cai").off) == ((2, 1, 0), True)
    tablet.tap(tablet.page.all(".entry")[0])
    assert tablet.text("#turn") == "Correct round 1 It was: Bo loses a life."
    tablet.tap("Ada")
    assert tablet.saved.moves == ("lose 0", "lose 2", "lose 2")


def test_with_a_computer_in_the_game_the_app_throws_for_everyone():
    tablet = table(kinds=["person", "best"], real_dice=True)
    tablet.tap("Roll 2 dice", rolling="2 1")
    assert tablet.saved.moves == ("roll 1 2",)


@pytest.mark.parametrize("style", ["open", "bluff"])
@pytest.mark.parametrize("seed", range(3))
def test_every_position_can_be_drawn_and_explained(style, seed):
    match = played("mexico", "", 2 + seed, style=style, lives=2)
    view = view_for(match.rules)
    for _ in random_play(match, Random(seed)):
        scene = Scene(match, onlooker=match.seat, live=True)
        assert "data-do" in render([view.tray(scene), view.actions(scene), view.sheet(scene)])
        assert not re.search("data-(do|hold)", render(view.tray(Scene(match))))
        if advice := advise(match):
            assert view.why(scene, advice).endswith(".")
            assert len({view.move_words(scene, each.move) for each in advice}) == len(advice)


@pytest.mark.parametrize(("style", "word"), [("open", "three times"), ("bluff", "challenge")])
def test_the_rules_page_pictures_every_throw_and_follows_the_style(style, word):
    tablet = Tablet(f"#/rules/mexico?style={style}&lives=1")
    pictures = [
        each.text for group in tablet.page.all(".throws") for each in group.all(".pictured")
    ]
    assert pictures == [f"{high} {low}" for high, low in reversed(RANKING.throws)]
    assert word in tablet.text()
    assert "Everyone starts with 1 life." in tablet.text()


def test_the_blank_sheet_has_the_lives_to_cross_out():
    cell = Tablet("#/blank/mexico?lives=5").page.all("td")[0]
    assert len(cell.all(".heart")) == 5


def test_trying_a_challenge_without_seeing_the_dice_is_a_plain_refusal():
    match = played("mexico", "roll 4 5, claim 66", style="bluff")
    tried = view_for(match.rules).try_move(Scene(match), "challenge")
    assert tried.refusal == "Nobody can tell until the cup is lifted."


def test_double_stakes_show_on_the_felt_and_on_paper():
    tablet = table("roll 2 1, stand, roll 3 1, stand, roll 6 5", double_stakes=True)
    assert tablet.text("#calls") == "Two lives Ada Mexico Bo 3-1"
    tablet.tap("Stand")
    assert tablet.text("#caption") == "Bo is lowest and loses two lives."
    tablet.app.open("#/print/game")
    assert tablet.text("#round-0") == "1 −2 lowest throw"


def test_real_dice_offer_two_lives_only_where_a_round_can_cost_them():
    assert not table(real_dice=True).page.all(".segments")
    tablet = table(real_dice=True, double_stakes=True)
    tablet.tap("Two lives", "Cai", "Bo")
    assert tablet.saved.moves == ("lose 2 double", "lose 1")


def test_a_lead_that_passes_is_told_under_the_button():
    tablet = table("roll 2 1", lead_passes=True)
    assert tablet.text("#note-1") == "The next player has three rolls."
    tablet.tap("Stand", "Roll 2 dice", rolling="6 5")
    assert tablet.text(".note") == "2 rolls left The others get 1 roll."


@pytest.mark.parametrize(
    ("option", "words"), [("double_stakes", "costs two lives"), ("lead_passes", "sets no limit")]
)
def test_a_link_carries_an_option_to_the_rules_page(option, words):
    assert words in Tablet(f"#/rules/mexico?{option}=true").text()
    assert words not in Tablet("#/rules/mexico").text()
