import pytest

from terning.features.records.careers import Career, careers
from tests.playing import played
from tests.storage.games import named, store_of, totals


def by_name(store, guests=False):
    found = careers(store.finished(), guests=guests)
    return {player.name: career for player, career in found.items()}


def rivals(career, guests=False):
    return {rival.name: tuple(counts) for rival, *counts in career.rivalries(guests=guests)}


def test_a_career_adds_up_each_game_apart():
    first = totals("a", "total 1000, total 0, total 3000, total 500, leave 2, end", players=3)
    second = totals("b", "total 1200, total 1200, total 0, end", day=2)
    second.rename(["Ada", "BO"])
    found = by_name(store_of(first, second, named(played("yatzy", "end", players=1), "c")))
    ada, bo = (found[name].by_game()["ten-thousand"] for name in ("Ada", "Bo"))
    assert (ada.played, ada.won, bo.played, bo.won) == (2, 1, 2, 0)
    assert (ada.tally.best, ada.average_turn, ada.bust_rate) == (1200, 675, 0.25)
    assert rivals(ada) == {"Bo": (1, 1, 0), "Cai": (1, 0, 0)}
    assert rivals(bo) == {"Ada": (0, 1, 1), "Cai": (1, 0, 0)}
    # The game alone is played, but no part of the share won. The draw gives nobody a fair share.
    assert (found["Ada"].played, found["Ada"].win_rate) == (3, 0.5)
    assert found["Ada"].fair_share == pytest.approx(1 / 3)


def test_streaks_follow_the_dates():
    moves = {"w": "total 1000, end", "l": "total 0, total 1000, end"}
    games = [totals(f"g{30 - day}", moves[each], day) for day, each in enumerate("wwwlww", 1)]
    found = by_name(store_of(*games))
    assert (found["Ada"].streaks, found["Bo"].streaks) == ((2, 3), (0, 1))


@pytest.mark.parametrize(
    "names", [("O'Brien", "O’Brien"), ("Ada", "Ada\u200b"), ("Computer 2", "Robot 2")]
)
def test_two_spellings_are_one_player(names):
    games = [totals(key, "end") for key in "ab"]
    for game, name in zip(games, names, strict=True):
        game.rename([name, "Bo"])
    assert [career.played for career in by_name(store_of(*games)).values()] == [2, 2]


@pytest.mark.parametrize(
    ("moves", "wins"),
    [
        ("end", [0, 0, 0]),
        ("leave 2, end", [0, 0, 0]),
        ("total 1000, total 1000, end", [1, 1, 0]),
        ("leave 2, leave 1", [1, 0, 0]),
    ],
)
def test_nobody_wins_a_game_in_which_all_are_level(moves, wins):
    found = by_name(store_of(totals("a", moves, players=3)))
    assert [career.won for career in found.values()] == wins


def test_a_computer_is_not_the_person_of_the_same_name():
    against_computer = totals("b", "end")
    against_computer.notes.player_types[1] = "best"
    found = careers(store_of(totals("a", "end"), against_computer).finished(), guests=False)
    assert {player[:2]: career.played for player, career in found.items()} == {
        ("Ada", "person"): 2,
        ("Bo", "person"): 1,
        ("Bo", "best"): 1,
    }


def test_to_equal_the_winner_in_a_last_round_is_second_place():
    match = played("ten-thousand", "total 10000, total 10000", last_round=True)
    assert store_of(named(match, "a")).finished()[0].places == (1, 2)


def test_a_guest_is_left_out_until_asked_in():
    store = store_of(totals("a", "total 0, total 1000, end"))
    store.save_people(store.person_for("Bo")._replace(guest=True))
    ada = by_name(store)["Ada"]
    assert (list(by_name(store)), list(by_name(store, guests=True))) == (["Ada"], ["Ada", "Bo"])
    assert (rivals(ada), rivals(ada, guests=True)) == ({}, {"Bo": (0, 0, 1)})


def test_merged_people_share_a_career_and_are_not_their_own_rival():
    store = store_of(totals("a", "total 1000, end", players=3), totals("b", "end", 2, players=3))
    ada = store.person_for("Ada")
    store.save_people(store.person_for("Cai")._replace(merged_into=ada.id))
    career = Career.of(ada, store.finished())
    assert (career.played, rivals(career)) == (2, {"Bo": (1, 1, 0)})
