"""The coach: hints on request, and a warning before a needless loss."""

from collections.abc import Callable

from terning.analysis.asking import advise, loses, preparation_for, strategy_for
from terning.analysis.strategy import Advice
from terning.engine.match import Match
from terning.session.jobs import Background, prepare, with_solver_tables
from terning.session.session import Session


def ask_for_hint(
    session: Session,
    background: Background,
    then: Callable[[list[Advice]], object],
    no_table: Callable[[], object],
) -> None:
    """Work out the advice and hand it to `then`, unless the game moves on meanwhile."""
    state = session.match.state

    def answer() -> None:
        with_solver_tables(
            background,
            lambda: advise(session.match) if session.match.state is state else [],
            lambda advice: advice and then(advice),
            no_table,
        )

    prepare(background, preparation_for(session.match), answer, no_table)


def loses_needlessly(match: Match, move: str) -> bool:
    """Whether this decision ends the game as a loss while another leaves a chance."""
    if not match.rules.has_advice:
        return False
    decisions = match.legal_moves() or [move]
    lost = loses(match.rules, match.state, move)
    return lost and not all(_is_hopeless(match, each) for each in decisions)


def _is_hopeless(match: Match, move: str) -> bool:
    rules, state = match.rules, match.state
    seen = rules.seen_by(state, match.seat)
    return loses(rules, state, move) or strategy_for(rules).is_hopeless(seen, move)
