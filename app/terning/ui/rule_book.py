"""What a game tells the shared screens about its house rules, without loading its view."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.engine.game import Game, S
from terning.engine.options import Option, Options, V, Value
from terning.ui.tags import Node
from terning.ui.words import _, number


class OptionWords:
    """What an option is called, with words for the values that are not plain numbers."""

    def __init__(
        self,
        option: Option[V],
        label: Translatable,
        values: Mapping[V, Translatable] | None = None,
        *,
        short: Translatable | None = None,
    ) -> None:
        self.option: Option[Value] = option
        self.label = label
        # For the line that tells what differs from the standard rules.
        self.short = short or label
        self.values: dict[Value, Translatable] = {
            option.checked(value): words for value, words in (values or {}).items()
        }


class Preset(NamedTuple):
    """A named set of house rules. Choosing it sets these options and leaves the others alone."""

    name: Translatable
    source: Translatable
    options: Options


class Answer(NamedTuple):
    words: str
    options: Options


class Question(NamedTuple):
    text: str
    dice: Dice
    # The usual answers are buttons, and the others stand in a menu.
    usual: Sequence[Answer]
    others: Sequence[Answer] = ()


class ScoreRow(NamedTuple):
    name: str
    dice: Dice
    # None if these dice are no combination under the rules in force.
    points: str | None
    # If the row can be changed: the options behind it, and what a tap on it asks.
    options: Sequence[Option[Value]] = ()
    ask: Callable[[], Question] | None = None


class RuleBook(Generic[S]):
    """One game's house rules, as they are now set. Only `option_words` is required."""

    option_words: ClassVar[Sequence[OptionWords]]
    presets: ClassVar[Sequence[Preset]] = ()
    # Whether other dice than those in the score table give other points in the same row.
    shows_examples = False

    def __init__(self, rules: Game[S]) -> None:
        self.game = rules

    def score_rows(self) -> Sequence[ScoreRow]:
        """The score table, for the editor and the card."""
        return ()

    def questions(self) -> Sequence[Callable[[], Question | None]]:
        """The questions for "Which rules do we play?". One that is already settled gives None."""
        return ()

    def remarks(self, players: int) -> Sequence[str]:
        """A plain sentence for each combination that is contradictory or pointless."""
        return ()

    def words_for(self, option: Option[Value]) -> OptionWords:
        return next(each for each in self.option_words if each.option.name == option.name)

    def value_words(self, option: Option[Value], value: Value) -> str:
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        if words := self.words_for(option).values.get(value):
            return _(words)
        return number(value) if isinstance(value, int) else value

    def answers(self, option: Option[Value], values: Sequence[Value]) -> list[Answer]:
        return [Answer(self.value_words(option, each), {option.name: each}) for each in values]

    def holds(self, options: Options) -> bool:
        """Whether the rules in force agree with all of these options."""
        return options.items() <= self.game.options.items()

    def changed(self) -> list[Option[Value]]:
        """The options that differ from the standard rules."""
        names = self.game.house_rules
        return [option for option in self.game.declared if option.name in names]

    def in_a_line(self) -> str:
        """One line that says what differs from the standard rules, or that nothing does."""
        return " · ".join(map(self._difference, self.changed())) or _("Standard rules")

    def _difference(self, option: Option[Value]) -> str:
        label, value = _(self.words_for(option).short), self.game.options[option.name]
        return label if value is True else f"{label}: {self.value_words(option, value)}"


class RulesPage(NamedTuple):
    # What the game is about, for someone who has never seen it.
    about: str
    cards: Node
    # What we chose where tables disagree.
    rulings: Sequence[str] = ()
