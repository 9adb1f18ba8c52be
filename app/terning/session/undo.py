"""How far an undo goes back, and when it is a second chance."""

from terning.engine.events import Common, first_of
from terning.engine.game import TABLE_VERBS
from terning.engine.hidden_dice import hid_dice
from terning.engine.match import Match
from terning.engine.notes import PERSON


def undo_to(match: Match) -> int | None:
    """How many moves an undo would leave: it goes back to a person's last choice."""
    last = len(match.steps) - 1
    for count in range(last, match.first_move - 1, -1):
        step = match.steps[count]
        by_the_table = count == last and step.verb in TABLE_VERBS
        automatic = rolls_on(match, count) and not match.notes.was_real(count)
        chosen = match.notes.player_type(step.seat) == PERSON and not automatic
        together = match.rules.rolls_together and step.verb == "roll"
        if (by_the_table or chosen) and (together or _has_known_dice(match, count)):
            return match.turn_start(count)
        if (by_the_table or chosen) and not _gives_dice_away(match, count):
            return count
    return None


def can_peek(match: Match, count: int) -> bool:
    """Whether the player to move after `count` moves could see something the table could not."""
    rules, state = match.rules, match.state_at(count)
    return rules.seen_by(state, state.status.seat) != rules.seen_by(state, None)


def _has_known_dice(match: Match, count: int) -> bool:
    """Whether undoing to `count` would reopen a round whose hidden dice may have been seen.

    A lifted cup shows them, and once the round is over so do its replay, a link and a file.
    """
    rules, later = match.rules, match.steps[count:]
    hidden = hid_dice(match, match.turn_start(count), count)
    if not hidden or first_of(Common.REVEAL, match.steps[count - 1].events):
        return False
    return any(
        step.state.status.over
        or rules.between_turns(step.state)
        or first_of(Common.REVEAL, step.events)
        for step in later
    )


def _gives_dice_away(match: Match, count: int) -> bool:
    """Whether undoing to `count` would let whoever holds the tablet learn another's dice."""
    state = match.state_at(count)
    if match.rules.seen_by(state, None) == state:
        return False
    holders = {step.state.status.seat for step in match.steps[count:]} - {state.status.seat}
    handed_on = any(match.notes.player_type(seat) == PERSON for seat in holders)
    return handed_on and can_peek(match, count)


def shows_dice(match: Match, start: int, stop: int | None = None) -> bool:
    """Whether these moves showed the app's dice, making an undo a second chance."""
    return any(
        event.kind in (Common.ROLL, Common.REVEAL) and not match.notes.was_real(index)
        for index, step in enumerate(match.steps[start:stop], start)
        for event in step.events
    )


def rolls_on(match: Match, count: int) -> bool:
    """Whether the first `count` moves end in a decision to roll, which includes that roll."""
    if not count:
        return False
    step, rules = match.steps[count - 1], match.rules
    decided = step.verb not in ("roll", *TABLE_VERBS) and step.seat == step.state.status.seat
    in_turn = not step.state.status.over and not rules.between_turns(step.state)
    return decided and in_turn and rules.to_roll(step.state) > 0
