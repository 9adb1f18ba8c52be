"""Tænkeboks on screen: one's own cup, the bids so far, and the keys for the next one."""

from collections.abc import Sequence
from typing import ClassVar, final

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, first_of
from terning.games.cup import cups
from terning.games.cup.pieces import losers
from terning.games.liars_dice import pieces, sheet, words
from terning.games.liars_dice.analysis.reading import Reading
from terning.games.liars_dice.help import rules_page
from terning.games.liars_dice.rules import LIFT, Cup, Happened, LiarsDice, Position
from terning.games.liars_dice.scoring import Bid
from terning.ui import tags as h
from terning.ui.rule_book import RulesPage
from terning.ui.sounds import Effect
from terning.ui.table.cup import PEEK, closed_cup, own_cup
from terning.ui.table.explainer import how_often
from terning.ui.table.tray import BigButton, actions, caption
from terning.ui.table.view import MOVE, Scene, View, unit_words, value_words
from terning.ui.tags import Node
from terning.ui.words import _

Now = Scene[Position]


@final
class LiarsDiceView(View[Position]):
    game: LiarsDice

    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        ("R", Translatable("Shake the cups")),
        ("L", Translatable("Hold down to look under the cup")),
        ("1–6", Translatable("Pick the face to bid on")),
        ("B", Translatable("Make the bid")),
        ("C", Translatable("Lift the cups")),
    ]

    def reset(self) -> None:
        super().reset()
        self._holding = False
        self._picked: Bid | None = None

    def peeking(self) -> bool:
        return self._holding

    @PEEK.gesture
    def peek(self, scene: Now, direction: str) -> None:
        self._holding = direction == "down" and not scene.to_roll

    @pieces.HOW_MANY.gesture
    def pick_count(self, scene: Now, count: int) -> None:
        if bid := self._bid(scene):
            self._picked = max(Bid(count, bid.face), self.game.raises(scene.state)[0])

    @pieces.OF_FACE.gesture
    def pick_face(self, scene: Now, face: int) -> None:
        if bid := self._bid(scene):
            on_face = (each for each in self.game.raises(scene.state) if each.face == face)
            self._picked = next((each for each in on_face if each.dice >= bid.dice), bid)

    def choice_words(self, scene: Now) -> str:
        return words.bid_words(self._picked) if self._picked else ""

    def effect(self, events: Events) -> Effect | None:
        if first_of(Common.REVEAL, events) and not first_of(Common.OVER, events):
            return "lift"
        return "shake" if first_of(Common.ROLL, events) else super().effect(events)

    def score(self, scene: Now, seat: int) -> str:
        return pieces.dice_left(scene.status.scores[seat])

    def tray(self, scene: Now) -> Node:
        state = scene.state
        if lift := scene.happened(Happened.LIFT):
            shown = [Cup(e.seat, e.dice) for e in scene.events if e.kind is Common.REVEAL]
            lifted = pieces.lifted(scene.names, shown, Bid.of(lift.dice), self.game.counting)
            return [lifted, caption(self.news(scene, skip=(Happened.LIFT,)), "bad")]
        if scene.to_roll or scene.status.over or scene.real_dice:
            return [closed_cup(large=True), caption(self.news(scene))]
        raises, bid = self.game.raises(state), self._bid(scene)
        return [
            pieces.latest_bids(scene.names, state.calls, state.dice_in_play),
            self._cup("own-cup", scene),
            pieces.bid_keys(raises, self.game.counting.faces, bid)
            if bid and scene.live
            else h.div(".no-keys")[caption(self.news(scene))],
        ]

    def actions(self, scene: Now) -> Node:
        if scene.real_dice:
            return losers(scene.names, scene.state.playing, 1, _("Who lost the round?"))
        if scene.to_roll:
            shake = BigButton(_("Shake the cups"), MOVE("roll"), "R", main=True, throws=True)
            return actions(shake)
        bid, calls = self._bid(scene), scene.state.calls
        bidding = BigButton(_("No higher bid"), None, "B", off=True)
        if bid:
            bidding = BigButton(self.move_words(scene, bid.move), MOVE(bid.move), "B", main=True)
        doubt = _("You doubt {bid}.", bid=words.bid_words(calls[-1].bid)) if calls else ""
        return actions(
            bidding, BigButton(_("Lift the cups"), MOVE(LIFT), "C", doubt, off=not calls)
        )

    def sheet(self, scene: Now) -> Node:
        return sheet.rounds(scene)

    def blank_sheet(self) -> Node:
        return sheet.blank()

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        return words.tell(event, name)

    def move_words(self, scene: Now, move: str) -> str:
        if move == LIFT:
            return _("Lift the cups")
        return _("Bid {bid}", bid=words.bid_words(Bid.read(move)))

    def why(self, scene: Now, advice: Sequence[Advice]) -> str:
        move, state = advice[0].move, scene.state
        if not state.cup_of(scene.seat):
            return ""
        bid = state.calls[-1].bid if move == LIFT else Bid.read(move)
        return _(
            "With your dice, a bid of {bid} is true {often}.",
            bid=words.bid_words(bid),
            often=how_often(Reading(self.game, state, trust=0).truth(bid)),
        )

    def hint(self, scene: Now, advice: Sequence[Advice]) -> Node:
        """The hint. It gives the dice away, so on a shared screen it needs the cup to be held."""
        if self._lies_open(scene):
            return super().hint(scene, advice)
        answer: Node = h.p[_("Hold the cup to read the advice.")]
        if self._holding:
            best = [(self.move_words(scene, each.move), value_words(each)) for each in advice[:3]]
            answer = cups.read_only(self.why(scene, advice), unit_words(advice[0].unit), best)
        return cups.secret_hint(self._cup("hint-cup", scene), answer)

    def _bid(self, scene: Now) -> Bid | None:
        """The bid that is picked, or else the lowest. None if there is none to make."""
        raises = [] if scene.to_roll else self.game.raises(scene.state)
        return self._picked or next(iter(raises), None)

    def _lies_open(self, scene: Now) -> bool:
        return not self._holding and any(cup.dice for cup in scene.state.cups)

    def _cup(self, id: str, scene: Now) -> Node:
        dice = next((cup.dice for cup in scene.state.cups if cup.dice), ())
        if not (dice or scene.live):
            return closed_cup(large=False)
        return own_cup(id, dice, held=not self._lies_open(scene))


VIEW = LiarsDiceView
