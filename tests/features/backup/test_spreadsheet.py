import csv
from datetime import datetime, timedelta

import pytest

from terning.features.backup.spreadsheet import as_text, results
from tests.playing import played
from tests.storage.games import named, store_of, totals


def table(match, decimal_mark):
    def translate(text):
        return {"Date": "Dato"}.get(text, text)

    def local(date):
        return datetime.fromisoformat(date) + timedelta(hours=1)

    return "".join(results(store_of(match).finished(), translate, local, decimal_mark))


@pytest.mark.parametrize(
    ("mark", "separator", "row"),
    [
        (",", ";", "1;2026-03-01 20:00;10 000;'=1+1;0;1;1100;1;0;3;1000;366,7;0;0"),
        (".", ",", "1,2026-03-01 20:00,10 000,'=1+1,0,1,1100,1,0,3,1000,366.7,0,0"),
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
