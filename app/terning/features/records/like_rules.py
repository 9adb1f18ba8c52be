"""Which games may be compared: the same game, with every house rule the same."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from terning.engine.errors import BadRules
from terning.engine.game import Game, State
from terning.engine.options import Value
from terning.games.registry import open_game
from terning.storage.summaries import GameSummary


class LikeRules(NamedTuple):
    game: str
    house_rules: tuple[tuple[str, Value], ...]
    # The size of the table, in a game where it shapes the scores. Otherwise 0.
    players: int

    @staticmethod
    def of(rules: Game[State], players: int) -> "LikeRules":
        # Not all the options: a game saved before an option existed was played by its default.
        house_rules = tuple(rules.house_rules.items())
        return LikeRules(rules.key, house_rules, players if rules.seats_shape_scores else 0)

    @property
    def rules(self) -> Game[State]:
        return _opened(self.game, self.house_rules)


def like_rules_of(game: GameSummary) -> LikeRules | None:
    """The rules that a game is compared under, or None if its options are damaged."""
    return _read(game.game, game.options, len(game.players))


def by_like_rules(games: Iterable[GameSummary]) -> dict[LikeRules, list[GameSummary]]:
    """Group games by their rules, the most played first. Each list keeps the order given."""
    found: dict[LikeRules, list[GameSummary]] = {}
    for game in games:
        if like := like_rules_of(game):
            found.setdefault(like, []).append(game)
    return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


@lru_cache(maxsize=512)
def _read(game: str, options: str, players: int) -> LikeRules | None:
    rules = _saved(game, options)
    return LikeRules.of(rules, players) if rules else None


@lru_cache(maxsize=128)
def _saved(game: str, options: str) -> Game[State] | None:
    try:
        return open_game(game, json.loads(options))
    except BadRules:
        return None


@lru_cache(maxsize=128)
def _opened(game: str, house_rules: tuple[tuple[str, Value], ...]) -> Game[State]:
    return open_game(game, dict(house_rules))
