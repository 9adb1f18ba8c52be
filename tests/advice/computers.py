"""Whole matches between computer players with fair dice, for tests."""

from random import Random

from terning import Match
from terning.advice.asking import computer_move
from terning.engine.dice import FACES, spell
from tests.playing import NAMES


def computer_game(game, levels, seed=1, **options):
    match, chance = Match(game, NAMES[: len(levels)], **options), Random(seed)
    while not match.winners:
        assert len(match.turns) < 400 * len(levels), "the players are stalling"
        roll = match.to_roll and spell("roll", chance.choices(FACES, k=match.to_roll))
        match.play(roll or computer_move(match, levels[match.seat], chance))
    return match
