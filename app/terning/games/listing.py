"""What Home shows of a game, and how the parts in its folder are loaded."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from terning.engine.dice import Dice
from terning.engine.errors import Refusal, Translatable
from terning.engine.game import Game, State
from terning.engine.options import Options

if TYPE_CHECKING:
    from terning.analysis.ladder import Ladder
    from terning.analysis.strategy import Strategy
    from terning.analysis.trainer import Trainer
    from terning.session.lesson import Lesson
    from terning.ui.rule_book import RuleBook
    from terning.ui.table.explainer import Explainer
    from terning.ui.table.view import View

Part = Literal["rules", "rule_book", "lesson", "view", "explainer", "strategy", "trainer", "ladder"]
_A_VARIANT_HAS: tuple[Part, ...] = ("rules", "rule_book", "lesson", "ladder")


class Listing(NamedTuple):
    """A game's entry on Home, which also loads the game's parts.

    Each part is a module that names it in capitals, as `VIEW` in `view.py`. A part is imported
    when it is asked for, so a game costs nothing until it is opened.
    """

    key: str
    title: Translatable
    blurb: Translatable
    dice: Dice
    # The rules' `seats`, repeated here so that Home need not import them.
    players: range
    # Roughly how long three or four people take. None for a pad that only keeps score.
    minutes: int | None
    # The key of the game whose view, explainer, strategy and trainer this one uses.
    variant_of: str = ""

    def rules(self) -> type[Game[State]]:
        return cast("type[Game[State]]", self._part("rules"))

    def lesson(self) -> "Lesson":
        return cast("Lesson", self._part("lesson"))

    def rule_book(self, options: Options) -> "RuleBook[State]":
        return cast("RuleBook[State]", self._build("rule_book", self.rules()(options)))

    def view(self, options: Options) -> "View[State]":
        return cast("View[State]", self._build("view", self.rules()(options)))

    def explainer(self, options: Options) -> "Explainer[State]":
        return cast("Explainer[State]", self._build("explainer", self.view(options)))

    def strategy(self, options: Options) -> "Strategy[State]":
        if self.rules().only_keeps_score:
            raise Refusal("This pad only keeps score, so there are no moves to judge.")
        return cast("Strategy[State]", self._build("strategy", self.rules()(options)))

    def trainer(self, options: Options) -> "Trainer[State] | None":
        if self.rules().only_keeps_score:
            return None
        return cast("Trainer[State]", self._build("trainer", self.rules()(options)))

    def ladder(self, rules: Game[State]) -> "Ladder":
        return cast("Ladder", self._build("ladder", rules))

    def _build(self, part: Part, given: object) -> object:
        return cast("Callable[[object], object]", self._part(part))(given)

    def _part(self, part: Part) -> object:
        owner = self.key if part in _A_VARIANT_HAS else self.variant_of or self.key
        return getattr(import_module(f"{package_of(owner)}.{part}"), part.upper())


def package_of(key: str) -> str:
    return f"terning.games.{key.replace('-', '_')}"
