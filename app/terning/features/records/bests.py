"""Personal bests and the family's records, under one set of rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from terning.engine.game import Measure
from terning.engine.match import Turn
from terning.features.records.like_rules import LikeRules, by_like_rules, like_rules_of
from terning.storage.people import Person
from terning.storage.store import Store
from terning.storage.summaries import GameSummary

# An average of fewer turns than this says more of one throw than of the game.
FEWEST_FOR_AN_AVERAGE = 5
_LESS_IS_BETTER: tuple[Measure, ...] = ("low score", "fewest turns")


class Best(NamedTuple):
    value: int
    person: Person
    game: GameSummary
    # In a family record: the others who did the same in that game.
    shared_with: tuple[Person, ...] = ()

    @property
    def holders(self) -> tuple[Person, ...]:
        return self.person, *self.shared_with


class Beaten(NamedTuple):
    """A record that has been beaten."""

    measure: Measure
    value: int
    person: Person
    old: Best
    # Whether it was the family's record, and not only this person's best.
    family: bool
    # How many games the old record was the best of.
    games: int


class Bests:
    """The bests under one set of rules. Add games oldest first. `only` limits it to one person."""

    def __init__(self, like: LikeRules, *, guests: bool, only: Person | None = None) -> None:
        self.like, self._rules = like, like.rules
        self.measures = self._rules.measures
        self._guests, self._only = guests, only
        # How many games the family's records rest on, and by person id, each one's bests.
        self.games = 0
        self.played: Counter[str] = Counter()
        self.family: dict[Measure, Best] = {}
        self.personal: dict[str, dict[Measure, Best]] = {}
        self._streaks: dict[str, int] = {}

    def copy(self) -> "Bests":
        other = copy(self)
        other.played, other.family = self.played.copy(), self.family.copy()
        other.personal = {person_id: own.copy() for person_id, own in self.personal.items()}
        other._streaks = self._streaks.copy()
        return other

    def add(self, game: GameSummary) -> None:
        seats = self._counted(game)
        self.games += bool(seats)
        for seat, person in seats:
            self.played[person.id] += 1
            own = self.personal.setdefault(person.id, {})
            for measure in self.measures:
                value = self._value(measure, game, seat, person)
                if value is not None and _beats(own.get(measure), measure, value):
                    self.note(measure, Best(value, person, game))
            if len(game.players) > 1:
                self._streaks[person.id] = self._streak_after(game, seat, person)

    def note(self, measure: Measure, best: Best) -> None:
        """Note a new personal best, which may be the family's record too."""
        self.personal.setdefault(best.person.id, {})[measure] = best
        if _beats(record := self.family.get(measure), measure, best.value):
            self.family[measure] = best
        elif record and record.game is best.game and record.value == best.value:
            self.family[measure] = record._replace(shared_with=(*record.shared_with, best.person))

    def beaten_by(
        self, measure: Measure, value: int, person: Person, *, family: bool = True
    ) -> Beaten | None:
        """The record that this value beats: the family's, else the person's own, else None."""
        if not self._counts(person):
            return None
        if family and (old := self.family.get(measure)) and _beats(old, measure, value):
            return Beaten(measure, value, person, old, True, self.games)
        old, played = self.personal.get(person.id, {}).get(measure), self.played[person.id]
        if played and old and _beats(old, measure, value):
            return Beaten(measure, value, person, old, False, played)
        return None

    def _counts(self, person: Person) -> bool:
        if self._only:
            return person.id == self._only.id
        return self._guests or not person.guest

    def _value(self, measure: Measure, game: GameSummary, seat: int, person: Person) -> int | None:
        """What a seat did in the next game to be added, if that can count as a record."""
        score, tally = game.earned(seat), game.tallies[seat]
        match measure:
            case "turn":
                return tally.best or None
            case "average":
                enough = tally.turns >= FEWEST_FOR_AN_AVERAGE and tally.points > 0
                return round(tally.points / tally.turns) if enough else None
            case "high score":
                return score if score > 0 else None
            case "low score":
                return score if self._rules.played_out(score, tally.turns) else None
            case "fewest turns":
                # A latecomer may have been given points to start with.
                earned = tally.turns and self._rules.played_out(tally.points, tally.turns)
                return tally.turns if earned else None
            case "margin":
                return self._margin(game, seat) if game.winners == (seat,) else None
            case "streak":
                streak = self._streak_after(game, seat, person)
                return streak if streak > 1 else None

    def _counted(self, game: GameSummary) -> list[tuple[int, Person]]:
        return [
            (seat, each) for seat, each in enumerate(game.people) if each and self._counts(each)
        ]

    def _streak_after(self, game: GameSummary, seat: int, person: Person) -> int:
        return self._streaks.get(person.id, 0) + 1 if game.won(seat) else 0

    def _margin(self, game: GameSummary, seat: int) -> int | None:
        merits = list(map(self._rules.merit, game.scores_when_won or game.scores))
        others = [m for other, m in enumerate(merits) if other != seat and other not in game.gone]
        lead = merits[seat] - game.head_start(seat) - max(others, default=merits[seat])
        return lead if lead > 0 else None


def _beats(best: Best | None, measure: Measure, value: int) -> bool:
    """Whether a value beats the best so far. Equalling it is not enough."""
    if best is None:
        return True
    return value < best.value if measure in _LESS_IS_BETTER else value > best.value


def bests_in(
    newest_first: Sequence[GameSummary], *, guests: bool, only: Person | None = None
) -> list[Bests]:
    """The bests for each set of rules that has a record, the most played first."""
    found = []
    for like, games in by_like_rules(reversed(newest_first)).items():
        found.append(bests := Bests(like, guests=guests, only=only))
        for game in games:
            bests.add(game)
    return [each for each in found if each.family]


def add_earlier_games(bests: Bests, store: Store, game: GameSummary) -> Iterator[None]:
    """Add to `bests`, in short steps, the games finished before this one under the same rules."""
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
    """The record that the last of these turns beat, counting any set by the turns before it."""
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
    """The records a finished game beat, the family's first. If two beat one, the better has it."""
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
