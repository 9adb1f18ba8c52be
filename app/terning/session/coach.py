"""The coach: hints on request, and a warning before a needless loss."""

from collections.abc import Callable

from terning.advice.asking import ahead_of, strategy_for
from terning.advice.strategy import Advice
from terning.engine.errors import IllegalMove
from terning.engine.match import Match
from terning.session.jobs import Background, Job, with_tables
from terning.session.session import Session


def ask_for_hint(
    session: Session,
    background: Background,
    then: Callable[[list[Advice]], object],
    no_table: Callable[[], object],
) -> None:
    """Hand the advice to `then`, unless the game moves on while it is worked out."""
    state = session.match.state

    def answer() -> None:
        with_tables(
            background,
            lambda: _hint(session.match) if session.match.state is state else [],
            lambda advice: advice and then(advice),
            no_table,
        )

    Job(background, ahead_of(session.match), answer, no_table)


def loses_needlessly(match: Match, move: str) -> bool:
    """Whether this decision ends the game as a loss while another leaves a chance."""
    if not match.rules.has_advice:
        return False
    decisions = match.legal_moves() or [move]
    return _loses(match, move) and not all(_is_hopeless(match, each) for each in decisions)


def _hint(match: Match) -> list[Advice]:
    """The advice with certain losses last, so that the coach never warns against its own."""
    seen = match.rules.seen_by(match.state, match.seat)
    advice = strategy_for(match.rules).recommend(seen) if match.legal_moves() else []
    return sorted(advice, key=lambda each: _is_hopeless(match, each.move))


def _is_hopeless(match: Match, move: str) -> bool:
    seen = match.rules.seen_by(match.state, match.seat)
    return _loses(match, move) or strategy_for(match.rules).is_hopeless(seen, move)


def _loses(match: Match, move: str) -> bool:
    rules, state, seat = match.rules, match.state, match.seat
    if rules.seen_by(state, seat) != state:
        # Knowing it would give away the hidden dice.
        return False
    try:
        winners = rules.apply(state, move)[1].table.winners
    except IllegalMove:
        return False
    return bool(winners) and seat not in winners
