from functools import cache
from random import Random

import pytest

from terning import advise
from terning.analysis import tables, tournament
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.analysis.rerolls import rerolls
from terning.engine.dice import outcomes, spell
from terning.engine.status import Status, replaced
from terning.games.registry import open_game
from terning.games.yatzy import solver
from terning.games.yatzy.scoring import MAXI, UPPER, YATZY
from terning.games.yatzy.strategy import PadStrategy
from tests.playing import play, played, random_match, random_roll

FORCED, SAVED = {"order": "forced"}, {"saved_rolls": True}


def position(game, card, saved=0):
    score = sum(filter(None, card)) + game.bonus_on(card)
    return game.start(1)._replace(status=Status((score,)), cards=(tuple(card),), saved=(saved,))


def random_position(game, chance, left=None):
    boxes = len(game.pad.boxes)
    left = left or chance.randint(1, boxes)
    empty = range(boxes - left, boxes) if game.forced else chance.sample(range(boxes), left)
    card = [chance.randint(1, 5) * (box + 1) if box < UPPER else 0 for box in range(boxes)]
    return position(game, [None if box in empty else card[box] for box in range(boxes)])


def worth(game, state):
    return strategy_for(game).outlook(state).values[0]


def worth_by_the_rules(game, state):
    """One turn, with every entry made by the rules and the table used only for what follows."""
    dice, final = rerolls(game.pad.dice), []
    for hand in dice.hands:
        _, rolled, _ = game.apply(state, spell("final", hand))
        final.append(
            max(worth(game, game.apply(rolled, move)[1]) for move in game.decisions(rolled))
        )
    return dice.turn(final, 3)[-1][-1]


@pytest.mark.parametrize(
    ("options", "score"), [({}, 248.44), (FORCED, 150.22)], ids=["free", "forced"]
)
def test_the_expected_score_of_an_empty_card(options, score):
    game = open_game("yatzy", options)
    outlook = strategy_for(game).outlook(game.start(2))
    assert [round(value, 2) for value in outlook.values] == [score, score]
    assert outlook.exact


@pytest.mark.parametrize(
    ("key", "options", "within"),
    [
        ("yatzy", {}, 1 / 128),
        ("yatzy", {"bonus_at": 42}, 1 / 128),
        ("yatzy", {"bonus": 0}, 1 / 128),
        ("yatzy", FORCED, 0.001),
        ("yatzy", {**FORCED, "bonus": 35, "bonus_at": 63}, 0.001),
        ("maxi-yatzy", {"bonus": 0}, 1 / 16),
        ("maxi-yatzy", {**FORCED, "bonus_at": 63}, 0.001),
        ("maxi-yatzy", {}, 1.5),
        ("maxi-yatzy", {"bonus": 50, "bonus_at": 75}, 1.5),
        ("maxi-yatzy", {"bonus": 100}, 1.5),
    ],
)
def test_sampled_table_entries_follow_from_the_rules(key, options, within):
    game, chance = open_game(key, options), Random(f"{key} {options}")
    for state in [game.start(1), *(random_position(game, chance) for _ in range(3))]:
        assert worth(game, state) == pytest.approx(worth_by_the_rules(game, state), abs=within)


@pytest.mark.parametrize(("name", "pad"), [("yatzy-forced", YATZY), ("maxi-yatzy-forced", MAXI)])
def test_the_solver_still_writes_the_forced_tables(name, pad):
    fresh = memoryview(solver.forced(pad, lambda done: None)).cast("f")
    assert list(fresh) == pytest.approx(list(memoryview(tables.read(name)).cast("f")), abs=0.001)


@pytest.mark.parametrize("options", [SAVED, {**SAVED, **FORCED}], ids=["free", "forced"])
def test_the_worth_of_saved_rolls_follows_from_a_turn_with_them(options):
    game = open_game("maxi-yatzy", options)
    for card, saved in [([None] * 20, 0), ([4, 8, *[None] * 18], 4)]:
        state = position(game, card, saved)
        rolled = ((game.apply(state, spell("roll", dice))[1], p) for dice, p in outcomes(6))
        mean = sum(worth(game, after) * chance for after, chance in rolled)
        assert worth(game, state) == pytest.approx(mean, rel=0.01)


@pytest.mark.slow
def test_advice_for_the_last_two_boxes_agrees_with_plain_recursion():
    game = open_game("yatzy", {})
    card = [3, 6, 9, 12, None, 18, *[0] * 6, None, 0, 0]

    @cache
    def expected(state):
        if state.status.over:
            return state.status.scores[0]
        if count := game.to_roll(state):
            return sum(p * after(state, spell("roll", dice)) for dice, p in outcomes(count))
        return max(after(state, move) for move in game.decisions(state))

    def after(state, move):
        state = game.apply(state, move)[1]
        # Forgetting what no longer matters keeps the cache small.
        if not state.hand.to_roll:
            state = state._replace(hand=state.hand._replace(held=(), thrown=state.hand.dice))
        if state.card[12] and not state.status.over:
            return state.card[12] + expected(position(game, replaced(state.card, 12, 0)))
        return expected(state)

    _, state, _ = game.apply(position(game, card), "roll 2 2 5 5 6")
    for each in strategy_for(game).advise(state):
        assert each.value == pytest.approx(after(state, each.move), abs=1 / 256), each.move


@pytest.mark.parametrize("key", ["yatzy", "maxi-yatzy"])
@pytest.mark.parametrize("seed", range(4))
def test_advice_lists_every_move_and_agrees_with_the_outlook(key, seed):
    chance = Random(seed)
    match = random_match(key, chance)
    strategy = strategy_for(match.rules)
    while not match.winners and len(match.steps) < 300:
        if match.to_roll:
            match.play(random_roll(match, chance))
            continue
        advice, seat = advise(match), match.seat
        assert sorted(each.move for each in advice) == sorted(match.legal_moves())
        most = max(each.value for each in advice)
        assert advice[0].chance is not None or advice[0].value == pytest.approx(most)
        assert strategy.outlook(match.state).values[seat] == pytest.approx(most)
        move = computer_move(match, chance.choice(["gentle", "ordinary", "best"]), chance)
        match.play(move)
        promised = next(each.value for each in advice if each.move == move)
        assert strategy.outlook(match.state).values[seat] == pytest.approx(promised)


@pytest.mark.parametrize(
    ("key", "options", "exact"),
    [
        ("yatzy", {}, True),
        ("yatzy", {"bonus": 100}, False),
        ("yatzy", {**FORCED, "bonus": 100}, True),
        ("maxi-yatzy", {}, False),
        ("maxi-yatzy", FORCED, True),
        ("maxi-yatzy", {**FORCED, **SAVED}, False),
    ],
)
def test_estimates_are_marked(key, options, exact):
    match = played(key, **options)
    match.play(random_roll(match, Random(0)))
    assert {(each.unit, each.exact) for each in advise(match)} == {("score", exact)}


def test_a_leaver_and_a_stopped_game_expect_nothing_more():
    match = played("yatzy", "final 6 6 6 6 6, write yatzy, leave 0", players=3)
    strategy = strategy_for(match.rules)
    assert strategy.outlook(match.state).values == pytest.approx((50, 248.44, 248.44), abs=0.01)
    assert strategy.outlook(play(match, "end").state) == ((50, 0, 0), True)


def test_a_reroll_that_cannot_help_is_not_advised():
    game = open_game("maxi-yatzy", {})
    card = [None if name == "small-straight" else 0 for name in MAXI.boxes]
    _, state, _ = game.apply(position(game, card), "roll 1 2 3 4 5 5")
    assert strategy_for(game).advise(state)[0].move == "write small-straight"


@pytest.mark.parametrize(("options", "verb"), [({}, "keep"), (SAVED, "write")])
def test_rolls_are_saved_rather_than_spent_on_a_small_gain(options, verb):
    match = played("maxi-yatzy", "roll 6 6 6 5 5 1", **options)
    assert advise(match)[0].move.startswith(verb)


def test_a_pile_of_saved_rolls_is_spent_on_the_last_box():
    game = open_game("maxi-yatzy", SAVED)
    _, state, _ = game.apply(position(game, [0] * 19 + [None], 38), "roll 1 2 3 6 6 6")
    assert strategy_for(game).advise(state)[0].move == "keep 6 6 6"


@pytest.mark.parametrize("level", ["gentle", "ordinary", "most-points"])
def test_only_the_best_level_needs_a_table(level, monkeypatch):
    def missing(name):
        raise tables.SolverTableMissing(name)

    monkeypatch.setattr(tables, "read", missing)
    match = played("maxi-yatzy", "roll 1 1 3 4 6 6", **SAVED)
    strategy = PadStrategy(match.rules)
    assert strategy.choose(match.state, level, Random(0)) in match.legal_moves()
    with pytest.raises(tables.SolverTableMissing):
        strategy.choose(match.state, "best", Random(0))


@pytest.mark.parametrize("key", ["yatzy", "maxi-yatzy"])
@pytest.mark.slow
def test_each_level_outscores_the_one_below(key):
    results = tournament.run(open_game(key, {}), ["gentle", "ordinary", "best"], 30, seed=1)
    gentle, ordinary, best = (result.score.mean for result in results)
    assert gentle < ordinary < best


@pytest.mark.parametrize("key", ["yatzy", "maxi-yatzy"])
def test_the_tables_are_small_enough(key):
    assert (
        0
        < sum(file.stat().st_size for name, file in tables.files().items() if name.startswith(key))
        < 2_500_000
    )
