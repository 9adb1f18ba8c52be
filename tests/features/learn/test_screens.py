"""Lessons at the table, their offer, and who has done them."""

import re

import pytest

from terning.features.learn.progress import done_by
from terning.features.setup.seats import Seat
from terning.games.registry import GAMES
from terning.session.lesson import Task
from tests.ui.tablet import Tablet


def do_step(tablet):
    task = tablet.app.screen.guide.task
    if task:
        tablet.app.tap(f"move {task.move}")
        if tablet.app.dialog:
            tablet.wait(0.3)
            tablet.tap("Scratch it")
    else:
        tablet.tap("Continue")
    tablet.wait(6)


def finish(tablet):
    tablet.wait(6)
    while tablet.app.screen.guide.step:
        do_step(tablet)
    return tablet


def at(route, **device):
    tablet = Tablet(route, **device)
    tablet.wait(6)
    return tablet


def with_people(*names, seated=()):
    tablet = Tablet()
    people = [tablet.app.store.person_for(name) for name in names]
    tablet.app.store.remember("draft", [[Seat(name) for name in seated], False, 0])
    tablet.app.open("#/learn/mexico")
    return tablet, [person.id for person in people]


def figures(text):
    return {int(each) for each in re.findall(r"\d+", re.sub(r"(?<=\d) (?=\d{3}\b)", "", text))}


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_ends_in_the_offer_of_a_game_and_saves_none(game):
    tablet = finish(Tablet(f"#/learn/{game}"))
    assert tablet.text("#guide").startswith("Well done!")
    assert tablet.app.store.ids() == []
    assert done_by(tablet.app.store, game) == {""}
    tablet.tap("Play with others")
    assert tablet.app.route == f"#/new/{game}"


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].minutes])
def test_the_points_that_the_guide_names_are_those_of_the_rules(game):
    tablet = at(f"#/learn/{game}")
    guide = tablet.app.screen.guide
    while step := guide.step:
        match = guide.session.match
        results = [match.rules.apply(match.state, move)[2] for move in match.legal_moves()]
        known = {event.points for events in results for event in events}
        known |= {*match.scores, *match.options.values(), *range(7)}
        assert figures(tablet.text("#guide")) <= known, step.say
        do_step(tablet)


def test_killer_is_learnt_with_the_tables_own_dice_and_buttons():
    tablet = at("#/learn/killer")
    tablet.tap("Roll 5 dice", "Die 4, showing 5", "Die 5, showing 5", "Roll 3 dice", "Write 15")
    assert tablet.text("#guide").startswith("It takes three alike to open a number.")
    assert "Player 1 15" in tablet.text("#totals")


def test_a_mistake_is_played_explained_and_taken_back():
    tablet = at("#/learn/ten-thousand?step=5")
    tablet.tap("Roll 3 dice")
    assert "Bust!" in tablet.text("#tray")
    assert "all 1 050 are lost" in tablet.text("#guide")
    assert "all 1 050 are lost" in tablet.announced[-1]
    tablet.tap("Try again", "Bank 1 050")
    assert "Player 1 1 050" in tablet.text("#totals")


def test_a_mistake_that_loses_the_game_does_not_end_the_lesson():
    steps = GAMES["killer"].lesson().steps
    tablet = at(f"#/learn/killer?step={len(steps) - 1}")
    tablet.tap("Write 16")
    assert "so Bo won" in tablet.text("#guide")
    assert not done_by(tablet.app.store, "killer")
    tablet.tap("Try again")
    assert tablet.control("Write 16")


def test_another_legal_move_is_not_played_and_the_guide_says_what_to_try():
    tablet = at("#/learn/killer?step=2")
    tablet.tap("Die 1", "Roll 4 dice")
    assert tablet.text("#guide").endswith("try this first: Hold two 5s, and roll 3 dice.")
    tablet.tap("Die 4", "Die 5", "Roll 3 dice")
    assert tablet.text("#guide").startswith("Three 5s make 15")


def test_the_free_pad_is_learnt_on_its_keypad():
    tablet = at("#/learn/free-pad")
    tablet.tap("7", "Write 7")
    assert tablet.text("#guide").startswith("That is allowed")
    tablet.tap("1", "2", "Write 12", "Skip ahead", "Continue", "5", "Write 5")
    assert "Tap Minus" in tablet.text("#guide")
    tablet.tap("Try again", "5", "Minus", "Write −5")
    assert "Player 1 7" in tablet.text("#totals")


def test_a_reload_keeps_the_step_and_the_learner_can_go_back():
    tablet = at("#/learn/mexico")
    tablet.tap("Roll 2 dice", "Roll again")
    again = tablet.reloaded()
    again.wait(1)
    assert again.text("#tray") == tablet.text("#tray")
    again.tap("One step back")
    assert "4-1 is low" in again.text("#guide")


def test_going_back_while_the_rival_plays_stops_the_rival():
    tablet = Tablet("#/learn/mexico?step=4")
    tablet.wait(1.5)
    tablet.tap("One step back")
    tablet.wait(9)
    assert tablet.app.screen.session.match.moves == ("roll 1 4", "keep", "roll 5 6")


@pytest.mark.parametrize("step", ["0", "99", "-1", "x", ""])
def test_a_step_that_does_not_exist_is_the_first(step):
    assert isinstance(at(f"#/learn/killer?step={step}").app.screen.guide.step, Task)
    assert at(f"#/learn/killer?step={step}").app.screen.guide.place == 0


def test_there_is_no_lesson_for_an_unknown_game():
    assert "There is no game called “chess”" in Tablet("#/learn/chess").text()


@pytest.mark.parametrize("answer", ["Learn by playing", "No, thanks", "Start the game"])
def test_set_up_offers_a_lesson_once_for_each_game(answer):
    tablet = Tablet("#/new/killer")
    tablet.tap(answer)
    assert "New to" not in Tablet("#/new/killer", storage=tablet.storage).text()
    assert "New to Yatzy?" in Tablet("#/new/yatzy", storage=tablet.storage).text()


def test_the_one_person_in_set_up_is_the_learner_and_plays_the_real_game():
    tablet, _ = with_people("Cai", "Dag", seated=["Bo", ""])
    assert tablet.app.screen.session.match.players == ("Bo", "Ada")
    assert len(tablet.app.store.people.everyone) == 2
    finish(tablet).tap("Play the nisse")
    assert tablet.saved.player_types == ("person", "nisse")
    assert done_by(tablet.app.store, "mexico") == {tablet.saved.person_ids[0]}
    tablet.app.open("#/learn")
    assert tablet.text(".done") == "Done by Bo"


def test_among_several_people_the_learners_may_say_who_they_were_afterwards():
    tablet, (ada, cai, _) = with_people("Ada", "Cai", "Dag", seated=["Ada", "Cai"])
    assert done_by(finish(tablet).app.store, "mexico") == {""}
    tablet.tap("Ada", "Dag", "Cai", "Dag")
    assert done_by(tablet.app.store, "mexico") == {ada, cai}


def test_a_name_that_is_too_long_to_play_under_is_nobody_known():
    tablet, _ = with_people(seated=["x" * 99])
    assert tablet.app.screen.session.match.players[0] == "Player 1"


def test_a_lesson_follows_a_person_through_a_merge():
    tablet, (ada, cai) = with_people("Ada", "Cai", seated=["Ada"])
    store = finish(tablet).app.store
    store.save_people(store.people.get(ada)._replace(merged_into=cai))
    tablet.app.open("#/learn")
    assert tablet.text(".done") == "Done by Cai"
