"""Finding finished games by words, person, game, contest and date."""

import unicodedata
from collections.abc import Callable, Container, Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from terning.engine.names import identity
from terning.storage.ids import family
from terning.storage.summaries import GameSummary

# Letters that are no accented form of another, as they are typed without a Nordic keyboard.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "æ": "ae"})
_TWO_LETTERS = str.maketrans({"ø": "oe", "ö": "oe", "æ": "ae", "ä": "ae", "å": "aa", "ü": "ue"})


class Search(NamedTuple):
    """A search of the finished games. A game must meet every condition that is given."""

    words: str = ""
    person_id: str = ""
    game: str = ""
    # Game ids as `family` gives them, so that every copy of a game matches.
    among: Container[str] | None = None
    # Moments in UTC, spelled as a record's are: the first that is wanted, and the first too late.
    since: str = ""
    before: str = ""

    def in_games(
        self, games: Iterable[GameSummary], texts_of: Callable[[GameSummary], Iterable[str]]
    ) -> list[GameSummary]:
        """The games that match. Each word must be in a player's name or in one of `texts_of`."""
        found = [
            each
            for each in games
            if (not self.game or each.game == self.game)
            and (self.among is None or family(each.id) in self.among)
            and each.updated >= self.since
            and (not self.before or "" < each.updated < self.before)
            and (not self.person_id or each.seat_of(self.person_id) is not None)
        ]
        if not (words := [_spellings(word).split("\n") for word in self.words.split()]):
            return found
        texts = ("\n".join(map(_spellings, (*each.players, *texts_of(each)))) for each in found)
        return [
            each
            for each, text in zip(found, texts, strict=True)
            if all(any(map(text.__contains__, word)) for word in words)
        ]


def midnight(day: date, utc_offset: Callable[[str], int]) -> str:
    """When a day begins here, in UTC."""
    start = datetime.combine(day, time())
    guess = start - timedelta(minutes=utc_offset(f"{start.isoformat()}Z"))
    # The clocks may change between midnight here and midnight in Greenwich.
    return (start - timedelta(minutes=utc_offset(f"{guess.isoformat()}Z"))).isoformat()


@lru_cache(maxsize=1024)
def _spellings(text: str) -> str:
    """Two spellings of a text, a line each, without capitals, accents, spaces or signs.

    So "10.000" finds "10 000". One has "Ørjan" as "orjan", and the other as "oerjan".
    """
    ways = (identity(text).translate(letters) for letters in (_PLAIN_LETTERS, _TWO_LETTERS))
    letters = unicodedata.normalize("NFD", "\n".join(ways))
    return "".join(
        each for each in letters if each == "\n" or unicodedata.category(each)[0] not in "MPZ"
    )
