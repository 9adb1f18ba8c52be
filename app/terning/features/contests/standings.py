"""Who leads a contest, and whether it is decided, by the rules in docs/players/family.md."""

from collections.abc import Sequence
from functools import lru_cache
from math import lcm
from typing import Literal, NamedTuple

from terning.engine.game import MOST_COLUMNS
from terning.features.contests.model import COUNTINGS, Contest, Counting, Kind
from terning.features.contests.results import GameResult, results_of
from terning.features.records.careers import Player
from terning.games.registry import game_class
from terning.storage.store import Store
from terning.storage.summaries import GameSummary

# What first place gives. Last gives nothing, so every table is worth half of this on average.
TOP_POINTS = 12
# Points are counted in so many parts, which keeps them whole and so makes ties exact.
_PARTS = 2 * lcm(*range(1, MOST_COLUMNS))
# After how many of the latest games the standings are kept.
_REMEMBERED = 20

NotCounted = Literal["unfinished", "alone", "no scores", "other game", "late"]


class Standing(NamedTuple):
    key: str
    player: Player
    # From 1, or 0 for a player with too few games to be ranked.
    place: int
    played: int
    wins: int
    # What the contest goes by: wins, points or scores, in all or for each game.
    figure: float


def countings_for(kind: Kind, game: str) -> tuple[Counting, ...]:
    """The ways a contest may count. Scores are summed only within one game, and never lives."""
    adds_up = kind != "evening" and game_class(game).scores_add_up
    return tuple(each for each in COUNTINGS if each != "scores" or adds_up)


def points_by_place(places: tuple[int, ...]) -> list[float]:
    return [parts / _PARTS for parts in _parts_by_place(places)]


@lru_cache(maxsize=512)
def _parts_by_place(places: tuple[int, ...]) -> tuple[int, ...]:
    """Each seat's points in `_PARTS`: in proportion to the players beaten, with half for a tie."""
    half_a_step = TOP_POINTS * _PARTS // (2 * (len(places) - 1))
    return tuple(
        half_a_step * (2 * sum(other > place for other in places) + places.count(place) - 1)
        for place in places
    )


class _Account:
    __slots__ = ("parts", "played", "player", "score", "wins", "worst")

    def __init__(self, player: Player) -> None:
        self.player = player
        self.played = self.wins = self.parts = self.score = 0
        # The sum of the worst scores in the games that this player was in.
        self.worst = 0


class Standings:
    def __init__(self, contest: Contest, results: Sequence[GameResult]) -> None:
        self.contest, self.terms, self.results = contest, contest.terms, results
        scored = (each for each in results if each.game == self.terms.programme[0] and each.scores)
        # The first game settles which way scores count.
        self.lowest_wins = self.terms.counting == "scores" and next(
            (each.lowest_wins for each in scored), False
        )
        self.counted: list[GameResult] = []
        # When the games decided it, if they have.
        self._decided_at = ""
        self._accounts: dict[str, _Account] = {}
        self._worst = 0
        # The standings after each of the latest games.
        self.course: list[list[Standing]] = []
        self.rows: list[Standing] = []
        counting = [each for each in results if not self.why_not_counted(each)]
        for index, result in enumerate(counting):
            if self._is_late(result):
                continue
            self._add(result)
            self.counted.append(result)
            if self.terms.kind != "league" or index >= len(counting) - _REMEMBERED:
                self.rows = self._ranked()
                self.course = [*self.course[1 - _REMEMBERED :], self.rows]
                self._decided_at = (self._decided_at or result.date) if self.decided else ""

    @staticmethod
    def of(contest: Contest, store: Store) -> "Standings":
        return Standings(contest, results_of(contest, store))

    def why_not_counted(self, result: GameResult) -> NotCounted | None:
        if not result.places:
            return "unfinished"
        if len(result.places) == 1:
            return "alone"
        if self._is_late(result):
            return "late"
        if self.terms.counting != "scores":
            return None
        if not result.scores:
            return "no scores"
        alike = (result.game, result.lowest_wins) == (self.terms.programme[0], self.lowest_wins)
        return None if alike else "other game"

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.rows if row.place == 1]

    @property
    def champions(self) -> list[Standing]:
        return self.leaders if self.over else []

    @property
    def over(self) -> bool:
        return bool(self.contest.ended) or self.decided

    @property
    def decided(self) -> bool:
        """Whether the results have decided the contest. A correction may open it again."""
        if self.terms.kind == "evening":
            return not self.to_play
        if self.terms.kind == "league" or len(self.leaders) != 1:
            return False
        if (to_come := self.terms.best_of - len(self.counted)) <= 0:
            return True
        if self.terms.counting == "scores":
            return False
        first, second, *_rest = *(row.figure for row in self.rows), 0
        most = 1 if self.terms.counting == "wins" else TOP_POINTS
        return round((first - second) * _PARTS) > to_come * most * _PARTS

    @property
    def needs_a_decider(self) -> bool:
        played_out = self.terms.kind == "best-of" and len(self.counted) >= self.terms.best_of
        return played_out and not self.over

    @property
    def to_play(self) -> list[str]:
        """The games of the programme that have no result yet."""
        left = list(self.terms.programme)
        for result in self.counted:
            if result.game in left:
                left.remove(result.game)
        return left

    @property
    def next_game(self) -> str:
        waiting = self.to_play if self.terms.kind == "evening" else []
        return [*waiting, *self.terms.programme][0]

    @property
    def latest(self) -> GameSummary | None:
        """The saved game that was begun last."""
        saved = [each.saved for each in reversed(self.results) if each.saved]
        return max(saved, key=lambda game: game.started, default=None)

    @property
    def under_way(self) -> GameSummary | None:
        """The latest of its games that is not finished, or that a correction has opened again."""
        return next((e.saved for e in reversed(self.results) if e.saved and not e.places), None)

    @property
    def fewest(self) -> int:
        """How many games it takes to be ranked, which is never more than anyone has played."""
        most = max((account.played for account in self._accounts.values()), default=0)
        return min(self.terms.fewest, most) if self.terms.by_average else 0

    def moved(self) -> dict[str, int]:
        """How many places each player has climbed with the last game."""
        before = {row.key: row.place for rows in self.course[-2:-1] for row in rows}
        ranked = (row for row in self.rows if row.place and before.get(row.key))
        return {row.key: before[row.key] - row.place for row in ranked}

    def _is_late(self, result: GameResult) -> bool:
        """Whether a game was finished after the contest was ended, or while it was decided."""
        if not (game := result.saved):
            return False
        after_the_end = "" < self.contest.ended < game.updated
        return after_the_end or game.started < self._decided_at < game.updated

    def _add(self, result: GameResult) -> None:
        parts, scores, worst = _parts_by_place(result.places), result.scores, 0
        if self.terms.counting == "scores":
            scores = self._with_leavers_last(result)
            self._worst += (worst := max(scores))
        for seat in range(len(parts)):
            if not (key := result.key(seat)):
                continue
            if (account := self._accounts.get(key)) is None:
                player = Player(result.names[seat], result.kinds[seat], result.people[seat])
                account = self._accounts[key] = _Account(player)
            account.played += 1
            account.wins += seat in result.won
            account.parts += parts[seat]
            account.score += scores[seat] if scores else 0
            account.worst += worst

    def _with_leavers_last(self, result: GameResult) -> tuple[int, ...]:
        """The scores, with a leaver's made no better than that of anyone who stayed."""
        if not result.left:
            return result.scores
        worse = max if self.lowest_wins else min
        stayed = [score for seat, score in enumerate(result.scores) if seat not in result.left]
        return tuple(
            worse([score, *stayed]) if seat in result.left else score
            for seat, score in enumerate(result.scores)
        )

    def _ranked(self) -> list[Standing]:
        fewest, sign = self.fewest, -1 if self.lowest_wins else 1
        entries = []
        for key, account in self._accounts.items():
            figure, tie_break = self._figures(account)
            entries.append(((account.played >= fewest, sign * figure, tie_break), key, figure))
        entries.sort(key=lambda entry: entry[0], reverse=True)
        rows, place, above = list[Standing](), 0, None
        for merit, key, figure in entries:
            if merit != above:
                place, above = len(rows) + 1 if merit[0] else 0, merit
            account = self._accounts[key]
            rows.append(Standing(key, account.player, place, account.played, account.wins, figure))
        return rows

    def _figures(self, account: _Account) -> tuple[float, float]:
        """A player's ranking figure and tie-break. Each is one division, so ties stay exact."""
        terms = self.terms
        games = account.played if terms.by_average else 1
        wins, points = account.wins / games, account.parts / (games * _PARTS)
        # Where the lowest sum wins, nothing for a missed game would be a prize.
        missed = self._worst - account.worst if self.lowest_wins and not terms.by_average else 0
        figure = {"wins": wins, "places": points, "scores": (account.score + missed) / games}
        tie_break = points if terms.counting == "wins" else wins
        return figure[terms.counting], 0 if terms.kind == "best-of" else tie_break
