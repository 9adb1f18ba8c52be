"""A duel's game at the table."""

from terning.engine.dice import spell
from terning.engine.errors import IllegalMove, Refusal
from terning.engine.match import Match
from terning.features.duels.model import Try, duel_at, keep_try
from terning.features.duels.table import OneTry
from terning.formats.fields import damaged
from terning.formats.packing import unpack
from terning.formats.record import MOST_MOVES
from terning.session.same_dice import same_dice
from terning.session.session import Session
from terning.storage.people import Person
from terning.storage.store import ChangedElsewhere, Store
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.titles import title_of
from terning.ui.who_plays import solo_player
from terning.ui.words import _


class _Tries:
    """Where a session keeps one person's tries, by the duel's id."""

    def __init__(self, store: Store, person: Person) -> None:
        self._store, self._person = store, person

    def own(self, duel_id: str) -> Try | None:
        return duel_at(self._store, duel_id).try_of(self._store.people.ids_of(self._person))

    def load(self, game_id: str) -> Match:
        person, own = self._person, self.own(game_id)
        if own and not own.moves:
            raise Refusal("You have had your try at this duel, on another device.")
        match = Match(duel_at(self._store, game_id).rules, [person.label])
        match.notes.id, match.notes.looks[person.label] = game_id, person.look
        try:
            for move in unpack(own.moves if own else "", MOST_MOVES):
                match.play(move)
        except IllegalMove:
            raise damaged("moves") from None
        return match

    def save(self, match: Match, now: str) -> None:
        before = self.own(match.notes.id)
        own = Try.of(match, before.started if before else now)
        if before and (before.done or own == before or not own.moves.startswith(before.moves)):
            raise ChangedElsewhere
        keep_try(self._store, duel_at(self._store, match.notes.id), self._person, own)


class _DuelSession(Session):
    def __init__(self, app: Shell, tries: _Tries, duel_id: str, seed: int) -> None:
        self._seed = seed
        super().__init__(tries, duel_id, app.device.chance, app.device.now)

    def _throw(self) -> str:
        return spell("roll", same_dice(self._seed, self.match))


class DuelGame(OneTry):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        duel, person = duel_at(app.store, name), solo_player(app)
        if not person or duel.day:
            raise Refusal("Open the duel from Home, and say who is playing.")
        self._tries, self.back = _Tries(app.store, person), f"#/duel/{name}"
        self.ghost = next(iter(duel.rivals_of(app.store.people.ids_of(person)).values()), None)
        super().__init__(app, _DuelSession(app, self._tries, name, duel.seed))

    def title(self) -> str:
        return _("Duel: {game}", game=title_of(self.session.match.game))

    def storage_changed(self) -> None:
        own = self._tries.own(self.session.id)
        if own and own.moves != Try.of(self.session.match, "").moves:
            self.moves.catch_up()

    def leave(self) -> None:
        self.app.go(self.back, replace=True)
