"""The view of 10 000 and Farkle."""

from collections.abc import Sequence
from typing import final

from terning.analysis.strategy import Advice
from terning.engine.dice import Dice, spell
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, Kind, first_of
from terning.games.ten_thousand import felt, sheet, words
from terning.games.ten_thousand.help import rules_page
from terning.games.ten_thousand.position import STEP, Happened, Position
from terning.games.ten_thousand.rules import TenThousand
from terning.games.ten_thousand.scoring import best_split, big_turn, scoring_selections, worth
from terning.ui import tags as h
from terning.ui.drawing import cached_html
from terning.ui.parts import segments
from terning.ui.rule_book import RulesPage
from terning.ui.sounds import Effect
from terning.ui.table import keypad
from terning.ui.table.keypad import KeypadView
from terning.ui.table.tray import (
    FACE,
    PICK,
    WAY_OF_ENTRY,
    BigButton,
    Die,
    actions,
    caption,
    facts,
    is_among,
    roll_words,
)
from terning.ui.table.view import MOVE, Ask, Scene
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

Now = Scene[Position]

# Few players stop at less.
_USUAL_LEAST = 300


@final
class TenThousandView(KeypadView[Position]):
    game: TenThousand
    shortcuts = (
        ("R", Translatable("Roll the dice")),
        ("1–6", Translatable("Set a die aside, or enter a real one")),
        ("B", Translatable("Bank the points")),
        ("T", Translatable("Take over the last bank, where the house rules allow it")),
        ("X", Translatable("Write a bust, with real dice")),
    )

    def reset(self) -> None:
        self.picked: set[int] = set()
        super().reset()

    def choice_words(self, scene: Now) -> str:
        if self._typing(scene):
            # A screen reader tells of what is typed in the field, but not of the keypad's taps.
            return "" if self.keys.typed else self.keys.text
        return self._selection(scene)[0] if self.picked else self.faces.words()

    @PICK.gesture
    def pick(self, scene: Now, key: int) -> None:
        self.picked ^= {key - 1}

    @FACE.gesture
    def add_face(self, scene: Now, face: int) -> str | None:
        return self.faces.add(face, "roll", scene.to_roll)

    @keypad.TOTAL.gesture
    def total(self, scene: Now) -> str | Ask | None:
        if fault := self.keys.fault:
            raise fault
        if (amount := self.keys.amount) is None:
            return None
        move = f"total {amount}"
        # Ask about a very large total, since a slip of the finger can add a nought.
        inherited = max(scene.turns[-1].points, 0) if self.game.piggyback and scene.turns else 0
        plausible = big_turn(self.game.scoring) + inherited
        if amount > plausible and not self.try_move(scene, move).refusal:
            question = _("Did {name} get {points}?", name=scene.names[scene.seat], points=amount)
            detail = _("That is unusually much for one turn.")
            return Ask(move, question, detail, _("Yes, bank {points}", points=amount))
        return move

    def effect(self, events: Events) -> Effect | None:
        usual = super().effect(events)
        if usual == "score" and first_of(Happened.LAST_ROUND, events):
            return "last"
        return "hot" if usual != "bust" and first_of(Happened.HOT_DICE, events) else usual

    def tray(self, scene: Now) -> Node:
        state, known = scene.state, facts(self._facts(scene) if scene.busted is None else ())
        by_hand = scene.live and scene.real_dice
        choice = by_hand and self.game.between_turns(state) and _entry_choice(scene.taps_in_dice)
        if by_hand and self._typing(scene):
            return [known, h.div(".typing")[self.keys.field(), choice], self._keypad(state)]
        if by_hand and scene.to_roll:
            entered = self.faces.draw(scene.to_roll, state.aside)
            return [known, choice or _stake(state.stake), entered]
        if choice and (offer := self.game.offer(state)):
            return [
                known,
                choice,
                felt.six_dice(offer.aside, []),
                caption(words.offer_words(offer) + "?"),
            ]
        if self.game.between_turns(state):
            news = self.news(scene, skip=(Common.ROLL, Common.KEEP))
            return [known, felt.last_turn(self.game, scene, news)]
        # With no die tapped, what Bank would take.
        counted = self._picked(state) or self.game.suggested_bank(state) if scene.live else ()
        stake = state.stake + worth(best_split(self.game.scoring, counted))
        return [known, _stake(stake), self._dice(scene), self._caption(scene)]

    def actions(self, scene: Now) -> Node:
        state = scene.state
        bust = BigButton(_("Bust"), MOVE("total 0"), "X", self.headline(scene))
        if self._typing(scene):
            return actions(*felt.for_a_total(self, self.game, scene, self.keys, bust))
        if offer := self.game.offer(state):
            return actions(*felt.answers(self.game, offer, throws=not scene.real_dice))
        if scene.real_dice and scene.to_roll:
            if not self.game.between_turns(state):
                bust = BigButton(
                    _("Bust"), None, "X", _("Tap in the roll: the app sees a bust."), off=True
                )
            return actions(bust, self.faces.erase_action())
        if scene.to_roll:
            risk = words.bust_words(self.game, scene.to_roll)
            label = roll_words(scene.to_roll)
            if scene.busted not in (None, scene.seat):
                label = _("{roll}, {name}", roll=label, name=scene.names[scene.seat])
            return actions(
                BigButton(label, MOVE("roll"), "R", risk, main=True, throws=True),
                BigButton(_("Bank"), None, "B", _("Roll the dice first."), off=True),
            )
        picked = self._picked(state)
        roll = felt.roll_on(self, self.game, scene, picked)
        bank = felt.bank(self, self.game, scene, picked)
        return actions(roll._replace(main=bank.off and not roll.off), bank)

    def sheet(self, scene: Now) -> Node:
        return sheet.pad(scene)

    def blank_sheet(self) -> Node:
        return sheet.blank()

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        return words.tell(event, name)

    def news(self, scene: Now, skip: Sequence[Kind] = (), events: Events = ()) -> str:
        news = super().news(scene, skip, events)
        if not (scene.state.alone and scene.state.reached):
            return news
        took = ngettext("That took {count} turn.", "That took {count} turns.", len(scene.turns))
        return f"{news} {took}"

    def move_words(self, scene: Now, move: str) -> str:
        return words.move_words(self.game, scene.state, self.try_move(scene, move))

    def why(self, scene: Now, advice: Sequence[Advice]) -> str:
        return words.why(self.game, scene.state, {a: self.try_move(scene, a.move) for a in advice})

    def why_not(self, scene: Now, advice: Sequence[Advice], mistake: Advice) -> str:
        pair = advice[0], mistake
        banks = [bool(self.try_move(scene, each.move).causes(Common.TURN)) for each in pair]
        if banks[0] == banks[1] and not self.game.offer(scene.state):
            return self.better_words(scene, *pair)
        return self.why(scene, pair)

    def _keypad(self, state: Position) -> Node:
        """The likeliest totals: those from the least that is worth banking, and two to add."""
        least = max(self.game.entry_due(state), self.game.min_bank, _USUAL_LEAST)
        usual = range(least, least + 8 * STEP, STEP)
        return self.keys.draw((*usual, (usual[-1] // 500 + 1) * 500, STEP))

    def _typing(self, scene: Now) -> bool:
        return scene.real_dice and not scene.taps_in_dice and self.game.between_turns(scene.state)

    def _places(self, state: Position) -> set[int]:
        """The indexes of the dice set aside. Where there is no choice, they need no tap."""
        choices = scoring_selections(self.game.scoring, state.dice)
        if len(choices) != 1:
            return self.picked
        dice, only = state.dice, choices[0][0]
        return {i for i, face in enumerate(dice) if dice[:i].count(face) < only.count(face)}

    def _picked(self, state: Position) -> Dice:
        return tuple(state.dice[place] for place in sorted(self._places(state)))

    def _facts(self, scene: Now) -> tuple[str, ...]:
        rules, state = self.game, scene.state
        stake = state.stake + worth(best_split(rules.scoring, self._picked(state)))
        known = felt.playing_for(rules, state, stake, len(scene.turns) + 1)
        offer = rules.offer(state)
        return (*known, words.offer_words(offer) + "?") if offer and self._typing(scene) else known

    def _dice(self, scene: Now) -> Node:
        state = scene.state
        scoring = {f for dice, _ in scoring_selections(self.game.scoring, state.dice) for f in dice}
        places = self._places(state) if scene.live else set()
        thrown = [
            Die(
                face,
                aside=place in places,
                key=place + 1 if scene.live else 0,
                thrown=True,
                dim=face not in scoring,
                marked=is_among(state.dice, place, scene.marked),
            )
            for place, face in enumerate(state.dice)
        ]
        return felt.six_dice(state.aside, thrown)

    def _caption(self, scene: Now) -> Node:
        state = scene.state
        if not state.dice:
            kept = scene.happened(Common.KEEP)
            score = words.split_words(best_split(self.game.scoring, kept.dice)) if kept else ""
            return caption(f"{score}. {self.news(scene, skip=(Common.KEEP,))}".strip(". "))
        if scene.live and self._picked(state):
            return caption(*self._selection(scene))
        if scene.live and (best := self.game.suggested_bank(state)):
            score = words.split_words(best_split(self.game.scoring, best))
            return caption(_("Tap dice to set them aside, or bank. {score}", score=score))
        return caption(_("Tap the dice you want to set aside.") if scene.live else "")

    def _selection(self, scene: Now) -> tuple[str, str]:
        """What the tapped dice give, and in which tone to say it."""
        picked = self._picked(scene.state)
        if refusal := self.try_move(scene, spell("keep", picked)).refusal:
            return refusal, "bad"
        score = words.split_words(best_split(self.game.scoring, picked))
        return _("Hot dice! {score}", score=score) if picked == scene.state.dice else score, "good"


@cached_html
def _stake(points: int) -> Node:
    return h.p("#stake.stake")[bool(points) and [h.small[_("At stake")], " ", h.b[number(points)]]]


@cached_html
def _entry_choice(taps_in_dice: bool) -> Node:
    choices = [("total", _("Type the total")), ("dice", _("Tap in the dice"))]
    return segments(
        _("How to enter the turn"), WAY_OF_ENTRY, choices, "dice" if taps_in_dice else "total"
    )


VIEW = TenThousandView
