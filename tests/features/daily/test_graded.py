"""The day's five decisions, from easy to hard, in games that the person knows."""

from datetime import date

import pytest

from terning.features.daily.attempts import Answer, Attempt, Attempts
from terning.features.learn.progress import note_done
from terning.storage.store import Store
from tests.features.daily.playing import answer, as_ada, visit
from tests.playing import played
from tests.storage.games import named

DAY, NOON = date(2027, 2, 1), "2027-02-01T12:00:00Z"


def knowing(game, lesson=""):
    store = Store((tablet := as_ada(time=NOON)).storage)
    store.save(named(played(game, "end"), "a"))
    if lesson:
        note_done(store, lesson, {store.person_for("Ada").id})
    return tablet


def headings(tablet, count=5, day=DAY):
    visit(tablet, f"#/daily-decisions/{day}")
    found = []
    for _ in range(count):
        found.append(tablet.text(".quiz-head"))
        answer(tablet, right=True)
        tablet.tap(tablet.page.all("#answer")[0].all(".button")[0])
    return found


def test_they_come_from_games_played_or_learned_and_grow_harder():
    found = headings(knowing("meyer", "killer"))
    assert {each.partition(":")[0] for each in found} == {"Meyer", "Killer"}
    assert [each.split("? ")[1].split()[0] for each in found] == [
        *("Easy", "Easy", "Medium", "Hard", "Hard")
    ]


def test_the_first_answer_fixes_the_games():
    headings(tablet := knowing("mexico"), 1)
    Store(tablet.storage).save(named(played("yatzy", "end"), "b"))
    assert all(each.startswith("Mexico") for each in headings(tablet, 4))


@pytest.mark.parametrize(
    ("day", "games"),
    [
        ("2027-01-02", ["10 000", "Yatzy", "10 000", "Yatzy", "Killer"]),
        ("2027-01-03", ["Mexico"] * 5),
    ],
)
def test_the_days_up_to_their_release_keep_their_questions(day, games):
    assert [each.partition(":")[0] for each in headings(knowing("mexico"), day=day)] == games


def test_a_try_from_an_earlier_release_keeps_its_questions_whatever_its_date():
    store = Store((tablet := knowing("mexico")).storage)
    earlier = Attempt(NOON, on_time=True, answers=(Answer(0, 1),))
    assert earlier.text.startswith('{"format":"terning-daily","version":1,')
    assert earlier.text.endswith('"answers":[[0,1]]}')
    Attempts(store, store.person_for("Ada")).save(DAY, earlier)
    games = [each.partition(":")[0] for each in headings(tablet, 4)]
    assert games == ["Yatzy", "10 000", "Yatzy", "Killer"]


def test_answers_stay_with_their_own_questions_in_a_merge():
    first = Attempt(NOON, on_time=True, answers=(Answer(0, 1, 1),), games=("meyer",) * 5)
    later = Attempt("2027-02-01T13:00:00Z", True, answers=first.answers * 2, games=("yatzy",) * 5)
    assert first.merged(later) == later.merged(first) == Attempt.read(first.text)
    assert first._replace(answers=(), games=()).merged(later).games == later.games
