from itertools import product
from random import Random

import pytest

from terning import advise
from terning.analysis import tables
from terning.analysis.asking import strategy_for
from terning.analysis.rerolls import rerolls
from terning.engine.dice import outcomes, spell
from terning.engine.notes import LEVELS
from terning.engine.status import Status
from terning.games.killer import scoring
from terning.games.killer.analysis.choices import choices
from terning.games.killer.analysis.leads import MASKS, STEPS_A_POINT, TABLE
from terning.games.killer.rules import Killer
from terning.games.killer.solver import solve
from terning.games.registry import open_game
from tests.analysis.computers import computer_game
from tests.playing import played

ALL = scoring.ALL
STEP = 1 / STEPS_A_POINT
EVERY_OPTION = [
    dict(zip([option.name for option in Killer.declared], values, strict=True))
    for values in product(*(option.allowed for option in Killer.declared))
]


def lead(mine, theirs):
    return memoryview(tables.read(TABLE)).cast("h")[mine * MASKS + theirs] * STEP


def but(*names):
    return ALL & ~sum(1 << scoring.CATEGORIES.index(name) for name in names)


def position(scores, scored, moves="", gone=(), **options):
    game = open_game("killer", options)
    state = game.start(len(scores))._replace(status=Status(scores, gone=gone), scored=scored)
    for move in filter(None, moves.split(", ")):
        state = game.apply(state, move)[1]
    return game, strategy_for(game), state


def worth_by_the_rules(game, state, known):
    """The mover's lead, by playing every move of one turn and looking up what follows."""
    if state.status.seat == 1 or state.status.over:
        return state.status.scores[0] - lead(*reversed(state.scored))
    key = (state.hand.dice, state.hand.rolls_left)
    if key not in known:
        count = game.to_roll(state)
        moves = [spell("roll", d) for d, _ in outcomes(count)] if count else game.decisions(state)
        worths = [worth_by_the_rules(game, game.apply(state, move)[1], known) for move in moves]
        chances = [chance for _, chance in outcomes(count)]
        known[key] = sum(map(float.__mul__, chances, worths)) if count else max(worths)
    return known[key]


def test_the_lead_of_the_first_player():
    assert lead(0, 0) == pytest.approx(11.9019, abs=STEP / 2)


@pytest.mark.parametrize("seed", range(8))
def test_the_table_agrees_with_the_rules(seed):
    chance = Random(seed)
    scored = (chance.randrange(MASKS), chance.randrange(MASKS)) if seed else (0, 0)
    game, strategy, state = position((0, 0), scored)
    known = {}
    assert worth_by_the_rules(game, state, known) == pytest.approx(lead(*scored), abs=STEP)
    state = game.apply(state, spell("roll", chance.choices(range(1, 7), k=5)))[1]
    for advice in strategy.advise(state):
        after = game.apply(state, advice.move)[1]
        assert advice.value == pytest.approx(worth_by_the_rules(game, after, known))


def test_the_solver_gives_the_committed_table():
    closed = but("ones", "sixes", "triple", "doubles", "sequences")
    solved = solve(lambda share: None, closed)
    masks = [mask for mask in range(MASKS) if mask & closed == closed]
    for mine, theirs in product(masks, masks):
        assert solved[mine, theirs] == pytest.approx(lead(mine, theirs), abs=STEP / 2 + 1e-4)


@pytest.mark.parametrize("must_score", [True, False])
def test_the_quick_list_of_writings_is_that_of_the_rules(must_score):
    chance = Random(1)
    sampled = [(chance.getrandbits(10) & chance.getrandbits(10), n * 3) for n in range(22)]
    for access in map(scoring.Access._make, [(0, 0), (0, 63), (ALL, 63), *sampled]):
        quick = choices(access, must_score)
        assert sorted((hand, mask, points) for mask in quick for hand, points in quick[mask]) == (
            sorted(
                (hand, scoring.mask(writing), scoring.points(writing))
                for hand, dice in enumerate(rerolls(5).hands)
                for writing in scoring.writings(access, dice, must_score)
            )
        )


@pytest.mark.parametrize(
    ("players", "moves", "options", "exact"),
    [
        (2, "", {}, True),
        (3, "", {}, False),
        (3, "leave 1,", {}, True),
        (5, "leave 0, leave 3,", {}, False),
        (2, "", {"rolls": 3}, False),
        (2, "", {"reroll": "all"}, False),
        (2, "", {"opening": "shared"}, False),
        (2, "", {"must_score": False}, False),
    ],
)
def test_every_legal_move_is_ranked_and_estimates_say_so(players, moves, options, exact):
    match = played("killer", f"{moves} roll 3 3 3 6 6", players, **options)
    advice = advise(match)
    assert sorted(each.move for each in advice) == sorted(match.legal_moves())
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
    assert {(each.unit, each.exact) for each in advice} == {("lead", exact)}
    outlook = strategy_for(match.rules).outlook(match.state)
    assert outlook.values[match.seat] == pytest.approx(advice[0].value)


def test_a_leaver_no_longer_counts():
    _, strategy, three = position((10, 900, 30), (5, 0, 640), "roll 1 1 4 5 6", gone=(1,))
    _, _, two = position((10, 30), (5, 640), "roll 1 1 4 5 6")
    assert strategy.advise(three) == strategy.advise(two)


def test_the_last_move_is_worth_the_final_lead_over_the_best_of_the_others():
    _, strategy, state = position((50, 20, 55), (but("triple"), ALL, ALL), "final 1 2 4 4 4")
    assert [(each.move, each.value) for each in strategy.advise(state)] == [("write triple=444", 7)]


def test_a_win_comes_first_and_is_excused_though_a_reroll_is_worth_more():
    _, strategy, state = position((50, 40), (but("doubles"), ALL), "roll 1 1 4 5 6")
    first, second, *_ = strategy.advise(state)
    assert (first.move, first.value) == ("write doubles=11", 12)
    assert second.value > first.value
    assert strategy.excuses(state, first.move)
    assert {strategy.choose(state, level, Random(1)) for level in LEVELS} == {first.move}


@pytest.mark.parametrize("scores", [(0, 17), (0, 17, 0)])
def test_avoiding_a_loss_is_excused(scores):
    scored = (but("triple"), ALL, ALL)
    _, strategy, state = position(scores, scored[: len(scores)], "roll 1 2 5 5 5")
    assert strategy.advise(state)[0].move in ("write triple=555", "keep 5 5 5")
    assert strategy.excuses(state, "keep 1 2")


def test_a_poor_hold_is_not_excused_when_no_loss_is_near():
    for scores, scored in [((90, 0), (but("triple"), ALL)), ((0, 90), (0, 0))]:
        _, strategy, state = position(scores, scored, "roll 1 2 6 6 6")
        assert not strategy.excuses(state, "keep 1 2")


@pytest.mark.parametrize("level", [*LEVELS, "most-points"])
@pytest.mark.slow
def test_games_between_computers_end_under_every_option(level):
    for number, options in enumerate(EVERY_OPTION):
        match = computer_game("killer", [level] * (2 + number % 4), number, **options)
        assert match.state.closed == ALL


@pytest.mark.parametrize("level", ["gentle", "ordinary"])
def test_the_lower_levels_need_no_table(level, monkeypatch, tmp_path):
    monkeypatch.setattr(tables, "GAMES_FOLDER", tmp_path)
    monkeypatch.setattr(tables, "_loaded", {})
    assert computer_game("killer", [level] * 2).winners


@pytest.mark.slow
def test_each_level_outscores_the_one_below():
    for weaker, stronger in [("gentle", "ordinary"), ("ordinary", "best")]:
        games = [computer_game("killer", [weaker, stronger], seed) for seed in range(40)]
        assert sum(game.scores[1] - game.scores[0] for game in games) > 0
