"""A contest: a named series of games. It holds no scores of saved games, only their ids.

docs/reference/formats.md describes the stored form.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, TypedDict, TypeVar, Unpack, get_args

from terning.engine.errors import BadRules, BadSave, Refusal, Translatable
from terning.engine.game import MOST_COLUMNS
from terning.engine.names import checked_name, checked_names
from terning.engine.notes import PERSON
from terning.features.contests.key import CONTEST
from terning.formats import record
from terning.formats.fields import (
    ANY_SCORE,
    Fields,
    check_format,
    damaged,
    list_of,
    numbers,
    parse,
    read_date,
    typed,
)
from terning.games.registry import GAMES
from terning.storage import stamps
from terning.storage.ids import family
from terning.storage.kind import HoldsResults, Removal, Restorable, Result
from terning.storage.seats import Participants, Seats
from terning.storage.stamps import Stamps
from terning.storage.store import Store
from terning.ui.words import ngettext

FORMAT = "terning-contest"
VERSION = 2

Kind = Literal["best-of", "league", "evening"]
Counting = Literal["wins", "places", "scores"]
KINDS: tuple[Kind, ...] = get_args(Kind)
COUNTINGS: tuple[Counting, ...] = get_args(Counting)
LENGTHS = range(1, 100)
LONGEST_NAME = 48

_ID = re.compile(r"[a-z0-9]{1,32}")
_EDITS = range(1, 10**9)

T = TypeVar("T")


class Terms(NamedTuple):
    """A contest's terms: its kind, its games and how they count."""

    kind: Kind
    # An evening's games in order. Otherwise one game, which is played unless another is chosen.
    programme: tuple[str, ...]
    counting: Counting
    # The N of "best of N".
    best_of: int = 3
    # Whether a league goes by the average, and how many games it then takes to be ranked.
    average: bool = True
    fewest: int = 3

    @property
    def by_average(self) -> bool:
        return self.kind == "league" and self.average

    @property
    def length(self) -> int | None:
        """How many games are planned, or None for a league, which runs until it is ended."""
        return {"best-of": self.best_of, "evening": len(self.programme)}.get(self.kind)

    @staticmethod
    def read(fields: Fields) -> "Terms":
        programme = list_of(fields.get("programme"), str, "programme")
        if len(programme) not in LENGTHS or not set(programme) <= GAMES.keys():
            raise damaged("programme")
        return Terms(
            _one_of(KINDS, fields, "kind"),
            tuple(programme),
            _one_of(COUNTINGS, fields, "counting"),
            _number(fields, "best_of", LENGTHS),
            typed(fields.get("average"), bool, "average"),
            _number(fields, "fewest", LENGTHS),
        )


class PaperResult(NamedTuple):
    """A game that was played without the app."""

    game: str
    date: str
    players: tuple[str, ...]
    # Their ids as people.
    people: tuple[str, ...]
    places: tuple[int, ...]
    # Empty if only the order is known.
    scores: tuple[int, ...] = ()
    lowest_wins: bool = False
    removed: bool = False
    # How often it has been written, so that an import can tell which copy is the later.
    edits: int = 1

    @staticmethod
    def read(value: object) -> "PaperResult":
        fields = typed(value, dict, "papers")
        names = list_of(fields.get("players"), str, "players")
        people, count = record.read_person_ids(fields), len(names)
        date, scores = read_date(fields, "date"), fields.get("scores")
        if not date or len(people) != count or not 2 <= count <= MOST_COLUMNS:
            raise damaged("papers")
        return PaperResult(
            _one_of(tuple(GAMES), fields, "game"),
            date,
            tuple(checked_names(names)),
            tuple(people),
            numbers(fields.get("places"), range(1, count + 1), "places", count),
            numbers(scores, ANY_SCORE, "scores", count) if scores else (),
            fields.get("lowest_wins") is True,
            fields.get("removed") is True,
            _number(fields, "edits", _EDITS),
        )


class ContestEdits(TypedDict, total=False):
    name: str
    terms: Terms
    ended: str
    deleted: str


class Contest(NamedTuple):
    id: str
    name: str
    terms: Terms
    started: str
    # For each saved game's id, how often it has been put in or taken out: odd while it is in.
    games: Mapping[str, int]
    papers: Mapping[str, PaperResult]
    # When the table ended it. A best of N or an evening is also over once it is decided.
    ended: str = ""
    deleted: str = ""
    # When each of `ContestEdits` was last edited.
    stamps: Stamps = ()

    @staticmethod
    def read(contest_id: str, text: str) -> "Contest":
        """Read a contest from its stored text. Raises `BadSave`."""
        fields = parse(text)
        check_format(fields, FORMAT, VERSION)
        games = typed(fields.get("games"), dict, "games")
        numbers(list(games.values()), _EDITS, "games")
        papers = typed(fields.get("papers"), dict, "papers")
        if not all(map(_ID.fullmatch, [contest_id, *papers])):
            raise damaged("id")
        try:
            return Contest(
                contest_id,
                checked_name(fields.get("name"), (), LONGEST_NAME),
                Terms.read(fields),
                read_date(fields, "started"),
                games,
                {key: PaperResult.read(each) for key, each in papers.items()},
                read_date(fields, "ended"),
                read_date(fields, "deleted"),
                stamps.read_stamps(fields, ContestEdits.__annotations__),
            )
        except BadRules:
            raise damaged("name") from None

    @property
    def text(self) -> str:
        own = {name: each for name, each in self._asdict().items() if name not in ("id", "terms")}
        papers = {key: each._asdict() for key, each in self.papers.items()}
        head = {"format": FORMAT, "version": VERSION}
        parts = {"papers": papers, "stamps": dict(self.stamps)}
        return record.compact(head | self.terms._asdict() | own | parts)

    @property
    def game_ids(self) -> list[str]:
        """Its saved games' ids, in the order added. A deleted one stays, as it may be restored."""
        return [game_id for game_id, times in self.games.items() if times % 2]

    @property
    def result_keys(self) -> set[str]:
        """The keys of the saved games and the results from paper that are in the contest."""
        return {*self.game_ids, *(key for key, each in self.papers.items() if not each.removed)}

    def holds(self, game_id: str) -> bool:
        """Whether it holds this game, or another copy of it."""
        return family(game_id) in map(family, self.game_ids)

    def with_game(self, game_id: str, *, held: bool = True) -> "Contest":
        """The contest with a game put in or taken out. Its copies count as one, by shared id."""
        if self.holds(game_id) == held:
            return self
        inside = [each for each in self.game_ids if family(each) == family(game_id)]
        key = family(game_id) if held else game_id if game_id in inside else inside[-1]
        return self._replace(games={**self.games, key: self.games.get(key, 0) + 1})

    def with_paper(self, key: str, paper: PaperResult) -> "Contest":
        edits = self.papers[key].edits + 1 if key in self.papers else 1
        return self._replace(papers={**self.papers, key: paper._replace(edits=edits)})

    def with_result(self, key: str, *, held: bool) -> "Contest":
        """The contest with a saved game or a result from paper put back or taken out."""
        if key in self.papers:
            return self.with_paper(key, self.papers[key]._replace(removed=not held))
        return self.with_game(key, held=held)

    def edited(self, now: str, **edits: Unpack[ContestEdits]) -> "Contest":
        times = stamps.restamped(self.stamps, self._asdict(), edits, now)
        return self._replace(**edits, stamps=times)

    def merged(self, other: "Contest") -> "Contest":
        """Merge two copies: the results of both, and the name, terms and dates as last edited.

        A deletion holds only if whoever made it had seen every result.
        """
        theirs = {field: other._asdict()[field] for field in ContestEdits.__annotations__}
        newer = stamps.newer_fields(self._asdict(), theirs, (self.stamps, other.stamps))
        merged = self._replace(**{field: theirs[field] for field in newer})._replace(
            games=_union(self.games, other.games, lambda times: times),
            papers=_union(self.papers, other.papers, lambda paper: (paper.edits, paper)),
            stamps=stamps.joined(self.stamps, other.stamps),
        )
        deleted = [each for each in (self, other) if each.deleted]
        if merged.deleted and len(deleted) == 1 and not deleted[0]._has_the_results_of(merged):
            # The clock is not used, so that every device gives this edit the same time.
            return merged.edited(merged.deleted, deleted="")
        return merged

    def _has_the_results_of(self, other: "Contest") -> bool:
        return (self.games, self.papers) == (other.games, other.papers)


def _union(
    ours: Mapping[str, T],
    theirs: Mapping[str, T],
    edits: Callable[[T], int | tuple[int, PaperResult]],
) -> dict[str, T]:
    """Every key of both with its most edited value. Swapping the two does not change the order."""
    first, second = sorted((ours, theirs), key=lambda each: (-len(each), list(each)))
    return {
        key: max((each[key] for each in (first, second) if key in each), key=edits)
        for key in {**first, **second}
    }


def contests_changed(count: int) -> str:
    return ngettext(
        "{count} contest will be added or updated.",
        "{count} contests will be added or updated.",
        count,
    )


class ContestKind(HoldsResults[Contest], Restorable[Contest]):
    key = CONTEST
    title = Translatable("A contest")

    def read(self, key: str, text: str) -> Contest:
        return Contest.read(key.removeprefix(CONTEST), text)

    def people(self, key: str, value: Contest) -> Iterable[str]:
        return (each for p in value.papers.values() if not p.removed for each in p.people)

    def results(self, key: str, value: Contest) -> Iterator[Participants]:
        for name, paper in value.papers.items():
            if not (paper.removed or value.deleted):
                seats = Seats(paper.players, (PERSON,) * len(paper.players), paper.people)
                yield Participants(name, paper.game, paper.date, seats, paper_in=key)

    def reseated(self, value: Contest, result_id: str, people: Iterable[str]) -> Contest:
        return value.with_paper(result_id, value.papers[result_id]._replace(people=tuple(people)))

    def deleted_at(self, value: Contest) -> str:
        return value.deleted

    def text(self, value: Contest) -> str:
        return value.text

    def merged(self, ours: Contest, theirs: Contest) -> Contest:
        return ours.merged(theirs)

    def news(self, ours: Contest | None, merged: Contest) -> Iterator[Result | Removal]:
        if ours and merged.deleted and not ours.deleted:
            yield Removal(
                "“{name}” was deleted on another device, and will be here too. It can be restored"
                " under Contests.",
                name=ours.name,
            )
            return
        yield contests_changed
        if ours and (taken_out := ours.result_keys - merged.result_keys):
            yield Removal.counted(
                "{count} result will be taken out of “{name}”.",
                "{count} results will be taken out of “{name}”.",
                len(taken_out),
                name=ours.name,
            )


CONTESTS = ContestKind()


class Contests:
    """The stored contests. Each call reads storage, so another tab's changes are never undone."""

    def __init__(self, store: Store) -> None:
        self._texts = store.texts

    def get(self, contest_id: str) -> Contest:
        """The contest with this id, even if deleted. Raises a `Refusal` that names the cause."""
        if (text := self._texts.get(CONTEST + contest_id)) is None:
            raise Refusal("That contest is not saved on this device.")
        try:
            return Contest.read(contest_id, text)
        except BadSave as reason:
            raise BadSave("The contest cannot be opened. {reason}", reason=reason) from None

    def open(self, contest_id: str) -> Contest:
        """The contest with this id. Raises a `Refusal` if it is missing, damaged or deleted."""
        if (contest := self.get(contest_id)).deleted:
            raise Refusal("That contest has been deleted. It can be restored under Contests.")
        return contest

    def ids(self) -> list[str]:
        """The ids of all stored contests, including those that are deleted or cannot be read."""
        return self._texts.names(CONTEST)

    def all(self, *, deleted: bool = False) -> list[Contest]:
        """The readable contests, newest first. With `deleted`, the deleted ones instead."""
        found = []
        for contest_id in self.ids():
            with suppress(BadSave):
                found.append(self.get(contest_id))
        wanted = (each for each in found if bool(each.deleted) == deleted)
        return sorted(wanted, key=lambda contest: contest.started, reverse=True)

    def save(self, contest: Contest) -> None:
        CONTESTS.save(self._texts, CONTEST + contest.id, contest)

    def change(self, contest_id: str, edit: Callable[[Contest], Contest]) -> None:
        self.save(edit(self.get(contest_id)))


def _one_of(choices: tuple[T, ...], fields: Fields, field: str) -> T:
    for choice in choices:
        if choice == fields.get(field):
            return choice
    raise damaged(field)


def _number(fields: Fields, field: str, allowed: range) -> int:
    return numbers([fields.get(field)], allowed, field)[0]
