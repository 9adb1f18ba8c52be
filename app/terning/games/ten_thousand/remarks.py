"""Combinations of house rules in 10 000 that contradict each other or change nothing."""

from collections.abc import Iterator

from terning.engine.dice import FACES, Dice
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import SIX_ONES, Scoring, best_split, worth
from terning.ui.words import _

# From this minimum bank up, most turns bust.
_HARSH = 750


def remarks(rules: TenThousand, players: int) -> list[str]:
    return [*_on_pairs(rules), *_on_points(rules.scoring), *_on_the_game(rules, players)]


def _on_pairs(rules: TenThousand) -> Iterator[str]:
    if rules.four_and_pair and not rules.four_and_pair_points and not rules.three_pairs:
        yield _("Four alike and a pair count as three pairs, but three pairs give nothing.")
    if rules.four_and_pair_points and rules.four_and_pair and not type(rules).four_and_pair.default:
        yield _("Four alike and a pair have their own points, so they never count as three pairs.")
    without = rules.scoring._replace(six_as_pairs=False)
    least = min(worth(best_split(without, (face,) * 6)) for face in FACES)
    if rules.six_as_pairs and rules.three_pairs <= least:
        yield _("Six alike never count as three pairs, because that would not give more.")


def _on_points(scoring: Scoring) -> Iterator[str]:
    if scoring.six_ones and scoring.six_ones_win:
        yield _("Six 1s win the game, so their points are never used.")
    elif scoring.six_ones:
        yield from _on_better_split(scoring, SIX_ONES, scoring.six_ones)
    if scoring.two_triples:
        # No two triples give less apart than these.
        yield from _on_better_split(scoring, (2, 2, 2, 3, 3, 3), scoring.two_triples)
    if scoring.straight:
        yield from _on_better_split(scoring, FACES, scoring.straight)
    if 0 < scoring.straight < scoring.low_straight:
        yield _("1-2-3-4-5 gives more than the whole straight.")
    if scoring.alike(1, 4):
        yield from _on_better_split(scoring, (1, 1, 1, 1), scoring.alike(1, 4))


def _on_better_split(scoring: Scoring, dice: Dice, points: int) -> Iterator[str]:
    if (best := worth(best_split(scoring, dice))) > points:
        yield _(
            "{dice} gives {best} in parts, which counts because it is more than {points}.",
            dice=dice,
            best=best,
            points=points,
        )


def _on_the_game(rules: TenThousand, players: int) -> Iterator[str]:
    if 0 < rules.entry <= rules.min_bank:
        yield _("The entry asks nothing more, since every bank must be at least as much.")
    if rules.entry == rules.target:
        yield _("The entry is as high as the target, so the first bank decides the game.")
    if rules.third_bust and rules.min_bank >= _HARSH:
        yield _("With so high a minimum, penalties come often, and the game may be very long.")
    if players == 1 and rules.piggyback:
        yield _("Alone, there is no other player's bank to take over.")
    if players == 1 and rules.last_round and not type(rules).last_round.default:
        yield _("Alone, there is no last round.")
