"""Results as CSV for a Nordic Excel: a byte order mark, semicolons and decimal commas."""

import csv
import unicodedata
from collections.abc import Callable, Iterable
from datetime import datetime
from io import StringIO

from terning.engine.errors import Term
from terning.engine.notes import PERSON
from terning.games.registry import GAMES
from terning.saves.summaries import Card

_HEADINGS = (
    Term("Game number"),
    Term("Date"),
    Term("Game"),
    Term("Player"),
    Term("Computer player"),
    Term("Final place"),
    Term("Final score"),
    Term("Winner"),
    Term("Left early"),
    Term("Turns played"),
    Term("Best turn"),
    Term("Average turn"),
    Term("Number of busts"),
)


def as_text(name: str) -> str:
    """Mark a name that a spreadsheet would run as a formula, or turn into a number or date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return "'" + name if first.isdigit() or first in ("=", "+", "-", "@") else name


def results(
    cards: Iterable[Card], translate: Callable[[str], str], local: Callable[[str], datetime]
) -> str:
    """One row for each player in each game. `local` turns a saved date into local time."""
    out = StringIO()
    out.write("\ufeff")
    writer = csv.writer(out, delimiter=";")
    writer.writerow(map(translate, _HEADINGS))
    for number, card in enumerate(cards, start=1):
        date = local(card.updated).isoformat(" ")[:16] if card.updated else ""
        game, places = translate(GAMES[card.game].title), card.places()
        for seat, tally in enumerate(card.tallies):
            average = f"{tally.points / tally.turns:z.1f}".replace(".", ",") if tally.turns else ""
            who = (as_text(card.players[seat]), int(card.kinds[seat] != PERSON))
            result = (places[seat], card.scores[seat], int(seat in card.winners))
            turns = (int(seat in card.gone), tally.turns, tally.best, average, tally.busts)
            writer.writerow((number, date, game, *who, *result, *turns))
    return out.getvalue()
