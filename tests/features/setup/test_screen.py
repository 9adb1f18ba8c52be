import json
from random import Random

import pytest

from terning import Match
from terning.games.registry import GAMES, game_class, open_game, rule_book_for
from terning.ui.parts import initials
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import END_IT, Tablet


def set_up(*names, game="ten-thousand", **device):
    tablet = Tablet.setting_up(f"#/new/{game}", **device)
    for number, name in enumerate(names, 1):
        if number > 2:
            tablet.tap("Add a player")
        tablet.fill(f"Name of player {number}", name)
    return tablet


def chosen(tablet, label):
    options = tablet.control(label).all("option")
    return next(each.text for each in options if "selected" in each.attributes)


def test_home_lists_the_box_with_the_nordic_two_first():
    assert [listing.all("strong")[0].text for listing in Tablet().page.all(".game-tile")][:2] == [
        "10 000",
        "Killer",
    ]


def test_empty_names_get_defaults_that_do_not_clash():
    tablet = set_up("Player 2", " ", "")
    tablet.fill("Who plays as Player 4", "troll")
    tablet.tap("Start")
    assert tablet.saved.players == ("Player 2", "Player 3", "Troll")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (("Åse", " åse"), "cannot both be called åse"),
        (("O'Brien", "O’Brien"), "cannot both be called O’Brien"),
        (("Ada", "Ada\u200b"), "cannot both be called Ada"),
        (("x" * 25, "Bo"), "at most 24 characters"),
    ],
)
def test_a_bad_name_gets_a_message_and_starts_nothing(names, message):
    tablet = set_up(*names)
    tablet.tap("Start")
    assert message in tablet.text(".problem")
    assert tablet.app.store.unfinished() == []


def test_names_are_text_on_every_screen():
    names = ("<b>Åse</b>", "\"'><img src=x>", "🎲 {name}", "<!--|-->")
    tablet = set_up(*names)
    tablet.tap("Start", "Roll", "Bank", "Menu", "Players", rolling="1 1 1 2 3 4")
    pages = [tablet.page]
    for route in (tablet.app.route.replace("game", "print"), "#/", "#/new/killer"):
        tablet.app.open(route)
        pages.append(tablet.page)
    for page in pages:
        assert names[0] in page.text
        assert not page.all("img")
        assert not [bold for bold in page.all("b") if "Åse" in bold.text]


def test_order_starter_and_computers():
    tablet = set_up("Ada", "Bo", "Cai")
    tablet.fill("Who plays as Cai", "best")
    tablet.tap("Move Cai up")
    tablet.fill("Who starts", "2")
    tablet.tap("Start")
    assert tablet.saved.players == ("Bo", "Ada", "Cai")
    assert tablet.saved.notes.player_types == ["person", "person", "best"]


def test_drawing_lots_gives_everyone_the_start_and_keeps_the_order():
    orders = set()
    for seed in range(12):
        tablet = set_up("A", "B", "C", seed=seed)
        tablet.fill("Who starts", "-1")
        tablet.tap("Start")
        orders.add("".join(tablet.saved.players))
    assert orders == {"ABC", "BCA", "CAB"}


def test_the_table_holds_only_as_many_as_the_game():
    tablet = set_up(*"ABCDEFGHIJ")
    assert "Add a player" not in tablet.text()
    tablet.app.open("#/new/killer")
    assert len(tablet.page.all(".seats")[0].all("li")) == 5
    assert set_up("A", "B", game="killer").control("Remove A").off


def test_names_and_house_rules_are_remembered():
    tablet = set_up("Ada", "Bo")
    tablet.fill("Points needed", "500")
    assert not tablet.page.all(".score-row")
    tablet.tap("The score table")
    tablet.tap(
        next(row for row in tablet.page.all(".score-row") if "Three pairs" in row.text), "750"
    )
    later = tablet.reloaded()
    assert chosen(later, "Points needed") == "500"
    later.tap("Start")
    assert later.saved.players == ("Ada", "Bo")
    assert (
        later.saved.options == Match("ten-thousand", ["A", "B"], entry=500, three_pairs=750).options
    )


def test_those_who_played_before_are_one_tap_away():
    tablet = set_up("Ada", "Bo", "Cai")
    tablet.tap("Start", "Home", "10 000", "Remove Ada", "Ada", "Start")
    assert tablet.saved.players == ("Bo", "Cai", "Ada")


def test_playing_again_is_two_taps_from_home_and_games_pile_up():
    tablet = set_up("Ada", "Bo", game="killer")
    tablet.fill("Rolls in a turn", "3")
    tablet.tap("Start", *END_IT, "Home")
    tablet.tap("Play Killer again", "Roll 5 dice")
    assert (tablet.saved.players, tablet.saved.options["rolls"]) == (("Ada", "Bo"), 3)
    assert len(tablet.saved.moves) == 1
    tablet.tap("Home", "Killer", "Start", "Home")
    assert (tablet.text().count("Continue Killer"), tablet.text(".tag")) == (1, "1 more game")
    tablet.tap("The family")
    assert tablet.text().count("Continue Killer") == 2


def test_house_rules_are_saved_by_name_and_travel_as_a_link():
    tablet = set_up()
    tablet.fill("The target must be hit exactly", "on")
    tablet.tap("Save as")
    tablet.fill("A name", "Hytta & <co>")
    tablet.tap("Save", "Standard rules")
    assert "checked" not in tablet.control("The target").attributes
    tablet.tap("Hytta & <co>", "Send as a link", "Send the link", "Close")

    friend = Tablet("#" + tablet.shared[0].partition("#")[2])
    assert "“Hytta & <co>” came with the link" in friend.text()
    friend.tap("Start")
    assert friend.saved.options["exact"] is True

    tablet.tap("Save as", "Forget")
    assert "Hytta" not in tablet.text(".chips")


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("#/new/ten-thousand?entry=125", "“entry” takes 0 to 2 000 in steps of 50, not 125"),
        ("#/new/killer?rolls=", "“rolls” takes one of 2, 3"),
        ("#/new/ten-thousand?exat=true&fbclid=abc", "no option “exat”"),
        ("#/new/ten-thousand?exact=Maybe", "“exact” takes one of"),
        ("#/new/killer?entry=500", "no option “entry”"),
        ("#/rules/killer?must_score=1", "“must_score” takes one of"),
        ("#/new/chess", "no game called “chess”"),
        ("#/game/nothing", "not saved on this device"),
        ("#/%%%/a/b?c", "no page at this address"),
    ],
)
def test_a_bad_link_names_its_fault(route, cause):
    assert cause in Tablet(route).text()


@pytest.mark.parametrize(
    "junk", ["{", "[[1, 2], [null]]", '{"entry": []}', '["killer", [], {}, 1]']
)
def test_damaged_settings_are_ignored(junk):
    storage = MemoryStorage()
    for_the_game = [f"{name}:ten-thousand" for name in ("rules", "sets", "link")]
    for name in ("seats", "draft", "last", "regulars", "sound", *for_the_game):
        storage.set(f"terning:{name}", junk)
    storage.set("terning:language", json.dumps(junk))
    tablet = Tablet(storage=storage)
    tablet.tap("10 000", "Start")
    assert tablet.saved.options["entry"] == 1000


@pytest.mark.parametrize("game", GAMES)
def test_every_option_has_words_and_every_choice_a_rules_page(game):
    book = rule_book_for(open_game(game, {}))
    for option in game_class(game).declared:
        worded = book.words_for(option).values
        assert all(book.value_words(option, value) != value for value in option.allowed)
        for value in {option.allowed[0], option.allowed[-1], *worded} - {option.default}:
            tablet = Tablet(f"#/rules/{game}?{option.name}={str(value).lower()}")
            assert tablet.text(".tag") == "house rule"
            assert tablet.page.all(".pictured") or book.game.only_keeps_score


def test_the_rules_page_shows_the_rules_of_the_game_in_play():
    tablet = Tablet.playing(Match("ten-thousand", ["A", "B"], straight=0, three_ones=300))
    tablet.tap("Menu", "Rules")
    assert "Three 1s 1 1 1 300" in tablet.text(".pictures")
    assert "Straight" not in tablet.text(".pictures")
    assert "makes 400. That is too little" in tablet.text(".worked")
    tablet.tap("Back")
    assert tablet.app.route == "#/game/game"


def test_initials_tell_players_apart():
    assert initials(("åse", "Bo", "Berit", "Player 1", "Player 2")) == ("Å", "Bo", "Be", "P1", "P2")
    assert initials(("Bo", "Bodil", "🇳🇴 Ola")) == ("B1", "B2", "🇳🇴")
    assert initials(("Player 2", "Per", "Peter")) == ("P2", "P3", "P4")
    assert initials(("\u200bAda", "Al", "\u3164")) == ("Ad", "Al", "?")


def test_no_two_players_share_a_badge():
    chance = Random(1)
    for _ in range(2000):
        names = ["".join(chance.choices("aAß12 \u200b", k=chance.randint(1, 3))) for _ in range(8)]
        assert len({badge.casefold() for badge in initials(tuple(names))}) == 8
