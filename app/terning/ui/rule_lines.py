"""The house rules of the saved games in a list, each in one line."""

import json
from functools import lru_cache

from terning.engine.errors import BadRules
from terning.games.registry import open_game, rule_book_for
from terning.storage.summaries import GameSummary
from terning.ui.shell import Shell
from terning.ui.words import language


def saved_line(summary: GameSummary) -> str:
    """It takes the game's rules, but not its view."""
    return _saved_line(summary.game, summary.options, language())


@lru_cache(maxsize=32)
def _saved_line(game: str, options: str, _language: str) -> str:
    try:
        return rule_book_for(open_game(game, json.loads(options))).in_a_line()
    except BadRules:
        # Opening the game tells what is wrong with it.
        return ""


class RuleLines:
    """For Home, which must not wait for any game's rules: its lines come a moment later."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._waiting: list[GameSummary] = []
        self._ready: set[str] = set()

    def of(self, summary: GameSummary) -> str:
        if summary.game in self._ready:
            return saved_line(summary)
        if not self._waiting:
            self._app.later(0, self._read)
        self._waiting.append(summary)
        return ""

    def _read(self) -> None:
        for summary in self._waiting:
            saved_line(summary)
            self._ready.add(summary.game)
        self._waiting.clear()
