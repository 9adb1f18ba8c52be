"""Finding finished games by words, person, game, contest and date."""

import unicodedata
from collections.abc import Callable, Container, Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from terning.engine.names import identity
from terning.saves.ids import family
from terning.saves.summaries import GameSummary

# Letters that are no accented form of another, as they are typed without a Nordic keyboard.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae"})


class Search(NamedTuple):
    """A game must meet all that is given."""

    words: str = ""
    person_id: str = ""
    game: str = ""
    # Ids without what sets the copies of one game apart.
    among: Container[str] | None = None
    # Moments in UTC, spelled as a record's are: the first that is wanted, and the first too late.
    since: str = ""
    before: str = ""

    def in_games(
        self, games: Iterable[GameSummary], texts_of: Callable[[GameSummary], Iterable[str]]
    ) -> list[GameSummary]:
        """Each word must be part of a player's name, or of one of a game's other texts."""
        found = [
            each
            for each in games
            if (not self.game or each.game == self.game)
            and (self.among is None or family(each.id) in self.among)
            and each.updated >= self.since
            and (not self.before or "" < each.updated < self.before)
            and (not self.person_id or each.seat_of(self.person_id) is not None)
        ]
        if not (words := list(map(_folded, self.words.split()))):
            return found
        texts = ("\n".join(map(_folded, (*each.players, *texts_of(each)))) for each in found)
        pairs = zip(found, texts, strict=True)
        return [each for each, text in pairs if all(map(text.__contains__, words))]


def midnight(day: date, utc_offset: Callable[[str], int]) -> str:
    """When a day begins here, in UTC."""
    start = datetime.combine(day, time())
    guess = start - timedelta(minutes=utc_offset(f"{start.isoformat()}Z"))
    # The clocks may change between midnight here and midnight in Greenwich.
    return (start - timedelta(minutes=utc_offset(f"{guess.isoformat()}Z"))).isoformat()


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    """Without capitals, accents or spaces, so that "10000" finds "10 000" and "ase" finds "Åse"."""
    letters = unicodedata.normalize("NFD", identity(text)).translate(_PLAIN_LETTERS)
    return "".join(each for each in letters if not (unicodedata.combining(each) or each.isspace()))
