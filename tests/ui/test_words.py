import pytest

from terning import Match
from terning.ui import words
from tests.playing import played
from tests.ui.tablet import Tablet


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["no"], "nb"),
        (["nn-NO"], "nb"),
        (["fi", "NB"], "nb"),
        (["sv", "nb"], "sv"),
        (["fi", "sv-FI"], "sv"),
        (["da-DK", "en"], "da"),
        (["de"], "en"),
    ],
)
def test_the_language_comes_from_the_browser(tags, language):
    Tablet(languages=tags)
    assert words.language() == language


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "10_050 −0.5 +3 61.2% 0"),
        ("nb", "10_050 −0,5 +3 61,2_% 0"),
        ("da", "10.050 −0,5 +3 61,2_% 0"),
        ("sv", "10_050 −0,5 +3 61,2_% 0"),
    ],
)
def test_numbers(language, written):
    words.set_language(language)
    numbers = [words.number(10050), words.number(-0.5, 1), words.signed(3), words.percent(0.612, 1)]
    assert " ".join([*numbers, words.signed(-0.2)]) == written.replace("_", "\u00a0")


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "Mormor's, Jonas's, MAX's, Liz's, Åsa's, Nr 2's, Ida K's, Ida K.'s, 🦊's"),
        ("nb", "Mormors, Jonas’, MAX’, Liz’, Åsas, Nr 2s, Ida Ks, Ida K.s, 🦊s"),
        ("da", "Mormors, Jonas’, MAX’, Liz’, Åsas, Nr 2’s, Ida K’s, Ida K.s, 🦊’s"),
        ("sv", "Mormors, Jonas, MAX, Liz, Åsas, Nr 2:s, Ida K:s, Ida K.s, 🦊:s"),
    ],
)
def test_possessives(language, written):
    words.set_language(language)
    names = ["Mormor", "Jonas", "MAX", "Liz", "Åsa", "Nr 2", "Ida K", "Ida K.", "🦊"]
    assert ", ".join(map(words.possessive, names)) == written


@pytest.mark.parametrize(("name", "turn"), [("Mormor", "Mormors tur"), ("Jonas", "Jonas’ tur")])
def test_the_table_and_home_say_whose_turn_it_is(name, turn):
    tablet = Tablet.playing(Match("yatzy", [name, "Bo"]), languages=["nb"])
    assert tablet.text("#turn") == turn
    tablet.tap("Hjem")
    assert turn in tablet.text("#screen")


@pytest.mark.parametrize(
    ("button", "one", "two", "why"),
    [
        ("Norsk", "Kast 1 terning", "Kast 2 terninger", "Du trenger 2 000"),
        ("Dansk", "Slå med 1 terning", "Slå med 2 terninger", "Du skal have 2.000"),
        ("Svenska", "Slå 1 tärning", "Slå 2 tärningar", "Du behöver 2 000"),
    ],
)
def test_switching_mid_game_translates_plurals_and_errors_and_is_remembered(button, one, two, why):
    tablet = Tablet.playing(played("ten-thousand", "roll 1 1 1 2 5 5", entry=2000))
    tablet.tap("Die 1,", "Die 2,", "Die 3,", "Die 5,", "Menu", "Settings", button)
    assert tablet.text("#action-0") == two
    assert tablet.text("#note-1").startswith(why)
    tablet.tap(tablet.page.all("#dialog")[0].all("button")[0])
    tablet.app.tap("pick 6")
    assert tablet.text("#action-0") == one
    assert tablet.reloaded().text("#note-1").startswith(why)


def test_each_yatzy_pad_has_its_own_norwegian_houses():
    def houses(game):
        labels = Tablet(f"#/blank/{game}", languages=["nb"]).text("tbody").split()
        return [label for label in labels if label in ("Hytte", "Hus", "Tårn")]

    assert (houses("yatzy"), houses("maxi-yatzy")) == (["Hus"], ["Hytte", "Hus", "Tårn"])


def test_the_swedish_maxi_pad_has_the_boxes_that_swedes_know():
    boxes = "Tretal Fyrtal Femtal Liten stege Stor stege Full stege Kåk Hus Torn Chans"
    assert boxes in Tablet("#/blank/maxi-yatzy", languages=["sv"]).text("tbody")


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", "Ärla Åsa Émile Eva Örjan Zara Øyvind"),
        ("nb", "Émile Eva Zara Ärla Örjan Øyvind Åsa"),
        ("da", "Émile Eva Zara Ärla Örjan Øyvind Åsa"),
        ("sv", "Émile Eva Zara Åsa Ärla Örjan Øyvind"),
    ],
)
def test_people_are_listed_by_the_alphabet_of_the_language(language, order):
    tablet = Tablet(languages=[language])
    store = tablet.app.store
    for name in sorted(order.split()):
        store.save_people(store.person_for(name))
    listed = Tablet("#/people", storage=tablet.storage, languages=[language]).text("#screen")
    assert sorted(order.split(), key=listed.index) == order.split()
