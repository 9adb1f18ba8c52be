"""The coach and the computer players of 10 000 and Farkle."""

from random import Random

import pytest

from terning import advise
from terning.analysis import tables, tournament
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.engine.notes import LEVELS
from terning.games.registry import open_game
from terning.games.ten_thousand.analysis import duels
from terning.games.ten_thousand.strategy import TenThousandStrategy
from tests.games.ten_thousand.plain_turn import plain_turn
from tests.playing import play, played, random_move, random_options

PLAYERS = (*LEVELS, *TenThousandStrategy.baselines)
GAME = "ten-thousand"


def outlook(match):
    return strategy_for(match.rules).outlook(match.state)


def plainly(match, limit):
    """The turn that is about to start, solved independently against the strategy's outlook."""
    strategy, seat = strategy_for(match.rules), match.seat
    return plain_turn(
        match.rules, match.state, lambda end: strategy.outlook(end).values[seat], limit
    )


@pytest.mark.parametrize(
    ("players", "moves", "options"),
    [
        (2, "total 1000, total 1500", {"entry": 50, "min_bank": 600}),
        (2, "total 1000, total 1500", {"hot_dice": "safe"}),
        (2, "total 0, total 1500", {"hot_dice": "safe", "exact": True}),
        (2, "total 0, total 1500", {"hot_dice": "safe", "last_round": True}),
        (2, "total 1000, total 0", {"hot_dice": "must-roll", "exact": True, "min_bank": 1000}),
        (2, "total 1000, total 1000" + ", total 0" * 4, {"third_bust": 1000, "exact": True}),
        (3, "total 1000, total 0, total 1500", {"hot_dice": "must-roll", "many_alike": "none"}),
        (3, "total 1000, total 1200, leave 0", {"last_round": True, "two_triples": 2500}),
    ],
    ids=str,
)
def test_an_estimate_plays_the_turn_under_the_real_rules(players, moves, options):
    match = played(GAME, moves, players, target=2500, **options)
    rolling = plainly(match, limit=6000)
    play(match, "roll 1 1 2 2 2 5")
    advice = {each.move: each for each in advise(match)}
    assert advice["keep 5"].value == pytest.approx(rolling(5, 50), abs=1e-4)
    assert advice["keep 1 2 2 2"].value == pytest.approx(rolling(2, 300), abs=1e-4)
    assert not any(each.exact for each in advice.values())
    play(match, "keep 1 1 2 2 2 5, roll 2 2 3 3 4 4, keep 2 2 3 3 4 4, roll 1 2 3 3 4 6, keep 1")
    safe = match.state.safe
    assert outlook(match).values[match.seat] == pytest.approx(rolling(5, 2050, safe), abs=1e-4)


@pytest.mark.parametrize(
    ("players", "moves", "options"),
    [
        (2, "total 2100", {}),
        (2, "total 0, total 1500, total 2000", {"hot_dice": "must-roll", "min_bank": 1000}),
        (2, "total 2100", {"hot_dice": "safe"}),
        (3, "total 1000, total 1500, total 2100", {}),
        (4, "total 1000, total 1500, total 1950, total 2000", {"exact": True}),
    ],
    ids=str,
)
def test_the_last_round_is_exact_and_needs_no_table(players, moves, options, monkeypatch):
    monkeypatch.setattr("terning.games.ten_thousand.analysis.race.duel", None)
    match = played(GAME, moves, players, target=2000, last_round=True, **options)
    strategy, now = strategy_for(match.rules), outlook(match)
    assert now.exact
    assert now.values[match.seat] == pytest.approx(plainly(match, limit=6000)(6), abs=1e-6)
    # Every seat's chance, not only the mover's, is the average over the next roll.
    play(match, "roll 1 1 1 2 3 5, keep 1 1 1 5")
    rolls = [f"roll {one} {two}" for one in range(1, 7) for two in range(1, 7)]
    afters = [strategy.outlook(match.rules.apply(match.state, roll)[1]).values for roll in rolls]
    average = [sum(values) / 36 for values in zip(*afters, strict=True)]
    assert outlook(match).values == pytest.approx(average, abs=1e-6)


@pytest.mark.parametrize(
    ("players", "moves", "options", "exact"),
    [
        (2, "", {}, True),
        (2, "", {"entry": 750}, True),
        (2, "", {"entry": 700}, False),
        (2, "", {"entry": 500, "exact": True}, False),
        (2, "", {"target": 9500}, False),
        (2, "", {"straight": 1000}, False),
        (3, "", {}, False),
        (3, "total 1000, leave 1", {}, True),
        (2, "join Cai", {}, False),
        (2, "total 1000, join Cai, leave 1", {}, True),
        (4, "total 10000", {"last_round": True, "piggyback": True}, False),
        (4, "total 10000, total 0", {"last_round": True, "hot_dice": "safe"}, True),
        (4, "total 10000, total 0", {"last_round": True}, True),
    ],
    ids=str,
)
def test_only_exact_values_say_so(players, moves, options, exact):
    match = play(played(GAME, moves, players, **options), "roll 1 2 3 3 4 6")
    assert advise(match)[0].exact is outlook(match).exact is exact


def test_an_early_chasers_advice_is_exact_but_the_split_between_later_ones_is_not():
    match = played("farkle", "total 10000, roll 1 2 3 3 4 6", 4)
    assert advise(match)[0].exact and not outlook(match).exact


@pytest.mark.parametrize("seed", range(10))
def test_the_outlook_agrees_with_the_advice(seed):
    chance = Random(seed)
    if seed < 4:
        game, options = "ten-thousand", list(duels.RULES.values())[seed - 1]
        match = played(game, "total 6000, total 7000", **options)
    else:
        options = random_options(GAME, chance) | {"target": 3000, "third_bust": 0}
        options |= {"piggyback": False}
        match = played(GAME, "", chance.randint(2, 5), **options)
    while not match.winners:
        seat, before, advice = match.seat, outlook(match), advise(match)
        move = advice[0].move if advice and chance.random() < 0.7 else random_move(match, chance)
        after = outlook(play(match, move))
        assert sum(after.values) == pytest.approx(1) and min(after.values) >= 0
        if advice:
            assert before.values[seat] == pytest.approx(advice[0].value, abs=1e-12)
            promised = next(each.value for each in advice if each.move == move)
            assert after.values[seat] == pytest.approx(promised, abs=1e-7 if before.exact else 0.01)


@pytest.mark.parametrize("players", [2, 4])
def test_under_piggyback_a_bank_is_worth_about_what_the_heirs_own_turn_leaves(players):
    chance, match = Random(1), played(GAME, "", players, piggyback=True, last_round=True)
    while not match.winners:
        seat, advice = match.seat, advise(match)
        after = outlook(play(match, advice[0].move if advice else random_move(match, chance)))
        assert sum(after.values) == pytest.approx(1)
        if advice:
            assert after.values[seat] == pytest.approx(advice[0].value, abs=0.05)


def test_a_shared_win_is_split():
    match = played(GAME, "total 10000, total 10000, total 0", 3, exact=True, last_round=True)
    assert outlook(match) == ((0.5, 0.5, 0), True)


@pytest.mark.parametrize("options", [{}, {"target": 5000}, {"target": 20000}], ids=str)
def test_having_entered_is_worth_more_than_its_points(options):
    state = played(GAME, **options).state
    strategy = strategy_for(open_game(GAME, options | {"third_bust": 500}))
    entered = state._replace(entered=(True, False))
    assert strategy.outlook(entered).values[0] > strategy.outlook(state).values[0] + 0.01


def test_every_step_counts_in_a_race_longer_than_the_table():
    match = played(GAME, "total 1000, total 5000", target=20000, third_bust=500)
    strategy, state = strategy_for(match.rules), match.state
    chances = [
        strategy.outlook(state._replace(status=state.status._replace(scores=(score, 5000)))).values[
            0
        ]
        for score in range(-3000, 13000, 50)
    ]
    assert chances == sorted(set(chances))
    assert chances[0] < 0.1 and chances[-1] > 0.9


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize("hot_dice", ["may-roll", "must-roll", "safe"])
def test_a_huge_stake_is_banked(level, hot_dice):
    moves = "roll 1 1 1 1 1 1, keep 1 1 1 1 1 1, " * 40 + "roll 1 2 3 3 4 6"
    match = played("farkle", moves, 3, hot_dice=hot_dice)
    assert computer_move(match, level, Random(0)) == "bank 1"
    assert outlook(match).values == pytest.approx((1, 0, 0))


def test_hopeless_positions_have_sound_values():
    chased = played("farkle", "total 999950, roll 1 2 3 3 4 6", 4)
    assert outlook(chased).values == pytest.approx((1, 0, 0, 0))
    assert advise(chased)[0].move == "keep 1"
    sunk = played(GAME, "total 1000, total 9950", third_bust=1000)
    state = sunk.state._replace(status=sunk.status._replace(scores=(-900_000, 9950)))
    assert strategy_for(sunk.rules).outlook(state).values == pytest.approx((0, 1))


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize(
    ("moves", "options", "right"),
    [
        ("total 9950, total 0, roll 2 3 3 4 5 6", {}, "bank 5"),
        ("total 9900, total 0, roll 1 2 2 2 5 6", {"exact": True, "min_bank": 500}, "bank 1"),
        ("total 9000, total 10000, roll 1 1 1 2 3 4", {"last_round": True}, "keep 1 1 1"),
        ("total 1000, total 0, roll 1 2 3 4 5 6", {"hot_dice": "must-roll"}, None),
        ("roll 2 2 2 3 4 6", {"entry": 500}, "keep 2 2 2"),
    ],
    ids=str,
)
def test_every_player_minds_the_house_rules(level, moves, options, right):
    match = played(GAME, moves, **options)
    for seed in range(5):
        move = computer_move(match, level, Random(seed))
        assert move == right if right else move in match.legal_moves()


@pytest.mark.parametrize(
    ("level", "roll", "right"),
    [
        ("bank-at-350", "1 1 5 5 2 3", "keep 1 1 5 5"),
        ("bank-at-350", "3 3 3 5 2 4", "bank 3 3 3 5"),
        ("bank-at-350", "1 2 3 4 5 6", "keep 1 2 3 4 5 6"),
        ("most-points", "1 5 2 3 4 4", "keep 1"),
        ("most-points", "6 6 6 5 2 3", "bank 5 6 6 6"),
    ],
)
def test_the_baselines_are_what_they_say(level, roll, right):
    assert computer_move(played(GAME, f"roll {roll}", entry=0), level, Random(0)) == right


def test_only_the_best_level_needs_a_table(monkeypatch, tmp_path):
    monkeypatch.setattr(tables, "GAMES_FOLDER", tmp_path)
    monkeypatch.setattr(tables, "_loaded", {})
    duels.duel.cache_clear()
    match = played(GAME, "roll 1 2 3 3 4 5", entry=0)
    strategy = TenThousandStrategy(match.rules)
    for level in ("gentle", "ordinary"):
        assert strategy.choose(match.state, level, Random(0)) in match.legal_moves()
    with pytest.raises(tables.SolverTableMissing, match="ten-thousand-entry-0"):
        strategy.choose(match.state, "best", Random(0))


@pytest.mark.parametrize("seed", range(24))
def test_games_between_computers_end(seed):
    chance = Random(seed)
    options = random_options(GAME, chance) | {"target": chance.choice([2000, 2500])}
    if seed % 2:
        options |= {"exact": True, "hot_dice": "must-roll"}
    if options["third_bust"]:
        # With a high minimum, the penalty can take more than anyone can earn.
        options["min_bank"] = min(options["min_bank"], 300)
    players = [PLAYERS[seed % len(PLAYERS)]] * chance.choice([2, 3])
    table = tournament.play(open_game(GAME, options), players, seed)
    assert all(table.scores[seat] >= options["target"] for seat in table.winners)


def test_the_ordinary_level_beats_the_gentle_one():
    ordinary, _ = tournament.run(open_game(GAME, {}), ["ordinary", "gentle"], 100)
    assert ordinary.wins.low > 0.55
