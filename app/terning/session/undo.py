"""How far an undo goes back, and when it is a second chance."""

from terning.engine.events import Common
from terning.engine.game import TABLE_VERBS
from terning.engine.match import Match
from terning.engine.notes import PERSON


def undo_to(match: Match) -> int | None:
    """How many moves an undo would leave: it goes back to a person's last choice."""
    if match.steps and match.steps[-1].verb in TABLE_VERBS:
        return len(match.steps) - 1
    for count in reversed(range(len(match.steps))):
        automatic = rolls_on(match, count) and not match.notes.was_real(count)
        if match.notes.player_type(match.steps[count].seat) == PERSON and not automatic:
            return count
    return None


def shows_dice(match: Match, start: int, stop: int | None = None) -> bool:
    """Whether these moves showed the app's dice, making an undo a second chance."""
    return any(
        event.kind in (Common.ROLL, Common.REVEAL) and not match.notes.was_real(index)
        for index, step in enumerate(match.steps[start:stop], start)
        for event in step.events
    )


def rolls_on(match: Match, count: int) -> bool:
    """Whether this many moves end in a decision to roll, of which the roll is then a part."""
    if not count:
        return False
    step, rules = match.steps[count - 1], match.rules
    decided = step.verb not in ("roll", *TABLE_VERBS) and step.seat == step.state.table.seat
    in_turn = not step.state.table.over and not rules.between_turns(step.state)
    return decided and in_turn and rules.to_roll(step.state) > 0
