"""A player's last turn, where the highest expected score may be a certain loss. Needs no table."""

from functools import lru_cache

from terning.engine.dice import selections, spell
from terning.engine.table import replaced
from terning.games.yatzy.analysis.turn import Plan, amounts
from terning.games.yatzy.rules import PadGame, Position
from terning.games.yatzy.scoring import Scorecard


def chances(game: PadGame, state: Position) -> dict[str, float]:
    """For each decision, the chance to finish level with the best of the others, or ahead.

    In the game's last turn that is the chance to win. While others have a turn to come it is 1
    for any chance at all, since they may raise the score to beat. Before that, there are none.
    """
    table, hand = state.table, state.hand
    others = [seat for seat in table.present if seat != table.seat]
    if not others or state.card.count(None) != 1:
        return {}
    behind = max(table.scores[seat] for seat in others) - table.scores[table.seat]
    plan = _plan(game, state.card, behind)
    found = {game.pad.spell(box): chance for box, chance in plan.entries(hand.dice, 0).items()}
    for held in selections(hand.dice)[:-1] if hand.rolls_left else ():
        found[spell("keep", held)] = plan.hold(held, hand.rolls_left)
    if ends_the_game(state):
        # Rounded, so that equal chances are equal.
        return {move: round(chance, 9) for move, chance in found.items()}
    return {move: float(chance > 0) for move, chance in found.items()}


def ends_the_game(state: Position) -> bool:
    return sum(state.cards[seat].count(None) for seat in state.table.present) == 1


@lru_cache(maxsize=2)
def _plan(game: PadGame, card: Scorecard, behind: int) -> Plan:
    box = card.index(None)

    def gain(points: int) -> int:
        return points + game.bonus_on(replaced(card, box, points)) - game.bonus_on(card)

    entries = {box: {points: float(gain(points) >= behind) for points in amounts(game.pad, box)}}
    return Plan(game.pad, lambda _: entries)
