"""A match that is no saved game."""

from random import Random

from terning.session.computer import Computer
from terning.session.practice import Practice
from terning.session.session import Change
from tests.playing import played


def test_a_roll_takes_as_many_of_the_scripted_dice_as_it_needs():
    session = Practice(played("ten-thousand"), Random(1), lambda match: (5, 1, 2, 3, 3, 6))
    session.play("roll")
    session.play("keep 1 5")
    assert session.match.moves == ("roll 1 2 3 3 5 6", "keep 1 5", "roll 1 2 3 5")


def test_its_owner_hears_of_each_change_and_may_set_out_another_match():
    heard = []
    session = Practice(
        played("yatzy"), Random(1), lambda match: (2,) * 5, changed=lambda m: heard.append(m.moves)
    )
    session.play("roll")
    session.undo(0)
    assert heard == [("roll 2 2 2 2 2",), ()]
    session.set_out(other := played("yatzy", "enter ones 3"))
    assert session.match is other
    assert not session.can_redo


def test_a_computer_moves_by_itself_only_if_the_practice_is_automatic():
    class Status:
        wants_quick_moves, timers = False, 0

        def later(self, seconds, work):
            self.timers += 1

    for automatic in (True, False):
        match, table = played("killer"), Status()
        match.notes.player_types[0] = "gentle"
        session = Practice(match, Random(1), lambda match: (1,) * 5, automatic=automatic)
        Computer(session, table, table)
        assert table.timers == automatic


def test_a_move_is_saved_before_its_subscribers_hear_of_it():
    heard = []
    session = Practice(
        played("yatzy"), Random(1), lambda match: (2,) * 5, changed=lambda _: heard.append("saved")
    )
    session.subscribe(heard.append)
    events = session.play("roll")
    session.undo(0)
    assert heard == ["saved", Change(events, 0), "saved", Change(backwards=True)]
    assert events[0].dice == (2,) * 5
