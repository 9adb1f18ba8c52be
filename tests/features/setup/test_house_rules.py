"""Presets, the score table as the editor, the questions, the one line, remarks and the card."""

import subprocess
import sys
from random import Random

import pytest

from terning.games.registry import GAMES, open_game, rule_book_for
from terning.games.ten_thousand.scoring import best_split, worth
from tests.games.ten_thousand.test_wider_rules import NORWEGIAN, PHONE_APP, WIKIPEDIA
from tests.playing import played, random_options
from tests.ui.tablet import Tablet, at_ten_thousand

SET_UP = "#/new/ten-thousand"


def started(tablet):
    tablet.tap("Start")
    return dict(tablet.saved.rules.house_rules)


def pressed(tablet):
    buttons = tablet.reachable().all("button")
    return [each.name for each in buttons if each.attributes.get("aria-pressed") == "true"]


def pick(tablet, words):
    [option] = [each for each in tablet.control("Another amount") if each.text == words]
    tablet.fill("Another amount", option.attributes["value"])


def test_the_standard_game_is_two_taps_from_the_link():
    tablet = Tablet()
    tablet.tap("10 000")
    assert (tablet.text(".blurb"), tablet.page.all("select")) == ("Standard rules", [])
    assert started(tablet) == {}


@pytest.mark.parametrize(
    ("name", "source", "options"),
    [
        ("Each extra die doubles", "“10.000” in Danish Wikipedia", WIKIPEDIA),
        ("Three pairs give 750", "from a Norwegian rules site", NORWEGIAN),
        ("Six 1s win", "from a popular phone app", PHONE_APP),
        ("Short game", "our own", {"target": 5000, "entry": 500}),
        ("Children's game", "our own", {"target": 3000, "entry": 0, "hot_dice": "safe"}),
    ],
)
def test_a_preset_names_its_source_and_sets_its_rules(name, source, options):
    tablet = Tablet.setting_up(SET_UP)
    tablet.tap(name)
    tablet = tablet.reloaded()
    assert name in pressed(tablet)
    assert source in tablet.text()
    assert started(tablet) == options


def test_a_scoring_replaces_another_and_keeps_the_tables_entry_and_ending():
    tablet = Tablet.setting_up(SET_UP)
    tablet.tap("Children's game", "Short game", "Six 1s win", "Each extra die doubles")
    assert started(tablet) == WIKIPEDIA | {"target": 5000, "entry": 500}
    assert "Wikipedia" not in Tablet.setting_up("#/new/farkle").text()


def test_a_row_of_the_score_table_is_tapped_to_change_its_points():
    tablet = Tablet.setting_up(SET_UP)
    tablet.tap("The score table", "Straight, 1 to 5", "500", "Five 4s")
    assert "1 200: triple × 3" in pressed(tablet)
    pick(tablet, "2 400: triple × 6")
    assert tablet.control("Six 4s").name.endswith("2 800")
    tablet.tap(next(row for row in tablet.page.all(".score-row") if "Three pairs" in row.text))
    pick(tablet, "1 350")
    assert started(tablet) == {"low_straight": 500, "many_alike": "2-6-7", "three_pairs": 1350}


def test_the_score_table_also_changes_a_game_under_way():
    tablet = at_ten_thousand("roll 1 2 3 4 5 6, bank 1 2 3 4 5 6")
    tablet.tap("Menu", "More", "Change house rules", "The score table", "Straight, 1 to 6", "2 000")
    assert tablet.text(".rules-line") == "Entry: None · Straight, 1 to 6: 2 000"
    tablet.tap("Continue")
    tablet.tap(tablet.reachable().all(".main")[0])
    assert tablet.saved.scores == (2000, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_answer_and_preset_is_allowed_and_then_holds(game, seed):
    rules = open_game(game, random_options(game, Random(seed)))
    book = rule_book_for(rules)
    asks = [*book.questions(), *(row.ask for row in book.score_rows() if row.ask)]
    questions = filter(None, (ask() for ask in asks))
    choices = [each for q in questions for each in (*q.usual, *q.others[::7], *q.others[-1:])]
    for choice in (*choices, *book.presets):
        assert rule_book_for(open_game(game, rules.options | choice.options)).holds(choice.options)
    assert book.in_a_line().count(" · ") == max(len(rules.house_rules) - 1, 0)


@pytest.mark.parametrize("seed", range(10))
def test_the_score_table_shows_what_the_rules_give(seed):
    rules = open_game("farkle", random_options("farkle", Random(seed)) | {"six_ones_win": False})
    for row in rule_book_for(rules).score_rows():
        split = best_split(rules.scoring, row.dice)
        shown = int("".join(filter(str.isdigit, row.points or "0")))
        as_pairs = len(set(row.dice)) == 1 and split and split[0].name == "three-pairs"
        assert shown == worth(split) if len(split) == 1 and not as_pairs else shown <= worth(split)


def test_example_rolls_find_a_familys_rules():
    tablet = Tablet(f"{SET_UP}?target=5000")
    tablet.tap("Which rules do we play?")
    assert "What do you give for 4-4-4-4?" in tablet.text("#dialog")
    tablet.tap("1 200", "Back", "1 000 for any face")
    assert "1-2-3-4-5-6?" in tablet.text("#dialog")
    pick(tablet, "3 000")
    tablet.wait(0.3)
    tablet.tap("Skip", "As three pairs", "Wins the game", "2 500", "500", "750", "300", "None")
    assert tablet.text(".rules-line").startswith("Target: 5 000 Entry: None · Target")
    tablet.tap("Use these rules")
    assert started(tablet) == {
        **{"entry": 0, "target": 5000, "many_alike": "flat", "straight": 3000},
        **{"four_and_pair": True, "six_ones_win": True, "two_triples": 2500},
        **{"low_straight": 500, "high_straight": 750, "three_ones": 300},
    }


def test_three_answers_are_enough_to_recognise_a_rule_set_in_print():
    tablet = Tablet.setting_up(SET_UP)
    tablet.tap("Which rules", "800", "1 600", "3 200", "Is it “Each extra die doubles”?")
    assert "They agree with “Each extra die doubles”." in tablet.text("#dialog")
    tablet.tap("Use these rules")
    assert started(tablet) == WIKIPEDIA


def test_questions_that_are_closed_change_nothing():
    tablet = Tablet.setting_up("#/new/yatzy")
    tablet.tap("Which rules", "Yes", "Close the dialog")
    assert started(tablet) == {}


def test_what_differs_stands_wherever_a_game_is_shown():
    line = "Entry: 500 · Straight, 1 to 6: 2 000 · Taking over"
    tablet = at_ten_thousand("total 500", entry=500, straight=2000, piggyback=True)
    tablet.tap("Menu")
    assert tablet.text(".rules-line") == line
    tablet.tap("Rules")
    assert tablet.text(".rules-line") == line
    tablet.app.open("#/")
    tablet.wait(0)
    assert tablet.text(".rules-line") == line
    tablet.tap("Continue 10 000", "Menu", "End the game now", "End the game")
    for route in ("#/history", "#/history/game", "#/print/game"):
        tablet.app.open(route)
        assert tablet.text(".rules-line") == line


@pytest.mark.slow
def test_home_and_history_import_no_games_view_for_it():
    script = """if True:
        import sys
        from tests.ui.tablet import Tablet
        from tests.playing import played
        from tests.storage.memory import MemoryStorage
        from terning.storage.store import Store
        storage = MemoryStorage()
        for match in played("killer", rolls=3), played("yatzy", "end", bonus=25):
            match.notes.id = match.game
            Store(storage).save(match)
        for route in "#/", "#/history":
            tablet = Tablet(route, storage=storage)
            tablet.wait(0)
            print(tablet.text(".rules-line"))
        print([name for name in sys.modules if name.endswith((".view", "segno"))])
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    lines = ["Rolls in a turn: 3", "Rolls in a turn: 3 Bonus for the upper boxes: 25", "[]"]
    assert ran.stdout.splitlines() == lines


@pytest.mark.parametrize(
    ("query", "remark"),
    [
        ("ten-thousand?four_and_pair=true&three_pairs=0", "but three pairs give nothing"),
        ("ten-thousand?four_and_pair=true&four_and_pair_points=900", "have their own points"),
        ("ten-thousand?six_as_pairs=true&three_pairs=1000", "would not give more"),
        ("ten-thousand?six_ones=9000&six_ones_win=true", "points are never used"),
        ("ten-thousand?six_ones=3000", "1-1-1-1-1-1 gives 3 100 in parts"),
        ("ten-thousand?two_triples=400", "2-2-2-3-3-3 gives 500 in parts"),
        ("ten-thousand?high_straight=1500", "1-2-3-4-5-6 gives 1 600 in parts"),
        ("ten-thousand?low_straight=2000", "more than the whole straight"),
        ("ten-thousand?many_alike=flat", "1-1-1-1 gives 1 100 in parts"),
        ("ten-thousand?min_bank=1000", "The entry asks nothing more"),
        ("ten-thousand?entry=2000&target=2000", "the first bank decides"),
        ("farkle?entry=0&min_bank=800&third_bust=500", "may be very long"),
        ("yatzy?bonus=0&bonus_at=42", "makes no difference"),
    ],
)
def test_a_pointless_combination_is_explained_and_can_still_be_played(query, remark):
    tablet = Tablet.setting_up(f"#/new/{query}")
    [told] = tablet.page.all(".remarks")[0].all("li")
    assert remark in told.text
    assert started(tablet)


def test_piggybacking_alone_is_explained():
    tablet = Tablet(f"{SET_UP}?piggyback=true")
    assert tablet.text(".remarks") == ""
    tablet.tap("Remove Player 2")
    assert "no other player's bank" in tablet.text(".remarks")


@pytest.mark.parametrize("game", GAMES)
def test_neither_the_standard_nor_a_preset_draws_a_remark(game):
    for options in [{}, *(each.options for each in rule_book_for(played(game).rules).presets)]:
        assert not rule_book_for(open_game(game, options)).remarks(2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("standard", [True, False])
def test_the_link_on_a_card_gives_its_rules_whatever_was_played_before(game, standard):
    chance = Random(2)
    rules = open_game(game, {} if standard else random_options(game, chance))
    query = "&".join(f"{name}={value}" for name, value in rules.options.items())
    address = Tablet(f"#/card/{game}?{query}").text(".address")
    friend = Tablet()
    friend.app.store.remember(f"rules:{game}", random_options(game, chance))
    friend.app.open("#" + address.partition("#")[2])
    assert friend.app.screen.form.book.game.options == rules.options


def test_a_card_carries_the_name_of_a_saved_set_as_text():
    tablet = Tablet(f"{SET_UP}?straight=2000&name=<b>Hytta</b>")
    tablet.tap("A card for the dice box")
    assert tablet.text(".paper-head") == "10 000 <b>Hytta</b>"
    assert "Straight, 1 to 6 1 2 3 4 5 6 2 000" in tablet.text(".score-table")
    assert tablet.text(".address").endswith("?straight=2000&name=%3Cb%3EHytta%3C%2Fb%3E")
    tablet.tap("Back")
    assert tablet.app.route == SET_UP


@pytest.mark.parametrize(("answer", "asks_again"), [("Back", True), ("Change them", False)])
def test_an_answer_that_would_change_earlier_ones_shows_that_first(answer, asks_again):
    tablet = Tablet.setting_up(SET_UP)
    tablet.tap("Which rules", "800", "1 200", "3 000")
    changes = tablet.text("#changed-answers")
    assert ("800 1 000" in changes, "1 200 2 000" in changes) == (True, True)
    tablet.tap(answer)
    assert ("4-4-4-4-4-4?" in tablet.text("#dialog")) == asks_again
