"""Each game's rule of thumb and habits, and the measurement of what the rule loses."""

from random import Random
from statistics import fmean

import pytest

from terning.analysis.asking import strategy_for
from terning.analysis.rule_of_thumb import Measurement
from terning.games.registry import GAMES, open_game
from terning.games.yatzy.trainer import PadTrainer
from tests.playing import played, random_match, random_options, random_roll, styles

TRAINED = [key for key, listing in GAMES.items() if listing.trainer({})]


def measured(game, games, trainer=None, **options):
    rules = open_game(game, options)
    measurement = Measurement(rules, trainer or GAMES[game].trainer(options), games)
    list(measurement)
    return measurement.loss


@pytest.mark.parametrize("game", TRAINED)
def test_the_rule_gives_a_legal_move_and_habits_have_words_under_any_rules(game):
    chance = Random(1)
    for options in [*styles(game), *(random_options(game, chance) for _ in range(4))]:
        match = random_match(game, chance, **options)
        trainer = GAMES[game].trainer(match.options)
        assert all(tip.text.format(**tip.values) for tip in trainer.tips())
        while not (match.winners or match.rules.spoken) and len(match.steps) < 150:
            if match.to_roll:
                match.play(random_roll(match, chance))
                continue
            seen, legal = match.rules.seen_by(match.state, match.seat), match.legal_moves()
            move = trainer.by_the_rule(seen)
            assert move in legal
            habits = {trainer.habit(seen, other, move) for other in legal if other != move}
            assert habits <= {None, *trainer.habits}
            match.play(move if chance.random() < 0.7 else chance.choice(legal))


def test_the_figures_for_10_000_follow_the_tables_own_scoring():
    def bank_from(**options):
        return [row[2] for row in GAMES["ten-thousand"].trainer(options).figures().rows]

    assert bank_from() == [300, 250, 450, 1050, 3100, None]
    poor = bank_from(straight=0, three_pairs=0, many_alike="none")
    assert poor[4] < 3100
    assert min(bank_from(min_bank=500)[:5]) == 500


@pytest.mark.parametrize(
    ("game", "moves", "move", "best", "words"),
    [
        (
            "farkle",
            "total 500, total 0, roll 1 1 2 3 4 6",
            "bank 1 1",
            "keep 1 1",
            "early with four",
        ),
        (
            "farkle",
            "total 500, total 0, roll 1 1 1 5 4 6",
            "keep 1 1 1 5",
            "bank 1 1 1 5",
            "two dice",
        ),
        ("farkle", "roll 1 5 2 3 4 4", "keep 1 5", "keep 1", "too many dice"),
        ("yatzy", "roll 1 2 3 6 6", "keep 1 2 3", "keep 6 6", "straights"),
        ("yatzy", "roll 1 2 3 6 6", "write chance", "write ones", "Chance"),
        ("yatzy", "roll 1 2 3 6 6", "write sixes", "write yatzy", "strike out"),
        (
            "killer",
            "roll 2 2 2 6 6",
            "write triple=222 doubles=66",
            "write twos=222 doubles=66",
            "new",
        ),
        ("mexico", "roll 1 3", "stand", "keep", "too low"),
        ("meyer", "roll 1 4, claim 41", "challenge", "accept", "lift the cup"),
    ],
)
def test_a_mistake_is_put_down_to_its_habit(game, moves, move, best, words):
    trainer = GAMES[game].trainer({})
    assert words in trainer.habits[trainer.habit(played(game, moves).state, move, best)]


def test_best_play_is_measured_to_lose_nothing():
    class Best(PadTrainer):
        def by_the_rule(self, state):
            return strategy_for(rules).advise(state)[0].move

    rules = open_game("yatzy", {})
    loss = measured("yatzy", 2, Best(rules))
    assert (loss.mean, loss.unit, loss.exact) == (pytest.approx(0, abs=1e-6), "score", True)


@pytest.mark.slow
def test_the_measured_loss_is_what_the_rule_scores_below_best_play():
    loss, trainer = measured("yatzy", 150), PadTrainer(open_game("yatzy", {}))
    chance, scores = Random(3), []
    for _game in range(1500):
        match = played("yatzy", players=1)
        while not match.winners:
            if match.to_roll:
                match.roll(chance)
            else:
                match.play(trainer.by_the_rule(match.state))
        scores.append(match.scores[0])
    # The mean score has a margin of about 2 points itself.
    assert loss.mean == pytest.approx(248.44 - fmean(scores), abs=loss.margin + 2)
    assert loss.mean < 25
