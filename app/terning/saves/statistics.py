"""What the summaries of finished games add up to."""

from collections.abc import Iterable, Sequence
from math import exp, lgamma, log
from typing import NamedTuple

from terning.engine.dice import FACES
from terning.engine.names import identities
from terning.record.summary import Tally
from terning.saves.summaries import GameSummary

# Fair dice put some face outside the normal range at most this often.
FALSE_ALARMS = 0.05


class Player(NamedTuple):
    """A name, and PERSON or a computer's level: a computer called Ada is not Ada."""

    name: str
    kind: str


class Rivalry(NamedTuple):
    """In how many games a player finished ahead of another, level, and behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0


class Career:
    """One player's results in one game."""

    def __init__(self) -> None:
        self.played = 0
        self.won = 0
        self.tally = Tally()
        self.rivals: dict[Player, Rivalry] = {}

    def meet(self, rival: Player, place: int, theirs: int) -> None:
        ahead, level, behind = self.rivals.get(rival, (0, 0, 0))
        self.rivals[rival] = Rivalry(
            ahead + (place < theirs), level + (place == theirs), behind + (place > theirs)
        )

    @property
    def average_turn(self) -> float:
        return self.tally.points / max(self.tally.turns, 1)

    @property
    def bust_rate(self) -> float:
        return self.tally.busts / max(self.tally.turns, 1)


def careers(summaries: Iterable[GameSummary]) -> dict[str, dict[Player, Career]]:
    """For each game, each player's career. "ada" is "Ada", spelled as on the first summary."""
    games: dict[str, dict[Player, Career]] = {}
    known: dict[tuple[str, str], Player] = {}
    for summary in summaries:
        game, places = games.setdefault(summary.game, {}), summary.places
        players = [
            known.setdefault((person, kind), Player(name, kind))
            for person, name, kind in zip(
                identities(summary.players), summary.players, summary.player_types, strict=True
            )
        ]
        for seat, player in enumerate(players):
            career = game.get(player) or game.setdefault(player, Career())
            career.played += 1
            career.won += summary.won(seat)
            career.tally = career.tally.plus(summary.tallies[seat])
            for other, rival in enumerate(players):
                if other != seat:
                    career.meet(rival, places[seat], places[other])
    return games


def face_counts(counted: Iterable[Sequence[int]]) -> list[int]:
    return [sum(counts) for counts in zip([0] * len(FACES), *counted, strict=True)]


def normal_range(thrown: int) -> tuple[int, int]:
    """The fewest and most times that a face of a fair die may be expected, in this many throws.

    The risk of a false alarm is shared between the two tails of all six faces. The usual 95%
    for each face would accuse fair dice about one time in four.
    """
    chance, tail = 1 / len(FACES), FALSE_ALARMS / (2 * len(FACES))
    reach = 7 * int((thrown * chance) ** 0.5 + 1)
    middle = thrown // len(FACES)
    counts = range(max(middle - reach, 0), min(middle + reach, thrown) + 1)

    def edge(inwards: Iterable[int]) -> int:
        outside = 0.0
        for count in inwards:
            ways = lgamma(thrown + 1) - lgamma(count + 1) - lgamma(thrown - count + 1)
            outside += exp(ways + count * log(chance) + (thrown - count) * log(1 - chance))
            if outside > tail:
                break
        return count

    return edge(counts), edge(reversed(counts))
