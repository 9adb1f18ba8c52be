"""Who plays what: the choices of set-up, which are remembered and start a game."""

import json
from itertools import chain, repeat
from typing import NamedTuple

from terning.engine.errors import BadRules
from terning.engine.hidden_dice import hides_dice
from terning.engine.names import visible
from terning.engine.notes import PERSON, SIDES
from terning.engine.options import Value
from terning.features.setup.fair_start import head_starts
from terning.features.setup.seats import Seat, default_name, read_seats
from terning.formats.record import PublicMatch
from terning.games.registry import GAMES, game_class, open_game
from terning.storage.away import remember_away, seats_away
from terning.storage.people import People, told_apart
from terning.storage.recent import note_recent
from terning.storage.store import Store
from terning.storage.summaries import GameSummary
from terning.ui.actions import Action, Field, Tap
from terning.ui.dialog import Notice
from terning.ui.parts import segments, text_field
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

# As `starter`, this means that lots are drawn.
DRAWN = -1

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"

DICE = Action("dice", str)
NAME = Field("name", int)


class LineUp(NamedTuple):
    game: str
    seats: list[Seat]
    options: dict[str, Value]
    real_dice: bool = False
    starter: int = 0
    # Whether the head starts are worked out anew for each game.
    even: bool = False

    def with_successors(self) -> "LineUp":
        return self._replace(seats=[seat.with_successor() for seat in self.seats])

    @property
    def away(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.far and seat.kind == PERSON]

    @property
    def names(self) -> list[str]:
        names = [visible(seat.name) for seat in self.seats]
        for place, seat in enumerate(self.seats):
            names[place] = names[place] or default_name(place, names, seat.kind)
        return names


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
    again = line_up_after(store, game).with_successors()
    return again._replace(starter=DRAWN if last.starter == DRAWN else 0)


def last_game_id(store: Store) -> str:
    stored: list[object] = store.setting("last", [])
    return next((each for each in stored[5:6] if isinstance(each, str)), "")


def line_up_after(store: Store, game: GameSummary) -> LineUp:
    """The line-up for a rematch: the game's present rules, dice, seats and fair start.

    Those who left it are left out, if enough remain.
    """
    # A latecomer may have no side of their own.
    sides = chain(game.sides, repeat(SIDES[0] if game.sides else None))
    seats = list(map(Seat, game.players, game.player_types, sides, game.person_ids))
    staying = [place for place in range(len(seats)) if place not in game.gone]
    if game.gone and len(staying) not in game_class(game.game).seats:
        staying = list(range(len(seats)))
    far = seats_away(store, game.id) or ()
    skills = dict(enumerate(game.evened))
    seats = [
        seats[each]._replace(
            far=each in far,
            head_start=game.head_start(each),
            head_start_in=game.game,
            coached=each in game.coached,
            skill=skills.get(each, seats[each].skill),
        )
        for each in staying
    ]
    return LineUp(game.game, seats, json.loads(game.options), game.real_dice, even=bool(skills))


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
    seated = [line_up.seats[seat] for seat in order]
    _start_fairly(match, seated, head_starts(app.store, rules, seated, even=line_up.even))
    notes.evened = [seat.skill for seat in seated] if line_up.even else []
    app.store.save(match)
    seats = [
        s._replace(person=notes.people.get(name, ""))
        for name, s in zip(names, line_up.seats, strict=True)
    ]
    set_up = [line_up.game, seats, line_up.options, line_up.real_dice, line_up.starter]
    app.store.remember("last", [*set_up, notes.id])
    if line_up.away and not hides_dice(match):
        remember_away(app.store, notes.id, map(order.index, line_up.away))
    note_recent(app.store, [seat.person for seat in seats if seat.person])
    app.device.offline.ask_to_persist()
    app.go(f"#/game/{notes.id}", replace=replace)
    return notes.id


def _start_fairly(match: PublicMatch, seats: list[Seat], given: list[int]) -> None:
    match.give_head_starts(given)
    people = [at for at, seat in enumerate(seats) if seat.kind == PERSON]
    match.notes.coached = [at for at in people if seats[at].coached and match.rules.has_advice]
    match.notes.helped = bool(match.notes.coached) or any(given[at] for at in people)


def start_or_set_up(app: Shell, line_up: LineUp) -> None:
    """Start the game, or open its set-up with the reason why it cannot start."""
    try:
        start_game(app, line_up)
    except BadRules as refusal:
        app.go(f"#/new/{line_up.game}", notice=Notice(reason(refusal)))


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
