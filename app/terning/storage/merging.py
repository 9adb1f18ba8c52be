"""Merging the copies of one game: those here and those in a file, saved or deleted.

What is left is every copy that no other has grown out of and that nobody has deleted. That does
not depend on which device imports first, and neither do the ids that the copies get.
"""

from collections.abc import Iterable
from itertools import islice

from terning.formats.fields import parse
from terning.formats.record import compact
from terning.storage.bin import Binned, Deletion, deletion_in
from terning.storage.buffered import BIN, GAME
from terning.storage.copies import OF_THE_LOG, Copy, Relation, all_edits, copy_in, with_fields
from terning.storage.ids import sibling_id
from terning.storage.kind import Result
from terning.storage.plan import Plan

# A copy is compared with those most like it and this many more, so that a file of any size takes
# time in proportion. Beside the rest it is simply kept.
_MOST_RELATIVES = 10

# The version tells by which rules the moves are replayed.
_GO_WITH_THE_LOG = ("version", *OF_THE_LOG)

BinEntries = dict[str, Binned | Deletion]


class Version:
    """A copy of the game while it is being merged."""

    def __init__(self, game_id: str, copy: Copy, text: str, *, in_file: bool) -> None:
        self.id, self.copy, self.text = game_id, copy, text
        # The ids that it, or a copy that it has taken the place of, has on either device.
        self.claims = {game_id}
        self.ids_in_file = {game_id} if in_file else set()
        self.is_here = not in_file
        # What the preview says of it, if it is in the file.
        self.result: Result | None = None


class Merge:
    """The merge of one game's copies. Call `take` for each arriving copy, and then `finish`."""

    def __init__(
        self, plan: Plan, here: list[Version], in_bin: BinEntries, *, restores_moves: bool
    ) -> None:
        self._plan, self._restores_moves = plan, restores_moves
        self._here = {each.id: (each.copy, each.text) for each in here}
        self._bin, self._is_new = dict(in_bin), not (here or in_bin)
        # In the order in which they came, and by what a copy most like them has in common.
        self._kept: dict[Version, None] = {}
        self._by_likeness: dict[object, Version] = {}
        self._in_file: list[Copy] = []
        for version in sorted(here, key=lambda each: -sum(each.copy.edits.values())):
            if version.copy.edits and any(_holds(e, version) for e in self._relatives(version)):
                self._set_aside(version)
                plan.results["doubled"] += 1
            else:
                self._keep(version)

    def has(self, copy: Copy) -> bool:
        twin = self._by_likeness.get(copy.content)
        return twin is not None and copy.against(twin.copy) == "same"

    def take(self, new: Version) -> None:
        self._in_file.append(new.copy)
        known = self.has(new.copy)
        relations = {old: _relation(new, old, known=known) for old in self._relatives(new)}
        twins = (old for old in relations if old.copy.log == new.copy.log)
        if twin := next((old for old in twins if relations[old] != "apart"), None):
            self._join(twin, new, relations.pop(twin))
            new = twin
        elif "earlier" in relations.values():
            self._plan.results["known"] += 1
            return
        elif "older" in relations.values():
            self._plan.results["older" if self._set_aside(new) else "known"] += 1
            return
        for old, relation in relations.items():
            if relation in ("later", "newer"):
                self._supersede(old, new, relation)
        self._keep(new)

    def finish(self, arriving_bin: BinEntries, *, deletes: bool) -> None:
        """Merge the bins and plan the writes. The file's bin removes games only if `deletes`."""
        ours = self._deletions(self._bin, [copy for copy, _text in self._here.values()])
        theirs = self._deletions(arriving_bin, self._in_file)
        for version in list(self._kept):
            deletions = [*ours.values(), *(theirs.values() if deletes else ())]
            if any(each.takes(version.copy) for each in deletions):
                self._delete(version, theirs.values())
        for name, entry in arriving_bin.items():
            self._take_entry(name, entry, theirs.get(name))
        for name, deletion in ours.items():
            if any(deletion.is_undone_by(each.copy) for each in self._kept):
                self._plan.write(BIN + name, None)
                self._count_a_change()
        self._write()

    def _relatives(self, new: Version) -> list[Version]:
        alike = map(self._by_likeness.get, (new.copy.content, new.copy.log, new.id))
        latest = islice(reversed(self._kept), _MOST_RELATIVES)
        return [each for each in dict.fromkeys([*alike, *latest]) if each and each in self._kept]

    def _join(self, old: Version, new: Version, relation: Relation) -> None:
        """Join two copies with the same moves into one, with the later's notes and seats."""
        wins = relation in ("later", "newer")
        head, other = (new, old) if wins else (old, new)
        result: Result = "updated" if wins or relation == "older" else "known"
        if relation in ("older", "newer") and _seats(head.copy) != _seats(other.copy):
            set_aside = self._set_aside(other)
            result = "replaced" if wins else "older" if set_aside else "known"
        # Only an archive file undoes archiving, and nothing takes away moves that are here.
        with_moves = [each for each in (head, other) if not each.copy.archived]
        stays_archived = old.is_here and old.copy.archived and not self._restores_moves
        log = old if stays_archived else next(iter(with_moves), head)
        edits = all_edits(old.copy.edits, new.copy.edits)
        if old.copy.archived and not log.copy.archived:
            result = "restored"
        if (head, log, edits) != (old, old, old.copy.edits):
            fields = {name: v for name, v in parse(head.text).items() if name not in OF_THE_LOG}
            fields |= {name: v for name, v in parse(log.text).items() if name in _GO_WITH_THE_LOG}
            old.text = compact(with_fields(fields, {"edits": edits} if edits else {}))
            old.copy = head.copy._replace(moves=log.copy.moves, edits=edits)
        elif result == "updated":
            result = "known"
        if old.ids_in_file:
            self._plan.results["known"] += 1
        elif old.is_here:
            old.result = result
        old.claims |= new.claims
        old.ids_in_file |= new.ids_in_file

    def _supersede(self, old: Version, new: Version, relation: Relation) -> None:
        del self._kept[old]
        # Two copies that are both here were two games to the players, and moves may be lost.
        loses_moves = new.copy.archived and not old.copy.archived
        if relation == "newer" or (old.is_here and (new.is_here or loses_moves)):
            self._set_aside(old)
            new.result = "doubled" if new.is_here else "replaced"
        elif old.is_here:
            new.result = new.result or "updated"
        if old.ids_in_file:
            self._plan.results["known"] += 1
        new.claims |= old.claims
        new.is_here |= old.is_here

    def _keep(self, version: Version) -> None:
        self._kept[version] = None
        for likeness in (version.copy.content, version.copy.log, *version.claims):
            self._by_likeness[likeness] = version

    def _set_aside(self, version: Version) -> bool:
        """Put a version in the bin as an older copy. False if the bin has it already."""
        texts = (each.text for each in self._bin.values() if isinstance(each, Binned))
        copies = filter(None, map(copy_in, islice(texts, _MOST_RELATIVES)))
        if not version.is_here and version.copy.content in (each.content for each in copies):
            return False
        self._put_in_bin(Binned(version.id, version.text, self._plan.now, older_copy=True))
        return True

    def _put_in_bin(self, binned: Binned) -> None:
        self._bin[binned.name] = binned
        self._plan.put_in_bin(binned)

    def _deletions(self, entries: BinEntries, beside: list[Copy]) -> dict[str, Deletion]:
        """The deletions in a device's bin, except those of games that it still has."""
        found = {name: deletion_in(entry) for name, entry in entries.items()}
        return {name: it for name, it in found.items() if it and not any(map(it.takes, beside))}

    def _delete(self, version: Version, theirs: Iterable[Deletion]) -> None:
        """Move a deleted version to the bin, so that this device has 30 days to restore it."""
        del self._kept[version]
        own = Deletion.of(version.id, version.copy)
        outdated = any(each.covers(own) and each.mark != own.mark for each in theirs)
        binned = Binned(version.id, version.text, self._plan.now, older_copy=outdated)
        if version.is_here:
            self._plan.removed.append(binned)
        else:
            self._plan.results["deleted"] += 1
        if version.is_here or not self._is_in_bin(own, restorable=True):
            self._put_in_bin(binned)

    def _is_in_bin(self, deletion: Deletion, *, restorable: bool = False) -> bool:
        entries = (e for e in self._bin.values() if isinstance(e, Binned) or not restorable)
        return any(each.covers(deletion) for each in filter(None, map(deletion_in, entries)))

    def _take_entry(self, name: str, entry: Binned | Deletion, deletion: Deletion | None) -> None:
        """Take an entry from another device's bin, unless it is known or outdated here."""
        if deletion is None:
            # It was set aside for what happened there, so it comes only with the game itself.
            if not (self._is_new and isinstance(entry, Binned)):
                return
        elif self._is_in_bin(deletion) or any(
            deletion.takes(each.copy) or deletion.is_undone_by(each.copy) for each in self._kept
        ):
            return
        if self._plan.text(BIN + name) is not None:
            name = sibling_id(name, entry.entry)
        self._bin[name] = entry
        self._plan.write(BIN + name, entry.entry)
        self._plan.results["binned" if isinstance(entry, Binned) else "noted"] += 1

    def _count_a_change(self) -> None:
        if not any(each.result not in (None, "known") or not each.is_here for each in self._kept):
            self._plan.results["noted"] += 1

    def _write(self) -> None:
        """Write each copy under the first of its ids that a newer copy has not taken."""
        plan = self._plan
        for game_id in self._here:
            plan.write(GAME + game_id, None)
        beside_another = any(each.is_here for each in self._kept)
        for version in sorted(self._kept, key=lambda each: each.copy.order, reverse=True):
            free = (each for each in sorted(version.claims) if plan.text(GAME + each) is None)
            game_id = next(free, "") or self._new_id(version)
            unchanged = self._here.get(game_id, (None, None))[1] == version.text
            text = version.text if unchanged else compact(parse(version.text) | {"id": game_id})
            plan.write(GAME + game_id, text)
            if not version.is_here:
                plan.results["diverged" if beside_another else "added"] += 1
            elif version.result:
                moved = version.result == "known" and not unchanged
                plan.results["updated" if moved else version.result] += 1

    def _new_id(self, version: Version) -> str:
        game_id = sibling_id(version.id, repr(version.copy.order))
        while self._plan.text(GAME + game_id) is not None:
            game_id = sibling_id(version.id, game_id)
        return game_id


def _holds(one: Version, other: Version) -> bool:
    """Whether `one` has all that `other` has."""
    keeps_moves = other.copy.archived or not one.copy.archived
    return keeps_moves and other.copy.against(one.copy) in ("same", "earlier")


def _relation(new: Version, old: Version, *, known: bool) -> Relation:
    """How the new version stands to the old.

    Without `edits` it is a guess, and becomes "apart" where a device holds both as two games.
    """
    relation = new.copy.against(old.copy)
    if (new.copy.edits and old.copy.edits) or new.copy.content == old.copy.content:
        return relation
    if relation in ("older", "newer") and (old.ids_in_file or new.id not in old.claims):
        return "apart"
    both_in_file = old.ids_in_file and new.id not in old.ids_in_file
    return "apart" if both_in_file or known else relation


def _seats(copy: Copy) -> list[str]:
    """Each seat's person or, where it has none, its name."""
    people = (*copy.people, *[""] * len(copy.names))
    return [person or name for person, name in zip(people, copy.names, strict=False)]
