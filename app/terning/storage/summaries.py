"""What a list shows of a saved game, read from its summary without replaying it."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from terning.engine.dice import FACES
from terning.engine.errors import BadSave, excerpt
from terning.engine.game import MOST_COLUMNS, PLAY_ON
from terning.engine.notes import PERSON, Side, Skill
from terning.engine.status import Status
from terning.formats import record
from terning.formats.fields import (
    ANY_SCORE,
    Fields,
    check_format,
    damaged,
    list_of,
    numbers,
    read_date,
    typed,
)
from terning.formats.summary import Tally
from terning.games.registry import GAMES
from terning.storage.people import People, Person, Seated

_COUNTS = range(10**9)


class GameSummary(NamedTuple):
    id: str
    game: str
    started: str
    updated: str
    # Latecomers included. The store gives today's names.
    players: tuple[str, ...]
    player_types: tuple[str, ...]
    scores: tuple[int, ...]
    seat: int
    winners: tuple[int, ...]
    gone: tuple[int, ...]
    sides: tuple[Side, ...] = ()
    # As JSON, and unchecked: a list of games under way needs no game's rules.
    options: str = "{}"
    # Only a finished game has these.
    places: tuple[int, ...] = ()
    tallies: tuple[Tally, ...] = ()
    app_faces: tuple[int, ...] = ()
    real_faces: tuple[int, ...] = ()
    # As the record has them, with "" for a seat that has none. Use `people`.
    person_ids: tuple[str, ...] = ()
    # For each seat, after any merges. None for a computer, or a seat left as "Player 2".
    people: tuple[Person | None, ...] = ()
    # Whether the moves have been put away in a file, so that the game cannot be opened.
    archived: bool = False
    real_dice: bool = False
    # Only where the table played on for the next places.
    scores_when_won: tuple[int, ...] = ()
    # Whether it is doing so now. The game then counts as finished, and can be continued too.
    playing_on: bool = False
    # These four are as in `Status` and `Notes`.
    head_starts: tuple[int, ...] = ()
    coached: tuple[int, ...] = ()
    evened: tuple[Skill, ...] = ()
    helped: bool = False

    def head_start(self, seat: int) -> int:
        return self.head_starts[seat] if seat < len(self.head_starts) else 0

    def earned(self, seat: int) -> int:
        """A seat's score without its head start."""
        return self.scores[seat] - self.head_start(seat)

    def seat_of(self, person_id: str) -> int | None:
        seats = (seat for seat, each in enumerate(self.people) if each and each.id == person_id)
        return next(seats, None)

    @property
    def drawn(self) -> bool:
        shared = len(self.winners) > 1
        return shared and Status(self.scores, self.seat, self.gone, self.winners).drawn

    def won(self, seat: int) -> bool:
        """Whether this seat won. Neither a draw nor a game played alone is a win."""
        return seat in self.winners and len(self.players) > 1 and not self.drawn


def finished_among(games: Iterable[GameSummary]) -> list[GameSummary]:
    """The finished ones among these games, newest first."""
    over = (game for game in games if game.winners)
    return sorted(over, key=lambda game: (game.updated, game.id), reverse=True)


def read_summary(game_id: str, fields: Fields, people: People | None = None) -> GameSummary:
    """A record's summary. Given `people`, it has each seat's person and current name."""
    check_format(fields, record.FORMAT, record.VERSION)
    game = typed(fields.get("game"), str, "game")
    if game not in GAMES:
        raise BadSave("This version of Terning has no game called “{game}”.", game=excerpt(game))
    stored = typed(fields.get("summary"), dict, "summary")
    first = list_of(fields.get("players"), str, "players")
    joined = list_of(stored.get("joined"), str, "summary")
    players = (*first, *joined)
    if not 0 < len(players) <= MOST_COLUMNS or not all(map(str.strip, players)):
        raise damaged("players")
    seats = range(len(players))
    kinds = (*record.read_player_types(fields, len(first)), *[PERSON] * len(joined))
    ids = (*record.read_person_ids(fields), *[""] * len(players))[: len(players)]
    seated = people.seated(players, kinds, ids) if people else Seated(players, ())
    status = Status(
        numbers(stored.get("scores"), ANY_SCORE, "summary", len(players)),
        numbers([stored.get("seat")], seats, "summary")[0],
        numbers(stored.get("gone"), seats, "summary"),
        numbers(stored.get("winners"), seats, "summary"),
    )
    # Earlier versions gave no winners while the table played on.
    played_on = not status.over and f"({PLAY_ON})" in str(fields.get("moves"))
    if played_on or (record.is_archived(fields) and not status.over):
        raise damaged("summary")
    places, tallies, app, real = _ending(fields, stored, status) if status.winners else ((),) * 4
    return GameSummary(
        game_id,
        game,
        read_date(fields, "started"),
        read_date(fields, "updated"),
        seated.names,
        kinds,
        status.scores,
        status.seat,
        status.winners,
        status.left,
        tuple(record.read_sides(fields)),
        json.dumps(typed(fields.get("options", {}), dict, "options")),
        places,
        tallies,
        app,
        real,
        ids,
        seated.people,
        archived=record.is_archived(fields),
        real_dice=fields.get("real_dice") is True,
        scores_when_won=_scores_when_won(stored, len(players)) if status.over else (),
        playing_on=stored.get("playing_on") is True,
        head_starts=numbers(stored.get("head_starts", []), ANY_SCORE, "summary"),
        coached=tuple(record.read_coached(fields)),
        evened=tuple(record.read_evened(fields)),
        helped=fields.get("helped") is True,
    )


def _ending(
    fields: Fields, stored: Fields, status: Status
) -> tuple[tuple[int, ...], tuple[Tally, ...], tuple[int, ...], tuple[int, ...]]:
    """A finished game's places, its tallies, and the faces of the app's dice and of real ones."""
    turns, players = typed(stored.get("turns"), list, "summary"), len(status.scores)
    if len(turns) != players:
        raise damaged("summary")
    tallies = tuple([Tally._make(numbers(each, ANY_SCORE, "summary", 4)) for each in turns])
    places = stored.get("places")
    if places is None:
        places = list(record.read_rules(fields).places(status, [each.turns for each in tallies]))
    return (
        numbers(places, range(players + 1), "summary", players),
        tallies,
        numbers(stored.get("app_faces"), _COUNTS, "summary", len(FACES)),
        numbers(stored.get("real_faces"), _COUNTS, "summary", len(FACES)),
    )


def _scores_when_won(stored: Fields, players: int) -> tuple[int, ...]:
    if not (scores := stored.get("scores_when_won")):
        return ()
    # Someone may have joined since.
    return (*numbers(scores, ANY_SCORE, "summary"), *[0] * players)[:players]
