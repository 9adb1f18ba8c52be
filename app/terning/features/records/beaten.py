"""The records that fall in one game, turn by turn and at its end."""

from collections.abc import Iterator

from terning.engine.match import Turn
from terning.features.records.bests import Beaten, Best, Bests
from terning.features.records.like_rules import like_rules_of
from terning.storage.store import Store
from terning.storage.summaries import GameSummary


def add_earlier_games(bests: Bests, store: Store, game: GameSummary) -> Iterator[None]:
    """Short steps, which leave `bests` as it stood before this game."""
    earlier = []
    for other in store.summaries(store.ids()):
        alike = other.winners and other.game == game.game and like_rules_of(other) == bests.like
        if alike and other.id != game.id and (not game.winners or other.updated <= game.updated):
            earlier.append(other)
        yield
    for other in sorted(earlier, key=lambda each: (each.updated, each.id)):
        bests.add(other)
        yield


def beaten_by_turn(before: Bests, game: GameSummary, turns: list[Turn]) -> Beaten | None:
    """What the last of these turns beat. The turns before it may already have raised the bar."""
    *earlier, last = turns
    if "turn" not in before.measures or not (person := game.people[last.seat]):
        return None
    bests = before.copy()
    for turn in earlier:
        if (player := game.people[turn.seat]) and (
            raised := bests.beaten_by("turn", turn.points, player)
        ):
            bests.note("turn", Best(raised.value, player, game))
    beaten = bests.beaten_by("turn", last.points, person)
    return beaten and beaten._replace(games=beaten.games + (beaten.old.game is game))


def beaten_in_game(before: Bests, game: GameSummary) -> list[Beaten]:
    """By a finished game, the family's records first. Of two who pass one, the better takes it."""
    after = before.copy()
    after.add(game)
    found = []
    for measure in before.measures:
        for person in filter(None, game.people):
            best = after.personal.get(person.id, {}).get(measure)
            if best and best.game is game:
                holds = person in after.family[measure].holders
                found.append(before.beaten_by(measure, best.value, person, family=holds))
    return sorted(filter(None, found), key=lambda each: not each.family)
