"""The solved bluffing of Mexico and Meyer, held against the rules themselves."""

from collections import Counter
from random import Random

import pytest

from terning.analysis import tables
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.games.cup import solver
from terning.games.cup.analysis.bluffing import Round, losers
from terning.games.cup.analysis.exchange import RECORD, SITUATIONS, STANDINGS, Exchange, exchange
from terning.games.cup.position import ANSWER, CHALLENGE, NO_CLAIM
from terning.session.session import throw
from tests.games.cup.duel import EXPLOITER, Walk, win_rate
from tests.playing import played, random_match, random_play

both = pytest.mark.parametrize("game", ["mexico", "meyer"])


def bluff(game, moves="", players=2, **options):
    return played(game, moves, players, style="bluff", **options)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("mexico", {"lives": 2}),
        ("meyer", {"lives": 2}),
        ("meyer", {"lives": 1, "pass_unseen": True}),
    ],
)
def test_a_best_reply_gains_next_to_nothing_from_either_seat(game, options):
    match = bluff(game, **options)
    leader = strategy_for(match.rules).outlook(match.state).values[0]
    walk = Walk(game, ("best", EXPLOITER), style="bluff", **options)
    assert leader - 0.002 < walk.first < leader + 0.001
    assert 1 - leader - 0.002 < walk.second < 1 - leader + 0.001


@both
@pytest.mark.slow
def test_a_best_reply_does_gain_from_a_player_who_never_bluffs_by_choice(game):
    assert win_rate(game, EXPLOITER, "always-honest", style="bluff", lives=1) > 0.53


@both
@pytest.mark.parametrize("rival", ["always-honest", "always-challenge", "ordinary", "gentle"])
@pytest.mark.slow
def test_the_best_level_beats_the_baselines_and_the_other_levels(game, rival):
    assert win_rate(game, "best", rival, style="bluff", lives=2) > 0.5


@both
@pytest.mark.slow
def test_the_table_is_what_the_solver_makes_of_the_rules(game):
    rules = bluff(game).rules
    records = solver.solve_duels(rules, 1, lambda done: None)
    for (situation, standing), record in records.items():
        shipped = exchange(game, rules.ranking, situation, standing)
        assert Exchange(record, rules.ranking, standing).value == pytest.approx(
            shipped.value, abs=1e-4
        )
    assert len(tables.read(game)) == len(SITUATIONS) * len(STANDINGS) * RECORD.size


@both
def test_the_best_level_never_claims_less_than_it_rolled(game):
    """That is why it need not remember its dice when they are passed back."""
    ranking = bluff(game).rules.ranking
    for situation in SITUATIONS:
        for standing in STANDINGS:
            claims = exchange(game, ranking, situation, standing).claims
            assert not any(any(row[:rolled]) for rolled, row in enumerate(claims))


@both
@pytest.mark.parametrize("level", ["gentle", "ordinary"])
def test_the_lower_levels_need_no_table(game, level, monkeypatch):
    exchange.cache_clear()
    monkeypatch.delattr(tables, "read")
    match, chance = bluff(game, players=3), Random(0)
    while not match.winners:
        match.play(throw(chance, 2) if match.to_roll else computer_move(match, level, chance))
    assert sum(map(bool, match.scores)) == 1


@both
@pytest.mark.slow
def test_who_loses_in_a_crowd_is_as_the_solution_plays_out(game):
    chance, lost, rounds = Random(0), Counter(), 3000
    start = bluff(game, players=3)
    rules = start.rules
    for _ in range(rounds):
        state = start.state
        while state.status.scores == start.scores:
            seen = rules.seen_by(state, state.status.seat)
            if rules.to_roll(state):
                move = throw(chance, 2)
            elif state.phase == ANSWER:
                doubts = chance.random() < Round(rules, seen).doubt(seen)[0]
                move = CHALLENGE if doubts else rules.decisions(seen)[0]
            else:
                often = Round(rules, seen).claims()[rules.claimable(seen.standing).start :]
                legal = rules.decisions(seen)
                [move] = chance.choices(legal, often[: len(legal)])
            state = rules.apply(state, move)[1]
        lost[state.status.seat] += 1 / rounds
    assert losers(rules, 3, NO_CLAIM) == pytest.approx([lost[seat] for seat in range(3)], abs=0.03)


@both
@pytest.mark.parametrize("seed", range(12))
def test_the_chances_add_up_to_one_among_those_still_in(game, seed):
    chance = Random(seed)
    match = random_match(game, chance)
    for _, _ in zip(random_play(match, chance), range(60), strict=False):
        values = strategy_for(match.rules).outlook(match.state).values
        assert sum(values[seat] for seat in match.state.alive) == pytest.approx(1)
        assert min(values) >= 0
