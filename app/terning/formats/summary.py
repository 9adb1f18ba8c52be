"""What lists and statistics need to know about a match, so that they never replay it."""

from typing import NamedTuple

from terning.engine.dice import FACES
from terning.engine.events import Common
from terning.engine.match import Match


class Tally(NamedTuple):
    """The totals of one player's finished turns."""

    turns: int = 0
    points: int = 0
    best: int = 0
    busts: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.turns + other.turns,
            self.points + other.points,
            max(self.best, other.best),
            self.busts + other.busts,
        )


def summarise(match: Match) -> dict[str, object]:
    """The standings, and once the game is over, the statistics, which take a walk of the log.

    While the table plays on for the next places, it is the result if they stopped now.
    """
    if match.status.placed and not match.winners:
        (stopped := match.rewound(len(match.steps))).play("end")
        return summarise(stopped) | {"playing_on": True}
    status = match.status
    summary: dict[str, object] = {
        "winners": status.winners,
        "scores": status.scores,
        "seat": status.seat,
        "gone": status.left,
        "joined": match.players[len(match.notes.player_types) :],
    }
    if status.head_starts:
        summary["head_starts"] = status.head_starts
    if status.over:
        app, real = _faces(match)
        places = match.rules.places(status, match.turn_counts())
        summary |= {"places": places, "turns": _tallies(match)}
        summary |= {"app_faces": app, "real_faces": real}
        if status.placed:
            summary["scores_when_won"] = match.until_won().scores
    return summary


def _tallies(match: Match) -> list[Tally]:
    tallies = [Tally()] * len(match.scores)
    for turn in match.turns:
        one = Tally(1, turn.points, turn.points, int(turn.ending is Common.BUST))
        tallies[turn.seat] = tallies[turn.seat].plus(one)
    return tallies


def _faces(match: Match) -> tuple[list[int], list[int]]:
    """How often each face came up on the app's dice, and on real ones."""
    app, real = [0] * len(FACES), [0] * len(FACES)
    by_hand = {index for span in match.notes.real_moves for index in range(*span)}
    for index, step in enumerate(match.steps):
        # Only plain throws are a fair sample: `final` dice were picked over by the player.
        if step.verb == "roll":
            counts = real if index in by_hand else app
            for event in step.events:
                for face in event.dice if event.kind is Common.ROLL else ():
                    counts[face - 1] += 1
    return app, real
