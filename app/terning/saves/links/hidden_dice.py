"""A link holds every roll, so it must not leave while one of them is still a secret."""

from terning.engine.dice import spell
from terning.engine.match import Match


def can_travel(match: Match) -> bool:
    return bool(match.winners) or not _hid_dice(match, match.turn_start())


def hides_dice(match: Match) -> bool:
    """Whether these rules keep a roll from the table."""
    trial = match.rewound(0)
    if trial.to_roll:
        trial.play(spell("roll", [1] * trial.to_roll))
    return _hid_dice(trial, 0)


def _hid_dice(match: Match, since: int) -> bool:
    return any(match.rules.seen_by(step.state, None) != step.state for step in match.steps[since:])
