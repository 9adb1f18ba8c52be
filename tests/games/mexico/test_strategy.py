from random import Random

import pytest

from terning import advise
from terning.advice.asking import computer_move, strategy_for
from terning.advice.rolls import outcomes
from terning.engine.dice import spell
from terning.engine.notes import LEVELS
from terning.games.mexico.analysis.bluffing import Round
from terning.games.mexico.analysis.lives import ODDS, outlasting
from terning.games.mexico.scoring import RANKS, THROWS
from tests.games.mexico.duel import EQUILIBRIUM, EXPLOITER, first_players_chance, win_rate
from tests.playing import play, played, random_match, random_play


def bluff(moves="", players=2, **options):
    return played("mexico", moves, players, style="bluff", **options)


def outlook(match):
    return strategy_for(match.rules).outlook(match.state)


@pytest.mark.parametrize(("player", "lives"), [(EXPLOITER, 2), ("best", 1)])
def test_open_play_for_two_is_exact(player, lives):
    """Two exploiters try every move against each other, with no help from the strategy."""
    claimed = outlook(played("mexico", lives=lives))
    assert claimed.exact
    assert first_players_chance((player, player), lives=lives) == pytest.approx(claimed.values[0])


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


@pytest.mark.slow
def test_neither_player_can_gain_by_leaving_the_equilibrium():
    value = outlook(bluff(lives=2)).values[0]
    for players in ((EQUILIBRIUM, EXPLOITER), (EXPLOITER, EQUILIBRIUM)):
        assert first_players_chance(players, style="bluff", lives=2) == pytest.approx(value)


@pytest.mark.parametrize("rival", ["always-honest", "always-challenge", "ordinary", "gentle"])
@pytest.mark.slow
def test_the_best_level_beats_the_baselines_and_the_other_levels(rival):
    assert win_rate("best", rival, style="bluff", lives=2) > 0.53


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
    for dice in THROWS:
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
    assert outlook(match).values[0] == pytest.approx(average)


@pytest.mark.parametrize("seed", range(12))
def test_the_chances_add_up_to_one_among_those_still_in(seed):
    chance = Random(seed)
    match = random_match("mexico", chance)
    for _, _ in zip(random_play(match, chance), range(60), strict=False):
        values = outlook(match).values
        assert sum(values[seat] for seat in match.state.alive) == pytest.approx(1)
        assert min(values) >= 0


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("before", ["", "roll 3 1, claim 43, accept", "roll 3 1, claim 63, accept"])
def test_a_claim_is_as_likely_to_be_true_as_the_claimers_mix_makes_it(players, before):
    exchange = Round(bluff(before, players).state).exchange
    for rank in RANKS[max(exchange.least, exchange.pivot) :]:
        ways = [ODDS[rolled] * exchange.claims(rolled)[rank] for rolled in RANKS]
        assert exchange.truth(rank) == pytest.approx(sum(ways[rank:]) / sum(ways))


def test_outlasting_against_fractions_worked_by_hand():
    assert outlasting((2, 0, 1)) == pytest.approx((3 / 4, 0, 1 / 4), abs=0.002)
    assert outlasting((2, 1, 1)) == pytest.approx((11 / 18, 7 / 36, 7 / 36), abs=0.002)
    assert outlasting((6, 6, 6, 6)) == pytest.approx((1 / 4,) * 4)
