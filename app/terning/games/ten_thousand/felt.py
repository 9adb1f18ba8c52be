"""Draws the playing area of 10 000: what is at stake, the six dice, and the buttons."""

from collections.abc import Sequence

from terning.engine.dice import Dice, spell, without
from terning.engine.events import Common
from terning.games.ten_thousand import words
from terning.games.ten_thousand.position import DICE, Offer, Position, TurnEnd
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import best_split, scoring_selections, worth
from terning.ui import tags as h
from terning.ui.actions import Tap
from terning.ui.drawing import cached_html
from terning.ui.table import keypad
from terning.ui.table.tray import (
    BigButton,
    Die,
    caption,
    dice_row,
    roll_words,
)
from terning.ui.table.view import MOVE, Scene, View
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number, reason

Now = Scene[Position]


def playing_for(rules: TenThousand, state: Position, stake: int, turn: int) -> tuple[str, ...]:
    if state.status.over:
        return ()
    known = [_("Turn {number}", number=turn)] if state.alone else []
    if (best := rules.sum_to_beat(state)) is not None:
        needed = rules.needed_to_win(state)
        known.append(_("Last round: you need {needed} to beat {sum}", needed=needed, sum=best))
    elif entry := rules.entry_due(state):
        short = entry - stake
        known.append(
            _("You need {entry} to get on the pad", entry=entry)
            if short > 0
            else _("Enough to get on the pad")
        )
    else:
        goal = {"short": rules.short_of_target(state), "target": rules.target}
        exactly = _("Exactly {short} more to reach {target}", **goal)
        known.append(exactly if rules.exact else _("{short} more to reach {target}", **goal))
    if state.reached and rules.exact:
        known.append(_("Last round!"))
    if state.safe:
        known.append(_("{points} are safe", points=state.safe))
    if run := state.busts[state.status.seat]:
        known.append(ngettext("{count} bust in a row", "{count} busts in a row", run))
    return tuple(known)


def six_dice(aside: Dice, thrown: Sequence[Die]) -> Node:
    dice = [*(Die(face, aside=True) for face in aside), *thrown]
    return dice_row((*dice, *[Die(0)] * (DICE - len(dice))))


def last_turn(rules: TenThousand, scene: Scene[Position], news: str) -> Node:
    """The dice and news that ended the last turn, which stay in view until the next roll."""
    before, ending = scene.before, scene.happened(Common.TURN)
    rolled, kept = scene.happened(Common.ROLL), scene.happened(Common.KEEP)
    if rolled and ending and ending.how is TurnEnd.SIX_ONES:
        return [_headline(""), six_dice((), list(map(Die, rolled.dice))), caption(news, "good")]
    if rolled and ending:
        thrown = [Die(face, thrown=True) for face in rolled.dice]
        if lost := before.stake - max(ending.points, 0):
            news += " " + _("{points} are lost.", points=lost)
        return [_headline(_("Bust!"), "bad"), six_dice(before.aside, thrown), caption(news, "bad")]
    if kept and ending:
        rest = [Die(face, dim=True) for face in without(before.dice, kept.dice)]
        score = words.split_words(best_split(rules.scoring, kept.dice))
        if before.stake:
            score = f"{number(before.stake)} + {score}"
        return [
            _headline(""),
            six_dice(before.aside + kept.dice, rest),
            caption(f"{news} ({score})"),
        ]
    return [_headline(""), six_dice((), []), caption(news)]


@cached_html
def _headline(text: str, tone: str = "") -> Node:
    return h.p("#stake", class_=["stake", tone])[h.b[text]]


def answers(rules: TenThousand, offer: Offer, *, throws: bool) -> tuple[BigButton, BigButton]:
    # Afresh lies where Roll does, so that a tap from habit risks nothing.
    take = _("Take over {points}", points=offer.points)
    risk = f"{roll_words(offer.left)}. {words.bust_words(rules, offer.left)}"
    return (
        BigButton(_("Start afresh"), MOVE("fresh"), "R", roll_words(DICE), throws=throws),
        BigButton(take, MOVE("inherit"), "T", risk),
    )


def roll_on(view: View[Position], rules: TenThousand, scene: Now, picked: Dice) -> BigButton:
    move = spell("keep", picked)
    if view.try_move(scene, move).refusal:
        why_not = _("Set aside only dice that score.") if picked else _("Set a die aside first.")
        return BigButton(_("Roll again"), None, "R", why_not, off=True)
    count = words.dice_left(scene.state, len(picked))
    risk = words.bust_words(rules, count)
    return BigButton(roll_words(count), MOVE(move), "R", risk, throws=not scene.real_dice)


def bank(view: View[Position], rules: TenThousand, scene: Now, picked: Dice) -> BigButton:
    state = scene.state
    dice = picked or rules.suggested_bank(state)
    if not dice:
        # Nothing both counts and is allowed; the best selection tells why.
        best = max(scoring_selections(rules.scoring, state.dice), key=lambda each: each[1])[0]
        refusal = view.try_move(scene, spell("bank", best)).refusal
        return BigButton(
            _("Bank"), None, "B", refusal or _("That would pass the target."), off=True
        )
    if not (points := worth(best_split(rules.scoring, dice))):
        return BigButton(_("Bank"), None, "B", _("Set aside only dice that score."), off=True)
    move = spell("bank", dice)
    return _banking(view, rules, scene, move, state.stake + points, MOVE(move))


def for_a_total(
    view: View[Position], rules: TenThousand, scene: Now, keys: keypad.Keypad, bust: BigButton
) -> tuple[BigButton, BigButton]:
    amount, do = keys.amount, keypad.TOTAL()
    if not amount:
        why_not = reason(fault) if (fault := keys.fault) else _("Type the total first.")
        return bust, BigButton(_("Bank"), do, "B", why_not, off=True)
    if rules.too_few_to_bank(scene.state, amount):
        bust = bust._replace(note=_("Too few to bank, so the turn is a bust."), main=True)
    return bust, _banking(view, rules, scene, f"total {amount}", amount, do)


def _banking(
    view: View[Position], rules: TenThousand, scene: Now, move: str, points: int, do: Tap
) -> BigButton:
    """The Bank button, with what the bank would lead to."""
    status, events, refusal = view.try_move(scene, move)
    label = _("Bank {points}", points=points)
    if refusal:
        return BigButton(label, do, "B", refusal, off=True)
    if any(event.how is TurnEnd.OVERSHOOT for event in events):
        return BigButton(_("End the turn"), do, "B", _("Past the target: it counts nothing."))
    if points < (needed := rules.needed_to_win(scene.state) or 0):
        note = _("Not enough to win: you need {short} more.", short=needed - points)
        return BigButton(label, do, "B", note)
    if scene.seat in status.winners:
        note = _("That wins the game!")
    else:
        note = _("Your total: {total}", total=status.scores[scene.seat])
    # Whether to roll on is the player's choice, so Bank stands out only where there is none.
    return BigButton(label, do, "B", note, main=status.over or not scene.state.dice)
