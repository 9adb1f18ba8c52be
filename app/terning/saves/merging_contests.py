"""What an import does with a contest."""

from terning.engine.errors import BadSave
from terning.saves.contests import Contest
from terning.saves.ids import fingerprint
from terning.saves.plan import Plan
from terning.saves.texts import CONTEST


def take_contest(plan: Plan, key: str, text: str) -> None:
    contest_id, present = key.removeprefix(CONTEST), plan.text(key)
    if present is None:
        # Unread, so that one from a newer version is there after an update.
        plan.write(key, text)
        plan.results["contest"] += 1
        return
    theirs = Contest.read(contest_id, text)
    try:
        ours = Contest.read(contest_id, present)
    except BadSave:
        # It may be damaged or newer, so it stays, and the file's copy goes beside it.
        take_contest(plan, CONTEST + fingerprint(contest_id), text)
        return
    if (merged := ours.merged(theirs)) != ours:
        plan.write(key, merged.text)
        plan.results["contest"] += 1
