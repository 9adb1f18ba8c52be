"""Yatzy played to win: exact in the last turn of two players, and estimated before it."""

from functools import cache
from random import Random

import pytest

from terning.analysis.asking import strategy_for
from terning.engine.dice import outcomes, spell
from terning.engine.status import Status
from terning.games.registry import open_game
from terning.games.yatzy.analysis.spread import Spreads
from terning.games.yatzy.analysis.tables import mask_of
from terning.games.yatzy.strategy import PadStrategy
from tests.playing import random_match, random_play

GAME = open_game("yatzy", {})


def position(*seats, roll):
    """Each seat is its written points and the names of its empty boxes."""
    cards = []
    for points, *empty in seats:
        card = [None if box in empty else 0 for box in GAME.pad.boxes]
        card[GAME.pad.boxes.index("two-pairs")] = points
        cards.append(tuple(card))
    table = Status(tuple(points for points, *_empty in seats))
    return GAME.apply(GAME.start(len(seats))._replace(status=table, cards=tuple(cards)), roll)[1]


@cache
def by_the_rules(state):
    """Seat 0's share of the win, when both play for theirs."""
    if state.status.over:
        return (0 in state.status.winners) / len(state.status.winners)
    if count := GAME.to_roll(state):
        return sum(p * after(state, spell("roll", dice)) for dice, p in outcomes(count))
    return (min if state.status.seat else max)(after(state, m) for m in GAME.decisions(state))


def after(state, move):
    state = GAME.apply(state, move)[1]
    # Forgetting what no longer matters keeps the cache small.
    if not state.hand.to_roll:
        state = state._replace(hand=state.hand._replace(held=(), thrown=state.hand.dice))
    return by_the_rules(state)


@pytest.mark.slow
def test_the_last_turn_of_two_players_agrees_with_plain_recursion():
    state = position((105, "small-straight"), (100, "large-straight"), roll="roll 1 2 2 4 6")
    advice = strategy_for(GAME).recommend(state)
    for each in advice:
        assert each.win == (pytest.approx(after(state, each.move)), True), each.move
    assert advice[0].win.chance == max(each.win.chance for each in advice)


def test_one_who_trails_goes_for_the_yatzy_while_advise_keeps_to_the_mean():
    state = position((100, "large-straight", "yatzy"), (140, "ones", "twos"), roll="roll 2 3 4 5 6")
    strategy = strategy_for(GAME)
    richest, best = strategy.advise(state)[0], strategy.recommend(state)[0]
    assert (richest.move, richest.win) == ("write large-straight", None)
    assert best.move.startswith("keep") and not best.win.exact
    assert strategy.choose(state, "best", Random(0)) == best.move
    assert strategy.choose(state, "best-mean", Random(0)) == richest.move
    assert strategy.excuses(state, best.move)


def test_a_game_that_is_decided_is_played_for_points():
    for lead in (-200, 200):
        seats = (200 + lead, "large-straight", "yatzy"), (200, "ones", "twos")
        state = position(*seats, roll="roll 2 3 4 5 6")
        assert strategy_for(GAME).recommend(state)[0].move == "write large-straight"


@pytest.mark.parametrize("key", ["yatzy", "maxi-yatzy"])
@pytest.mark.parametrize("seed", range(4))
def test_chances_and_spreads_are_sound_under_any_rules(key, seed):
    chance = Random(seed)
    match = random_match(key, chance)
    game, strategy = match.rules, strategy_for(match.rules)
    spreads = Spreads(game, strategy.prospects)
    for _move in random_play(match, chance):
        if not match.legal_moves() or chance.random() > 0.1:
            continue
        state, prepared = match.state, PadStrategy(game)
        list(prepared.prepare(state))
        advice = strategy.recommend(state)
        assert [(a, a.win) for a in advice] == [(a, a.win) for a in prepared.recommend(state)]
        assert all(-1e-9 <= each.win.chance <= 1 + 1e-9 for each in advice if each.win)
        card = mask_of(state.card), game.short_of_bonus(state.card)
        odds = spreads.of(*card).odds()
        assert sum(p for _points, p in odds) == pytest.approx(1)
        assert sum(x * p for x, p in odds) == pytest.approx(strategy.prospects.rest(*card))
