"""A record that is beaten at the table."""

import pytest

from terning.features.play.record_news import BANNER_SECONDS
from tests.playing import played
from tests.storage.games import named, store_of, totals
from tests.ui.tablet import Tablet


def at_the_table(moves="", guest=None, **options):
    """Ada's best turn is 3 000 and Bo's is 1 500, in two games."""
    earlier = totals("a", "total 3000, total 1000, end"), totals("b", "total 0, total 1500, end", 2)
    match = named(played("ten-thousand", moves, **options), "now", 3)
    match.notes.real_dice = True
    store = store_of(*earlier, match)
    if guest:
        store.save_people(store.person_for(guest)._replace(guest=True))
    tablet = Tablet("#/game/now", storage=store.storage)
    tablet.time = "2026-04-01T12:00:00Z"
    return tablet


def enter(tablet, *points):
    for each in points:
        tablet.app.run(lambda each=each: tablet.app.screen.make(f"total {each}"))
        tablet.wait(1)
    return tablet.text("#record-news")


def test_a_record_is_told_after_the_tap_and_then_goes():
    tablet = at_the_table("total 0")
    tablet.app.run(lambda: tablet.app.screen.make("total 3050"))
    assert tablet.text("#record-news") == ""
    tablet.wait(1)
    news = "Family record for Bo! Best turn: 3 050. The best in 2 games was 3 000, by Ada."
    assert tablet.text("#record-news") == tablet.announced[-1] == news
    assert enter(tablet, 0) == news
    assert tablet.kept_page.html is None
    tablet.wait(BANNER_SECONDS)
    assert tablet.text("#record-news") == ""


def test_to_equal_the_familys_record_is_only_a_personal_best():
    assert enter(at_the_table(), 3000, 3000).startswith("Personal best for Bo! Best turn: 3 000.")


def test_a_record_of_this_game_is_the_one_to_beat_also_after_a_reload():
    tablet = at_the_table("total 4000, total 0")
    assert enter(tablet, 3500) == ""
    assert enter(tablet, 4050).endswith("in 3 games was 4 000, by Ada.")


def test_undo_takes_the_record_back():
    tablet = at_the_table()
    assert enter(tablet, 5000)
    tablet.tap("Undo")
    assert tablet.text("#record-news") == ""
    assert enter(tablet, 4000).endswith("was 3 000, by Ada.")


@pytest.mark.parametrize("unlike", [{"entry": 500}, {"guest": "Ada"}])
def test_other_rules_and_guests_beat_nothing(unlike):
    assert enter(at_the_table(**unlike), 5000) == ""


def test_a_computer_beats_nothing():
    tablet = at_the_table("total 0")
    tablet.app.screen.session.match.notes.player_types[1] = "best"
    assert enter(tablet, 5000) == ""


def test_the_result_lists_what_the_game_beat():
    tablet = at_the_table()
    enter(tablet, 5000, 4000, 5000)
    assert [each.text for each in tablet.page.all(".new-records")[0].all("b")] == [
        "Family record for Ada! Best turn: 5 000.",
        "Family record for Ada! Biggest winning margin: 6 000.",
        "Personal best for Bo! Best turn: 4 000.",
    ]
    again = tablet.reloaded()
    again.wait(1)
    assert again.text(".new-records") == tablet.text(".new-records")
    tablet.tap("Undo")
    assert tablet.text(".new-records") == ""
