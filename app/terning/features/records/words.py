"""What records and their rules are called."""

from functools import lru_cache

from terning.engine.game import Measure
from terning.features.records.like_rules import LikeRules
from terning.games.registry import rule_book_for
from terning.ui.words import _, language, ngettext

SYMBOLS: dict[Measure, str] = {
    "high score": "star",
    "low score": "star",
    "fewest turns": "flag",
    "turn": "flame",
    "average": "chart",
    "margin": "crown",
    "streak": "redo",
}


def measure_name(measure: Measure) -> str:
    match measure:
        case "high score":
            return _("Highest score")
        case "low score":
            return _("Lowest score")
        case "fewest turns":
            return _("Fewest turns to the target")
        case "turn":
            return _("Best turn")
        case "average":
            return _("Best average turn")
        case "margin":
            return _("Biggest winning margin")
        case "streak":
            return _("Most wins in a row")


def count_of_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def games_played(finished: int, from_paper: int, under_way: int = 0, *, since: str = "") -> str:
    """The count of each kind of game in words, since the statistics use only finished games."""
    games = count_of_games(finished)
    words = [
        finished and (_("{games} since {date}", games=games, date=since) if since else games),
        from_paper
        and ngettext("{count} result from paper", "{count} results from paper", from_paper),
        under_way and ngettext("{count} under way", "{count} under way", under_way),
    ]
    return " · ".join(each for each in words if each) or games


def rules_in_words(like: LikeRules) -> str:
    return _rules_in_words(like, language())


@lru_cache(maxsize=128)
def _rules_in_words(like: LikeRules, _language: str) -> str:
    line = rule_book_for(like.rules).in_a_line()
    players = ngettext("{count} player", "{count} players", like.players)
    return f"{line} · {players}" if like.players else line
