from random import Random
from statistics import mean, stdev

import pytest

from terning import advise
from terning.analysis import tables
from terning.analysis.asking import strategy_for
from terning.analysis.review import Review, reviewed
from terning.analysis.turns import form, luckiest, turning_points
from terning.engine.events import Common, first_of
from terning.session.session import throw
from tests.analysis.computers import computer_game
from tests.playing import DICE_GAMES, as_entered, eventful, play, played


def outlook_at(match, count):
    return strategy_for(match.rules).outlook(match.state_at(count)).values


def figures(review):
    return [vars(account) for account in review.accounts], review.course, review.mistakes


@pytest.mark.parametrize("game", ["ten-thousand", "farkle", "killer", "yatzy"])
def test_exact_luck_is_what_the_rolls_brought_and_all_adds_up(game):
    match = computer_game(game, ["gentle", "gentle"], seed=2)
    review = reviewed(match)
    assert review.exact
    outlooks = [outlook_at(match, count) for count in range(len(match.steps) + 1)]
    for seat, account in enumerate(review.accounts):
        rolls = [place for place, step in enumerate(match.steps) if step.verb == "roll"]
        luck = sum(outlooks[place + 1][seat] - outlooks[place][seat] for place in rolls)
        assert account.luck == pytest.approx(luck, abs=1e-9)
        assert account.decisions < 0
        parts = account.start + luck + account.decisions + account.gifts + account.unjudged
        assert parts == pytest.approx(outlooks[-1][seat], abs=1e-9)


@pytest.mark.parametrize("game", DICE_GAMES)
def test_every_game_is_reviewed_to_its_result(game):
    match = computer_game(game, ["gentle", "ordinary", "gentle"])
    review = reviewed(match)
    final = outlook_at(match, len(match.steps))
    assert [account.result for account in review.accounts] == pytest.approx(final)
    assert (review.course[0].moves, review.course[-1].moves) == (0, len(match.steps))
    costs = [mistake.cost for mistake in review.costliest()]
    assert costs == sorted(costs, reverse=True)
    for mistake in review.costliest()[:3]:
        assert sorted(mistake.advice) == sorted(advise(match.rewound(mistake.place)))
        assert mistake.played.move == match.moves[mistake.place]


def test_best_play_costs_nothing_and_profits_from_the_other_player():
    review = reviewed(computer_game("killer", ["best", "gentle"]))
    best, gentle = review.accounts
    assert (best.decisions, gentle.gifts, review.costliest(0)) == (0, 0, [])
    assert best.gifts == pytest.approx(-gentle.decisions)
    assert best.gifts > 10
    assert review.sound[0] == review.judged[0] > 0
    assert review.judged[1] - review.sound[1] == len(review.costliest(1)) > 0


def test_typed_totals_count_for_whoever_threw_them_and_are_neither_luck_nor_skill():
    match = played("ten-thousand", "total 1500, total 0, total 350, end")
    review = reviewed(match)
    assert (review.typed, review.unjudged) == ([0, 1, 2], [3])
    ada = [outlook_at(match, count)[0] for count in range(5)]
    account = review.accounts[0]
    assert account.typed == pytest.approx(ada[1] - ada[0] + ada[3] - ada[2])
    assert account.typed_by_others == pytest.approx(ada[2] - ada[1])
    assert account.unjudged == pytest.approx(1 - ada[3])
    assert (account.luck, account.decisions) == pytest.approx((0, 0))
    assert review.accounts[1].typed == pytest.approx(-account.typed_by_others)


@pytest.mark.slow
def test_a_turn_of_ten_thousand_is_expected_to_give_what_playing_for_points_gives():
    match, chance = played("ten-thousand", "total 1000, total 0, total 500, end"), Random(1)
    review, start, points = reviewed(match), match.rewound(2), []
    strategy = strategy_for(match.rules)
    for _ in range(3000):
        state, events = start.state, ()
        while not first_of(Common.TURN, events):
            count = match.rules.to_roll(state)
            move = throw(chance, count) if count else strategy.choose(state, "most-points", chance)
            _, state, events = match.rules.apply(state, move)
        points.append(first_of(Common.TURN, events).points)
    assert review.pars[2] == pytest.approx(mean(points), abs=3 * stdev(points) / 3000**0.5)
    assert review.pars[0] < review.pars[2], "the entry makes a turn worth less"
    assert form(review, 0) == (2, 1, 750, pytest.approx((review.pars[0] + review.pars[2]) / 2))


def test_the_turning_points_are_the_turns_that_moved_most_in_the_order_of_play():
    moves = "total 1000, total 4000, total 400, total 500, total 7000, total 0, total 1600"
    swings = turning_points(reviewed(played("ten-thousand", moves)), 2)
    assert [(each.turn.seat, each.turn.points) for each in swings] == [(1, 4000), (0, 7000)]


def test_final_dice_count_as_typed_and_the_way_they_are_written_is_judged():
    review = reviewed(played("yatzy", "final 6 6 6 6 6, write ones, end", players=1))
    assert (review.typed, review.unjudged) == ([0], [2])
    assert [each.advice[0].move for each in review.mistakes] == ["write yatzy"]
    assert review.accounts[0].luck == pytest.approx(0, abs=1e-9)
    assert review.accounts[0].typed > 30


def test_a_life_taken_by_hand_is_everyones_turn():
    review = reviewed(played("mexico", "lose 0, lose 0, lose 0"))
    assert (review.typed, review.judged) == ([0, 1, 2], {})
    assert [each.typed for each in review.accounts] == pytest.approx(
        [-review.accounts[0].start, review.accounts[0].start]
    )
    assert [form(review, seat).better for seat in (0, 1)] == [0, 3]


@pytest.mark.parametrize("game", DICE_GAMES)
def test_totals_alone_give_no_luck_and_still_add_up(game):
    match = as_entered(computer_game(game, ["gentle", "ordinary", "gentle"]))
    review = reviewed(match)
    assert [account.luck for account in review.accounts] == pytest.approx([0] * 3, abs=1e-9)
    final = outlook_at(match, len(match.steps))
    assert [account.result for account in review.accounts] == pytest.approx(final)
    assert len(turning_points(review)) == 3
    assert luckiest(review) is None


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_GAMES)
def test_working_ahead_changes_no_figure_whoever_comes_and_goes(game):
    match = eventful(game, 4)
    stepwise = Review(match)
    list(stepwise)
    assert figures(stepwise) == figures(reviewed(match))
    assert all(swing.change for swing in turning_points(stepwise))


def test_a_latecomer_starts_on_joining_and_a_leaver_stops():
    match = played("ten-thousand", "total 1000, join Cai, total 0, leave 0, total 2000, end")
    review = reviewed(match)
    seats = [list(point.values) for point in review.course]
    assert seats == [[0, 1]] * 2 + [[0, 1, 2]] * 2 + [[1, 2]] * 3
    assert review.accounts[2].start == outlook_at(match, 2)[2]
    assert [account.result for account in review.accounts] == pytest.approx([0, 0, 1])


def test_taking_a_win_is_not_blamed():
    chance = Random(1)
    for _ in range(30):
        match = computer_game("killer", ["best", "best"], chance.random())
        last = advise(match.rewound(len(match.steps) - 1))
        if last[0].value < max(each.value for each in last):
            break
    else:
        pytest.fail("No game ended by passing up points for a win.")
    review = reviewed(match)
    assert review.unjudged == [len(match.steps) - 1]
    assert [account.decisions for account in review.accounts] == [0, 0]
    assert review.accounts[match.winners[0]].unjudged < 0


@pytest.mark.parametrize("answer", ["challenge", "accept"])
def test_an_answer_is_judged_without_the_hidden_dice(answer):
    costs = []
    for dice in ("6 6", "3 1"):
        match = played("mexico", f"roll {dice}, claim 66, {answer}", style="bluff")
        costs.append(reviewed(play(match, "end")).accounts[1].decisions)
    assert costs[0] == costs[1]


def test_a_review_carries_on_after_a_table_goes_missing(monkeypatch):
    match = computer_game("killer", ["gentle", "ordinary"])
    match = play(match.rewound(match.turns[20].start), "final 1 2 2 5 6, end")
    expected, read, chance = figures(reviewed(match)), tables.read, Random(1)

    def unreliable(name):
        if chance.random() < 0.3:
            raise tables.SolverTableMissing(name)
        return read(name)

    monkeypatch.setattr(tables, "read", unreliable)
    review, failures = Review(match), 0
    while not review.done:
        try:
            review.advance()
        except tables.SolverTableMissing:
            failures += 1
    assert failures > 5
    assert figures(review) == expected
