"""How a player's scoring has moved from game to game, under one set of rules."""

from typing import NamedTuple

from terning.engine.game import Game, State
from terning.features.records.careers import Career, Result
from terning.features.records.like_rules import LikeRules, like_rules_of
from terning.storage.summaries import GameSummary

LONGEST = 30


class Trend(NamedTuple):
    like: LikeRules
    # Whether the figures are points a turn, or else final scores.
    by_turn: bool
    # For each of the latest games, oldest first: the player's figure, and the mean of the others'.
    own: list[float]
    others: list[float | None]


def trend(career: Career) -> Trend | None:
    """Under the most played rules that give points, if two games have been played by them."""
    sets: dict[LikeRules, list[Result]] = {}
    for result in career.results:
        if like := like_rules_of(result.game):
            sets.setdefault(like, []).append(result)
    for like in sorted(sets, key=lambda like: -len(sets[like])):
        rules, own, others = like.rules, list[float](), list[float | None]()
        for game, seat, _won in reversed(sets[like]):
            figures = _figures(rules, game)
            if seat in figures:
                own.append(figures.pop(seat))
                others.append(sum(figures.values()) / len(figures) if figures else None)
            if len(own) == LONGEST:
                break
        if len(own) > 1:
            return Trend(like, "average" in rules.measures, own[::-1], others[::-1])
    return None


def _figures(rules: Game[State], game: GameSummary) -> dict[int, float]:
    tallies, measures = enumerate(game.tallies), rules.measures
    if "average" in measures:
        return {seat: each.points / each.turns for seat, each in tallies if each.turns}
    if "high score" not in measures and "low score" not in measures:
        return {}
    return {
        seat: game.scores[seat]
        for seat, each in tallies
        if seat not in game.gone and rules.played_out(game.scores[seat], each.turns)
    }
