"""Each rule that docs/players/family.md states."""

from random import Random

import pytest

from terning import Match
from terning.features.contests.model import Contests
from terning.features.contests.results import places_by
from terning.features.contests.standings import TOP_POINTS, countings_for, points_by_place
from tests.features.contests.samples import (
    ID,
    game,
    holding,
    standings_in,
    table_in,
    won_by,
    written,
)
from tests.storage.games import NOW, change


def champions(store):
    return [row.player.name for row in standings_in(store).champions]


def lowest(**scores):
    return written(Match("free-pad", list(scores), wins="lowest"), "score", scores.values(), "end")


def test_points_fall_evenly_from_first_to_last_and_are_shared_by_those_who_are_level():
    assert points_by_place((1, 2)) == [12, 0]
    assert points_by_place((3, 1, 2, 4)) == [4, 12, 8, 0]
    assert points_by_place((1, 2, 2, 4)) == [12, 6, 6, 0]


def test_every_table_is_worth_the_same_on_average():
    chance = Random(1)
    for size in [*range(2, 13)] * 10:
        places = places_by(chance.choices(range(5), k=size), lowest_wins=False)
        assert sum(points_by_place(places)) / size == pytest.approx(TOP_POINTS / 2)


def test_playing_more_often_wins_a_league_only_if_the_table_goes_by_the_sum():
    def store(**terms):
        pairs = [("Bo", "Cai"), ("Cai", "Bo")] * 4 + [("Ada", "Cai")] * 3
        return holding(*(won_by(*pair) for pair in pairs), **terms)

    assert table_in(store())[:2] == [(1, "Ada", 12), (2, "Bo", 6)]
    assert table_in(store(average=False))[-1] == (3, "Ada", 36)


def test_one_lucky_game_gives_no_place_once_others_have_played_enough():
    store = holding(won_by("Cai", "Ada", "Bo"), won_by("Ada", "Bo"), won_by("Ada", "Bo"))
    assert table_in(store) == [(1, "Ada", 10), (2, "Bo", 0), (0, "Cai", 12)]
    assert table_in(holding(won_by("Cai", "Ada"))) == [(1, "Cai", 12), (2, "Ada", 0)]


def test_a_shared_win_is_a_win_for_each_and_a_draw_for_nobody():
    games = game(Ada=500, Bo=500, Cai=100), game(Ada=500, Bo=500, Cai=500)
    store = holding(*games, counting="wins", average=False)
    assert table_in(store) == [(1, "Ada", 1), (1, "Bo", 1), (3, "Cai", 0)]


def test_level_wins_are_parted_by_places_and_level_points_by_wins():
    def store(counting):
        games = won_by("Ada", "Bo", "Cai"), won_by("Cai", "Bo", "Ada"), won_by("Bo", "Cai", "Ada")
        return holding(*games[: 3 if counting == "wins" else 2], counting=counting, average=False)

    assert table_in(store("wins")) == [(1, "Bo", 1), (2, "Cai", 1), (3, "Ada", 1)]
    assert table_in(store("places")) == [(1, "Ada", 12), (1, "Cai", 12), (3, "Bo", 12)]


@pytest.mark.parametrize(
    ("counting", "figures"), [("places", [12, 6, 0]), ("scores", [900, 300, 300])]
)
def test_nobody_gains_by_leaving(counting, figures):
    store = holding(game("leave 0, end", Ada=5000, Bo=900, Cai=300), counting=counting)
    by_name = {name: figure for _place, name, figure in table_in(store)}
    assert [by_name[name] for name in ("Bo", "Cai", "Ada")] == figures


def test_where_the_lowest_sum_wins_a_missed_game_is_no_prize():
    games = lowest(Ada=10, Bo=30, Cai=20), lowest(Ada=15, Bo=40)
    store = holding(*games, kind="best-of", counting="scores", programme=("free-pad",))
    assert table_in(store) == [(1, "Ada", 25), (2, "Cai", 60), (3, "Bo", 70)]


def test_what_does_not_count_says_why():
    games = game("", Ada=100, Bo=50), game(Ada=100), lowest(Ada=1, Bo=2), won_by("Bo", "Ada")
    standings = standings_in(holding(*games, counting="scores"))
    reasons = list(map(standings.why_not_counted, standings.results))
    assert reasons == ["unfinished", "alone", "other game", None]
    assert [(row.played, row.figure) for row in standings.rows] == [(1, 2000), (1, 1000)]


def test_scores_are_not_summed_across_games_or_where_they_are_lives():
    assert "scores" in countings_for("league", "yatzy")
    assert "scores" not in countings_for("evening", "yatzy") + countings_for("league", "meyer")


def test_playing_on_settles_the_places_and_adds_to_no_sum():
    def played_on():
        return game("total 10000, play-on, total 0, total 12000", Ada=0, Bo=9000, Cai=100)

    assert table_in(holding(played_on())) == [(1, "Ada", 12), (2, "Cai", 6), (3, "Bo", 0)]
    sums = table_in(holding(played_on(), counting="scores"))
    assert sums == [(1, "Ada", 10000), (2, "Bo", 9000), (3, "Cai", 100)]


@pytest.mark.parametrize(
    ("winners", "counting", "champion"),
    [
        ("A", "wins", ""),
        ("AA", "wins", "A"),
        ("AB", "wins", ""),
        ("ABB", "wins", "B"),
        ("ABC", "wins", ""),
        ("ABCC", "wins", "C"),
        ("AA", "scores", ""),
        ("AAB", "scores", "A"),
        # B, who came second twice, could still draw level.
        ("AA", "places", ""),
        ("AAA", "places", "A"),
    ],
)
def test_a_best_of_three_ends_when_the_leader_cannot_be_caught(winners, counting, champion):
    games = [won_by(first, *sorted({*"ABC"} - {first})) for first in winners]
    store = holding(*games, kind="best-of", counting=counting)
    assert champions(store) == list(champion)
    assert standings_in(store).needs_a_decider == (winners == "ABC")


def test_an_evening_is_over_once_every_game_on_its_list_is_played_in_any_order():
    terms = {"kind": "evening", "programme": ("free-pad", "ten-thousand")}
    half = standings_in(holding(won_by("Ada", "Bo"), **terms))
    assert (half.over, half.next_game) == (False, "free-pad")
    assert champions(holding(won_by("Ada", "Bo"), lowest(Ada=9, Bo=1), **terms)) == ["Ada", "Bo"]


def test_a_correction_or_a_deletion_opens_a_decided_contest_again():
    store = holding(won_by("Ada", "Bo"), won_by("Ada", "Bo"), kind="best-of", counting="wins")
    name = store.bin.put("g2", NOW)
    assert champions(store) == []
    store.bin.restore(name, NOW)
    assert champions(store) == ["Ada"]
    change(store, "g1", undo=2, moves="total 5000, end")
    assert (champions(store), table_in(store)) == ([], [(1, "Ada", 1), (1, "Bo", 1)])


def test_renamed_and_merged_people_are_followed_and_a_merge_can_be_undone():
    store = holding(won_by("Mormor", "Bo"), won_by("Else", "Bo"), average=False)
    mormor, else_ = map(store.person_for, ("Mormor", "Else"))
    store.save_people(else_.merged(mormor.id, NOW), mormor._replace(name="Mormor Else"))
    assert table_in(store) == [(1, "Mormor Else", 24), (2, "Bo", 0)]
    store.save_people(else_)
    assert table_in(store) == [(1, "Mormor Else", 12), (1, "Else", 12), (3, "Bo", 0)]


def test_an_ended_league_has_its_leader_as_champion():
    store = holding(won_by("Ada", "Bo"))
    assert champions(store) == []
    Contests(store).change(ID, lambda contest: contest._replace(ended=NOW))
    assert champions(store) == ["Ada"]


def test_a_game_that_is_finished_after_the_end_changes_no_champion():
    store = holding(won_by("Ada", "Bo"), game("", Bo=2000, Ada=100), game("", Bo=2000, Ada=100))
    contests = Contests(store)
    contests.save(contests.get(ID)._replace(ended=NOW))
    for each in ("g2", "g3"):
        change(store, each, moves="end", now="2026-04-02T12:00:00Z")
    standings = standings_in(store)
    assert champions(store) == ["Ada"]
    assert list(map(standings.why_not_counted, standings.results)) == [None, "late", "late"]
