"""How the opponents on the ladder play: they know the advice, and misjudge it in their own way."""

from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from terning.analysis.accounts import is_slight
from terning.analysis.asking import ends_in_a_win, strategy_for
from terning.analysis.strategy import Traits
from terning.engine.game import Game, State
from terning.engine.looks import OPPONENTS, Opponent, opponent_called
from terning.engine.match import Match
from terning.games.registry import GAMES

if TYPE_CHECKING:
    from random import Random


class Style(NamedTuple):
    likes: Traits
    # The share of its decisions in which it does not simply play best.
    often: float


STYLES: dict[Opponent, Style] = {
    "nisse": Style(Traits(), 1),
    "troll": Style(Traits(plays_on=3), 1),
    "huldra": Style(Traits(grabs=-2, bluffs=2), 0.9),
    "vette": Style(Traits(plays_on=-3, bluffs=-1), 0.8),
    "draug": Style(Traits(grabs=3), 0.7),
    "nokken": Style(Traits(plays_on=1, grabs=-1), 0.5),
}


def _opponent_move(rules: Game[State], state: State, who: Opponent, chance: "Random") -> str:
    """The move that seems best to an opponent. It passes up no win, and picks no certain loss."""
    strategy, style = strategy_for(rules), STYLES.get(who)
    if not style or chance.random() >= style.often:
        return strategy.choose(state, "best", chance)
    error = GAMES[rules.key].ladder(rules).errors[OPPONENTS.index(who)]
    size, seems = error * strategy.worth_of_a_turn(state), {}
    for each in (advice := strategy.advise(state)):
        liking = sum(map(mul, style.likes, strategy.traits(state, each.move)))
        seems[each.move] = each.merit + size * (liking + chance.gauss(0, 1))

    def rank(move: str) -> tuple[int, float]:
        won = ends_in_a_win(rules, state, move)
        lost = won is False or strategy.is_hopeless(state, move)
        return bool(won) - lost, seems[move]

    chosen = max(advice, key=lambda each: rank(each.move))
    if strategy.mixes:
        # Always to favour one of several sound moves would be a weakness of unknown size.
        cost = strategy.merit_of_best_play(state, advice) - chosen.merit
        if is_slight(cost, chosen.unit):
            return strategy.choose(state, "best", chance)
    return chosen.move


def computer_move(match: Match, level: str, chance: "Random") -> str:
    """The decision of an opponent, a level or a baseline."""
    rules = match.rules
    seen = rules.seen_by(match.state, match.seat)
    if who := opponent_called(level):
        return _opponent_move(rules, seen, who, chance)
    return strategy_for(rules).choose(seen, level, chance)
