"""Deciding what becomes of each game in an imported file."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import parse
from terning.record.packing import Packer
from terning.saves.bin import Binned
from terning.saves.copies import Copy
from terning.saves.damage import replay_save
from terning.saves.ids import family, fingerprint, sibling_id
from terning.saves.plan import Plan, Result
from terning.saves.texts import GAME

# A game is compared with its namesake and this many other relatives, so that a file of any size
# takes time in proportion. With the rest it can only be identical or kept beside them.
_MOST_RELATIVES = 10


class _Present(NamedTuple):
    copy: Copy
    # Its id in the file, if that is where it came from.
    source: str | None = None


class GameMerger:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._store = plan, plan.store
        self._families: dict[str, dict[str, _Present]] = {}
        self._by_content: dict[tuple[object, ...], str] = {}
        self._deleted: dict[str, list[tuple[Binned, Copy]]] = {}
        self._in_file: set[tuple[object, ...]] = set()
        self._texts: set[str] = set()

    def look_round(self) -> Iterator[None]:
        """Steps that read what is here already."""
        for game_id in self._store.ids():
            self._texts.add(text := self._store.text(game_id) or "")
            if copy := _copy_in(text):
                self._note(game_id, _Present(copy))
            yield
        for binned in self._store.bin.contents().values():
            self._texts.add(binned.text)
            deleted = not binned.older_copy and binned.days_left(self._plan.now) > 0
            if deleted and (copy := _copy_in(binned.text)):
                self._deleted.setdefault(family(binned.id), []).append((binned, copy))
            yield

    def expect(self, game_id: str, copy: Copy) -> None:
        """Tell of each game in the file, before the first is taken."""
        self._in_file.add((family(game_id), copy.content))

    def has(self, game_id: str, copy: Copy) -> bool:
        """Whether this very game is here, with nothing new in its notes."""
        twin = self._twin(game_id, copy)
        return twin is not None and copy.against(self._present(twin).copy) != "later"

    def take(self, match: record.Match) -> None:
        self._plan.results[self._merge(match)] += 1

    def take_unreadable(self, text: str) -> None:
        """A save that could not be opened when the file was made stays what it was."""
        key = f"{GAME}unreadable-{fingerprint(text)}"
        known = text in self._texts or self._plan.text(key) is not None
        if not known:
            self._plan.write(key, text)
        self._plan.results["known" if known else "unreadable"] += 1

    def _merge(self, match: record.Match) -> Result:
        game_id, new = match.notes.id, Copy.of(match, list(match.moves))
        if self.has(game_id, new):
            return "known"
        relatives = self._relatives(game_id, new)
        relations = {each: new.against(old) for each, old in relatives.items()}
        if any(is_ == "earlier" and self._opens(each) for each, is_ in relations.items()):
            return "known"
        if "later" in relations.values():
            self._put(match, next(each for each in relations if relations[each] == "later"), new)
            return "updated"
        for binned, old in self._deleted.get(family(game_id), [])[:_MOST_RELATIVES]:
            if new.against(old) in ("same", "earlier", "older") and not _fault(
                binned.id, binned.text
            ):
                return "deleted"
        if (here := self._plan.text(GAME + game_id)) is None:
            self._put(match, game_id, new)
            return "added"
        # Where the file holds both copies, they were two games on the other device too.
        if game_id in relatives and not self._file_holds(game_id, relatives[game_id]):
            if relations[game_id] == "older" and self._opens(game_id):
                self._set_aside(game_id, _stored_form(match))
                return "older"
            if relations[game_id] == "newer":
                self._set_aside(game_id, here)
                self._put(match, game_id, new)
                return "replaced"
        sibling = sibling_id(game_id, _stored_form(match))
        while self._plan.text(GAME + sibling) is not None:
            sibling = sibling_id(game_id, sibling)
        self._put(match, sibling, new)
        return "diverged"

    def _relatives(self, game_id: str, copy: Copy) -> dict[str, Copy]:
        """The games that this may be a copy of. Games that the file tells apart stay apart."""
        members = self._families.get(family(game_id), {})
        ids = [self._twin(game_id, copy), game_id, *islice(reversed(members), _MOST_RELATIVES)]
        found = {each: members[each] for each in ids if each is not None and each in members}
        return {each: old.copy for each, old in found.items() if old.source in (None, game_id)}

    def _twin(self, game_id: str, copy: Copy) -> str | None:
        twin = self._by_content.get((family(game_id), copy.content))
        return twin if twin and self._present(twin).copy.content == copy.content else None

    def _present(self, game_id: str) -> _Present:
        return self._families[family(game_id)][game_id]

    def _file_holds(self, game_id: str, copy: Copy) -> bool:
        return (family(game_id), copy.content) in self._in_file

    def _opens(self, game_id: str) -> bool:
        """A later copy is no reason to turn a backup away if its moves are damaged."""
        if GAME + game_id in self._plan.writes:
            return True
        text = self._store.text(game_id) or ""
        if reason := _fault(game_id, text):
            self._store.note_fault(game_id, text, reason)
        return not reason

    def _note(self, game_id: str, present: _Present) -> None:
        self._families.setdefault(family(game_id), {})[game_id] = present
        self._by_content[family(game_id), present.copy.content] = game_id

    def _set_aside(self, game_id: str, text: str) -> None:
        self._plan.put_in_bin(Binned(game_id, text, self._plan.now, older_copy=True))

    def _put(self, match: record.Match, game_id: str, copy: Copy) -> None:
        self._note(game_id, _Present(copy, source=match.notes.id))
        match.notes.id = game_id
        self._plan.write(GAME + game_id, _stored_form(match))


def _fault(game_id: str, text: str) -> BadSave | None:
    try:
        for _match in replay_save(game_id, text):
            pass
    except BadSave as reason:
        return reason
    return None


def _copy_in(text: str) -> Copy | None:
    with suppress(BadSave):
        fields = parse(text)
        return Copy.of(record.read_opening(fields), record.read_moves(fields, most=None))
    return None


def _stored_form(match: record.Match) -> str:
    return record.write(match, Packer().pack(match.steps))
