"""Meyer on screen: the cup, with a button to roll blind and a way to pass it on unseen."""

from collections.abc import Sequence
from typing import ClassVar, final

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Event
from terning.games.cup.position import ACCEPT, BLIND, CHALLENGE, DECIDE, PASS, Happened, Position
from terning.games.cup.view import SHORTCUTS, CupView
from terning.games.meyer.help import rules_page
from terning.games.meyer.rules import LITTLE_MEYER, MEYER, RANKING, Meyer
from terning.ui.actions import Action
from terning.ui.rule_book import RulesPage
from terning.ui.table.cup import closed_cup
from terning.ui.table.tray import BigButton, caption
from terning.ui.table.view import NewKeys, Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

_MOVES = {BLIND: Translatable("That or higher"), PASS: Translatable("Pass it on unseen")}
PASSING = Action("passing")


def _throw(rank: int) -> str:
    high, low = RANKING.throws[rank]
    if rank == MEYER:
        return _("Meyer")
    if rank == LITTLE_MEYER:
        return _("Little Meyer")
    return _("double {face}", face=high) if high == low else f"{high}-{low}"


def _tell(event: Event, name: str) -> str:
    if event.kind is Happened.BLIND:
        return _("{name} rolls again without looking.", name=name)
    if event.how is Happened.BLIND:
        return _("{name} says “that or higher”.", name=name)
    if event.kind is not Happened.PASS:
        return ""
    if not event.dice:
        return _("{name} passes the cup on unseen.", name=name)
    claim = _throw(RANKING.rank_of(event.dice))
    return _("{name} passes the cup on unseen as {throw}.", name=name, throw=claim)


def _why_blind(state: Position) -> str:
    return _with_odds(_("Your best chance is to roll again without looking."), state)


def _why_answer(state: Position, best: str) -> str:
    if best == ACCEPT:
        return _with_odds(_("Accept: you get two tries, and you can bluff."), state)
    if best != CHALLENGE:
        return _("Pass it on: nobody has seen these dice, so they may well be higher.")
    if state.calls[state.last_roll].how is Happened.BLIND:
        return _with_odds(_("Challenge: nobody has seen these dice."), state)
    if state.calls[-1].how is Happened.PASS:
        return _("Challenge: the player who looked claimed less than this.")
    return _with_odds(_("Challenge: it may well be a bluff."), state)


def _with_odds(reason: str, state: Position) -> str:
    odds = ngettext(
        "{count} roll in 36 is at least {throw}.",
        "{count} rolls in 36 are at least {throw}.",
        RANKING.reaching(state.standing),
        throw=_throw(state.standing),
    )
    return f"{reason} {odds}"


@final
class MeyerView(CupView):
    game: Meyer

    moves = _MOVES
    named_throws = 2
    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("S", Translatable("Say your claim")),
        ("B", Translatable("Roll again without looking")),
        ("V", Translatable("Pass it on unseen")),
        *SHORTCUTS,
    ]

    def reset(self) -> None:
        super().reset()
        # Whether the claims are open for a cup that is to be passed on unseen.
        self.passing = False

    @PASSING.gesture
    def toggle_passing(self, scene: Scene[Position]) -> NewKeys:
        self.passing, self.picked = not self.passing, None
        return NewKeys()

    def throw(self, rank: int) -> str:
        return _throw(rank)

    def picked_move(self, scene: Scene[Position]) -> str | None:
        if self.passing and self.picked is not None:
            return RANKING.spell(PASS, self.picked)
        return super().picked_move(scene)

    def dice_tray(self, scene: Scene[Position]) -> Node:
        if not self.passing:
            return super().dice_tray(scene)
        higher = self.game.passable(scene.state.standing)
        return [
            closed_cup(large=False),
            caption(_("Pick a higher claim, without looking."), "short"),
            self.claim_keys("claim", higher),
        ]

    def buttons(self, scene: Scene[Position]) -> list[BigButton]:
        if self.passing:
            return [self.hand_on_button(scene), BigButton(_("Back"), PASSING(), "V")]
        if scene.state.phase != DECIDE:
            return super().buttons(scene)
        blind = self.move_button(scene, BLIND, "B", _("Roll again without looking"))
        return [self.hand_on_button(scene), blind]

    def answers(self, scene: Scene[Position]) -> list[BigButton]:
        note = _("You must then claim at least {throw}.", throw=_throw(scene.state.standing))
        answers = [self.accept_button(scene, note), self.challenge_button(scene)]
        return [*answers, self._pass_button(scene)] if self.game.pass_unseen else answers

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        return _tell(event, name) or super().tell(event, name)

    def move_words(self, scene: Scene[Position], move: str) -> str:
        verb, *claim = move.split()
        if verb == PASS and claim:
            return _("Pass it on as {throw}", throw=_throw(RANKING.read(claim)))
        return super().move_words(scene, move)

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        if advice[0].move == BLIND:
            return _why_blind(scene.state)
        return super().why(scene, advice)

    def why_answer(self, state: Position, best: str) -> str:
        return _why_answer(state, best)

    def _pass_button(self, scene: Scene[Position]) -> BigButton:
        if self.game.spoken:
            return self.move_button(scene, PASS, "V", _("Say a higher claim."))
        off = scene.state.standing == MEYER
        note = _("Nothing beats a Meyer.") if off else _("Say a higher claim.")
        return BigButton(self.move_words(scene, PASS), PASSING(), "V", note, off=off)


VIEW = MeyerView
