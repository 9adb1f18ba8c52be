"""A duel, with everyone's one try at it; see docs/reference/formats.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from terning.engine.errors import BadRules, Refusal, Translatable
from terning.engine.game import Game, State
from terning.engine.match import Match
from terning.engine.names import checked_name
from terning.formats.fields import (
    ANY_SCORE,
    PERSON_ID,
    Fields,
    check_format,
    damaged,
    numbers,
    parse,
    read_date,
    typed,
)
from terning.formats.packing import pack
from terning.formats.record import compact, read_rules
from terning.storage.ids import fingerprint
from terning.storage.kind import MergedKind, Result
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui.words import ngettext

FORMAT, VERSION = "terning-duel", 1
GAMES = ("yatzy", "maxi-yatzy", "ten-thousand", "farkle")
# The id of a duel at the daily challenge is this and the date.
DAILY = "daily-"
MOST_TURNS = 1000

_ID = re.compile(rf"[a-z0-9]{{1,16}}|{DAILY}[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}")


class Try(NamedTuple):
    name: str
    # When it was begun or, if it came in a link, when that was opened.
    started: str
    # The total after each turn.
    totals: tuple[int, ...]
    done: bool
    # Packed. A link carries none, so that it gives no dice away.
    moves: str = ""

    @staticmethod
    def of(match: Match, started: str) -> "Try":
        totals = tuple(turn.total for turn in match.turns)
        return Try(match.players[0], started, totals, bool(match.winners), pack(match.moves))

    @staticmethod
    def read(fields: Fields) -> "Try":
        totals, done = (
            numbers(fields.get("totals"), ANY_SCORE, "totals"),
            fields.get("done") is True,
        )
        if done and not totals:
            raise damaged("totals")
        try:
            name = checked_name(typed(fields.get("name"), str, "name"), ())
        except BadRules:
            raise damaged("name") from None
        moves = typed(fields.get("moves", ""), str, "moves")
        return Try(name, read_date(fields, "started"), totals, done, moves)

    def after(self, turns: int) -> int:
        """The total after this many turns, or after the last."""
        return (0, *self.totals[:turns])[-1]


def first_of_tries(tries: Iterable[Try]) -> Try | None:
    """The one that counts of one person's tries: the first that was finished, or else begun."""
    return min(tries, key=lambda t: (not t.done, t.started, -len(t.moves), t), default=None)


class Duel(NamedTuple):
    id: str
    rules: Game[State]
    # By person id.
    tries: Mapping[str, Try] = {}

    @staticmethod
    def read(fields: Fields) -> "Duel":
        """Raises `BadSave`."""
        check_format(fields, FORMAT, VERSION)
        duel_id, rules = typed(fields.get("id"), str, "id"), read_rules(fields)
        tries = typed(fields.get("tries"), dict, "tries")
        if not _ID.fullmatch(duel_id):
            raise damaged("id")
        if rules.key not in GAMES:
            raise damaged("game")
        if not all(map(PERSON_ID.fullmatch, tries)):
            raise damaged("tries")
        return Duel(
            duel_id, rules, {k: Try.read(typed(t, dict, "tries")) for k, t in tries.items()}
        )

    @property
    def text(self) -> str:
        tries = {person: each._asdict() for person, each in sorted(self.tries.items())}
        rules = {"game": self.rules.key, "options": self.rules.options}
        return compact(
            {"format": FORMAT, "version": VERSION, "id": self.id, **rules, "tries": tries}
        )

    @property
    def seed(self) -> int:
        return int.from_bytes(self.id.encode())

    @property
    def day(self) -> str:
        """The date of the daily challenge whose dice it has, or ""."""
        return self.id.removeprefix(DAILY) if self.id.startswith(DAILY) else ""

    @property
    def started(self) -> str:
        return min((each.started for each in self.tries.values()), default="")

    @property
    def next(self) -> "Duel":
        """The duel that an answer brings along. All who answer one challenge get the same."""
        return Duel(fingerprint(self.id), self.rules)

    @property
    def is_a_race(self) -> bool:
        return "fewest turns" in self.rules.measures

    def score(self, of: Try) -> int:
        """In turns where the game is a race, and otherwise in points."""
        return len(of.totals) if self.is_a_race else of.totals[-1]

    def merit(self, of: Try) -> int:
        return -self.score(of) if self.is_a_race else self.score(of)

    def try_of(self, ids: Sequence[str]) -> Try | None:
        """The try of the person who has these ids."""
        return first_of_tries(self.tries[each] for each in ids if each in self.tries)

    def rivals_of(self, ids: Sequence[str]) -> dict[str, Try]:
        """Everyone else's finished tries, the best first."""
        done = [(key, each) for key, each in self.tries.items() if each.done and key not in ids]
        return dict(sorted(done, key=lambda rival: -self.merit(rival[1])))

    def has_rules_of(self, other: "Duel") -> bool:
        return (self.rules.key, self.rules.options) == (other.rules.key, other.rules.options)

    def merged(self, other: "Duel") -> "Duel":
        tries = dict(self.tries)
        for person, each in other.tries.items():
            tries[person] = first_of_tries([each, tries.get(person, each)]) or each
        return min(self, other, key=lambda duel: duel._replace(tries={}).text)._replace(tries=tries)


def deciding_turn(winner: Try, loser: Try) -> int:
    """The number of the turn in which the winner gained most on the loser."""

    def lead(turns: int) -> int:
        return winner.after(turns) - loser.after(turns)

    return max(range(1, len(winner.totals) + 1), key=lambda turn: lead(turn) - lead(turn - 1))


class Tally(NamedTuple):
    """How one person has done against a rival."""

    rival: str
    won: int = 0
    lost: int = 0


def tallies(duels: Iterable[Duel], ids: Sequence[str]) -> dict[str, Tally]:
    """By rival, for the person who has these ids."""
    found: dict[str, Tally] = {}
    for duel in sorted(duels, key=lambda each: each.started):
        own = duel.try_of(ids)
        for rival, theirs in duel.rivals_of(ids).items():
            if own and own.done:
                lead, so_far = duel.merit(own) - duel.merit(theirs), found.get(rival, Tally(""))
                found[rival] = Tally(theirs.name, so_far.won + (lead > 0), so_far.lost + (lead < 0))
    return found


def duels_changed(count: int) -> str:
    return ngettext(
        "{count} duel will be added or updated.", "{count} duels will be added or updated.", count
    )


class DuelKind(MergedKind[Duel]):
    key = "duel:"
    title = Translatable("Duel")

    def read(self, key: str, text: str) -> Duel:
        duel = Duel.read(parse(text))
        if key != self.key + duel.id:
            raise damaged("id")
        return duel

    def text(self, value: Duel) -> str:
        return value.text

    def merged(self, ours: Duel, theirs: Duel) -> Duel:
        return ours.merged(theirs)

    def news(self, ours: object, merged: object) -> Iterable[Result]:
        return [duels_changed]

    def people(self, key: str, value: Duel) -> Iterable[str]:
        return [person for person, each in value.tries.items() if each.moves]


DUELS = DuelKind()


def stored_duel(store: Store, duel_id: str) -> Duel | None:
    return DUELS.get(store.texts, DUELS.key + duel_id)


def duel_at(store: Store, duel_id: str) -> Duel:
    """The duel that an address names. Raises `Refusal`, with the cause if it is damaged."""
    if (text := store.texts.get(DUELS.key + duel_id)) is None:
        raise Refusal("That duel is not on this device. Open its link again.")
    return DUELS.read(DUELS.key + duel_id, text)


def keep(store: Store, duel: Duel) -> Duel:
    """Store a duel together with what is stored of it already, and return the whole."""
    whole = duel.merged(stored_duel(store, duel.id) or duel)
    DUELS.save(store.texts, DUELS.key + duel.id, whole)
    return whole


def keep_try(store: Store, duel: Duel, person: Person, own: Try) -> Duel:
    return keep(store, duel._replace(tries={person.id: own}))
