"""The coach: hints on request, and a warning before a needless loss."""

from collections.abc import Callable

from terning.advice.asking import advise
from terning.advice.strategy import Advice
from terning.engine.errors import IllegalMove
from terning.engine.match import Match
from terning.session.jobs import Background, with_tables
from terning.session.session import Session


def ask_for_hint(
    session: Session,
    background: Background,
    then: Callable[[list[Advice]], object],
    no_table: Callable[[], object],
) -> None:
    """Hand the advice to `then`, unless the game moves on while a table is fetched."""
    state = session.match.state
    with_tables(
        background,
        lambda: advise(session.match) if session.match.state is state else [],
        lambda advice: advice and then(advice),
        no_table,
    )


def loses_needlessly(match: Match, move: str) -> bool:
    """Whether this decision ends the game as a loss while another would not."""
    rules, state, seat = match.rules, match.state, match.seat
    if rules.seen_by(state, seat) != state:
        # A warning would give away the hidden dice.
        return False

    def loses(candidate: str) -> bool:
        try:
            winners = rules.apply(state, candidate)[1].table.winners
        except IllegalMove:
            return False
        return bool(winners) and seat not in winners

    return loses(move) and not all(map(loses, match.legal_moves() or [move]))
