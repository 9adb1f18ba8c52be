"""Every game's lesson, played through the real rules."""

import re
from random import Random

import pytest

from terning import Match, advise
from terning.features.learn.guide import Guide, moves_of
from terning.games.registry import GAMES
from terning.session.coach import loses_needlessly
from terning.session.lesson import Task

every_game = pytest.mark.parametrize("game", GAMES)


def guide_for(game):
    lesson = GAMES[game].lesson()
    return Guide(lesson, Match(game, ["Ada", "Bo"], **lesson.options), Random(1))


def tasks(guide):
    """Each task, with the table set for it."""
    for place, step in enumerate(guide.steps):
        if isinstance(step, Task):
            guide.go_to(place)
            yield step


def ways_to_make(mistake, match):
    moves = match.legal_moves() or [mistake.move]
    found = [move for move in moves if f"{move} ".startswith(f"{mistake.move} ")]
    assert found, f"{mistake.move} cannot be played after {match.moves}"
    return found


@every_game
def test_the_learner_makes_every_task_and_wins_with_the_last_step(game):
    lesson = GAMES[game].lesson()
    match = Match(game, ["Ada", "Bo"], **lesson.options)
    for step in lesson.steps:
        assert not match.winners
        assert match.seat == 0 or not isinstance(step, Task)
        for move in moves_of(step):
            match.play(move)
    assert match.winners == (0,)


@every_game
def test_every_way_to_make_a_mistake_can_be_played_and_is_taken_back(game):
    guide, made = guide_for(game), 0
    for task in tasks(guide):
        before = guide.session.match.moves
        for mistake in task.mistakes:
            for move in ways_to_make(mistake, guide.session.match):
                assert guide.admits(task, move)
                assert guide.mistake is mistake
                guide.session.play(move)
                for reply in guide.to_watch:
                    guide.session.play(reply, automatic=True)
                assert len(guide.session.match.moves) > len(before)
                guide.go_to(guide.place)
                assert guide.session.match.moves == before
                made += 1
    assert made


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].minutes])
def test_best_play_agrees_that_a_mistake_is_one(game):
    guide = guide_for(game)
    for task in tasks(guide):
        match = guide.session.match
        values = {each.move: each.value for each in advise(match)}
        # Against perfect bluffing, several moves are exactly as good.
        margin = -1e-3 if match.options.get("style") == "bluff" else 1e-3
        for mistake in task.mistakes:
            for move in ways_to_make(mistake, match):
                worse = values[move] + margin < values[task.move]
                assert worse or loses_needlessly(match, move), (task.say, move)


@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_a_mistake_that_is_called_a_bust_is_one_whichever_dice_are_kept(game):
    guide = guide_for(game)
    for task in tasks(guide):
        for mistake in (each for each in task.mistakes if "bust" in each.why.lower() and each.dice):
            for move in ways_to_make(mistake, guide.session.match):
                guide.admits(task, move)
                guide.session.play(move)
                assert guide.session.match.turns[-1].ending.value == "bust"
                guide.go_to(guide.place)


@every_game
def test_each_step_is_a_few_short_sentences(game):
    for step in GAMES[game].lesson().steps:
        for text in [step.say, *(each.why for each in getattr(step, "mistakes", ()))]:
            sentences = re.split(r"(?<=[.!?]) ", text)
            assert len(text) <= 125, text
            assert max(len(each.split()) for each in sentences) <= 20, text
