"""Asking a match's strategy, with only what the player to move may see."""

from functools import lru_cache

from terning.analysis.preparation import Preparation
from terning.analysis.strategy import Advice, Strategy
from terning.engine.errors import IllegalMove
from terning.engine.game import Game, State
from terning.engine.match import Match
from terning.engine.options import Value
from terning.games.registry import GAMES


@lru_cache(maxsize=4)
def _strategy(key: str, options: tuple[tuple[str, Value], ...]) -> Strategy[State]:
    return GAMES[key].strategy(dict(options))


def strategy_for(game: Game[State]) -> Strategy[State]:
    return _strategy(game.key, tuple(game.options.items()))


def advise(match: Match) -> list[Advice]:
    """Every legal move, the likeliest to win first. Empty if there is no decision."""
    return advice_in(match.rules, match.state) if match.legal_moves() else []


def advice_in(rules: Game[State], state: State) -> list[Advice]:
    """The moves at a decision, best first. The coach, the review and the drills use this order."""
    advice = strategy_for(rules).recommend(rules.seen_by(state, state.status.seat))
    ends = {each.move: ends_in_a_win(rules, state, each.move) for each in advice}
    for each in advice:
        each.ends_the_game = ends[each.move] is not None
    return sorted(advice, key=lambda each: ends[each.move] is False)


def loses(rules: Game[State], state: State, move: str) -> bool:
    """Whether this move ends the game, and someone else has then won what it was played for."""
    return ends_in_a_win(rules, state, move) is False


def ends_in_a_win(rules: Game[State], state: State, move: str) -> bool | None:
    """Whether a move ends the game in a win. None if it goes on, or if dice are hidden."""
    seat = state.status.seat
    if rules.seen_by(state, seat) != state:
        return None
    try:
        status = rules.apply(state, move)[1].status
    except IllegalMove:
        return None
    return seat in status.latest_winners if status.over else None


def preparation_for(match: Match) -> Preparation:
    """The steps of the long work that advice on the present position needs."""
    seen = match.rules.seen_by(match.state, match.seat)
    return Preparation(lambda: strategy_for(match.rules).prepare(seen))
