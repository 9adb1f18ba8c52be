"""The cup on screen: hold it to look, claim or hand it on, and answer."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from terning.analysis.strategy import Advice
from terning.engine.dice import Dice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, first_of
from terning.games.cup import cups, pieces, words
from terning.games.cup.lives_view import LivesView
from terning.games.cup.position import (
    ACCEPT,
    ANSWER,
    CHALLENGE,
    CLAIM,
    DECIDE,
    FALSE,
    HAND,
    LIFTED,
    TRUE,
    Happened,
    Loss,
    Position,
)
from terning.games.cup.rounds import for_lives
from terning.games.cup.rules import CupGame
from terning.games.cup.scoring import RANKS
from terning.ui.sounds import Effect
from terning.ui.table.cup import PEEK, closed_cup
from terning.ui.table.tray import BigButton, Die, actions, caption, dice_row
from terning.ui.table.view import MOVE, Scene, unit_words, value_words
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

SHORTCUTS = [
    ("R", Translatable("Roll the dice, or accept a claim and roll")),
    ("L", Translatable("Hold down to look under the cup")),
    ("N", Translatable("Pick a higher claim")),
    ("P", Translatable("Pick a lower claim")),
    ("C", Translatable("Challenge the claim")),
    ("1–9, 0", Translatable("Take a life from that player, with real dice or a bare cup")),
]
_CLAIMS_SHOWN = 3


class CupView(LivesView):
    game: CupGame

    # The words for the game's own moves of one word.
    moves: ClassVar[Mapping[str, Translatable]]
    # How many of the best throws have names of their own.
    named_throws: ClassVar[int] = 1

    @abstractmethod
    def throw(self, rank: int) -> str:
        """The name of the throw with this rank."""

    @abstractmethod
    def why_answer(self, state: Position, best: str) -> str: ...

    @abstractmethod
    def answers(self, scene: Scene[Position]) -> list[BigButton]:
        """The buttons for answering the standing claim."""

    def reset(self) -> None:
        super().reset()
        self.holding = False
        # Nothing is picked at first, so that every claim takes the same two taps.
        self.picked: int | None = None

    def peeking(self) -> bool:
        return self.holding

    def choice_words(self, scene: Scene[Position]) -> str:
        return self.move_words(scene, move) if (move := self.picked_move(scene)) else ""

    @PEEK.gesture
    def peek(self, scene: Scene[Position], direction: str) -> None:
        self.holding = direction == "down" and self._has_rolled(scene)

    @cups.RANK.gesture
    def pick_claim(self, scene: Scene[Position], rank: int) -> None:
        self.picked = rank

    def effect(self, events: Events) -> Effect | None:
        usual, roll = super().effect(events), first_of(Common.ROLL, events)
        if first_of(Common.REVEAL, events) and usual != "win":
            return "lift"
        return "shake" if roll and not roll.dice else usual

    def picked_move(self, scene: Scene[Position]) -> str | None:
        return None if self.picked is None else self.game.ranking.spell(CLAIM, self.picked)

    def tray(self, scene: Scene[Position]) -> Node:
        lost = scene.happened(Happened.LOST)
        if (scene.live and scene.real_dice) or (lost and lost.how is Loss.TOLD):
            return self.lives_tray(scene)
        return self.dice_tray(scene)

    def actions(self, scene: Scene[Position]) -> Node:
        return self.losers(scene) if scene.real_dice else actions(*self.buttons(scene))

    def dice_tray(self, scene: Scene[Position]) -> Node:
        state, spoken = scene.state, self.game.spoken
        if self._has_rolled(scene) and spoken:
            prompt = _("Hold the cup to look, then say your claim aloud.")
            return [self._cup_to_hold("bare-cup", state), caption(prompt)]
        if self._has_rolled(scene):
            return [
                self._cup_to_hold("cup", state),
                caption(_("Hold the cup to look, then pick a claim."), "short"),
                self._claims("claim", state),
            ]
        lost = scene.happened(Happened.LOST)
        told = self.news(scene, skip=(Happened.CHALLENGE,) if lost else ())
        dice = self._uncovered(scene) or self.dice(scene) or closed_cup(large=spoken)
        if scene.live and state.phase == LIFTED:
            return [dice, caption(told), pieces.stakes(self.stakes)]
        if lost and scene.happened(Common.REVEAL):
            left = scene.status.scores[lost.seat]
            hearts = pieces.lives(left, self.game.lives_of(scene.status, lost.seat), -lost.points)
            return [dice, pieces.spotlight(scene.names, lost.seat, hearts), caption(told, "bad")]
        return [not spoken and self._claimed(scene), dice, caption(told, "bad" if lost else "")]

    def dice(self, scene: Scene[Position]) -> Node:
        """The dice as they lie or as the last move showed them, unless they are hidden."""
        if dice := scene.state.dice:
            thrown = bool(scene.happened(Common.ROLL))
            return dice_row(tuple(Die(face, thrown=thrown) for face in reversed(dice)))
        shown = scene.happened(Common.REVEAL)
        return shown and dice_row(tuple(map(Die, shown.dice)))

    def buttons(self, scene: Scene[Position]) -> list[BigButton]:
        state = scene.state
        if state.phase == ANSWER:
            return self.answers(scene)
        if state.phase == LIFTED:
            claimer = state.calls[-1].seat
            return [self._verdict(scene, FALSE, claimer), self._verdict(scene, TRUE, scene.seat)]
        if state.phase == DECIDE:
            return [self.hand_on_button(scene)]
        return [BigButton(_("Roll under the cup"), MOVE("roll"), "R", main=True, throws=True)]

    def move_button(self, scene: Scene[Position], move: str, key: str, note: str) -> BigButton:
        refusal = self.try_move(scene, move).refusal
        label = self.move_words(scene, move)
        return BigButton(label, MOVE(move), key, refusal or note, off=bool(refusal))

    def hand_on_button(self, scene: Scene[Position]) -> BigButton:
        note = _("{name} is next.", name=scene.names[scene.state.next_in])
        if move := HAND if self.game.spoken else self.picked_move(scene):
            return self.move_button(scene, move, "S", note)._replace(main=True)
        return BigButton(_("Pick a claim"), None, "S", note, off=True)

    def accept_button(self, scene: Scene[Position], note: str) -> BigButton:
        return self.move_button(scene, ACCEPT, "R", "" if self.game.spoken else note)

    def challenge_button(self, scene: Scene[Position]) -> BigButton:
        risk = ngettext(
            "Costs you {count} life if it is true.",
            "Costs you {count} lives if it is true.",
            self.game.cost(scene.state.standing, true=True),
        )
        # Not `move_button`: whether a challenge succeeds cannot be known without the dice.
        label = self.move_words(scene, CHALLENGE)
        return BigButton(label, MOVE(CHALLENGE), "C", "" if self.game.spoken else risk)

    def tell(self, event: Event, name: str) -> str:
        throw = self.throw(self.game.ranking.rank_of(event.dice)) if event.dice else ""
        return words.tell(event, name, throw)

    def move_words(self, scene: Scene[Position], move: str) -> str:
        verb, *claim = move.split()
        if verb == CLAIM:
            return _("Claim {throw}", throw=self.throw(self.game.ranking.read(claim)))
        return _(self.moves.get(move) or words.MOVES[move])

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        state, best = scene.state, advice[0].move
        if self.game.spoken:
            return _("The coach cannot hear the claims.")
        if state.phase == ANSWER:
            return self.why_answer(state, best)
        claimed = self.game.ranking.read(best.split()[1:])
        return words.why_claim(self.game, state, claimed, self.throw)

    def hint(self, scene: Scene[Position], advice: Sequence[Advice]) -> Node:
        """The hint. Advice on a claim gives the roll away, so it shows only under a held cup.

        With the cup down every move is offered alike, and the player picks the one they read.
        """
        if not self._has_rolled(scene):
            return super().hint(scene, advice)
        if scene.state.dice:
            best = [(self.move_words(scene, each.move), value_words(each)) for each in advice[:3]]
            answer = cups.read_only(self.why(scene, advice), unit_words(advice[0].unit), best)
        else:
            answer = cups.to_pick(self._claims("hint-claim", scene.state), self.buttons(scene))
        return cups.secret_hint(self._cup_to_hold("hint-cup", scene.state), answer)

    def _uncovered(self, scene: Scene[Position]) -> Node:
        """The dice that a challenge has just shown, with the claim beside them if it is known."""
        if not (shown := scene.happened(Common.REVEAL)):
            return None
        claim = scene.before.calls[-1]
        said = not self.game.spoken and cups.claim_card(
            scene.names[claim.seat], self.game.ranking.throws[claim.rank], self.throw(claim.rank)
        )
        return cups.uncovered(dice_row(tuple(map(Die, shown.dice))), said)

    def _has_rolled(self, scene: Scene[Position]) -> bool:
        """Whether the person to move has dice that are for their eyes only."""
        state = scene.state
        return scene.live and state.phase == DECIDE and not self.game.seen_by(state, None).dice

    def _cup_to_hold(self, id: str, state: Position) -> Node:
        throw = self.throw(self.game.ranking.rank_of(state.dice)) if state.dice else ""
        return cups.cup_to_hold(id, state.dice, throw)

    def _claims(self, id: str, state: Position) -> Node:
        legal = self.game.claimable(state.standing)
        return self.claim_keys(id, legal, state.dice)

    def claim_keys(self, id: str, legal: range, dice: Dice = ()) -> Node:
        names = tuple(map(self.throw, RANKS[-self.named_throws :]))
        return cups.claims(id, self.game.ranking, names, legal, self.picked, dice)

    def _claimed(self, scene: Scene[Position]) -> Node:
        """The latest claims; until the next roll, those of the round that just ended."""
        calls = (scene.before if scene.happened(Happened.LOST) else scene.state).calls
        shown = tuple((call, self.throw(call.rank)) for call in calls[-_CLAIMS_SHOWN:])
        return pieces.claimed(scene.names, shown)

    def _verdict(self, scene: Scene[Position], verb: str, loser: int) -> BigButton:
        move = for_lives(verb, self.stakes)
        note = self.tell(Event(Happened.LOST, loser, -self.stakes, Loss.TOLD), scene.names[loser])
        return BigButton(self.move_words(scene, verb), MOVE(move), pieces.seat_key(loser), note)
