"""The saved record of a match, which docs/reference/formats.md describes."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from terning.engine.dice import FACES, Dice, spell
from terning.engine.errors import BadRules, BadSave, IllegalMove, excerpt
from terning.engine.game import MOST_COLUMNS, Game, State
from terning.engine.match import Match
from terning.engine.names import tidy
from terning.engine.notes import PERSON, PLAYER_TYPES, SIDES, SKILLS, Mark, Notes, Side, Skill
from terning.formats.fields import (
    PERSON_ID,
    Fields,
    check_format,
    check_writable,
    damaged,
    list_of,
    numbers,
    parse,
    read_date,
    read_id,
    typed,
)
from terning.formats.packing import spelled_out, unpack
from terning.formats.summary import summarise
from terning.games.registry import open_game

if TYPE_CHECKING:
    from random import Random

T = TypeVar("T")

FORMAT = "terning-game"
COLLECTION = "terning-games"
# The newest readable version. It is written only for a game with a head start or an opponent.
VERSION = 4
# Written only where version 2 would replay another game.
_MENDED = 3
# The first version that gives each player's person id, and the one that is usually written.
WITH_PEOPLE = 2
COLLECTION_VERSION = 3
MOST_MOVES = 20_000

_KNOWN = {
    *("format", "version", "id", "started", "updated", "changed", "edits", "summary", "game"),
    *("options", "players", "kinds", "real_dice", "real_moves", "take_backs", "hints", "moves"),
    *("sides", "people", "coached", "evened", "helped"),
}
_LONGEST_MOVE = 300
# Far more than a table has seats. Those past the last seat are ignored.
_MOST_IDS = 100
# Notes outlive undo, so they may point past the end of the log.
_PLACES = range(10 * MOST_MOVES)


class Archived(BadSave):
    """The record has no moves, because they have been moved to an archive file."""


class PublicMatch(Match):
    """`terning.Match`: a match that finds its game by key, and can be saved."""

    def __init__(self, game: str, players: Sequence[str], **options: object) -> None:
        super().__init__(open_game(game, options), players)

    @property
    def dice(self) -> Dice:
        """The dice on the table, as far as the player to move may see them."""
        seen = self.rules.seen_by(self.state, self.seat)
        return () if self.winners else self.rules.on_the_table(seen)

    @property
    def stake(self) -> int:
        """The points set aside in this turn, in the games where a bust loses them."""
        return 0 if self.winners else self.rules.at_stake(self.state)

    def roll(self, chance: "Random") -> Dice:
        """Throw the dice that are due, play that roll, and return it."""
        if self.winners:
            raise IllegalMove("The game is over.")
        if not self.to_roll:
            raise IllegalMove("No roll is due.")
        dice = tuple(sorted(chance.choices(FACES, k=self.to_roll)))
        self.play(spell("roll", dice))
        return dice

    def to_json(self) -> str:
        return write(self, self.moves)

    @staticmethod
    def from_json(text: str | bytes) -> "PublicMatch":
        """Open a saved match, or raise `BadSave`."""
        fields = parse(text)
        if fields.get("format") == COLLECTION:
            games = list_of(fields.get("games"), dict, "games")
            check_format(fields, COLLECTION, COLLECTION_VERSION)
            if len(games) != 1:
                raise BadSave.counted(
                    "This file holds {count} game, not one.",
                    "This file holds {count} games, not one.",
                    len(games),
                )
            fields = games[0]
        return read(fields)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write(match: Match, moves: str | Sequence[str]) -> str:
    """The JSON record of a match with these moves, which are plain lines or packed."""
    notes, mended = match.notes, match.rules.mended and _has_mended_moves(match.rules, moves)
    newest = notes.has_opponents or match.status.head_starts
    return compact(
        {
            **notes.unknown,
            "format": FORMAT,
            "version": VERSION if newest else _MENDED if mended else WITH_PEOPLE,
            "updated": notes.updated,
            "summary": summarise(match),
            "id": notes.id,
            "started": notes.started,
            "game": match.game,
            "options": match.rules.options,
            "players": match.players[: len(notes.player_types)],
            "kinds": notes.player_types,
            **({"people": match.person_ids} if any(match.person_ids) else {}),
            "real_dice": notes.real_dice,
            "real_moves": notes.real_moves,
            "take_backs": notes.take_backs,
            "hints": notes.hints,
            **({"sides": notes.sides} if notes.sides else {}),
            **({"coached": notes.coached} if notes.coached else {}),
            **({"evened": notes.evened} if notes.evened else {}),
            **({"helped": True} if notes.helped and notes.has_opponents else {}),
            **({"changed": notes.changed} if notes.changed else {}),
            **({"edits": notes.edits} if notes.edits else {}),
            "moves": moves,
        }
    )


def _has_mended_moves(rules: Game[State], moves: object) -> bool:
    verbs = rules.mended_verbs
    if isinstance(moves, str):
        # No letter stands for these verbs, so a packed log has them in brackets.
        return any(f"({verb}" in moves for verb in verbs)
    lines = moves if isinstance(moves, list | tuple) and verbs else ()
    return any(isinstance(move, str) and move.lstrip().startswith(verbs) for move in lines)


def read(fields: Fields, most: int | None = MOST_MOVES) -> PublicMatch:
    check_format(fields, FORMAT, VERSION)
    # The moves come first, so that too many are refused before anything looks through them.
    moves, match = read_moves(fields, most), read_opening(fields)
    for _played in replay(match, moves):
        pass
    return match


@lru_cache(maxsize=64)
def _rules(game: str, options: str) -> Game[State]:
    return open_game(game, json.loads(options))


def read_rules(fields: Fields) -> Game[State]:
    game = typed(fields.get("game"), str, "game")
    options = typed(fields.get("options", {}), dict, "options")
    if any(isinstance(value, list | dict) for value in options.values()):
        raise damaged("options")
    try:
        # Most saved games share their rules. As text, since 1 and true must not be one key.
        return _rules(game, json.dumps(options))
    except BadRules as bad:
        raise _cannot_set_up(bad) from None


def read_opening(fields: Fields) -> PublicMatch:
    """The match of a record, with its notes, before any move is made."""
    check_format(fields, FORMAT, VERSION)
    rules = read_rules(fields)
    players = list_of(fields.get("players"), str, "players")
    try:
        match = PublicMatch(rules.key, players, **rules.options)
    except BadRules as bad:
        raise _cannot_set_up(bad) from None
    if fields["version"] in (1, WITH_PEOPLE) and _has_mended_moves(rules, fields.get("moves")):
        match = match.under(rules.unmended())
    match.notes = _read_notes(fields, len(players))
    ids = read_person_ids(fields)
    names = [*match.players, *(_latecomers(fields) if len(ids) > len(players) else ())]
    match.notes.people = {name: each for name, each in zip(names, ids, strict=False) if each}
    return match


def _latecomers(fields: Fields) -> list[str]:
    """The names of those who joined, as far as the log can be read. The replay reports damage."""
    given = [] if is_archived(fields) else fields.get("moves")
    moves = spelled_out(given) if isinstance(given, str) else list_of(given, str, "moves")
    words = (tidy(move).partition(" ") for move in moves if "join" in move.lower())
    joined = (name for verb, _, name in words if verb.lower() == "join")
    return list(islice(joined, MOST_COLUMNS))


def _cannot_set_up(bad: BadRules) -> BadSave:
    return BadSave("The game cannot be set up. {reason}", reason=bad)


def is_archived(fields: Fields) -> bool:
    return "archived" in fields and "moves" not in fields


def read_moves(fields: Fields, most: int | None = MOST_MOVES) -> list[str]:
    if is_archived(fields):
        raise Archived("This game's moves are in an archive file. Import it to bring them back.")
    given = fields.get("moves")
    moves = unpack(given, most) if isinstance(given, str) else list_of(given, str, "moves")
    if most is not None and len(moves) > most:
        raise BadSave.counted(
            "The game has more than {count} move.", "The game has more than {count} moves.", most
        )
    if max(map(len, moves), default=0) > _LONGEST_MOVE:
        raise damaged("moves")
    return moves


def replay(match: PublicMatch, moves: Sequence[str]) -> Iterator[int]:
    """Play the moves, pausing after each, so that a caller can keep the page alive."""
    for number, move in enumerate(moves, start=1):
        try:
            match.play(move)
        except IllegalMove as reason:
            raise BadSave(
                "Move {number}, “{move}”, is not allowed. {reason}",
                number=number,
                move=excerpt(move),
                reason=reason,
            ) from None
        yield number


def read_player_types(fields: Fields, players: int) -> list[str]:
    kinds = list_of(fields.get("kinds", [PERSON] * players), str, "kinds")
    if len(kinds) != players or not set(kinds) <= set(PLAYER_TYPES):
        raise damaged("kinds")
    return kinds


def read_person_ids(fields: Fields) -> list[str]:
    ids = list_of(fields.get("people", []), str, "people")
    if len(ids) > _MOST_IDS or not all(map(PERSON_ID.fullmatch, filter(None, ids))):
        raise damaged("people")
    return ids


def _each_one_of(fields: Fields, field: str, allowed: Sequence[T]) -> list[T]:
    texts = list_of(fields.get(field, []), str, field)
    found: list[T] = [each for text in texts for each in allowed if each == text]
    if len(found) != len(texts):
        raise damaged(field)
    return found


def read_sides(fields: Fields) -> list[Side]:
    return _each_one_of(fields, "sides", SIDES)


def read_evened(fields: Fields) -> list[Skill]:
    return _each_one_of(fields, "evened", SKILLS)


def read_coached(fields: Fields) -> list[int]:
    return list(numbers(fields.get("coached", []), range(MOST_COLUMNS), "coached"))


def read_edits(fields: Fields) -> dict[str, int]:
    edits = dict(typed(fields.get("edits", {}), dict, "edits"))
    if not all(name.isalnum() and type(saves) is int for name, saves in edits.items()):
        raise damaged("edits")
    return edits


def _read_notes(fields: Fields, players: int) -> Notes:
    notes = Notes(players)
    notes.id = read_id(fields)
    notes.started = read_date(fields, "started")
    notes.updated = read_date(fields, "updated")
    notes.changed = read_date(fields, "changed")
    notes.edits = read_edits(fields)
    notes.unknown = {name: value for name, value in fields.items() if name not in _KNOWN}
    for name, value in notes.unknown.items():
        check_writable({name: value}, excerpt(name))
    notes.player_types = read_player_types(fields, players)
    notes.real_dice = typed(fields.get("real_dice", False), bool, "real_dice")
    notes.real_moves = _pairs(fields, "real_moves")
    edges = [edge for span in notes.real_moves for edge in span]
    if edges != sorted(edges):
        raise damaged("real_moves")
    notes.take_backs = [Mark(*pair) for pair in _pairs(fields, "take_backs")]
    notes.hints = [Mark(*pair) for pair in _pairs(fields, "hints")]
    notes.sides = read_sides(fields)
    notes.coached, notes.evened = read_coached(fields), read_evened(fields)
    notes.helped = typed(fields.get("helped", False), bool, "helped")
    return notes


def _pairs(fields: Fields, field: str) -> list[tuple[int, int]]:
    given = typed(fields.get(field, []), list, field)
    if len(given) > len(_PLACES):
        raise damaged(field)
    return [(first, second) for first, second in (numbers(p, _PLACES, field, 2) for p in given)]
