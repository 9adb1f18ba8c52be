"""A contest's games, saved or from paper, in the one form that standings are counted from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from terning.engine.names import is_default
from terning.engine.notes import PERSON
from terning.features.contests.model import Contest, PaperResult
from terning.features.records.like_rules import LikeRules, like_rules_of
from terning.storage.ids import family
from terning.storage.people import People, Person
from terning.storage.seats import key_of_nobody
from terning.storage.store import Store
from terning.storage.summaries import GameSummary


class GameResult(NamedTuple):
    # A saved game's id, or the key of a result from paper.
    id: str
    game: str
    date: str
    names: tuple[str, ...]
    kinds: tuple[str, ...]
    people: tuple[Person | None, ...]
    # Empty while the game is under way.
    places: tuple[int, ...]
    # Empty if only the order is known.
    scores: tuple[int, ...]
    # The seats that have won: none in a draw.
    won: tuple[int, ...]
    left: tuple[int, ...]
    lowest_wins: bool
    # None for a result from paper.
    saved: GameSummary | None

    def key(self, seat: int) -> str:
        """The key that identifies a seat's player across games; "" for a merged second seat."""
        if person := self.people[seat]:
            return person.id
        is_nobody = self.kinds[seat] != PERSON or is_default(self.names[seat])
        return key_of_nobody(self.names, self.kinds, seat) if is_nobody else ""


def results_of(contest: Contest, store: Store) -> list[GameResult]:
    """A contest's results, oldest first, with current people and names, without deleted games."""
    people = store.people
    results = [
        *map(_saved, games_of(contest, store)),
        *(_paper(key, each, people) for key, each in contest.papers.items() if not each.removed),
    ]
    return sorted(results, key=lambda result: result.date)


def games_of(contest: Contest, store: Store) -> Iterator[GameSummary]:
    """A contest's saved games. Of differing copies, the first finished counts, or the last played.

    That is the same copy on every device. Two count only if the contest holds two of their ids.
    """
    held = Counter(map(family, contest.game_ids))
    copies: dict[str, list[GameSummary]] = {each: [] for each in held}
    for game in store.summaries([each for each in store.ids() if family(each) in held]):
        copies[family(game.id)].append(game)
    for each, games in copies.items():
        games.sort(key=lambda game: (game.updated, game.scores, game.tallies, game.person_ids))
        finished_first = [g for g in games if g.winners] + [g for g in games[::-1] if not g.winners]
        yield from finished_first[: held[each]]


def places_by(scores: Sequence[int], *, lowest_wins: bool) -> tuple[int, ...]:
    """The place of each score. Equal scores share a place, and the next place is skipped."""
    merits = [-score for score in scores] if lowest_wins else scores
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def _saved(game: GameSummary) -> GameResult:
    drawn = len(game.winners) > 1 and game.drawn
    like = like_rules_of(game)
    return GameResult(
        game.id,
        game.game,
        game.updated,
        game.players,
        game.player_types,
        game.people,
        game.places,
        game.scores_when_won or game.scores,
        () if drawn else game.winners,
        game.gone,
        like is not None and _lowest_wins(like),
        game,
    )


@lru_cache(maxsize=128)
def _lowest_wins(like: LikeRules) -> bool:
    return like.rules.merit(1) < 0


def _paper(key: str, paper: PaperResult, people: People) -> GameResult:
    kinds = (PERSON,) * len(paper.players)
    seated = people.seated(paper.players, kinds, paper.people)
    first = tuple(seat for seat, place in enumerate(paper.places) if place == min(paper.places))
    return GameResult(
        key,
        paper.game,
        paper.date,
        seated.names,
        kinds,
        seated.people,
        paper.places,
        paper.scores,
        first if len(first) < len(kinds) else (),
        (),
        paper.lowest_wins,
        None,
    )
