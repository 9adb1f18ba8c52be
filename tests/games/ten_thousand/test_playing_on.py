"""Playing on for second place, and for those after it."""

from random import Random

import pytest

from terning import Match, advise
from terning.analysis.highlights import Feat, highlights
from terning.analysis.review import Review
from terning.session.correction import Correction
from terning.storage.store import Store
from tests.playing import play, play_out, played, random_match, refusal
from tests.storage.memory import MemoryStorage
from tests.ui.tablet import Tablet

NOTHING_LEFT = "There is no place to play on for."


def race(moves, players=4, **options):
    return played("ten-thousand", moves, players, entry=0, target=2000, **options)


def won(**options):
    """Bo has won, and Ada is next best."""
    return race("total 1500, total 100, total 200, total 300, total 0, total 1900", **options)


def places(match):
    return match.rules.places(match.status, match.turn_counts())


def test_the_winner_stays_the_winner_though_the_second_ends_with_more():
    match = play(won(), "play-on")
    assert (match.winners, match.seat) == ((), 2)
    play(match, "total 0, total 0, total 0")
    assert match.seat == 2
    play(match, "total 2500")
    assert (match.winners, match.scores) == ((1,), (1500, 2000, 2700, 300))
    assert (places(match), match.status.gone) == ([3, 1, 2, 4], ())


def test_every_place_can_be_played_for_until_one_player_is_left():
    match = play(won(), "play-on, total 2500, play-on, total 3000")
    assert (match.winners, places(match)) == ((1,), [4, 1, 2, 3])
    assert refusal(match, "play-on") == NOTHING_LEFT
    assert Match.from_json(match.to_json()).steps == match.steps


@pytest.mark.parametrize(
    ("moves", "expected", "left"),
    [("end", [2, 1, 4, 3], ()), ("leave 0, leave 3", [3, 1, 2, 4], (0, 3))],
)
def test_playing_on_can_be_given_up(moves, expected, left):
    match = play(won(), f"play-on, {moves}")
    assert (match.winners, places(match), match.status.gone) == ((1,), expected, left)
    assert refusal(match, "play-on") == NOTHING_LEFT


def test_all_who_got_there_in_a_last_round_have_their_places():
    match = race("total 2000, total 2500, total 2000, total 0, total 0", 5, last_round=True)
    play(match, "play-on")
    assert (match.status.next_place, match.status.present) == (4, (3, 4))
    play(match, "total 2000, total 3000")
    assert (match.winners, places(match)) == ((1,), [2, 1, 2, 5, 4])


def test_a_shared_win_leaves_third_place_to_play_for():
    match = race("total 2000, total 2000, total 0, total 0, play-on", exact=True, last_round=True)
    play(match, "total 0, total 2000, total 0")
    assert (match.winners, places(match)) == ((0, 1), [1, 1, 4, 3])


def test_a_winner_by_six_ones_does_not_come_back():
    match = race("roll 1 1 1 1 1 1, play-on", six_ones_win=True)
    assert "neither left" in refusal(match, "back 0")
    assert places(play(match, "total 2000")) == [1, 2, 3, 3]


@pytest.mark.parametrize(
    "match",
    [race("total 2000", 2), race("total 100"), race("total 100, end"), played("yatzy", "end", 4)],
    ids=["two players", "not over", "stopped", "no race"],
)
def test_it_takes_a_finished_race_with_two_still_in_it(match):
    assert refusal(match, "play-on") == NOTHING_LEFT


@pytest.mark.parametrize("seed", range(8))
def test_under_any_house_rules_the_places_that_were_settled_stay(seed):
    chance = Random(seed)
    match = play_out(random_match("ten-thousand", chance, target=2000), chance)
    winners = match.winners
    while after := match.rules.playing_on(match.state):
        settled = {seat: places(match)[seat] for seat in after.status.gone}
        play_out(play(match, "play-on"), chance)
        assert match.winners == winners
        assert {seat: places(match)[seat] for seat in settled} == settled
    assert len(match.players) - sum(map(len, match.status.placed or [winners])) <= 1


def test_the_coach_helps_those_who_play_on():
    match = play(won(), "play-on, roll 1 1 1 1 2 3")
    assert advise(match)[0][:2] == ("bank 1 1 1 1", 1)


def test_the_story_and_the_review_are_about_the_win_but_the_biggest_turn_is_anyones():
    match = play(won(), "play-on, total 2500")
    biggest = next(each for each in highlights(match) if each.feat is Feat.BIGGEST_TURN)
    assert (biggest.figure, biggest.seats) == (2500, (2,))
    assert set(highlights(match)) - {biggest} < set(highlights(won()))
    assert Review(match).match.moves == won().moves


def test_a_correction_goes_through_the_playing_on():
    match = play(won(), "play-on, total 2500")
    correction = Correction(match)
    correction.enter_anew(match.turns[0])
    correction.play(correction.new_turn, "total 50")
    assert (correction.misfits, places(correction.result())) == ([], [4, 1, 2, 3])


def test_at_the_table():
    tablet = Tablet.playing(won(), real_dice=True)
    tablet.wait(1)
    tablet.tap("Play on for second place")
    assert tablet.announced[-1] == "The others play on for place 2. Cai's turn"
    assert "Bo Finished" in tablet.reloaded().text("#totals")
    assert not tablet.page.all(".gone")
    tablet.tap("Undo")
    assert tablet.saved.winners == (1,)


def test_the_summary_has_the_order_that_was_played_for():
    match, store = play(won(), "play-on, total 2500"), Store(MemoryStorage())
    match.notes.id = "game"
    store.save(match)
    assert (store.summary("game").winners, store.summary("game").places) == ((1,), (3, 1, 2, 4))


def test_a_tie_that_was_settled_stays():
    totals = "total 2000, total 2000, total 2500, total 500, total 600"
    match = played("farkle", totals, 5, target=2000, entry=0)
    assert places(match) == [2, 2, 1, 5, 4]
    assert places(play(match, "play-on, total 2000, total 0")) == [2, 2, 1, 4, 5]


def test_the_win_counts_while_the_others_play_on_and_second_place_is_announced():
    tablet = Tablet.playing(play(won(), "play-on"), real_dice=True)
    store = tablet.app.store
    assert [(each.id, each.winners) for each in store.finished()] == [("game", (1,))]
    assert [each.id for each in store.unfinished()] == ["game"]
    tablet.tap("Menu", "End the game now")
    assert "The win stands." in tablet.text("#dialog")
    tablet.tap("Cancel", "1 000", "+1 000", "Bank")
    tablet.wait(1)
    assert "Cai takes second place!" in tablet.announced[-1]
    assert "Bo wins!" in tablet.text("#result")
    assert "Cai takes second place!" in tablet.text("#result")
