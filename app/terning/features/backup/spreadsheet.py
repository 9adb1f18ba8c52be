"""The results as CSV, in the form that Excel expects in the app's language."""

import csv
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from io import StringIO

from terning.engine.errors import Translatable
from terning.engine.notes import PERSON
from terning.games.registry import GAMES
from terning.storage.summaries import GameSummary

_HEADINGS = (
    Translatable("Game number"),
    Translatable("Date"),
    Translatable("Game"),
    Translatable("Player"),
    Translatable("Computer player"),
    Translatable("Final place"),
    Translatable("Final score"),
    Translatable("Winner"),
    Translatable("Left early"),
    Translatable("Turns played"),
    Translatable("Best turn"),
    Translatable("Average turn"),
    Translatable("Number of busts"),
    Translatable("Head start"),
)


def as_text(name: str) -> str:
    """Mark a name that a spreadsheet would run as a formula, or turn into a number or date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return "'" + name if first.isdigit() or first in ("=", "+", "-", "@") else name


def results(
    summaries: Sequence[GameSummary],
    translate: Callable[[str], str],
    local: Callable[[str], datetime],
    decimal_mark: str,
) -> Iterator[str]:
    """Yield the CSV heading, then each game's rows. `local` turns a saved date into local time."""

    def lines(rows: Iterable[Iterable[object]]) -> str:
        out = StringIO()
        csv.writer(out, delimiter=";" if decimal_mark == "," else ",").writerows(rows)
        return out.getvalue()

    yield "\ufeff" + lines([map(translate, _HEADINGS)])
    # In a game of lives no turn ever scores, and a best or an average turn means nothing.
    of_points = {each.game for each in summaries if any(tally.best for tally in each.tallies)}
    for number, summary in enumerate(summaries, start=1):
        date = local(summary.updated).isoformat(" ")[:16] if summary.updated else ""
        game, rows = translate(GAMES[summary.game].title), []
        for seat, tally in enumerate(summary.tallies):
            points: tuple[object, ...] = ("", "")
            if tally.turns and summary.game in of_points:
                average = f"{tally.points / tally.turns:z.1f}".replace(".", decimal_mark)
                points = (tally.best, average)
            who = (as_text(summary.players[seat]), int(summary.player_types[seat] != PERSON))
            result = (summary.places[seat], summary.scores[seat], int(summary.won(seat)))
            turns = (int(seat in summary.gone), tally.turns, *points, tally.busts)
            rows.append((number, date, game, *who, *result, *turns, summary.head_start(seat)))
        yield lines(rows)
