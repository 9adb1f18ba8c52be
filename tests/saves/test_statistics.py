import csv
from datetime import datetime, timedelta
from fractions import Fraction
from math import comb

import pytest

from terning.saves.spreadsheet import as_text, results
from terning.saves.statistics import Player, careers, face_counts, normal_range
from tests.playing import played
from tests.saves.games import named, store_of, totals

ADA, BO, CAI = (Player(name, "person") for name in ("Ada", "Bo", "Cai"))


def test_a_career_adds_up_each_game_apart():
    first = totals("a", "total 1000, total 0, total 3000, total 500, leave 2, end", players=3)
    first.rename(["Ada", "BO", "Cai"])
    second = totals("b", "total 1200, total 1200, total 0, end", day=2)
    solo = named(played("yatzy", "end", players=1), "c")
    games = careers(store_of(second, first, solo).finished())
    ada, bo = games["ten-thousand"][ADA], games["ten-thousand"][BO]
    assert (ada.played, ada.won, bo.played, bo.won) == (2, 1, 2, 0)
    assert (ada.tally.best, ada.average_turn, ada.bust_rate) == (1200, 675, 0.25)
    assert ada.rivals == {BO: (1, 1, 0), CAI: (1, 0, 0)}
    assert bo.rivals == {ADA: (0, 1, 1), CAI: (1, 0, 0)}
    assert (games["yatzy"][ADA].played, games["yatzy"][ADA].won) == (1, 0)


@pytest.mark.parametrize(
    "names", [("O'Brien", "O’Brien"), ("Ada", "Ada\u200b"), ("Computer 2", "Robot 2")]
)
def test_two_spellings_are_one_player_unless_they_met(names):
    games = [totals(key, "end") for key in "abc"]
    for game, table in zip(games, [(names[0], "Bo"), (names[1], "Bo"), names], strict=True):
        game.rename(table)
    apart = careers(store_of(*games[:2]).finished())["ten-thousand"]
    assert [career.played for career in apart.values()] == [2, 2]
    together = careers(store_of(games[2]).finished())["ten-thousand"]
    assert {player.name: each.played for player, each in together.items()} == dict.fromkeys(
        names, 1
    )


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
    found = careers(store_of(totals("a", moves, players=3)).finished())["ten-thousand"]
    assert [career.won for career in found.values()] == wins


def test_a_computer_is_not_the_person_of_the_same_name():
    against_computer = totals("b", "end")
    against_computer.notes.player_types[1] = "best"
    found = careers(store_of(totals("a", "end"), against_computer).finished())["ten-thousand"]
    assert {player: career.played for player, career in found.items()} == {
        ADA: 2,
        BO: 1,
        Player("Bo", "best"): 1,
    }


def test_to_equal_the_winner_in_a_last_round_is_second_place():
    match = played("ten-thousand", "total 10000, total 10000", last_round=True)
    assert store_of(named(match, "a")).finished()[0].places == (1, 2)


def test_faces_are_added_up():
    assert face_counts([]) == [0] * 6
    assert face_counts([(1, 2, 3, 4, 5, 6), (1, 0, 0, 0, 0, 1)]) == [2, 2, 3, 4, 5, 7]


@pytest.mark.parametrize("thrown", [0, 1, 6, 60, 600])
def test_the_normal_range_is_the_narrowest_that_leaves_out_one_in_240_on_each_side(thrown):
    chances = [Fraction(comb(thrown, n) * 5 ** (thrown - n), 6**thrown) for n in range(thrown + 1)]
    low, high = normal_range(thrown)
    assert sum(chances[:low]) <= Fraction(1, 240) < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= Fraction(1, 240) < sum(chances[high:])


def table(match, decimal_mark):
    def translate(text):
        return {"Date": "Dato"}.get(text, text)

    def local(date):
        return datetime.fromisoformat(date) + timedelta(hours=1)

    return "".join(results(store_of(match).finished(), translate, local, decimal_mark))


@pytest.mark.parametrize(
    ("mark", "separator", "row"),
    [
        (",", ";", "1;2026-03-01 20:00;'10 000;'=1+1;0;1;1100;1;0;3;1000;366,7;0"),
        (".", ",", "1,2026-03-01 20:00,'10 000,'=1+1,0,1,1100,1,0,3,1000,366.7,0"),
    ],
)
def test_results_as_excel_expects_them_in_each_language(mark, separator, row):
    match = totals("a", "total 1000, total 0, total 50, total 0, total 50, end")
    match.rename(["=1+1", 'Åse;, "Bo"'])
    heading, first, second, end = table(match, mark).split("\r\n")
    assert heading.startswith(f"\ufeffGame number{separator}Dato{separator}")
    assert (first, end) == (row, "")
    assert next(csv.reader([second], delimiter=separator))[3:7] == ['Åse;, "Bo"', "0", "2", "0"]


def test_a_game_of_lives_has_no_best_or_average_turn_and_a_draw_no_winner():
    match = named(played("mexico", "lose 1, lose 0, end"), "a")
    rows = csv.DictReader(table(match, ".").splitlines())
    columns = ("Winner", "Best turn", "Average turn", "Number of busts")
    assert [[row[column] for column in columns] for row in rows] == [["0", "", "", "1"]] * 2


@pytest.mark.parametrize("name", ["=1+1", "+47", "-A", "@SUM(A1)", "＝1+1", "007", "1-2"])
def test_a_name_stays_text(name):
    assert as_text(name) == "'" + name
