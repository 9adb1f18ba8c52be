import json
from random import Random

import pytest

from terning.features.records.bests import bests_in
from terning.features.records.like_rules import LikeRules
from terning.games.registry import GAMES
from tests.playing import played, random_match
from tests.storage.games import KEY, named, store_of, totals, whole


def records(store):
    """For each set of rules: the count of games, and each record's value, holder and game."""
    return [
        (each.games, {m: (b.value, b.person.name, b.game.id) for m, b in each.family.items()})
        for each in bests_in(store.finished(), guests=False)
    ]


def test_each_measure_of_ten_thousand():
    store = store_of(
        totals("a", "total 2000, total 1000, " * 4 + "total 2000", 1),
        totals("b", "total 2000, total 3000, total 2000, end", 2),
        totals("c", "total 1000, total 3000, end", 3),
    )
    expected = {
        "turn": (3000, "Bo", "b"),
        "fewest turns": (5, "Ada", "a"),
        "average": (2000, "Ada", "a"),
        "margin": (6000, "Ada", "a"),
        "streak": (2, "Ada", "b"),
    }
    assert records(store) == [(3, expected)]


def test_other_house_rules_have_their_own_records():
    cabin = named(played("ten-thousand", "total 5000, end", entry=500), "c")
    found = records(store_of(totals("a", "total 1000, end"), totals("b", "end"), cabin))
    assert [(games, each["turn"][0]) for games, each in found] == [(2, 1000), (1, 5000)]


def test_a_game_from_before_an_option_was_played_by_its_default():
    store = store_of(totals("a", "total 1000, end"), totals("b", "total 2000, end"))
    older = json.loads(store.text("a"))
    del older["options"]["piggyback"]
    store.storage.set(KEY + "a", json.dumps(older))
    assert [games for games, _records in records(store)] == [2]


def test_killer_is_compared_only_between_tables_of_one_size():
    store = store_of(whole("killer", 1, 2), whole("killer", 2, 3), whole("killer", 3, 2))
    assert [games for games, _records in records(store)] == [2, 1]


def test_a_low_score_counts_only_after_every_round():
    def pad(game_id, moves):
        return named(played("free-pad", moves, wins="lowest", rounds=2), game_id)

    store = store_of(pad("a", "score 5, score 9, " * 2), pad("b", "score 1, score 2, end"))
    ((_games, found),) = records(store)
    assert (found["low score"], found["margin"]) == ((10, "Ada", "a"), (8, "Ada", "a"))


def test_a_win_over_those_who_left_has_no_margin():
    ((_games, found),) = records(store_of(totals("a", "total 1000, leave 1")))
    assert list(found) == ["turn"]


def test_a_deleted_game_gives_up_its_record():
    store = store_of(totals("a", "total 1000, end"), totals("b", "total 2000, end", 2))
    store.bin.put("b", "2026-04-01T12:00:00Z")
    assert records(store)[0][1]["turn"] == (1000, "Ada", "a")


@pytest.mark.parametrize("game", GAMES)
def test_the_house_rules_tell_all_of_the_rules(game):
    chance = Random(1)
    for _ in range(30):
        rules = random_match(game, chance).rules
        assert LikeRules.of(rules, 2).rules.options == rules.options


def test_playing_on_for_second_place_keeps_the_winning_margin():
    moves = "total 2000, total 1000, total 0, total 8000, play-on, total 9500"
    ((_games, found),) = records(store_of(totals("a", moves, players=3)))
    assert found["margin"] == (9000, "Ada", "a")


def test_two_who_set_the_same_record_in_one_game_share_it():
    store = store_of(totals("a", "total 1000, end"), totals("b", "total 3000, total 3000, end", 2))
    [bests] = bests_in(store.finished(), guests=False)
    assert [each.name for each in bests.family["turn"].holders] == ["Ada", "Bo"]
