"""How far up each game's ladder a person has come, as the finished games show."""

from collections.abc import Iterable

from terning.engine.looks import OPPONENTS, Opponent, opponent_called
from terning.engine.notes import PERSON, is_a_rung
from terning.storage.people import Person
from terning.storage.summaries import GameSummary


def beaten(games: Iterable[GameSummary], game: str, person: Person | None) -> set[Opponent]:
    """The opponents beaten without help. With no person, by whoever played as "Player 1"."""
    found: set[Opponent | None] = set()
    for each in games:
        if each.game == game and not each.helped and is_a_rung(each.player_types):
            seat = each.player_types.index(PERSON)
            who = each.people[seat]
            if each.winners == (seat,) and (who and who.id) == (person and person.id):
                found.add(opponent_called(each.player_types[1 - seat]))
    return {each for each in found if each}


def next_above(opponents: Iterable[Opponent]) -> Opponent:
    """The opponent above the best of these. The last one stays at the top."""
    rung = max(map(OPPONENTS.index, opponents), default=-1) + 1
    return OPPONENTS[min(rung, len(OPPONENTS) - 1)]
