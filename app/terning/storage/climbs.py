"""How far up each game's ladder a person has come, as the finished games show."""

from collections.abc import Iterable, Iterator

from terning.engine.looks import OPPONENTS, Opponent
from terning.engine.notes import Rung
from terning.storage.people import Person
from terning.storage.store import Store
from terning.storage.summaries import GameSummary


def beaten(store: Store, game: str, person: Person | None) -> set[Opponent]:
    """The opponents that this person has beaten without help."""
    games = _climbs(store, store.finished(), game, person)
    return {rung.opponent for each, rung in games if rung.is_won(each.winners)}


def under_way(store: Store, game: str, person: Person | None) -> dict[Opponent, str]:
    """By opponent, the id of the latest unfinished game in which this person can still climb."""
    games = _climbs(store, reversed(store.overview().unfinished), game, person)
    return {rung.opponent: each.id for each, rung in games if not each.winners}


def _climbs(
    store: Store, games: Iterable[GameSummary], game: str, person: Person | None
) -> Iterator[tuple[GameSummary, Rung]]:
    # A seat that was left as "Player 1" is taken to be the only person's, who named themself later.
    everyone = store.people.everyone
    only = everyone[0] if len(everyone) == 1 else None
    for each in games:
        if each.game == game and not each.helped and (rung := Rung.of(each.player_types)):
            who = each.people[rung.seat] or only
            if (who and who.id) == (person and person.id):
                yield each, rung


def next_above(opponents: Iterable[Opponent]) -> Opponent:
    """The opponent above the best of these. The last one stays at the top."""
    rung = max(map(OPPONENTS.index, opponents), default=-1) + 1
    return OPPONENTS[min(rung, len(OPPONENTS) - 1)]
