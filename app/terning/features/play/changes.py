"""What a correction does to the rest of the game, shown before it is written."""

from collections.abc import Callable
from itertools import zip_longest

from terning.engine.events import Common
from terning.engine.game import State
from terning.engine.match import Match
from terning.session.correction import Correction
from terning.session.entries import Entry
from terning.session.rewriting import Misfit
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Tap
from terning.ui.dialog import Dialog
from terning.ui.parts import before_and_after, button, flag, player, row, segments, verdict
from terning.ui.table.view import Scene, View
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number, possessive, reason

KEEP = Action("keep_turn", int)
REENTER = Action("reenter", int)
DROP = Action("drop_turn", int)
LATER_TURNS = Action("later_turns", str)
APPLY = Action("apply")

_MOST_LISTED = 12


def entry_words(view: View[State], match: Match, entry: Entry) -> str:
    """What an entry of this match said, such as "Ada banks 300."."""
    events = entry.turns[0].events if entry.turns else (entry.told,) if entry.told else ()
    if not events:
        return _("The turn that is under way.")
    return view.news(Scene(match), skip=(Common.ROLL, Common.KEEP, Common.OVER), events=events)


class Changes(Dialog):
    holds_work = True

    def __init__(
        self,
        correction: Correction,
        view: View[State],
        reenter: Callable[[Correction, Misfit], object],
        finish: Callable[[Correction], object],
        cancel: Callable[[], object],
    ) -> None:
        self._correction, self._view = correction, view
        self._reenter, self._finish, self._cancel = reenter, finish, cancel

    def title(self) -> str:
        return _("This is what changes")

    def draw(self) -> Node:
        correction = self._correction
        result = correction.result()
        return [
            correction.move_along is not None and self._later_turns(),
            self._misfits(),
            _changed_turns(correction),
            _totals(correction.original, result),
            h.p("#outcome")[_outcome(correction.original, result)],
            row(
                button(_("Cancel"), CLOSE()), button(_("Change the pad"), APPLY(), "check", "main")
            ),
        ]

    @LATER_TURNS.handler
    def choose_for_later_turns(self, choice: str) -> None:
        self._correction.choose_move_along(choice == "move")

    @KEEP.handler
    def keep(self, place: int) -> None:
        self._correction.choose(self._at(place), keep=True)

    @DROP.handler
    def drop(self, place: int) -> None:
        self._correction.choose(self._at(place), keep=False)

    @REENTER.handler
    def reenter(self, place: int) -> None:
        self._reenter(self._correction, self._at(place))

    @APPLY.handler
    def apply(self) -> None:
        self._finish(self._correction)

    @CLOSE.handler
    def cancel(self) -> None:
        self._cancel()

    def _at(self, place: int) -> Misfit:
        return next(each for each in self._correction.misfits if each.place == place)

    def _later_turns(self) -> Node:
        label = _("The later turns")
        choices = [("move", _("Move to whoever is next")), ("stay", _("Stay with their players"))]
        chosen = "move" if self._correction.move_along else "stay"
        return [h.h3[label], segments(label, LATER_TURNS, choices, chosen)]

    def _misfits(self) -> Node:
        if not (misfits := self._correction.misfits):
            return None
        heading = ngettext(
            "{count} entry no longer fits", "{count} entries no longer fit", len(misfits)
        )
        return [h.h3[heading], h.ul(".misfits")[[self._misfit(each) for each in misfits]]]

    def _misfit(self, misfit: Misfit) -> Node:
        entry, label = misfit.entry, f"misfit-{misfit.place}"
        what = entry_words(self._view, self._correction.original, entry)
        if entry.turns:
            what = _("Turn {number}: {what}", number=entry.turns[0].round + 1, what=what)

        def choice(words: str, do: Tap, pressed: bool) -> Node:
            return h.button(type="button", data_do=do, aria_pressed=flag(pressed))[words]

        choices = h.div(".segments", role="group", aria_labelledby=label)[
            misfit.can_keep and choice(_("Keep it"), KEEP(misfit.place), misfit.kept),
            choice(_("Enter it anew"), REENTER(misfit.place), False),
            choice(_("Drop it"), DROP(misfit.place), not misfit.kept),
        ]
        return h.li[
            h.p(id=label)[h.b[what], " ", reason(misfit.reason)],
            choices if misfit.can_reenter else h.span(".tag")[_("Is dropped")],
        ]


def _changed_turns(correction: Correction) -> Node:
    if not (changed := correction.changed_turns):
        return None
    names = correction.original.players
    heading = ngettext("{count} other entry changes", "{count} other entries change", len(changed))
    lines = [
        (
            [player(names, old.seat), " ", _("Turn {number}", number=old.round + 1)],
            number(old.points),
            number(new.points),
        )
        for old, new in changed[:_MOST_LISTED]
    ]
    return [h.h3[heading], before_and_after("changed-turns", heading, _("Player"), lines)]


def _totals(before: Match, after: Match) -> Node:
    totals = zip_longest(before.scores, after.scores[: len(before.scores)], fillvalue=0)
    lines = [
        (player(before.players, seat), number(old), number(new))
        for seat, (old, new) in enumerate(totals)
    ]
    return before_and_after("before-after", _("Totals"), _("Player"), lines)


def _outcome(before: Match, after: Match) -> str:
    if after.winners:
        return _("The game is over.") + " " + verdict(after.players, after.status)
    next_up = _("{whose} turn", whose=possessive(after.players[after.seat]))
    if before.status.has_a_winner and not after.status.has_a_winner:
        reopened = _(
            "Nobody has won it now, so it counts in no record or contest until it is over."
        )
        return " ".join([_("The game goes on."), reopened, next_up])
    return _("The game goes on.") + " " + next_up if before.winners else next_up
