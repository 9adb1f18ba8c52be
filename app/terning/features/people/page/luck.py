"""Luck against skill, in the games whose dice are known."""

from collections.abc import Sequence
from itertools import accumulate

from terning.analysis.strategy import CHANCE, TURNS
from terning.features.records.parts import big_figures
from terning.features.review.accounts import amount
from terning.features.training.study import Luck, Study, fortune, in_one_unit, mean_luck
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.chart import Series, line_chart
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext, signed

_GREY = 7


def luck_card(person: Person, game: str, oldest_first: Sequence[Study]) -> Node:
    if not (games := in_one_unit([each.luck for each in oldest_first if each.luck])):
        return None
    mean = mean_luck(games)
    lines = {_("Luck"): mean.dice, _("Own decisions"): mean.decisions}
    if mean.gifts:
        lines[_("Others' mistakes")] = mean.gifts
    figures = {label: amount(n, mean.unit, exact=True, sign=True) for label, n in lines.items()}
    method = [_average(mean.unit), not mean.exact and [" ", _("The figures are estimates.")]]
    return card(
        _("{game}: luck against skill", game=title_of(game)),
        big_figures(figures),
        h.p(".aside-note")[method],
        len(games) > 1 and _chart(person, games),
        h.p(".fortune")[_verdict(person, games)],
        kind="luck",
    )


def _average(unit: str) -> str:
    if unit == CHANCE:
        return _("What each gave or cost in chance to win, in an average game.")
    if unit == TURNS:
        return _("What each saved or cost in turns, in an average game.")
    return _("What each gave or cost in points, in an average game.")


def _verdict(person: Person, games: Sequence[Luck]) -> str:
    name, count = person.label, len(games)
    match fortune(games):
        case "too early":
            return ngettext(
                "The dice are known in {count} game, too few to call anyone lucky.",
                "The dice are known in {count} games, too few to call anyone lucky.",
                count,
            )
        case "lucky":
            return ngettext(
                "{name} has been unusually lucky in {count} game.",
                "{name} has been unusually lucky in {count} games.",
                count,
                name=name,
            )
        case "unlucky":
            return ngettext(
                "{name} has been unusually unlucky in {count} game.",
                "{name} has been unusually unlucky in {count} games.",
                count,
                name=name,
            )
        case "ordinary":
            return ngettext(
                "{name} has had ordinary luck in {count} game.",
                "{name} has had ordinary luck in {count} games.",
                count,
                name=name,
            )


def _chart(person: Person, games: Sequence[Luck]) -> Node:
    def summed(values: list[float]) -> list[tuple[float, float]]:
        return list(enumerate(accumulate(values, initial=0.0)))

    lines = [
        Series(person.colour, _("Skill"), summed([each.skill for each in games])),
        Series(_GREY, _("Luck"), summed([each.dice for each in games])),
    ]
    chart = line_chart(
        _("Wins gained and lost") if games[0].unit == CHANCE else _("Added up, game by game"),
        lines,
        x_label=ngettext("The last {count} game", "The last {count} games", len(games)),
        y_text=lambda value: signed(value, 1 if value % 1 else 0),
    )
    note = (
        _("Skill is own decisions and the others' mistakes together.")
        if any(each.gifts for each in games)
        else _("Skill is measured against perfect play, which is 0.")
    )
    return [chart, h.p(".aside-note")[note]]
