"""Asking what a family gives for some dice: under a row of the score table, or roll by roll."""

from collections.abc import Callable

from terning.engine.game import State
from terning.engine.options import Options, Value
from terning.games.registry import open_game, rule_book_for
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.dialog import Dialog
from terning.ui.house_rules import remarks, rules_line
from terning.ui.icons import pictured
from terning.ui.parts import before_and_after, button, flag, options, row
from terning.ui.rule_book import Preset, Question, RuleBook
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

ANSWER = Action("answer", int)
OTHER_ANSWER = Field("other_answer")
EARLIER = Action("earlier")
OVERRULE = Action("overrule")
SKIP = Action("skip_question")
LIKE = Action("like", int)
USE = Action("use_answers")


def answers(book: RuleBook[State], question: Question) -> Node:
    """The buttons for a question's answers. The one that matches the rules in force is marked."""
    usual = [
        h.button(type="button", data_do=ANSWER(place), aria_pressed=flag(book.holds(each.options)))[
            each.words
        ]
        for place, each in enumerate(question.usual)
    ]
    label, others = _("Another amount"), list(enumerate(question.others))
    chosen = next((str(place) for place, each in others if book.holds(each.options)), "")
    menu = h.select(aria_label=label, data_input=OTHER_ANSWER(), class_={"chosen": bool(chosen)})[
        options([("", label), *((str(place), each.words) for place, each in others)], chosen)
    ]
    return h.div(".chips", role="group", aria_label=question.text)[usual, bool(others) and menu]


class WhichRules(Dialog):
    """The dialog that finds the rules by questions. It changes only what is asked, at the end."""

    def __init__(
        self,
        app: Shell,
        game: str,
        chosen: dict[str, Value],
        players: int,
        then: Callable[[dict[str, Value]], object],
    ) -> None:
        self._app, self._game, self._players, self._then = app, game, players, then
        self._chosen = chosen
        # For each question so far: its place, and what the answer set.
        self._given: list[tuple[int, Options]] = []
        # An answer that would change earlier ones, until the player has said yes or no to that.
        self._in_doubt: Options | None = None
        self._ask_from(0)

    def title(self) -> str:
        return _("Which rules do we play?")

    def draw(self) -> Node:
        book, count = self._book, len(self._book.questions())
        back = button(_("Back"), EARLIER(), "back", off=not self._given)
        if self._in_doubt is not None:
            heading = _("That changes your earlier answers")
            return [
                h.h3[heading],
                before_and_after(
                    "changed-answers", heading, _("Dice"), self._undoes(self._in_doubt)
                ),
                row(back, button(_("Change them"), OVERRULE(), "check")),
            ]
        if not (question := self._question()):
            return [
                h.h3[_("These are your rules")],
                rules_line(book),
                [h.p[_("They agree with “{name}”.", name=each.name)] for each in self._agreeing()],
                remarks(book, self._players),
                row(back, button(_("Use these rules"), USE(), "check", "main")),
            ]
        return [
            h.progress(
                ".asked", max=count, value=str(self._place), aria_label=_("Questions answered")
            ),
            h.div(".question", aria_live="polite")[
                h.h3[question.text], bool(question.dice) and pictured(question.dice)
            ],
            answers(book, question),
            [
                button(_("Is it “{name}”? Take the rest from there", name=name), LIKE(place))
                for place, name in self._guesses()
            ],
            row(back, button(_("Skip"), SKIP(), "forward")),
        ]

    @ANSWER.handler
    def answer(self, place: int) -> None:
        if question := self._question():
            self._give(question.usual[place].options)

    @OTHER_ANSWER.handler
    def other_answer(self, place: str) -> None:
        if place and (question := self._question()):
            self._give(question.others[int(place)].options)

    @OVERRULE.handler
    def overrule(self) -> None:
        self._give(self._in_doubt or {})

    @SKIP.handler
    def skip(self) -> None:
        self._give({})

    @LIKE.handler
    def like(self, place: int) -> None:
        self._given.append((self._place, self._book.presets[place].options))
        self._ask_from(len(self._book.questions()))
        self._app.pause_taps()

    @EARLIER.handler
    def earlier(self) -> None:
        if self._in_doubt is not None:
            self._in_doubt = None
            self._app.pause_taps()
        elif self._given:
            self._ask_from(self._given.pop()[0])

    @USE.handler
    def use(self) -> None:
        self._then(self._chosen | self._answered())
        self._app.close_dialog()

    def _question(self) -> Question | None:
        return next((ask() for ask in self._book.questions()[self._place :]), None)

    def _answered(self) -> dict[str, Value]:
        return {name: value for _place, given in self._given for name, value in given.items()}

    def _give(self, given: Options) -> None:
        if given is not self._in_doubt and self._undoes(given):
            self._in_doubt = given
        else:
            self._in_doubt = None
            self._given.append((self._place, given))
            self._ask_from(self._place + 1)
        self._app.pause_taps()

    def _undoes(self, given: Options) -> list[tuple[Node, str, str]]:
        """The score rows of earlier answers that this one would change, with old and new points."""
        asks = self._book.questions()
        earlier = (asks[place]() for place, answer in self._given if answer.keys() & given.keys())
        dice = [question.dice for question in earlier if question]
        after = rule_book_for(open_game(self._game, {**self._book.game.options, **given}))
        return [
            (old.name, old.points or "–", new.points or "–")
            for old, new in zip(self._book.score_rows(), after.score_rows(), strict=True)
            if old.dice in dice and old.points != new.points
        ]

    def _ask_from(self, place: int) -> None:
        self._book = rule_book_for(open_game(self._game, self._chosen | self._answered()))
        asks = self._book.questions()
        self._place = next((at for at in range(place, len(asks)) if asks[at]()), len(asks))

    def _agreeing(self) -> list[Preset]:
        return [each for each in self._book.presets if self._book.holds(each.options)]

    def _guesses(self) -> list[tuple[int, str]]:
        """The presets that give every answer so far, once one of those is not the standard."""
        answered = self._answered()
        if answered.keys().isdisjoint(self._book.game.house_rules):
            return []
        presets = enumerate(self._book.presets)
        return [(at, each.name) for at, each in presets if answered.items() <= each.options.items()]
