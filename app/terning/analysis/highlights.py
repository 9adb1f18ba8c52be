"""A finished game's highlights, read from its turns alone, and the dice that ended it."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from terning.engine.dice import Dice, without
from terning.engine.events import Common, first_of
from terning.engine.match import Match, Turn

# Fewer turns, rounds or changes of lead than this are nothing to tell of.
_SEVERAL = 3


class Feat(Enum):
    # The figure is a number of points.
    COMEBACK = auto()
    CLOSE_FINISH = auto()
    BIGGEST_TURN = auto()
    # It is a number of turns in a row.
    BUSTS = auto()
    LOSSES = auto()
    UNSCATHED = auto()
    # It is a count of changes, or of rounds.
    LEAD_CHANGES = auto()
    LED_THROUGHOUT = auto()


class Highlight(NamedTuple):
    feat: Feat
    figure: int
    seats: tuple[int, ...]


class LastThrow(NamedTuple):
    # The dice that were set aside or held before it.
    aside: Dice
    thrown: Dice
    # Those of the throw that were left lying when the rest were banked.
    unused: Dice = ()


def highlights(match: Match) -> list[Highlight]:
    """Every highlight of this game that is worth telling, the best first."""
    # Records are set in any turn, so the biggest may come after the win.
    biggest_turn, match = _biggest_turn(match), match.until_won()
    rounds = _after_each_round(match)
    if _plays_for_lives(match):
        runs = [
            _longest_run(match, Feat.UNSCATHED, lambda turn: not _is_bust(turn)),
            _longest_run(match, Feat.LOSSES, _is_bust),
        ]
    else:
        runs = [_longest_run(match, Feat.BUSTS, lambda turn: _is_bust(turn) and turn.points <= 0)]
    found = [
        _comeback(match, rounds),
        _close_finish(match),
        biggest_turn,
        *runs,
        _lead(match, rounds),
    ]
    return [each for each in found if each]


def last_throw(match: Match) -> LastThrow | None:
    """The dice of the turn that ended the game, if it ended on dice that the table saw."""
    if not match.turns or match.turns[-1].stop < len(match.steps) or match.rules.rolls_together:
        return None
    turn = deciding(match, len(match.steps))
    if revealed := first_of(Common.REVEAL, turn.events):
        return LastThrow((), revealed.dice)
    dice, kept = match.rules.to_roll(match.state_at(0)), list[int]()
    throw = None
    for event in (event for step in match.steps[turn.start :] for event in step.events):
        if event.seat != turn.seat:
            continue
        if event.kind is Common.ROLL and event.dice:
            # Whichever dice were not thrown are those that were kept last.
            throw = LastThrow(tuple(kept[len(kept) - (dice - len(event.dice)) :]), event.dice)
        else:
            # Kept by this player, or taken over from the one before.
            kept += event.dice
    if throw and (banked := first_of(Common.KEEP, turn.events)):
        return LastThrow(throw.aside, banked.dice, without(throw.thrown, banked.dice))
    return throw


def deciding(match: Match, stop: int) -> Turn:
    """Of the turns that ended with this move, the one whose score changed most."""
    ended = (turn for turn in match.turns if turn.stop == stop)
    return max(ended, key=lambda turn: abs(turn.points))


def _is_bust(turn: Turn) -> bool:
    return turn.ending is Common.BUST


def _plays_for_lives(match: Match) -> bool:
    """Whether players begin with something that their turns only take away."""
    return min(match.state_at(0).status.scores) > 0 and all(t.points <= 0 for t in match.turns)


def _after_each_round(match: Match) -> list[dict[int, int]]:
    """After each round, the merit of those who stayed to the end. Mid-round, turns are uneven."""
    stops = {turn.round: turn.stop for turn in match.turns}.values()
    tables = [match.state_at(stop).status for stop in stops]
    return [
        {s: match.rules.merit(t.scores[s]) for s in t.present if s not in match.status.gone}
        for t in tables
    ]


def _sole_winner(match: Match) -> int | None:
    status = match.status
    return status.winners[0] if len(status.winners) == 1 < len(status.present) else None


def _usual_turn(match: Match) -> float:
    """By how much a turn that changes a score changes it, on average."""
    changes = [abs(turn.points) for turn in match.turns if turn.points]
    return sum(changes) / max(len(changes), 1)


def _comeback(match: Match, rounds: list[dict[int, int]]) -> Highlight | None:
    if (winner := _sole_winner(match)) is None:
        return None
    gaps = [max(each.values()) - each[winner] for each in rounds[:-1] if winner in each]
    behind = max(gaps, default=0)
    return Highlight(Feat.COMEBACK, behind, (winner,)) if behind > _usual_turn(match) else None


def _close_finish(match: Match) -> Highlight | None:
    if (winner := _sole_winner(match)) is None:
        return None
    merits = {seat: match.rules.merit(match.scores[seat]) for seat in match.status.present}
    margin = merits.pop(winner) - max(merits.values())
    is_close = 0 < margin <= _usual_turn(match) / 2
    return Highlight(Feat.CLOSE_FINISH, margin, (winner,)) if is_close else None


def _biggest_turn(match: Match) -> Highlight | None:
    best: dict[int, int] = {}
    for turn in match.turns:
        if match.rules.merit(turn.points) > 0:
            best[turn.seat] = max(best.get(turn.seat, 0), turn.points)
    return _record(Feat.BIGGEST_TURN, best, least=1)


def _longest_run(match: Match, feat: Feat, counts: Callable[[Turn], bool]) -> Highlight | None:
    def runs(seat: int) -> Iterator[int]:
        own = (turn for turn in match.turns if turn.seat == seat)
        return (len(list(run)) for counted, run in groupby(own, counts) if counted)

    longest = {seat: max(runs(seat), default=0) for seat in range(len(match.players))}
    return _record(feat, longest, least=_SEVERAL)


def _record(feat: Feat, figures: Mapping[int, int], *, least: int) -> Highlight | None:
    """The highest figure, with those who share it, unless they are so many that it is common."""
    best = max(figures.values(), default=0)
    holders = tuple(seat for seat in sorted(figures) if figures[seat] == best)
    return Highlight(feat, best, holders) if best >= least and len(holders) <= _SEVERAL else None


def _lead(match: Match, rounds: list[dict[int, int]]) -> Highlight | None:
    tops = [[seat for seat in each if each[seat] == max(each.values())] for each in rounds]
    leaders = [top[0] for top in tops if len(top) == 1]
    if (changes := sum(one != other for one, other in pairwise(leaders))) >= _SEVERAL:
        return Highlight(Feat.LEAD_CHANGES, changes, ())
    winner = _sole_winner(match)
    # A leaver may have led while still at the table.
    if winner is None or match.status.gone or len(rounds) < _SEVERAL:
        return None
    always = leaders == [winner] * len(rounds) and not match.status.head_start(winner)
    return Highlight(Feat.LED_THROUGHOUT, len(rounds), (winner,)) if always else None
