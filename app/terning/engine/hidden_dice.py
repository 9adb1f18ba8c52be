"""Finding hidden dice in a match. The log holds every roll, so they must not be shared in it."""

from typing import TypeVar

from terning.engine.dice import spell
from terning.engine.match import Match

M = TypeVar("M", bound=Match)


def holds_secrets(match: Match) -> bool:
    """Whether the round that is being played has had a hidden roll."""
    return not match.winners and hid_dice(match, match.turn_start())


def without_hidden_dice(match: M) -> M:
    """The match or, if this round has hidden dice, a copy that stops where the round began."""
    return match.rewound(match.turn_start()) if holds_secrets(match) else match


def hides_dice(match: Match) -> bool:
    """Whether these rules keep a roll from the table."""
    trial = match.rewound(0)
    if trial.to_roll:
        trial.play(spell("roll", [1] * trial.to_roll))
    return hid_dice(trial, 0)


def hid_dice(match: Match, start: int, stop: int | None = None) -> bool:
    """Whether any of these moves left dice that the table could not see."""
    steps = match.steps[start:stop]
    return any(match.rules.seen_by(step.state, None) != step.state for step in steps)
