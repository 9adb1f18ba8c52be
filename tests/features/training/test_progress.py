"""The stored forms of a day's try and of a drill, which every later release must read."""

from datetime import date

import pytest

from terning.engine.errors import BadSave
from terning.features.daily.attempts import Answer, Attempt, Outcome
from terning.features.training.drills import Drill

ATTEMPT = (
    '{"format":"terning-daily","version":1,"started":"2026-01-02T12:00:00Z","on_time":true,'
    '"decisions":"k66wW","moves":4,"outcome":[52,215,15,9],"answers":[[1,1],[0,2]]}'
)
DRILL = (
    '{"format":"terning-drill","version":1,"source":"daily:2026-01-02","place":3,"run":2,'
    '"answered":"2026-01-03T23:30:00Z","day":"2026-01-04"}'
)


def test_a_stored_try_reads_and_is_written_the_same():
    attempt = Attempt.read(ATTEMPT)
    assert attempt.decisions == ("keep 6 6", "write chance")
    assert (attempt.outcome, attempt.answers[1]) == (Outcome(52, 215, 15, 9), Answer(0, 2))
    assert attempt.text == ATTEMPT


def test_a_stored_drill_reads_and_is_written_the_same():
    drill = Drill.read(DRILL)
    assert drill == ("daily:2026-01-02", 3, 2, "2026-01-03T23:30:00Z", date(2026, 1, 4))
    assert drill.text == DRILL


@pytest.mark.parametrize(
    "change", [('"run":2', '"run":4'), ("01-04", "02-30"), (":3,", ":-1,"), (":1,", ":2,")]
)
def test_a_drill_that_is_off_is_refused(change):
    with pytest.raises(BadSave):
        Drill.read(DRILL.replace(*change))


def test_of_two_tries_the_first_counts_whichever_is_imported():
    first = Attempt("2026-01-02T12:00:00Z", True, ("keep",), 2, None, (Answer(0, 2),))
    other = Attempt("2026-01-03T12:00:00Z", False, ("keep 6",), 9, None, (Answer(2, 2),) * 2)
    assert first.merged(other) == other.merged(first) == first
    onward = other._replace(decisions=("keep", "keep 6"))
    assert first.merged(onward) == first._replace(decisions=onward.decisions, moves=9)
