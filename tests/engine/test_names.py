import pytest

from terning import BadRules, Match
from terning.engine.names import identity, typed_name, typed_names
from terning.features.setup.seats import default_name
from terning.ui import words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O'Brien", "O’Brien"),
        ("O'Brien", "o´brien"),
        ("Ada", "A\u200bda\u2060"),
        ("Ada", "Ada\u200d\U000e0041"),
        ("Ada", "Ａda \u3164"),
        ("Anne-Lise", "Anne–Lise"),
        ("Åse", "A\u200b\u030ase"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_spellings_of_one_name_cannot_be_typed_but_a_saved_game_may_hold_both(one, other):
    with pytest.raises(BadRules, match="cannot both be called"):
        typed_name(other, [one])
    assert len(Match.from_json(Match("yatzy", [one, other]).to_json()).players) == 2


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


def test_different_names_stay_different_and_as_they_were_typed():
    names = ["Åse", "Ase", "O’Brien", "Robot 2", "Robot 3", "Robot", "👩‍👧", "❤️"]
    names += [flag("gbsct"), flag("gbeng")]
    assert [typed_name(name, names[:seat]) for seat, name in enumerate(names)] == names


@pytest.mark.parametrize("text", ["\u200b", "\u3164", "\u2800 \u115f", "\ufe0f", "\u200d \u200c"])
def test_an_invisible_name_is_empty(text):
    with pytest.raises(BadRules, match="cannot be empty"):
        typed_name(text)


@pytest.mark.parametrize("kind", ["person", "best"])
def test_a_made_up_name_is_one_player_in_every_language(kind):
    names = set()
    for language in reversed(words.LANGUAGES):
        words.set_language(language)
        names.add(default_name(1, [], kind))
    assert len(names) > len(set(map(identity, names))) == 1


def test_renaming_checks_only_the_names_that_change():
    before = ["O'Brien", "O’Brien", "\u3164", "Bo"]
    assert typed_names([*before[:3], " Cai\u200b"], before) == [*before[:3], "Cai"]
    assert typed_names(["", "\u200b", *before[2:]], before) == before
    with pytest.raises(BadRules, match="cannot both be called"):
        typed_names([*before[:3], "o`brien"], before)
