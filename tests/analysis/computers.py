"""Whole matches between computer players with fair dice, for tests."""

from random import Random

from terning import Match
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.engine.dice import FACES, spell
from terning.games.registry import GAMES
from tests.playing import NAMES


def computer_game(game, levels, seed=1, **options):
    match, chance = Match(game, NAMES[: len(levels)], **options), Random(seed)
    while not match.winners:
        assert len(match.turns) < 400 * len(levels), "the players are stalling"
        roll = match.to_roll and spell("roll", chance.choices(FACES, k=match.to_roll))
        match.play(roll or computer_move(match, levels[match.seat], chance))
    return match


def game_with_a_habit(game, habit, seed, players=2, **options):
    """Everyone plays best, but the first player falls into this habit at every chance."""
    match, chance = Match(game, NAMES[:players], **options), Random(seed)
    trainer = GAMES[game].trainer(match.options)
    while not match.winners:
        if match.to_roll:
            match.roll(chance)
            continue
        seen = match.rules.seen_by(match.state, match.seat)
        best, *others = (each.move for each in strategy_for(match.rules).recommend(seen))
        bad = (move for move in others if habit and trainer.habit(seen, move, best) == habit)
        match.play(best if match.seat else next(bad, best))
    return match
