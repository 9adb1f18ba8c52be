"""Who plays what: the choices of set-up, which are remembered and start a game."""

import json
from collections.abc import Sequence
from itertools import chain, count, repeat
from typing import NamedTuple

from terning.engine.errors import BadRules, Translatable
from terning.engine.hidden_dice import hides_dice
from terning.engine.names import identity, visible
from terning.engine.notes import PERSON, SIDES, Side
from terning.engine.options import Value
from terning.formats.record import PublicMatch
from terning.games.registry import GAMES, game_class, open_game
from terning.storage.away import remember_away, seats_away
from terning.storage.people import People, Person, told_apart
from terning.storage.store import RECENT, Store
from terning.storage.summaries import GameSummary
from terning.ui.actions import Action, Field, Tap
from terning.ui.dialog import Notice
from terning.ui.parts import segments, text_field
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

PLAYER_TYPES = {
    PERSON: Translatable("Person"),
    "gentle": Translatable("Computer, gentle"),
    "ordinary": Translatable("Computer, ordinary"),
    "best": Translatable("Computer, best"),
}
# As `starter`, this means that lots are drawn.
DRAWN = -1

_MOST_RECENT = 50
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"

DICE = Action("dice", str)
NAME = Field("name", int)


class Seat(NamedTuple):
    name: str = ""
    kind: str = PERSON
    # None unless the tablet lies flat.
    side: Side | None = None
    # A person's id. Without it, the name decides who this is.
    person: str = ""
    # Whether a name that is new is a guest's.
    guest: bool = False
    # Whether they play on another device.
    far: bool = False


class LineUp(NamedTuple):
    game: str
    seats: list[Seat]
    options: dict[str, Value]
    real_dice: bool = False
    starter: int = 0

    @property
    def away(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.far and seat.kind == PERSON]

    @property
    def names(self) -> list[str]:
        names = [visible(seat.name) for seat in self.seats]
        for place, seat in enumerate(self.seats):
            names[place] = names[place] or default_name(place, names, seat.kind)
        return names


def default_name(seat: int, taken: Sequence[str], kind: str = PERSON) -> str:
    used = set(map(identity, taken))
    pattern = (
        Translatable("Player {number}") if kind == PERSON else Translatable("Computer {number}")
    )
    names = (_(pattern, number=number) for number in count(seat + 1))
    return next(name for name in names if identity(name) not in used)


def read_seats(stored: object, people: People) -> list[Seat]:
    """The seats in a stored setting, with the names of today and without whatever is damaged."""
    seats = [
        # Version 1 stored the name alone.
        Seat(*each) if each[3:] else _with_person(Seat(*each), people)
        for each in (stored if isinstance(stored, list) else [])
        if isinstance(each, list)
        and list(map(type, each[:2])) == [str, str]
        and each[1] in PLAYER_TYPES
        and each[2:3] in ([], [None], *([side] for side in SIDES))
        and list(map(type, each[3:])) in ([], [str], [str, bool], [str, bool, bool])
    ]
    return _as_today(seats, people)


def _with_person(seat: Seat, people: People) -> Seat:
    known = seat.kind == PERSON and people.get(people.id_in_old_game(seat.name))
    return seat._replace(person=known.id) if known else seat


def _as_today(seats: list[Seat], people: People) -> list[Seat]:
    """The seats brought up to date for people who have been renamed, merged or removed."""
    today: list[Seat] = []
    for seat in seats:
        if person := people.get(seat.person):
            gone = person.removed or any(each.person == person.id for each in today)
            name, person_id = ("", "") if gone else (person.label, person.id)
            seat = seat._replace(name=name, person=person_id)
        today.append(seat)
    return today


def stored_line_up(store: Store) -> LineUp | None:
    """The line-up of the last game that was started, as it was set up."""
    stored: list[object] = store.setting("last", [])
    match stored[:5]:
        case [str(game), list(seats), dict(options), bool(real), int(starter)] if game in GAMES:
            if (seats := read_seats(seats, store.people)) and starter in range(DRAWN, len(seats)):
                return LineUp(game, seats, options, real, starter)
    return None


def last_line_up(store: Store) -> LineUp | None:
    """The line-up for playing the last game again, with lots drawn anew if they were then."""
    last = stored_line_up(store)
    if not (last and (game := store.summary(last_game_id(store)))):
        return last
    return line_up_after(store, game)._replace(starter=DRAWN if last.starter == DRAWN else 0)


def last_game_id(store: Store) -> str:
    stored: list[object] = store.setting("last", [])
    return next((each for each in stored[5:6] if isinstance(each, str)), "")


def line_up_after(store: Store, game: GameSummary) -> LineUp:
    """The line-up for a rematch: the game's present rules, dice and seats, and who is far away.

    Those who left it are left out, if enough remain.
    """
    # A latecomer may have no side of their own.
    sides = chain(game.sides, repeat(SIDES[0] if game.sides else None))
    seats = list(map(Seat, game.players, game.player_types, sides, game.person_ids))
    staying = [place for place in range(len(seats)) if place not in game.gone]
    if game.gone and len(staying) not in game_class(game.game).seats:
        staying = list(range(len(seats)))
    far = seats_away(store, game.id) or ()
    seats = [seats[each]._replace(far=each in far) for each in staying]
    return LineUp(game.game, seats, json.loads(game.options), game.real_dice)


def against_the_computer(last: LineUp | None, known: Sequence[Person] = ()) -> LineUp:
    """A line-up for the last game played, against its computer or an ordinary one.

    It is for the first person in that game or, if it had none, for the only one who is `known`.
    """
    seats = [seat for seat in last.seats if not seat.far] if last else []
    people = [seat for seat in seats if seat.kind == PERSON]
    only = [Seat(each.label, person=each.id) for each in known] if len(known) == 1 else []
    person = [*(seat for seat in people if seat.person), *only, *people, Seat()][0]
    computer = next((seat for seat in seats if seat.kind != PERSON), Seat(kind="ordinary"))
    pair = [seat._replace(side=None) for seat in (person, computer)]
    if last and GAMES[last.game].minutes:
        return LineUp(last.game, pair, last.options)
    return LineUp(next(iter(GAMES)), pair, {})


def new_id(app: Shell) -> str:
    return "".join(app.device.chance.choices(_ID_LETTERS, k=12))


def start_game(app: Shell, line_up: LineUp, *, replace: bool = False) -> str:
    """Start and open a game, and return its id. Raises `BadRules` for bad names or house rules."""
    chance, players = app.device.chance, len(line_up.seats)
    first = chance.randrange(players) if line_up.starter == DRAWN else line_up.starter
    order = [(first + step) % players for step in range(players)]
    names = todays_names(line_up, app.store.people)
    # Checked first, since a stored option could have the name of one of `Match`'s parameters.
    rules = open_game(line_up.game, line_up.options)
    rules.check_players(seat.kind for seat in line_up.seats)
    match = PublicMatch(line_up.game, [names[seat] for seat in order], **rules.options)
    notes = match.notes
    notes.id = new_id(app)
    notes.started = notes.updated = app.device.now()
    notes.player_types = [line_up.seats[seat].kind for seat in order]
    picked = zip(names, line_up.seats, strict=True)
    notes.people = {name: s.person for name, s in picked if s.person and s.kind == PERSON}
    notes.real_dice = line_up.real_dice
    if any(seat.side for seat in line_up.seats):
        notes.sides = [line_up.seats[seat].side or SIDES[0] for seat in order]
    app.store.save(match)
    seats = [
        s._replace(person=notes.people.get(name, ""))
        for name, s in zip(names, line_up.seats, strict=True)
    ]
    set_up = [line_up.game, seats, line_up.options, line_up.real_dice, line_up.starter]
    app.store.remember("last", [*set_up, notes.id])
    if line_up.away and not hides_dice(match):
        remember_away(app.store, notes.id, map(order.index, line_up.away))
    _note_recent(app.store, [seat.person for seat in seats if seat.person])
    app.device.offline.ask_to_persist()
    app.go(f"#/game/{notes.id}", replace=replace)
    return notes.id


def start_or_set_up(app: Shell, line_up: LineUp) -> None:
    """Start the game, or open its set-up with the reason why it cannot start."""
    try:
        start_game(app, line_up)
    except BadRules as refusal:
        app.go(f"#/new/{line_up.game}", notice=Notice(reason(refusal)))


def recent_ids(store: Store) -> list[str]:
    """The ids of those who have played here, the latest first."""
    stored: list[object] = store.setting(RECENT, [])
    return [each for each in stored if isinstance(each, str)]


def _note_recent(store: Store, ids: list[str]) -> None:
    if ids:
        store.remember(RECENT, list(dict.fromkeys(ids + recent_ids(store)))[:_MOST_RECENT])


def todays_names(line_up: LineUp, people: People) -> list[str]:
    """The line-up's names, with each picked person's current name and namesakes told apart."""
    picked = [people.get(seat.person) if seat.kind == PERSON else None for seat in line_up.seats]
    names = [each.label if each else name for each, name in zip(picked, line_up.names, strict=True)]
    return list(told_apart(names)) if any(picked) else names


def dice_choice(real: bool) -> Node:
    choices = [("app", _("The app's dice")), ("real", _("Real dice"))]
    return segments(_("Dice"), DICE, choices, "real" if real else "app")


def name_field(seat: int, typed: str, otherwise: str, enter: Tap | None = None) -> Node:
    label = _("Name of player {number}", number=seat + 1)
    return text_field(f"name-{seat}", label, typed, NAME(seat), enter, example=otherwise)
