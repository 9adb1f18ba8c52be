"""One player's card in the review: what led from the start to the result, and what cost most."""

from terning.analysis.accounts import Account, Mistake
from terning.analysis.review import Review
from terning.analysis.strategy import CHANCE, LEAD, TURNS, merit
from terning.analysis.turns import Form, form
from terning.engine.match import Match
from terning.engine.notes import Mark
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import player
from terning.ui.table.view import decimals_of
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number, percent, signed

COSTLIEST = 3
_NOTHING = 1e-9

RETRY = Action("retry", int)


def amount(value: float, unit: str, *, exact: bool, sign: bool = False) -> str:
    """A value or a change in one, such as "61.2%", "+3.0%" or "about −11.9"."""
    if unit == CHANCE:
        text = ("+" if sign and round(value, 3) > 0 else "") + percent(value, 1)
    else:
        text = (signed if sign else number)(value, decimals_of(unit))
    return text if exact else _("about {value}", value=text)


def cost_words(cost: float, unit: str, *, exact: bool) -> str:
    shown = amount(cost, unit, exact=exact)
    if unit == CHANCE:
        return _("It costs {amount} in chance to win.", amount=shown)
    if unit == TURNS:
        return _("It costs {amount} turns.", amount=shown)
    return _("It costs {amount} points.", amount=shown)


def account_card(review: Review, seat: int) -> Node:
    match, typed = review.match, form(review, seat)
    judged, mistakes = review.judged[seat], review.costliest(seat)[:COSTLIEST]
    sound = ngettext(
        "Found the best move in {sound} of {count} decision.",
        "Found the best move in {sound} of {count} decisions.",
        judged,
        sound=review.sound[seat],
    )
    return h.section(".card.account")[
        h.h3[player(match.players, seat)],
        typed and _form(typed),
        _sum(review, seat),
        h.p[sound] if judged else not typed and h.p[_("There were no decisions to judge.")],
        bool(mistakes)
        and [
            h.h4[_("Costliest decisions")],
            h.ol(".mistakes")[[_mistake(match, mistake) for mistake in mistakes]],
        ],
    ]


def _form(typed: Form) -> Node:
    better = ngettext(
        "{better} of {count} turn went better than expected.",
        "{better} of {count} turns went better than expected.",
        typed.turns,
        better=typed.better,
    )
    if typed.par is None:
        return h.p[better]
    figures = {_("Points a turn"): typed.average, _("Expected"): typed.par}
    return [
        h.dl(".form")[[h.div[h.dt[label], h.dd[number(n)]] for label, n in figures.items()]],
        h.p[better],
    ]


def _changes(account: Account) -> dict[str, float]:
    return {
        _("Luck"): account.luck,
        _("Own entered turns"): account.typed,
        _("Others' entered turns"): account.typed_by_others,
        _("Own decisions"): account.decisions,
        _("Others' mistakes"): account.gifts,
        _("Not judged"): account.unjudged,
    }


def _sum(review: Review, seat: int) -> Node:
    account, unit = review.accounts[seat], review.unit
    digits = 3 if unit == CHANCE else decimals_of(unit)
    start, result = round(account.start, digits), round(account.result, digits)
    # A zero is shown only for decisions that were judged, where it means that none cost anything.
    changes = {
        label: round(change, digits)
        for label, change in _changes(account).items()
        if abs(change) > _NOTHING or (label == _("Own decisions") and review.judged[seat])
    }
    if changes:
        # The first line takes up the rounding, so that the figures add up as they are shown.
        changes[next(iter(changes))] += result - start - sum(changes.values())
    scale = max(abs(change) for each in review.accounts for change in _changes(each).values())
    sign = unit == LEAD
    units = {CHANCE: _("Chance to win"), TURNS: _("In turns. Fewer is better.")}
    return h.table(".sum")[
        h.caption(".aside-note")[units.get(unit) or _("In points")],
        h.tbody[
            _line(_("At the start"), amount(start, unit, exact=review.exact, sign=sign)),
            [
                _line(
                    label,
                    amount(change, unit, exact=review.exact, sign=True),
                    _bar(merit(change, unit), scale),
                )
                for label, change in changes.items()
            ],
        ],
        h.tfoot[_line(_("At the end"), amount(result, unit, exact=True, sign=sign))],
    ]


def _line(label: str, figure: str, bar: Node = None) -> Node:
    return h.tr[h.th(scope="row")[label], h.td[bar], h.td[figure]]


def _bar(change: float, scale: float) -> Node:
    """The bar for one change. A gain goes right from the middle and a loss left."""
    width = min(50 * abs(change) / scale, 50) if scale else 0
    left, kind = (50, "gain") if change > 0 else (50 - width, "loss")
    return h.svg(aria_hidden="true")[
        h.rect(class_=kind, x=f"{left:.1f}%", y=2, width=f"{width:.1f}%", height=12),
        h.line(x1="50%", x2="50%", y1=0, y2=16),
    ]


def _mistake(match: Match, mistake: Mistake) -> Node:
    label = f"mistake-{mistake.place}"
    before = sum(each.seat == mistake.seat and each.stop <= mistake.place for each in match.turns)
    turn = match.round_at(Mark(mistake.seat, before))
    return h.li[
        h.p(id=label)[
            h.b[_("Turn {number}", number=turn + 1)],
            " ",
            cost_words(mistake.cost, mistake.played.unit, exact=mistake.played.exact),
        ],
        h.button(
            ".button",
            id=f"retry-{mistake.place}",
            type="button",
            data_do=RETRY(mistake.place),
            aria_describedby=label,
        )[_("Try again")],
    ]
