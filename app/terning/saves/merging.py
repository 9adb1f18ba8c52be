"""Deciding what becomes of each game in an imported file."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, parse
from terning.record.packing import Packer
from terning.saves.bin import Binned
from terning.saves.copies import Copy, copy_in
from terning.saves.ids import family, fingerprint, sibling_id
from terning.saves.plan import Plan, Result
from terning.saves.store import replay_save
from terning.saves.texts import GAME

# A game is compared with its namesake and this many other relatives, so that a file of any size
# takes time in proportion. With the rest it can only be identical or kept beside them.
_MOST_RELATIVES = 10
_BY_CONTENT = "file-"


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
        self._archived: dict[tuple[object, ...], str] = {}
        self._named_by_content: dict[tuple[object, ...], str] = {}

    def look_round(self) -> Iterator[None]:
        """Steps that read what is here already."""
        for game_id in self._store.ids():
            self._texts.add(text := self._store.text(game_id) or "")
            if copy := copy_in(text):
                self._note(game_id, _Present(copy))
            yield
        for binned in self._store.bin.contents().values():
            self._texts.add(binned.text)
            deleted = not binned.older_copy and binned.days_left(self._plan.now) > 0
            if deleted and (copy := copy_in(binned.text)):
                self._deleted.setdefault(family(binned.id), []).append((binned, copy))
            yield

    def expect(self, game_id: str, copy: Copy) -> None:
        """Tell of each game in the file, before the first is taken."""
        self._in_file.add((family(game_id), copy.content))

    def has(self, game_id: str, copy: Copy) -> bool:
        """Whether this very game is here, with nothing new in its notes."""
        twin = self._twin(game_id, copy)
        return twin is not None and copy.against(self._present(twin).copy) != "later"

    def id_by_content(self, match: record.Match) -> str:
        """For a game that has none. An earlier version may have worked out another for it."""
        known = self._named_by_content.get(Copy.of(match, list(match.moves)).content)
        return known or _BY_CONTENT + fingerprint(match.to_json())

    def take(self, match: record.Match) -> Result:
        game_id, new = match.notes.id, Copy.of(match, list(match.moves))
        text = record.write(match, Packer().pack(match.steps))
        restored = self._archived and self._restore(game_id, new, text)
        result = "restored" if restored else self._merge(game_id, new, text)
        self._plan.results[result] += 1
        return result

    def take_archived(self, game_id: str, fields: Fields) -> Result:
        """A record without its moves. It never takes the place of one that has those moves."""
        new = Copy.read(fields)
        relatives = self._relatives(game_id, new).values()
        whole = any(not old.archived and old.log == new.log for old in relatives)
        result = "known" if whole else self._merge(game_id, new, record.compact(fields))
        self._plan.results[result] += 1
        return result

    def take_unreadable(self, text: str) -> None:
        """A save that could not be opened when the file was made stays what it was."""
        key = f"{GAME}unreadable-{fingerprint(text)}"
        known = text in self._texts or self._plan.text(key) is not None
        if not known:
            self._plan.write(key, text)
        self._plan.results["known" if known else "unreadable"] += 1

    def _restore(self, game_id: str, new: Copy, text: str) -> bool:
        """Give an archived game its moves. The rest stays as it is here, which may be newer."""
        if not (here := self._archived.pop((family(game_id), new.log), None)):
            return False
        fields, theirs = parse(self._plan.text(GAME + here) or ""), parse(text)
        del fields["archived"]
        whole = fields | {name: theirs[name] for name in ("real_moves", "moves")}
        if self._store.text(here) is not None:
            self._plan.may_wait.add(GAME + here)
        self._plan.write(GAME + here, record.compact(whole))
        self._note(here, _Present(Copy.read(whole)))
        return True

    def _merge(self, game_id: str, new: Copy, text: str) -> Result:
        def put(under: str) -> None:
            self._note(under, _Present(new, source=game_id))
            stored = text if under == game_id else record.compact(parse(text) | {"id": under})
            self._plan.write(GAME + under, stored)

        if self.has(game_id, new):
            return "known"
        relatives = self._relatives(game_id, new)
        relations = {each: new.against(old) for each, old in relatives.items()}
        if any(is_ == "earlier" and self._opens(each) for each, is_ in relations.items()):
            return "known"
        if "later" in relations.values():
            put(next(each for each in relations if relations[each] == "later"))
            return "updated"
        for binned, old in self._deleted.get(family(game_id), [])[:_MOST_RELATIVES]:
            if new.against(old) in ("same", "earlier", "older") and not _fault(
                binned.id, binned.text
            ):
                return "deleted"
        if (here := self._plan.text(GAME + game_id)) is None:
            put(game_id)
            return "added"
        # Where the file holds both copies, they were two games on the other device too.
        if game_id in relatives and not self._file_holds(game_id, relatives[game_id]):
            if relations[game_id] == "older" and self._opens(game_id):
                self._set_aside(game_id, text)
                return "older"
            if relations[game_id] == "newer":
                self._set_aside(game_id, here)
                put(game_id)
                return "replaced"
        sibling = sibling_id(game_id, text)
        while self._plan.text(GAME + sibling) is not None:
            sibling = sibling_id(game_id, sibling)
        put(sibling)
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
        if present.copy.archived:
            self._archived[family(game_id), present.copy.log] = game_id
        if game_id.startswith(_BY_CONTENT):
            self._named_by_content[present.copy.content] = game_id

    def _set_aside(self, game_id: str, text: str) -> None:
        self._plan.put_in_bin(Binned(game_id, text, self._plan.now, older_copy=True))


def _fault(game_id: str, text: str) -> BadSave | None:
    try:
        for _match in replay_save(game_id, text):
            pass
    except record.Archived:
        return None
    except BadSave as reason:
        return reason
    return None
