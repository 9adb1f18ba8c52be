"""A rule of thumb for the table's own rules, on one page, with what it loses against best play."""

from functools import lru_cache

from terning.analysis.rule_of_thumb import Loss, Measurement
from terning.analysis.strategy import CHANCE, LEAD, TURNS
from terning.analysis.trainer import Figures, Trainer
from terning.engine.errors import Refusal, Translatable
from terning.engine.game import State
from terning.engine.options import Value
from terning.games.registry import GAMES, open_game, view_for
from terning.session import jobs
from terning.ui import tags as h
from terning.ui.addresses import query_from
from terning.ui.errors import missing_table
from terning.ui.house_rules import chosen_options
from terning.ui.paper import Paper
from terning.ui.parts import progress
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

# An interval from fewer games than this is not to be trusted.
_FEWEST_GAMES = 10


@lru_cache(maxsize=8)
def _measurement(game: str, options: tuple[tuple[str, Value], ...]) -> Measurement | None:
    """The measurement of a rule of thumb, cached so that a second visit carries it on."""
    rules, trainer = open_game(game, dict(options)), GAMES[game].trainer(dict(options))
    return Measurement(rules, trainer, trainer.games) if trainer and not rules.spoken else None


class RuleOfThumb(Paper):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        rules = open_game(name, chosen_options(app.store, name, query))
        if not (trainer := GAMES[name].trainer(rules.options)):
            raise Refusal("This game has no rule of thumb.")
        self._trainer: Trainer[State] = trainer
        self.view = view_for(rules)
        self.back = f"#/rules/{name}?{query_from(rules.options, query.get('from', ''))}"
        if app.previous_route.startswith(("#/daily", "#/training")):
            self.back = app.previous_route
        self._measurement = _measurement(name, tuple(rules.options.items()))
        self._failed = False
        app.later(0, self._measure)

    def title(self) -> str:
        return _("A rule of thumb")

    def subtitle(self) -> str:
        return self.title()

    def sheet(self) -> Node:
        tips = [h.li[_(tip.text, **tip.values)] for tip in self._trainer.tips()]
        figures = self._trainer.figures()
        return h.div(".thumb")[
            h.ol[tips],
            figures and _table(figures),
            h.div(".loss")[h.h3[_("How good is it?")], self._measured()],
        ]

    def _measure(self) -> None:
        if self._measurement:
            jobs.Job(self.app, self._measurement, no_table=self._fail)

    def _fail(self) -> None:
        self._failed = True

    def _measured(self) -> Node:
        if not (measurement := self._measurement):
            return h.p[_("With a bare cup the claims are not recorded, so it cannot be measured.")]
        if self._failed:
            return missing_table()
        loss = measurement.loss
        return [
            loss and loss.games >= _FEWEST_GAMES and _loss_words(loss),
            measurement.progress < 1 and progress(_("Playing test games…"), measurement.progress),
        ]


def _table(figures: Figures) -> Node:
    def cell(value: Translatable | int | None) -> str:
        if value is None:
            return _("never")
        return number(value) if isinstance(value, int) else _(value)

    rows = [
        h.tr[h.th(scope="row")[cell(first)], [h.td[cell(each)] for each in rest]]
        for first, *rest in figures.rows
    ]
    return h.table[h.thead[h.tr[[h.th(scope="col")[_(e)] for e in figures.heads]]], h.tbody[rows]]


def _loss_words(loss: Loss) -> Node:
    scale, decimals = {CHANCE: (100, 1), TURNS: (1, 2)}.get(loss.unit, (1, 0))
    amount = f"{number(scale * loss.mean, decimals)} ± {number(scale * loss.margin, decimals)}"
    sentences = {
        TURNS: _("Alone, it takes {amount} turns more than best play does.", amount=amount),
        CHANCE: _(
            "In 100 games against the best computer, it wins {amount} fewer than best play does.",
            amount=amount,
        ),
        LEAD: _(
            "Against the best computer, it ends {amount} points worse off than best play does.",
            amount=amount,
        ),
    }
    score = _("It scores {amount} points less in a game than best play does.", amount=amount)
    method = ngettext(
        "Measured here in {count} game under these rules, by adding up what each move cost.",
        "Measured here in {count} games under these rules, by adding up what each move cost.",
        loss.games,
    )
    notes = [method, _("The ± holds 19 times in 20.")]
    if not loss.exact:
        notes.append(_("Under these rules, best play is itself an estimate."))
    return [h.p[h.b[sentences.get(loss.unit, score)]], h.p(".aside-note")[" ".join(notes)]]
