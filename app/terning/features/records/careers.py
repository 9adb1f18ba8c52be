"""Each player's wins, form and rivals."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from terning.engine.game import Game, State
from terning.engine.names import identity, is_default
from terning.engine.notes import PERSON
from terning.features.records.like_rules import LikeRules, like_rules_of
from terning.formats.summary import Tally
from terning.storage.people import Person
from terning.storage.seats import key_of_nobody
from terning.storage.summaries import GameSummary

LONGEST = 30


class Player(NamedTuple):
    """A person, a computer at one level, or a seat that was left as "Player 2"."""

    name: str
    kind: str
    person: Person | None = None


class Result(NamedTuple):
    """How one player did in one game."""

    game: GameSummary
    seat: int
    won: bool

    @property
    def place(self) -> int:
        return self.game.places[self.seat]

    @property
    def fair_share(self) -> float:
        """The chance of this win, had the winners been drawn by lot."""
        game = self.game
        return 0 if len(game.winners) > 1 and game.drawn else len(game.winners) / len(game.players)


class Rivalry(NamedTuple):
    """In how many games a player finished ahead of another, level, and behind."""

    rival: Player
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


class Career:
    """One player's results, oldest first."""

    def __init__(self, results: Sequence[Result]) -> None:
        self.results = results
        self.played = len(results)
        # A game played alone can be neither won nor lost.
        self.contested = [each for each in results if len(each.game.players) > 1]
        self.won = sum([each.won for each in results])

    @staticmethod
    def of(person: Person, newest_first: Sequence[GameSummary]) -> "Career":
        return Career(
            [
                Result(game, seat := game.people.index(person), game.won(seat))
                for game in reversed(newest_first)
                if person in game.people
            ]
        )

    @property
    def win_rate(self) -> float:
        return self.won / max(len(self.contested), 1)

    @cached_property
    def fair_share(self) -> float:
        return sum([each.fair_share for each in self.contested])

    @property
    def streaks(self) -> tuple[int, int]:
        """The wins in a row up to now, and the most ever."""
        present = longest = 0
        for each in self.contested:
            present = present + 1 if each.won else 0
            longest = max(longest, present)
        return present, longest

    @cached_property
    def tally(self) -> Tally:
        tallies = [each.game.tallies[each.seat] for each in self.results]
        turns, points, bests, busts = zip(Tally(), *tallies, strict=True)
        return Tally(sum(turns), sum(points), max(bests), sum(busts))

    @property
    def average_turn(self) -> float:
        return self.tally.points / max(self.tally.turns, 1)

    @property
    def bust_rate(self) -> float:
        return self.tally.busts / max(self.tally.turns, 1)

    def by_game(self) -> dict[str, "Career"]:
        """This career split by game, the most played first."""
        games: dict[str, list[Result]] = {}
        for each in self.results:
            games.setdefault(each.game.game, []).append(each)
        return {game: Career(games[game]) for game in sorted(games, key=lambda g: -len(games[g]))}

    def rivalries(self, *, guests: bool) -> list[Rivalry]:
        """Final places against each opponent, the most met first."""
        players = _Players(guests=guests)
        counts: dict[Player, list[int]] = {}
        for game, seat, _won in self.contested:
            mine = game.places[seat]
            for other, rival in players.at(game):
                if other != seat:
                    theirs = game.places[other]
                    found = counts.get(rival) or counts.setdefault(rival, [0, 0, 0])
                    found[(mine >= theirs) + (mine > theirs)] += 1
        rivalries = [Rivalry(rival, *found) for rival, found in counts.items()]
        return sorted(rivalries, key=lambda each: (-each.games, identity(each.rival.name)))


def careers(newest_first: Sequence[GameSummary], *, guests: bool) -> dict[Player, Career]:
    players = _Players(guests=guests)
    results: dict[Player, list[Result]] = {}
    for game in newest_first:
        for seat, player in players.at(game):
            results.setdefault(player, []).append(Result(game, seat, game.won(seat)))
    return {player: Career(found[::-1]) for player, found in results.items()}


def has_guests(games: Iterable[GameSummary]) -> bool:
    return any(person and person.guest for game in games for person in game.people)


class _Players:
    """Finds the player in each seat. "Spiller 2" and "Player 2" are one, spelled as first met."""

    def __init__(self, *, guests: bool) -> None:
        self._guests = guests
        self._known: dict[object, Player] = {}

    def at(self, game: GameSummary) -> list[tuple[int, Player]]:
        known, found = self._known, []
        for seat, person in enumerate(game.people):
            if person is None:
                name, kind = game.players[seat], game.player_types[seat]
                # Otherwise this is someone's second seat, after a merge.
                if kind != PERSON or is_default(name):
                    key = key_of_nobody(game.players, game.player_types, seat)
                    found.append((seat, known.setdefault(key, Player(name, kind))))
            elif self._guests or not person.guest:
                if person.id not in known:
                    known[person.id] = Player(person.label, PERSON, person)
                found.append((seat, known[person.id]))
        return found


class Trend(NamedTuple):
    like: LikeRules
    # Whether the figures are points a turn, or else final scores.
    by_turn: bool
    # For each of the latest games, oldest first: the player's figure, and the mean of the others'.
    own: list[float]
    others: list[float | None]


def trend(career: Career) -> Trend | None:
    """Recent scores under the most played rules that give points and have two games, or None."""
    sets: dict[LikeRules, list[Result]] = {}
    for result in career.results:
        if like := like_rules_of(result.game):
            sets.setdefault(like, []).append(result)
    for like in sorted(sets, key=lambda like: -len(sets[like])):
        rules, own, others = like.rules, list[float](), list[float | None]()
        for game, seat, _won in reversed(sets[like]):
            figures = _figures(rules, game)
            if seat in figures:
                own.append(figures.pop(seat))
                others.append(sum(figures.values()) / len(figures) if figures else None)
            if len(own) == LONGEST:
                break
        if len(own) > 1:
            return Trend(like, "average" in rules.measures, own[::-1], others[::-1])
    return None


def _figures(rules: Game[State], game: GameSummary) -> dict[int, float]:
    tallies, measures = enumerate(game.tallies), rules.measures
    if "average" in measures:
        return {seat: each.points / each.turns for seat, each in tallies if each.turns}
    if "high score" not in measures and "low score" not in measures:
        return {}
    return {
        seat: game.earned(seat)
        for seat, each in tallies
        if seat not in game.gone and rules.played_out(game.scores[seat], each.turns)
    }
