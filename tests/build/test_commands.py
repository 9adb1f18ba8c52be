"""`terning solve` and `terning tournament`."""

import pytest

from terning.analysis import tables
from terning.build import solve as command
from terning.build import tournament
from terning.features.daily.schedule import POOLS
from terning.games.registry import open_game

QUICK = ["ten-thousand", "gentle", "ordinary", "--games", "6", "--rule", "target=2000"]


def test_every_committed_table_has_a_solver_but_the_earliest_daily_decisions(capsys):
    assert command.main(["--list"]) == 0
    listed = capsys.readouterr().out.split()
    assert sorted([*listed, *{pool.table for pool in POOLS}]) == sorted(tables.files())


@pytest.mark.parametrize(("names", "built"), [([], ["one", "two"]), (["two"], ["two"])])
def test_solve_writes_tables_and_shows_progress(names, built, monkeypatch, tmp_path, capsys):
    def solver(progress):
        progress(0.52)
        return b"solved"

    monkeypatch.setattr(tables, "GAMES_FOLDER", tmp_path)
    monkeypatch.setattr(
        command,
        "known_tables",
        lambda: dict.fromkeys(["one", "two", "yatzy-graded"], ("pig", solver)),
    )
    assert command.main(names) == 0
    assert sorted(tables.files()) == built
    assert tables.read("two") == b"solved"
    assert "two: 50%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("main", "argv", "reason"),
    [
        (command.main, ["ludo"], "no table “ludo”"),
        (tournament.main, ["ludo"], "invalid choice"),
        (tournament.main, ["farkle", "best", "bold"], "no player “bold”"),
        (tournament.main, ["killer", "best"], "takes 2 to 5 players, not 1"),
        (tournament.main, ["farkle", "--games", "1"], "at least 2 games"),
        (tournament.main, ["meyer", "--rule", "style=cup"], "played aloud"),
        (tournament.main, ["free-pad"], "only keeps score"),
        (tournament.main, ["farkle", "--rule", "entry"], "NAME=VALUE"),
        (tournament.main, ["farkle", "--rule", "entry=7"], "“entry” takes 0 to 2000"),
    ],
)
def test_bad_arguments_are_explained(main, argv, reason, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(argv)
    assert reason in capsys.readouterr().err


def test_the_seed_decides_the_report(capsys):
    def report(seed):
        assert tournament.main([*QUICK, "--rule", "hot_dice=safe", "--seed", seed]) == 0
        return capsys.readouterr().out.splitlines()[1:]

    assert report("1") == report("1") != report("2")


def test_the_usual_line_ups():
    farkle = list(tournament.usual_line_ups(open_game("farkle", {})))
    assert len(farkle) == 17 and ["best", *["most-points"] * 3] in farkle
    assert ["best"] in tournament.usual_line_ups(open_game("yatzy", {}))


def test_a_game_that_does_not_end_is_reported(monkeypatch, capsys):
    monkeypatch.setattr("terning.analysis.tournament.MOST_MOVES", 2)
    assert tournament.main(QUICK) == 1
    assert "had not ended after 2 moves" in capsys.readouterr().err
