"""Mexico on screen: stand or roll again in the open, or claim and answer over a cup."""

from collections.abc import Sequence
from typing import ClassVar

from htpy import Node

from terning.advice.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, Kind
from terning.games.mexico import pieces, sheet, words
from terning.games.mexico.rules import (
    ACCEPT,
    CHALLENGE,
    CONCEDE,
    DECIDE,
    KEEP,
    ROLL,
    STAND,
    Call,
    Happened,
    Loss,
    Mexico,
    Position,
    challenge_cost,
)
from terning.games.mexico.scoring import rank_of, spell_claim
from terning.ui import tags as h
from terning.ui.parts import button
from terning.ui.views.tray import (
    BigButton,
    Die,
    actions,
    caption,
    dice_row,
    roll_words,
)
from terning.ui.views.view import MOVE, OptionWords, Scene, View, unit_words, value_words
from terning.ui.words import _, ngettext


class MexicoView(View[Position]):
    game: Mexico

    option_words = (
        OptionWords(
            Mexico.style,
            Translatable("Way of playing"),
            {
                "open": Translatable("Open: the lowest loses"),
                "bluff": Translatable("Bluffing: under the cup"),
            },
        ),
        OptionWords(Mexico.lives, Translatable("Lives for each player")),
    )
    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("R", Translatable("Roll the dice, or accept a claim and roll")),
        ("S", Translatable("Stand on the dice, or say your claim")),
        ("L", Translatable("Hold down to look under the cup")),
        ("N", Translatable("Pick a higher claim")),
        ("P", Translatable("Pick a lower claim")),
        ("C", Translatable("Challenge the claim")),
        ("G", Translatable("Give in to a Mexico")),
        ("1–8", Translatable("With real dice, take a life from that player")),
    ]

    def reset(self) -> None:
        super().reset()
        self.holding = False
        self.picked: int | None = None

    def peeking(self) -> bool:
        return self.holding

    def choice_words(self, scene: Scene[Position]) -> str:
        return "" if self.picked is None else self.move_words(scene, spell_claim(self.picked))

    @pieces.PEEK.gesture
    def peek(self, scene: Scene[Position], direction: str) -> None:
        self.holding = direction == "down" and self._claiming(scene)

    @pieces.RANK.gesture
    def pick_claim(self, scene: Scene[Position], rank: int) -> None:
        if rank in scene.state.claimable:
            self.picked = rank

    def score(self, scene: Scene[Position], seat: int) -> str:
        return pieces.lives_in_short(scene.table.scores[seat])

    def tray(self, scene: Scene[Position]) -> Node:
        lost = scene.happened(Happened.LOST)
        tone = "bad" if lost else ""
        if (scene.live and scene.real_dice) or (lost and lost.how is Loss.TOLD):
            again = lost and scene.live and self.game.bluffing and lost.seat in scene.state.alive
            return [
                self._hearts(scene, lost),
                caption(self.news(scene), tone),
                lost and again and pieces.one_more_life(scene.names, lost.seat),
            ]
        if self._claiming(scene):
            return [
                pieces.cup_to_hold("cup", scene.state.dice),
                caption(_("Hold the cup to look, then pick a claim."), "short"),
                pieces.claims("claim", scene.state.claimable, self._claim(scene), scene.state.dice),
            ]
        begins = scene.happened(Happened.ROLL_OFF)
        told = self.news(scene, skip=(Happened.STAND,) if lost or begins else ())
        if scene.state.tied and not begins:
            tied = [scene.names[seat] for seat in scene.state.tied]
            told = f"{words.roll_off(tied, begins=False)} {told}"
        return [self._calls(scene), self._dice(scene), caption(told, tone)]

    def actions(self, scene: Scene[Position]) -> Node:
        state = scene.state
        if scene.real_dice:
            return pieces.losers(scene.names, state.alive)
        if not self.game.bluffing:
            return actions(self._roll_action(scene), self._stand_action(scene))
        if state.phase == ROLL:
            return actions(
                BigButton(_("Roll under the cup"), MOVE("roll"), "R", main=True, throws=True)
            )
        if state.phase == DECIDE:
            note = _("{name} may accept or challenge.", name=scene.names[state.next_in])
            move = spell_claim(self._claim(scene))
            return actions(self._action(scene, move, "S", note)._replace(main=True))
        return actions(*self._answers(scene))

    def sheet(self, scene: Scene[Position]) -> Node:
        return sheet.rounds(scene) if scene.whole else sheet.life_board(scene, self.game.lives)

    def blank_sheet(self) -> Node:
        return sheet.blank(self.game)

    def rules_page(self) -> Node:
        from terning.games.mexico.help import rules_page

        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        return words.tell(event, name)

    def news(self, scene: Scene[Position], skip: Sequence[Kind] = (), events: Events = ()) -> str:
        """Those who tie each have an event, but share a sentence."""
        told = super().news(scene, skip, events)
        tied = [scene.names[e.seat] for e in events or scene.events if e.kind is Happened.ROLL_OFF]
        return f"{told} {words.roll_off(tied, begins=True)}".strip() if tied else told

    def move_words(self, scene: Scene[Position], move: str) -> str:
        return words.move_words(move, self.try_move(scene, move).causes(Happened.CLAIM))

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        best = advice[0].move
        return words.why(scene.state, best, self.try_move(scene, best).causes(Happened.CLAIM))

    def hint(self, scene: Scene[Position], advice: Sequence[Advice]) -> Node:
        """Advice on a claim tells what was rolled, so it too stays under the cup.

        With the cup down every claim is offered alike, and the player picks the one they read.
        """
        if not self._claiming(scene):
            return super().hint(scene, advice)
        if scene.state.dice:
            best = [(self.move_words(scene, each.move), value_words(each)) for each in advice[:3]]
            answer = pieces.read_only(self.why(scene, advice), unit_words(advice[0].unit), best)
        else:
            claim = spell_claim(self._claim(scene))
            answer = [
                h.p[_("Hold the cup to read the advice, then pick a claim.")],
                pieces.claims("hint-claim", scene.state.claimable, self._claim(scene)),
                button(self.move_words(scene, claim), MOVE(claim), kind="main", key="S"),
            ]
        return h.div(".secret-hint")[
            pieces.cup_to_hold("hint-cup", scene.state.dice), h.div[answer]
        ]

    def _claiming(self, scene: Scene[Position]) -> bool:
        return self.game.bluffing and scene.live and scene.state.phase == DECIDE

    def _claim(self, scene: Scene[Position]) -> int:
        # Never the truth by default: everyone can see which claim is picked.
        return scene.state.claimable[0] if self.picked is None else self.picked

    def _hearts(self, scene: Scene[Position], lost: Event | None) -> Node:
        seat = lost.seat if lost else scene.seat
        return pieces.spotlight(
            scene.names, seat, pieces.lives(scene.table.scores[seat], self.game.lives)
        )

    def _dice(self, scene: Scene[Position]) -> Node:
        """The dice as they lie, or as the last move left them. Hidden dice are a closed cup."""
        shown = scene.happened(Common.REVEAL) or scene.happened(Happened.STAND)
        if dice := scene.state.dice:
            thrown = scene.count if scene.happened(Common.ROLL) else 0
            return dice_row(tuple(Die(face, throw=thrown) for face in reversed(dice)))
        if shown:
            return dice_row(
                tuple(Die(face, dim=shown.kind is Happened.STAND) for face in shown.dice)
            )
        return pieces.closed_cup() if self.game.bluffing else dice_row((Die(0), Die(0)))

    def _calls(self, scene: Scene[Position]) -> Node:
        """What has been stood on or claimed; until the next roll, in the round that just ended."""
        calls = scene.state.calls
        if not calls and (scene.happened(Happened.LOST) or scene.happened(Happened.ROLL_OFF)):
            calls = scene.before.calls
            if stood := scene.happened(Happened.STAND):
                calls += (Call(stood.seat, rank_of(stood.dice)),)
        if self.game.bluffing:
            return pieces.claimed(scene.names, calls[-pieces.CLAIMS_SHOWN :])
        return pieces.stood(scene.names, calls)

    def _action(self, scene: Scene[Position], move: str, key: str, note: str) -> BigButton:
        refusal = self.try_move(scene, move).refusal
        label = self.move_words(scene, move)
        return BigButton(
            label, MOVE(move), key, refusal or note, off=bool(refusal), throws=move == KEEP
        )

    def _roll_action(self, scene: Scene[Position]) -> BigButton:
        left = scene.state.limit - scene.state.rolls
        note = ngettext("{count} roll left", "{count} rolls left", left)
        if scene.to_roll:
            return BigButton(
                roll_words(scene.to_roll), MOVE("roll"), "R", note, main=True, throws=True
            )
        return self._action(scene, KEEP, "R", note)

    def _stand_action(self, scene: Scene[Position]) -> BigButton:
        state = scene.state
        note = words.standing(state) if state.dice else ""
        stand = self._action(scene, STAND, "S", note)
        return stand._replace(main=not stand.off and state.rolls == state.limit)

    def _answers(self, scene: Scene[Position]) -> tuple[BigButton, BigButton]:
        rank = scene.state.calls[-1].rank
        risk = ngettext(
            "Costs you {count} life if it is true.",
            "Costs you {count} lives if it is true.",
            challenge_cost(rank),
        )
        # Not `_action`: whether a challenge succeeds cannot be known without the dice.
        challenge = BigButton(self.move_words(scene, CHALLENGE), MOVE("challenge"), "C", risk)
        if scene.state.claimable:
            note = _("You must then claim more than {throw}.", throw=words.throw(rank))
            return self._action(scene, ACCEPT, "R", note), challenge
        return self._action(scene, CONCEDE, "G", _("Costs you 1 life.")), challenge
