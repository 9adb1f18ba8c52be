"""Games, players, names and house rules that a match must take or refuse."""

import pytest

from terning import BadRules, Match
from tests.playing import NAMES

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.mark.parametrize(
    "name", ["<b>Bo</b>", "\"Bo\" & 'Co'", "Åse", "=1+1", "x" * 24, FAMILY * 24]
)
def test_a_name_is_any_short_text(name):
    assert Match("killer", ["Ada", name]).players == ("Ada", name)


def test_names_are_tidied():
    assert Match("killer", [" Ada \t Lo\n", "A\u030ase"]).players == ("Ada Lo", "Åse")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        (" \u200b ", "empty"),
        ("x" * 25, "at most 24"),
        ("x" + "\u0301" * 500, "at most 24"),
        (" åSE", "both be called"),
        ("A\u030ase", "both be called"),
        ("Bo\0", "control"),
        ("Bo\u202e", "control"),
        ("Bo\ud800", "control"),
        (None, "must be text"),
    ],
    ids=ascii,
)
def test_bad_names(name, reason):
    with pytest.raises(BadRules, match=reason):
        Match("killer", ["Åse", name])


@pytest.mark.parametrize(
    ("game", "fewest", "most"),
    [
        ("ten-thousand", 1, 10),
        ("farkle", 1, 10),
        ("killer", 2, 5),
        ("yatzy", 1, 8),
        ("maxi-yatzy", 1, 8),
        ("mexico", 2, 10),
        ("meyer", 2, 10),
    ],
)
def test_the_size_of_the_table(game, fewest, most):
    for count in (fewest, most):
        assert len(Match(game, NAMES[:count]).scores) == count
    for count in (fewest - 1, most + 1):
        with pytest.raises(BadRules, match=f"{fewest} to {most} players, not {count}"):
            Match(game, [*NAMES, "Ida"][:count])


@pytest.mark.parametrize("players", ["AB", None, 2])
def test_the_players_are_a_list(players):
    with pytest.raises(BadRules, match="list of names"):
        Match("killer", players)


@pytest.mark.parametrize("game", ["poker", "", "ten_thousand", "match", None, ["killer"]])
def test_unknown_box(game):
    with pytest.raises(BadRules, match="no game called"):
        Match(game, NAMES[:2])


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [
        ("ten-thousand", "entry", 525),
        ("ten-thousand", "entry", 2050),
        ("ten-thousand", "entry", -50),
        ("ten-thousand", "entry", "500"),
        ("ten-thousand", "entry", 500.0),
        ("ten-thousand", "entry", False),
        ("ten-thousand", "target", 1500),
        ("ten-thousand", "target", 20500),
        ("ten-thousand", "exact", 1),
        ("ten-thousand", "min_bank", 1050),
        ("ten-thousand", "rolls", 2),
        ("farkle", "hot_dice", "never"),
        ("killer", "rolls", 4),
        ("killer", "must_score", None),
        ("mexico", "lives", 0),
        ("mexico", "lives", 7),
        ("mexico", "lives", True),
        ("mexico", "style", ["open"]),
    ],
)
def test_a_bad_option_is_named(game, option, value):
    with pytest.raises(BadRules, match=f"“{option}”"):
        Match(game, NAMES[:2], **{option: value})
