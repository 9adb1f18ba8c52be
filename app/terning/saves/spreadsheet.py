"""Results as CSV for a Nordic Excel: a byte order mark, semicolons and decimal commas."""

import csv
import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime
from io import StringIO

from terning.engine.errors import Translatable
from terning.engine.notes import PERSON
from terning.games.registry import GAMES
from terning.saves.summaries import GameSummary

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
)


def as_text(name: str) -> str:
    """Mark a name that a spreadsheet would run as a formula, or turn into a number or date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return "'" + name if first.isdigit() or first in ("=", "+", "-", "@") else name


def results(
    summaries: Iterable[GameSummary],
    translate: Callable[[str], str],
    local: Callable[[str], datetime],
) -> str:
    """One row for each player in each game. `local` turns a saved date into local time."""
    out = StringIO()
    out.write("\ufeff")
    writer = csv.writer(out, delimiter=";")
    writer.writerow(map(translate, _HEADINGS))
    for number, summary in enumerate(summaries, start=1):
        date = local(summary.updated).isoformat(" ")[:16] if summary.updated else ""
        game, places = translate(GAMES[summary.game].title), summary.places
        for seat, tally in enumerate(summary.tallies):
            average = f"{tally.points / tally.turns:z.1f}".replace(".", ",") if tally.turns else ""
            who = (as_text(summary.players[seat]), int(summary.player_types[seat] != PERSON))
            result = (places[seat], summary.scores[seat], int(summary.won(seat)))
            turns = (int(seat in summary.gone), tally.turns, tally.best, average, tally.busts)
            writer.writerow((number, date, game, *who, *result, *turns))
    return out.getvalue()
