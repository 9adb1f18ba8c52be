"""What the player to move is playing for, as it stands above the dice."""

from terning.games.ten_thousand.position import Position
from terning.games.ten_thousand.rules import TenThousand
from terning.ui.words import _, ngettext


def playing_for(rules: TenThousand, state: Position, stake: int, turn: int) -> tuple[str, ...]:
    if state.table.over:
        return ()
    known = [_("Turn {number}", number=turn)] if state.alone else []
    if (best := rules.sum_to_beat(state)) is not None:
        needed = rules.needed_to_win(state)
        known.append(_("Last round: you need {needed} to beat {sum}", needed=needed, sum=best))
    elif entry := rules.entry_due(state):
        short = entry - stake
        known.append(
            _("Entry {entry}: {short} to go", entry=entry, short=short)
            if short > 0
            else _("Entry {entry}: reached", entry=entry)
        )
    elif rules.exact:
        known.append(_("Exactly {short} to the target", short=rules.short_of_target(state)))
    else:
        known.append(_("{short} to the target", short=rules.short_of_target(state)))
    if state.reached and rules.exact:
        known.append(_("Last round!"))
    if state.safe:
        known.append(_("{points} are safe", points=state.safe))
    if run := state.busts[state.table.seat]:
        known.append(ngettext("{count} bust in a row", "{count} busts in a row", run))
    return tuple(known)
