"""Every game's folder is laid out alike, and the registry knows them all."""

from pathlib import Path

import pytest

from terning.analysis.strategy import Strategy
from terning.analysis.tables import GAMES_FOLDER
from terning.analysis.trainer import Trainer
from terning.games.registry import GAMES
from terning.session.lesson import Lesson
from terning.ui.rule_book import RuleBook
from terning.ui.table.explainer import Explainer
from terning.ui.table.view import View

WHOLE_GAME = {
    "rules.py",
    "rule_book.py",
    "strategy.py",
    "view.py",
    "sheet.py",
    "help.py",
    "lesson.py",
    "explainer.py",
    "style.css",
}


def test_each_folder_is_a_registered_game():
    folders = {file.parent.name for file in Path(GAMES_FOLDER).glob("*/lesson.py")}
    assert folders == {key.replace("-", "_") for key in GAMES}


@pytest.mark.parametrize("game", GAMES)
def test_home_shows_the_players_that_the_rules_allow(game):
    listing = GAMES[game]
    assert listing.players == listing.rules().seats
    assert (listing.minutes is None) == listing.rules().only_keeps_score


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_usual_files_unless_it_is_a_variant(game):
    listing, folder = GAMES[game], Path(GAMES_FOLDER, game.replace("-", "_"))
    home = f"terning.games.{folder.name}"
    rules = listing.rules()
    parents = {base.__module__.rpartition(".")[0] for base in rules.__mro__} - {home}
    is_variant = any(parent.startswith("terning.games.") for parent in parents)
    assert rules.__module__ == f"{home}.rules"
    assert isinstance(listing.lesson(), Lesson)
    assert isinstance(listing.rule_book({}), RuleBook)
    assert isinstance(listing.view({}), View)
    assert isinstance(listing.explainer({}), Explainer)
    if rules.only_keeps_score:
        return
    assert is_variant or {file.name for file in folder.iterdir()} >= WHOLE_GAME
    assert isinstance(listing.strategy({}), Strategy)
    assert isinstance(listing.trainer({}), Trainer)
