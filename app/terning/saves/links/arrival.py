"""How a game in a link stands to the one here, and what storing it writes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple, get_args

from terning.engine.errors import BadSave
from terning.record import record
from terning.record.fields import Fields, parse
from terning.record.packing import Packer
from terning.saves.bin import Binned
from terning.saves.copies import Copy
from terning.saves.ids import family, sibling_id
from terning.saves.like_names import LikeNames
from terning.saves.links.parcel import Parcel
from terning.saves.merging_settings import take_stored
from terning.saves.people import People
from terning.saves.plan import Plan
from terning.saves.store import PEOPLE, Store
from terning.saves.texts import GAME

# Of several copies here, the one whose relation comes first in this list is the one that counts.
Relation = Literal["same", "older", "extends", "parts"]


class Comparison(NamedTuple):
    here: record.Match
    # How the link's copy stands to it.
    relation: Relation
    # How many moves the two have in common from the start.
    shared: int
    # If so, `here` has no moves.
    archived: bool = False


def compared(store: Store, match: record.Match) -> Comparison | None:
    """With the nearest copy on this device, if there is one."""
    found = filter(None, _comparisons(store, match))
    order = get_args(Relation)
    return min(found, key=lambda each: (order.index(each.relation), -each.shared), default=None)


def _comparisons(store: Store, match: record.Match) -> Iterator[Comparison | None]:
    for each in store.ids():
        if family(each) == family(match.notes.id):
            with suppress(BadSave):
                try:
                    yield _compare(match, store.peek(each))
                except record.Archived:
                    yield _compare_archived(match, parse(store.text(each) or ""))


def _compare_archived(match: record.Match, fields: Fields) -> Comparison | None:
    """None unless the link is known to hold nothing new, so that it can be kept beside."""
    theirs, ours = Copy.of(match, list(match.moves)), Copy.read(fields)
    if theirs.log != ours.log and theirs.against(ours) != "earlier":
        return None
    relation: Relation = "same" if theirs.log == ours.log else "older"
    return Comparison(record.read_opening(fields), relation, 0, archived=True)


def _compare(match: record.Match, here: record.Match) -> Comparison | None:
    theirs, ours = (Copy.of(each, list(each.moves)) for each in (match, here))
    if theirs.origin != ours.origin or match.notes.player_types != here.notes.player_types:
        return None
    shared = sum(takewhile(bool, map(eq, theirs.moves, ours.moves)))
    has_ours, has_theirs = (
        theirs.options == ours.options and shared == len(each.moves) for each in (ours, theirs)
    )
    # The moves alone cannot tell a take-back from a link that is old, but the edits can.
    history = theirs.against(ours) if theirs.edits and ours.edits else None
    if has_ours and has_theirs:
        return Comparison(here, "same", shared)
    if history == "earlier" or (has_theirs and history != "later"):
        return Comparison(here, "older", shared)
    return Comparison(here, "extends" if has_ours else "parts", shared)


class Arrival:
    """The writes that store a link's game: beside what is here, or in the place of one copy."""

    def __init__(self, store: Store, parcel: Parcel, now: str, over: Comparison | None) -> None:
        self.plan = Plan(store, now)
        match = parcel.match.rewound(len(parcel.match.steps))
        # So that it counts as not yet backed up.
        match.notes.changed = max(now, match.notes.changed)
        if over:
            _inherit(match, over.here)
        if over and over.relation == "parts":
            old = self.plan.text(GAME + match.notes.id) or ""
            self.plan.put_in_bin(Binned(match.notes.id, old, now, older_copy=True))
        moves = Packer().pack(match.steps)
        while not over and self.plan.text(GAME + match.notes.id) is not None:
            match.notes.id = sibling_id(match.notes.id, match.notes.id + moves)
        self.game_id = match.notes.id
        self.plan.write(GAME + self.game_id, record.write(match, moves))
        take_stored(self.plan, PEOPLE, People(parcel.people).text)

    def commit(self, like_names: LikeNames) -> bool:
        """False, with nothing written, if there is no room."""
        like_names.write_into(self.plan)
        writes = self.plan.writes.items()
        return self.plan.store.texts.put_all({key: text for key, (text, _) in writes})


def _inherit(match: record.Match, here: record.Match) -> None:
    """Keep what belongs to this table, and what only this copy has noted."""
    new, old = match.notes, here.notes
    new.id, new.sides, new.real_dice = old.id, old.sides, old.real_dice
    new.edits = old.edits | {
        visit: max(saves, old.edits.get(visit, 0)) for visit, saves in new.edits.items()
    }
    new.take_backs += [mark for mark in old.take_backs if mark not in new.take_backs]
    new.hints += [mark for mark in old.hints if mark not in new.hints]
