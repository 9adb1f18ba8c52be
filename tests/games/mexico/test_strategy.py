from itertools import product
from random import Random

import pytest

from terning import advise
from terning.analysis.asking import strategy_for
from terning.analysis.opponents import computer_move
from terning.engine.dice import outcomes, spell
from terning.engine.notes import LEVELS
from terning.games.cup.analysis.exchange import Duel, exchange
from terning.games.cup.analysis.lives import win_chances_by_lives
from terning.games.cup.position import NO_CLAIM
from terning.games.mexico.scoring import MEXICO, RANKING
from tests.games.cup.duel import EXPLOITER, Walk
from tests.games.mexico.closed_form import rolling
from tests.playing import play, played


def bluff(moves="", players=2, **options):
    return played("mexico", moves, players, style="bluff", **options)


def outlook(match):
    return strategy_for(match.rules).outlook(match.state)


@pytest.mark.parametrize(
    ("double_stakes", "lives", "lead_passes"),
    [(False, 2, False), (False, 1, True), (True, 2, True)],
)
@pytest.mark.slow
def test_open_play_for_two_is_exact(double_stakes, lives, lead_passes):
    """Two exploiters try every move against each other, with no help from the strategy."""
    options = {"lives": lives, "double_stakes": double_stakes, "lead_passes": lead_passes}
    claimed = outlook(played("mexico", **options))
    assert claimed.exact
    for player in (EXPLOITER, "best"):
        walk = Walk("mexico", (player, EXPLOITER), **options)
        assert walk.first == pytest.approx(claimed.values[0], abs=1e-8)


def test_at_a_larger_table_advice_counts_the_double_stakes():
    def standing_lowest(**options):
        match = played("mexico", "roll 2 1, stand, roll 6 5, stand, roll 3 1", 3, **options)
        return advise(match)[0].value

    assert standing_lowest(lives=2, double_stakes=True) == 0 < standing_lowest(lives=2)


def test_an_ordinary_player_who_is_passed_the_lead_stands_on_a_good_throw():
    match = played("mexico", "roll 2 1, stand, roll 6 6", 3, lead_passes=True)
    assert computer_move(match, "ordinary", Random(0)) == "stand"


def test_the_last_player_rolls_again_when_behind_and_stands_when_safe():
    before = "roll 3 1, keep, roll 6 5, stand"
    keep, stand = advise(played("mexico", f"{before}, roll 6 4", lives=1))
    # 8 rolls in 36 beat 6-5, and 2 tie it.
    assert (keep.move, keep.value, stand.value) == ("keep", pytest.approx(9 / 36), 0)
    assert advise(played("mexico", f"{before}, roll 1 1", lives=1))[0][:2] == ("stand", 1)


def test_only_open_play_for_two_is_called_exact():
    assert not advise(played("mexico", "roll 3 1", 3))[0].exact
    assert advise(played("mexico", "lose 0, roll 3 1", 3, lives=1))[0].exact
    assert not advise(bluff("roll 3 1"))[0].exact


def test_the_solver_agrees_with_the_closed_form():
    for lives in product(range(1, 7), repeat=2):
        for standing in range(NO_CLAIM, MEXICO):
            solved = exchange("mexico", RANKING, Duel(*lives), standing).value
            assert solved == pytest.approx(rolling(*lives, standing + 1), abs=1e-4)


@pytest.mark.parametrize("level", LEVELS)
def test_computers_mix_their_claims_and_their_answers(level):
    def moves(match):
        return {computer_move(match, level, Random(seed)) for seed in range(60)}

    assert len(moves(bluff("roll 3 2"))) > 2
    assert moves(bluff("roll 3 2, claim 66")) == {"accept", "challenge"}
    assert moves(bluff("roll 3 2, claim 21", lives=1)) == {"challenge"}


def test_the_honest_baseline_lies_only_when_it_must():
    assert computer_move(bluff("roll 3 2"), "always-honest", Random(0)) == "claim 32"
    forced = bluff("roll 3 2, claim 54, accept, roll 3 2")
    assert computer_move(forced, "always-honest", Random(0)) == "claim 61"


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("claim", ["31", "62", "21"])
def test_hidden_dice_change_neither_advice_nor_a_computers_answer(players, claim):
    answers = set()
    for dice in RANKING.throws:
        match = bluff(f"{spell('roll', dice)}, claim {claim}", players)
        moves = (computer_move(match, level, Random(seed)) for level in LEVELS for seed in range(3))
        answers.add((*advise(match), *moves))
    assert len(answers) == 1


def test_the_outlook_uses_the_dice_when_it_is_given_them():
    true, false = (outlook(bluff(f"roll {dice}, claim 66")).values[0] for dice in ("6 6", "3 1"))
    match = bluff("roll 6 6, claim 66")
    unseen = strategy_for(match.rules).outlook(match.rules.seen_by(match.state, None))
    assert true > unseen.values[0] > false


@pytest.mark.parametrize("style", ["open", "bluff"])
def test_for_two_the_outlook_before_a_roll_is_the_average_after_it(style):
    match = played("mexico", "lose 0", style=style)
    after = [(play(match.rewound(1), spell("roll", dice)), odds) for dice, odds in outcomes(2)]
    average = sum(odds * outlook(each).values[0] for each, odds in after)
    assert outlook(match).values[0] == pytest.approx(average, abs=1e-3)


def test_outlasting_against_fractions_worked_by_hand():
    assert win_chances_by_lives((2, 0, 1)) == pytest.approx((3 / 4, 0, 1 / 4), abs=0.002)
    assert win_chances_by_lives((2, 1, 1)) == pytest.approx((11 / 18, 7 / 36, 7 / 36), abs=0.002)
    assert win_chances_by_lives((6, 6, 6, 6)) == pytest.approx((1 / 4,) * 4)
