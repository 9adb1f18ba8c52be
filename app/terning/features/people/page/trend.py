"""A chart of a person's scoring in the latest games, beside that of the others at the table."""

from terning.features.people.page.section import Section
from terning.features.records.careers import trend
from terning.features.records.words import rules_in_words
from terning.ui import tags as h
from terning.ui.chart import Series, line_chart
from terning.ui.parts import card
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, ngettext

_GREY = 7


class Trend(Section):
    def draw(self) -> Node:
        if not (found := trend(self.subject.career)):
            return None
        person, game = self.subject.person, title_of(found.like.game)
        others = [(n, figure) for n, figure in enumerate(found.others, 1) if figure is not None]
        lines = [
            Series(person.colour, person.label, list(enumerate(found.own, 1))),
            Series(_GREY, _("The others, on average"), others),
        ]
        title = (
            _("{game}: points a turn", game=game)
            if found.by_turn
            else _("{game}: final scores", game=game)
        )
        across = ngettext("The last {count} game", "The last {count} games", len(found.own))
        chart = line_chart(title, lines, x_label=across)
        return card("", chart, h.p(".aside-note")[rules_in_words(found.like)])
