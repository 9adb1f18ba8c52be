"""A date's challenge is the same everywhere and for ever."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from terning.analysis import tables
from terning.analysis.accounts import grade_of
from terning.analysis.asking import advise, strategy_for
from terning.build.puzzles import MARGINS, table_of
from terning.engine.dice import FACES, spell
from terning.features.daily.challenge import new_game, position_of
from terning.features.daily.schedule import (
    FIRST_DAY,
    GRADED,
    IN_A_GRADE,
    POOLS,
    dice_of,
    games_on,
    puzzle,
    puzzles_of,
    solo_of,
)
from terning.storage.people import Person
from tests.playing import DICE_GAMES

ADA = Person.plain("ada", "Ada")
DAYS = [FIRST_DAY + timedelta(days=n) for n in range(400)]
EACH_POOL = pytest.mark.parametrize("pool", dict.fromkeys(POOLS), ids=lambda pool: pool.game)


def rows(day, choose):
    """The faces thrown, by turn and roll, in a whole game."""
    match, thrown, roll = new_game(day, ADA), {}, Counter()
    while not match.winners:
        if match.to_roll:
            turn = len(match.turns)
            thrown[turn, roll[turn]] = dice_of(day, match)
            match.play(spell("roll", thrown[turn, roll[turn]]))
            roll[turn] += 1
        else:
            match.play(choose(match.legal_moves()))
    return thrown


@pytest.mark.parametrize(
    ("day", "game", "first", "later"),
    [
        ("2026-01-01", "ten-thousand", (1, 1, 4, 1, 3, 2), (2, 3, 3, 4, 3, 2)),
        ("2026-12-24", "yatzy", (4, 2, 4, 1, 4), (1, 1, 3, 6, 4)),
        ("2027-03-29", "ten-thousand", (2, 4, 1, 1, 1, 5), (4, 3, 2, 5, 4, 2)),
        ("2040-02-28", "yatzy", (4, 3, 1, 3, 2), (1, 2, 1, 2, 3)),
    ],
)
def test_a_dates_game_and_dice_never_change(day, game, first, later):
    day = date.fromisoformat(day)
    thrown = rows(day, min)
    assert (solo_of(day).game, thrown[0, 0], thrown[3, 0]) == (game, first, later)


def test_the_rules_of_the_days_games_never_change():
    assert [dict(new_game(day, ADA).rules.house_rules) for day in DAYS[:4]] == [
        {"entry": 500, "target": 5000},
        {},
        {"target": 5000},
        {},
    ]


def questions(pool):
    """A table without its last column, the near misses."""
    return b"\n".join(line.rpartition(b"\t")[0] for line in tables.read(pool.table).splitlines())


def test_a_dates_puzzles_never_change():
    found = [(each.moves[-1], each.offered[each.best]) for each in puzzles_of(date(2026, 12, 24))]
    assert found == [
        ("roll 1 3 4 5", "keep 1"),
        ("roll 2 6", "keep 1 1 1"),
        ("roll 2 3 5 5 5 6", "keep 5 5 5"),
        ("roll 2 4 5", "keep 6 6"),
        ("roll 1 2 3 3 5", "keep 3 3"),
    ]
    sums = {pool.game: sha256(questions(pool)).hexdigest()[:16] for pool in POOLS}
    assert sums == {
        "ten-thousand": "70d075ad84274e1b",
        "yatzy": "090999c04db76c37",
        "killer": "c4d14ab5043f34a4",
    }


@pytest.mark.parametrize("day", DAYS[:4], ids=str)
def test_other_choices_meet_the_same_dice(day):
    one, other = rows(day, Random(1).choice), rows(day, Random(2).choice)
    shared = one.keys() & other.keys()
    assert any(len(one[each]) != len(other[each]) for each in shared)
    for each in shared:
        fewer, more = sorted((one[each], other[each]), key=len)
        assert more[: len(fewer)] == fewer


def test_the_dice_are_fair_and_no_two_days_are_alike():
    games = [rows(day, min) for day in DAYS[1:200:2]]
    faces = Counter(face for game in games for dice in game.values() for face in dice)
    expected = faces.total() / 6
    # Fair dice pass this bound on chi squared 999 times in 1000.
    assert sum((faces[face] - expected) ** 2 / expected for face in FACES) < 20.5
    assert len({(game[0, 0], game[1, 0]) for game in games}) == len(games)


@pytest.mark.parametrize("day", DAYS[:4], ids=str)
def test_the_advice_in_the_days_game_is_exact(day):
    match = new_game(day, ADA)
    while match.to_roll:
        match.play(spell("roll", dice_of(day, match)))
    assert advise(match)[0].exact


def test_no_puzzle_comes_twice_in_four_hundred_days():
    lines = [each.line for day in DAYS for each in puzzles_of(day)]
    assert len(set(lines)) == len(lines) == 2000


@EACH_POOL
@pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.slow)])
def test_todays_advice_finds_each_answer_clearly_best(pool, step):
    for number in range(0, pool.size, step):
        asked = puzzle(pool, number)
        match = position_of(asked, ADA, "Bo")
        best, *others = advise(match)
        assert match.players[match.seat] == "Ada"
        assert set(asked.offered) <= set(match.legal_moves())
        assert best.exact
        assert best.move == asked.offered[asked.best]
        assert best.merit - max(each.merit for each in others) >= MARGINS[best.unit]
        assert strategy_for(match.rules).recommend(match.state)[0] == best


@EACH_POOL
def test_the_answers_place_tells_nothing(pool):
    puzzles = [puzzle(pool, number) for number in range(pool.size)]
    places = Counter(each.best for each in puzzles if len(each.offered) == 4)
    assert all(0.18 < places[place] / places.total() < 0.32 for place in range(4))


def margin(asked):
    values = {each.move: each for each in advise(position_of(asked, ADA, "Bo"))}
    best, *others = sorted((values[move] for move in asked.offered), key=lambda each: -each.merit)
    assert best.move == asked.offered[asked.best]
    near = [at for at, move in enumerate(asked.offered) if grade_of(values[move], [best]) == "near"]
    assert near == list(asked.near)
    return (best.merit - others[0].merit) / MARGINS[best.unit]


@pytest.mark.parametrize("game", GRADED)
def test_graded_decisions_have_one_best_move_and_grow_closer(game):
    def margins(grade):
        return [margin(puzzle(GRADED[game], grade * IN_A_GRADE + n)) for n in range(3)]

    first, second, third, fourth, fifth = map(margins, range(5))
    assert min(first) >= max(second) >= min(second) >= 1
    assert min(third) >= max(fourth) >= min(fourth) >= max(fifth) >= min(fifth) >= 1


def test_graded_decisions_never_change():
    assert list(GRADED) == DICE_GAMES
    games = games_on(date(2027, 1, 4), {"killer", "yatzy"})
    assert games == ("yatzy", "killer", "yatzy", "killer", "yatzy")
    asked = (each.line for n in range(400) for each in puzzles_of(DAYS[n], games))
    assert sha256(" ".join(asked).encode()).hexdigest()[:16] == "08df2838fdf35935"
    whole = b"".join(tables.read(pool.table) for pool in GRADED.values())
    assert sha256(whole).hexdigest()[:16] == "16362e2393e0b089"


def test_the_search_fills_every_grade():
    lines = table_of(GRADED["yatzy"]._replace(size=10), lambda _done: None).splitlines()
    assert len(set(lines)) == 10
