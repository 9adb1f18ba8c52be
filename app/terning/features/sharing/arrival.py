"""Comparing a link's game with the copy here, showing what is new in it, and storing it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple, get_args

from terning.engine.errors import BadSave
from terning.engine.match import Match
from terning.features.sharing.news import next_turn, turns_since
from terning.features.sharing.parts import totals
from terning.features.sharing.payload import LinkPayload
from terning.formats import record
from terning.formats.fields import Fields, parse
from terning.formats.packing import Packer
from terning.games.registry import rule_book_for
from terning.storage.bin import Binned, deletion_in
from terning.storage.buffered import BIN, GAME
from terning.storage.copies import Copy, after_edit, is_within
from terning.storage.ids import family, sibling_id
from terning.storage.like_names import LikeNames
from terning.storage.people import People
from terning.storage.people_kind import PEOPLE, PEOPLE_LIST
from terning.storage.plan import Plan
from terning.storage.store import Store
from terning.ui import tags as h
from terning.ui.house_rules import rules_line
from terning.ui.parts import card
from terning.ui.table.sheet import footnotes
from terning.ui.tags import Node
from terning.ui.words import _, possessive

# Of several copies here, the one whose relation comes first in this list is the one that counts.
Relation = Literal["same", "older", "extends", "corrects", "parts"]


class Comparison(NamedTuple):
    here: record.PublicMatch
    # How the link's copy relates to `here`.
    relation: Relation
    # How many moves the two have in common from the start.
    shared: int
    # Whether `here` is archived, and so has no moves.
    archived: bool = False


def compared(store: Store, match: record.PublicMatch) -> Comparison | None:
    """Compare a match with its nearest copy on this device. None if there is no copy."""
    found = filter(None, _comparisons(store, match))
    order = get_args(Relation)
    return min(found, key=lambda each: (order.index(each.relation), -each.shared), default=None)


def _comparisons(store: Store, match: record.PublicMatch) -> Iterator[Comparison | None]:
    for each in store.ids():
        if family(each) == family(match.notes.id):
            with suppress(BadSave):
                try:
                    yield _compare(match, store.peek(each))
                except record.Archived:
                    yield _compare_archived(match, parse(store.text(each) or ""))


def _compare_archived(match: record.PublicMatch, fields: Fields) -> Comparison | None:
    """Compare a match with an archived copy. None if they have diverged, so that both are kept."""
    theirs, ours = Copy.of(match, list(match.moves)), Copy.read(fields)
    by_history: dict[str, Relation] = {"earlier": "older", "later": "corrects"}
    relation = "same" if theirs.log == ours.log else by_history.get(theirs.against(ours))
    return relation and Comparison(record.read_opening(fields), relation, 0, archived=True)


def _compare(match: record.PublicMatch, here: record.PublicMatch) -> Comparison | None:
    theirs, ours = (Copy.of(each, list(each.moves)) for each in (match, here))
    if theirs.origin != ours.origin or match.notes.player_types != here.notes.player_types:
        return None
    shared = sum(takewhile(bool, map(eq, theirs.moves or (), ours.moves or ())))
    has_ours, has_theirs = (
        theirs.options == ours.options and shared == len(each.steps) for each in (here, match)
    )
    # The moves alone cannot tell a take-back from a link that is old, but the edits can.
    history = theirs.against(ours) if theirs.edits and ours.edits else None
    if has_ours and has_theirs:
        return Comparison(here, "same", shared)
    if history == "earlier" or (has_theirs and history != "later"):
        return Comparison(here, "older", shared)
    if has_ours:
        return Comparison(here, "extends", shared)
    return Comparison(here, "corrects" if history == "later" else "parts", shared)


class Arrival:
    """The writes that store a link's game: beside what is here, or in the place of one copy."""

    def __init__(
        self, store: Store, parcel: LinkPayload, now: str, over: Comparison | None
    ) -> None:
        self.plan = plan = Plan(store, now)
        match = parcel.match.rewound(len(parcel.match.steps))
        if over:
            _inherit(match, over.here)
        if over and over.relation != "extends":
            old = plan.text(GAME + match.notes.id) or ""
            plan.put_in_bin(Binned(match.notes.id, old, now, older_copy=True))
        match = self._undeleted(match)
        moves = Packer().pack(match.steps)
        while not over and plan.text(GAME + match.notes.id) is not None:
            match.notes.id = sibling_id(match.notes.id, match.notes.id + moves)
        self.game_id = match.notes.id
        plan.write(GAME + self.game_id, record.write(match, moves))
        # A link does not tell when its people were last edited, so it changes nobody here.
        if strangers := [each for each in parcel.people if each.id not in store.people.entries]:
            plan.take(PEOPLE_LIST, PEOPLE, People(strangers).text)

    def commit(self, like_names: LikeNames) -> None:
        """Store the game and the answers about like names. Raises `NoRoom`."""
        like_names.write_into(self.plan)
        self.plan.commit()

    def _undeleted(self, match: record.PublicMatch) -> record.PublicMatch:
        """Undo any deletion of this game here, and return it with any later moves from the bin."""
        plan, game_id = self.plan, match.notes.id
        for name, entry in plan.store.bin.entries(game_id).items():
            deletion, copy = deletion_in(entry), Copy.of(match, list(match.moves))
            if not deletion or not (deletion.takes(copy) or deletion.is_undone_by(copy)):
                continue
            if deletion.takes(copy):
                with suppress(BadSave):
                    match = record.read(parse(entry.text)) if isinstance(entry, Binned) else match
                match.notes.id = game_id
                match.notes.edits = after_edit(deletion.edits, copy.edits)
            plan.write(BIN + name, None)
        return match


def _inherit(match: record.PublicMatch, here: record.PublicMatch) -> None:
    """Copy the stored game's id, sides, choice of dice, edits and marks into the link's match."""
    new, old = match.notes, here.notes
    new.id, new.sides, new.real_dice = old.id, old.sides, old.real_dice
    if not is_within(old.edits, new.edits):
        new.edits = after_edit(old.edits, new.edits)
    new.changed = max(new.changed, old.changed)
    new.take_backs += [mark for mark in old.take_backs if mark not in new.take_backs]
    new.hints += [mark for mark in old.hints if mark not in new.hints]


def what_is_new(match: Match, found: Comparison | None) -> Node:
    if found and found.relation == "extends":
        return card(_("Since you last looked"), turns_since(match, found.shared), footnotes(match))
    if found and found.relation in ("corrects", "parts") and not found.archived:
        return _differences_card(match, found)
    if found or match.winners or not match.steps:
        return None
    last_round = [turn.start for turn in match.turns[-len(match.status.present) :]]
    told = turns_since(match, min(last_round, default=0))
    return card(_("The latest turns"), told, footnotes(match))


def _differences_card(match: Match, found: Comparison) -> Node:
    here, common = found.here, match.rewound(found.shared)
    where = _(
        "They part in round {number}, on {whose} turn.",
        number=common.round_of(common.seat) + 1,
        whose=possessive(common.players[common.seat]),
    )
    same_rules = match.options == here.options
    same_moves = found.shared == len(match.steps) == len(here.steps)
    sides = [
        [
            h.h3[heading],
            not same_rules and rules_line(rule_book_for(each.rules)),
            not same_moves and next_turn(each, found.shared),
            totals(each),
        ]
        for heading, each in ((_("In the link"), match), (_("On this device"), here))
    ]
    return card(
        _("Where they part"),
        not same_rules and h.p[_("The house rules differ.")],
        not same_moves and h.p[where],
        sides,
    )
