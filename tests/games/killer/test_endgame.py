"""Killer played to win: the endgame's table, and never a certain loss while there is a chance."""

from random import Random

import pytest

from terning.engine.dice import outcomes, spell
from terning.engine.notes import LEVELS
from terning.games.killer import solver_endgame
from terning.games.killer.analysis import endgame
from tests.games.killer.test_strategy import ALL, but, position


def chance_by_the_rules(game, state, known):
    """Seat 0's chance, by playing every move of its turn and looking up what follows."""
    table = state.status
    if table.over:
        return (0 in table.winners) / len(table.winners)
    if table.seat == 1:
        return 1 - endgame.chance(*reversed(state.scored), table.scores[1] - table.scores[0])
    key = (state.hand.dice, state.hand.rolls_left)
    if key not in known:

        def after(move):
            return chance_by_the_rules(game, game.apply(state, move)[1], known)

        if count := game.to_roll(state):
            known[key] = sum(p * after(spell("roll", dice)) for dice, p in outcomes(count))
        else:
            known[key] = max(map(after, game.decisions(state)))
    return known[key]


@pytest.mark.parametrize("seed", range(8))
def test_the_table_and_the_advice_agree_with_the_rules(seed):
    chance = Random(seed)
    scored, lead = chance.choice(list(endgame.rows())), chance.randint(-30, 30)
    game, strategy, state = position((100 + lead, 100), scored)
    known = {}
    expected = pytest.approx(endgame.chance(*scored, lead), abs=endgame.PRECISION)
    assert chance_by_the_rules(game, state, known) == expected
    state = game.apply(state, spell("roll", chance.choices(range(1, 7), k=5)))[1]
    advice = strategy.recommend(state)
    for each in advice:
        after = game.apply(state, each.move)[1]
        assert each.win == (pytest.approx(chance_by_the_rules(game, after, known)), True)
    assert advice[0].win.chance >= max(each.win.chance for each in advice) - endgame.PRECISION


@pytest.mark.slow
def test_the_solver_gives_the_committed_table():
    solved = solver_endgame.solve(lambda share: None, closed=but("doubles"))
    del solved[ALL, ALL]
    assert len(solved) == 3
    for masks, chances in solved.items():
        stored = [endgame.chance(*masks, lead) for lead in range(-600, 601)]
        assert stored == pytest.approx(list(chances), abs=endgame.PRECISION)


def test_a_lead_beyond_the_table_is_as_good_as_decided():
    for masks in endgame.rows():
        assert endgame.chance(*masks, -endgame.FURTHEST) < endgame.PRECISION
        assert endgame.chance(*masks, endgame.FURTHEST) > 1 - endgame.PRECISION


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("scores", "scored", "moves", "options", "losing"),
    [
        ((0, 17), (but("sequences"), ALL), "roll 1 2 3 4 6", {}, "write sequences=1234"),
        ((0, 17, 3), (but("sequences"), ALL, ALL), "roll 1 2 3 4 6", {}, "write sequences=1234"),
        ((0, 17), (but("triple"), ALL), "final 1 2 4 4 4", {"must_score": False}, "write triple"),
        # The game would go on, but 3 and three sixes cannot make up 30.
        ((0, 30), (but("triple", "sequences"), ALL), "roll 1 1 1 5 6", {"rolls": 3}, "write"),
    ],
)
def test_no_level_prefers_a_certain_loss(level, scores, scored, moves, options, losing):
    game, strategy, state = position(scores, scored, moves, **options)
    lost = [move for move in game.decisions(state) if strategy.is_hopeless(state, move)]
    assert any(move.startswith(losing) for move in lost)
    assert not {strategy.choose(state, level, Random(seed)) for seed in range(40)} & set(lost)


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_that_is_lost_anyway_is_not_drawn_out(level):
    _, strategy, state = position(
        (0, 90), (but("triple"), ALL), "final 1 2 6 6 6", must_score=False
    )
    assert strategy.choose(state, level, Random(0)) == "write triple=666"


def test_a_leader_closes_early_for_a_likelier_win_while_advise_keeps_to_the_lead():
    _, strategy, state = position((40, 0), (but("triple"), but("doubles")), "roll 1 1 1 6 6")
    richest, best = strategy.advise(state)[0], strategy.recommend(state)[0]
    assert (richest.move, richest.win) == ("keep 6 6", None)
    assert (best.move, best.win) == ("write triple=111 doubles=66", (1, True))
    assert strategy.excuses(state, best.move)
    assert strategy.choose(state, "best", Random(0)) == best.move
    assert strategy.choose(state, "most-lead", Random(0)) == richest.move


@pytest.mark.parametrize(
    ("scored", "options"),
    [
        ((but("ones", "twos", "triple"), ALL), {}),
        ((but("triple"), ALL, ALL), {}),
        ((but("triple"), ALL), {"rolls": 3}),
    ],
)
def test_no_chance_is_given_where_the_table_does_not_reach(scored, options):
    _, strategy, state = position((0,) * len(scored), scored, "roll 1 1 2 4 6", **options)
    assert {each.win for each in strategy.recommend(state)} == {None}
