"""Yatzy and Maxi Yatzy on screen: hold and roll, pick a box, write."""

from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, final

from terning.analysis.strategy import Advice
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, first_of
from terning.engine.hand import Wrote
from terning.engine.status import replaced
from terning.games.yatzy import keys, reasons, sheet
from terning.games.yatzy.help import rules_page
from terning.games.yatzy.rules import PadGame, Position, YatzyEvent
from terning.games.yatzy.scoring import UPPER
from terning.games.yatzy.sheet import Offer
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.dice_words import in_words
from terning.ui.drawing import cached_html
from terning.ui.parts import flag
from terning.ui.rule_book import RulesPage
from terning.ui.sounds import Effect
from terning.ui.table.hand import HandView
from terning.ui.table.tray import WAY_OF_ENTRY, BigButton, actions, caption, facts
from terning.ui.table.view import MOVE, Ask, NewKeys, Scene
from terning.ui.table.winning import for_the_win
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number

# How many boxes are offered beside the dice. The pad offers them all.
SHORTLIST = 4

OTHER_BOX = Action("other_box")


@final
class PadView(HandView[Position]):
    game: PadGame

    shortcuts: ClassVar[Sequence[tuple[str, Translatable]]] = [
        *HandView.shortcuts,
        ("N", Translatable("Pick the next empty box")),
        ("D", Translatable("With real dice, switch between dice and points")),
        ("P", Translatable("Pick the previous empty box")),
    ]

    def real_verb(self) -> str:
        # Rolls can only be saved if the app counts them.
        return "roll" if self.game.saves_rolls else "final"

    def reset(self) -> None:
        super().reset()
        self.picked: int | None = None

    def preview(self) -> Hashable:
        return self.picked

    def choice_words(self, scene: Scene[Position]) -> str:
        if self._gives_points(scene):
            return self._points_prompt(scene)
        if scene.to_roll:
            return self.faces.words()
        picked = self.picked
        return "" if picked is None else self.move_words(scene, self.game.pad.spell(picked))

    @sheet.BOX.gesture
    def pick_box(self, scene: Scene[Position], name: str) -> NewKeys | None:
        box = self.game.pad.read([name])
        if box in self._offers(scene):
            self.picked = box
        elif self._gives_points(scene) and box in self.game.writable(scene.state.card):
            self.picked = box
            return NewKeys()
        return None

    @OTHER_BOX.gesture
    def unpick_box(self, scene: Scene[Position]) -> None:
        self.picked = None

    def effect(self, events: Events) -> Effect | None:
        written = first_of(Wrote.ENTRY, events)
        if (
            written
            and written.name == "yatzy"
            and written.points
            and not first_of(Common.OVER, events)
        ):
            return "yatzy"
        return super().effect(events)

    def question(self, scene: Scene[Position], move: str) -> Ask | None:
        events = () if self._gives_points(scene) else self.try_move(scene, move).events
        if scratched := next((e for e in events if e.kind is Wrote.ENTRY and not e.points), None):
            box = self.game.pad.title_of(scratched.name)
            detail = _("The dice give nothing there, and the box cannot be used again.")
            return Ask(move, _("Scratch {box}?", box=box), detail, _("Scratch it"))
        return None

    def tray(self, scene: Scene[Position]) -> Node:
        has_facts = self.game.saves_rolls or self.game.forced
        known = self._due_box(scene) + self._saved_rolls(scene.state)
        return [has_facts and not self._gives_points(scene) and facts(known), self._tray(scene)]

    def _tray(self, scene: Scene[Position]) -> Node:
        if self._gives_points(scene):
            pad, box = self.game.pad, self._box_to_enter(scene)
            writable = self.game.writable(scene.state.card)
            offered = keys.boxes(pad, writable) if box is None else keys.amounts(pad, box)
            return [caption(self._points_prompt(scene), "short"), offered]
        if self.entering(scene):
            return self.dice(scene)
        if not scene.live or scene.to_roll:
            tone = "good" if scene.happened(YatzyEvent.BONUS) else ""
            news = self.news(scene, skip=(Common.ROLL,))
            return [self.dice(scene), caption(news, tone), h.div("#ways.ways")]
        offers = self._offers(scene)
        shortlist = [offers[box]._replace(keys="") for box in self._ranked(offers)[:SHORTLIST]]
        ways = h.div("#ways.ways", role="group", aria_label=_("The highest boxes"))[
            [_way(offer) for offer in shortlist]
        ]
        return [self.dice(scene), caption(self._prompt(scene)), ways]

    def actions(self, scene: Scene[Position]) -> Node:
        news = self.headline(scene)
        if self._gives_points(scene):
            return actions(
                BigButton(
                    _("Another box"), OTHER_BOX(), "Backspace", news, off=self.picked is None
                ),
                BigButton(_("Tap in the dice"), WAY_OF_ENTRY("dice"), "D"),
            )
        if self.entering(scene) and not self.game.saves_rolls:
            points = BigButton(_("Give the points"), WAY_OF_ENTRY("total"), "D")
            return actions(self.roll_action(scene)._replace(note=news), points)
        return actions(self.roll_action(scene), self._write_action(scene))

    def sheet(self, scene: Scene[Position]) -> Node:
        writer = scene.new_turn or scene
        open_boxes = self.game.writable(writer.state.card) if self._gives_points(writer) else []
        return sheet.draw(self.game, scene, self._offers(writer), open_boxes, self.picked)

    def blank_sheet(self) -> Node:
        return sheet.blank(self.game)

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        if event.kind is Common.KEEP and event.dice:
            return _("{name} holds {dice}.", name=name, dice=in_words(event.dice))
        if event.kind is YatzyEvent.BONUS:
            return _("That earns the bonus of {points}!", points=event.points)
        if event.kind is not Wrote.ENTRY:
            return ""
        box = self.game.pad.title_of(event.name)
        if not event.points:
            return _("{name} scratches {box}.", name=name, box=box)
        return _("{name} writes {points} in {box}.", name=name, points=event.points, box=box)

    def move_words(self, scene: Scene[Position], move: str) -> str:
        if kept := self.try_move(scene, move).causes(Common.KEEP):
            return self.keep_words(scene, kept.dice)
        points, box = self._entry(scene, move)
        if not points:
            return _("Scratch {box}", box=box)
        return _("Write {points} in {box}", points=points, box=box)

    def why(self, scene: Scene[Position], advice: Sequence[Advice]) -> str:
        writes = {a: self._entry(scene, a.move) for a in advice if not self.rerolls(scene, a.move)}
        return reasons.why(advice, writes)

    def why_not(self, scene: Scene[Position], advice: Sequence[Advice], mistake: Advice) -> str:
        pair = advice[0], mistake
        if not any(self.rerolls(scene, each.move) for each in pair):
            best, other = (self._entry(scene, each.move)[0] for each in pair)
            if best >= other:
                return for_the_win(pair) or self.better_words(scene, *pair)
        return super().why_not(scene, advice, mistake)

    def headline(self, scene: Scene[Position]) -> str:
        if bonus := scene.happened(YatzyEvent.BONUS):
            name = scene.names[bonus.seat]
            return _("{name} earns the bonus of {points}!", name=name, points=bonus.points)
        return super().headline(scene)

    def _gives_points(self, scene: Scene[Position]) -> bool:
        """Whether this turn is entered by box and points. Never if rolls are counted for saving."""
        by_points = not scene.taps_in_dice and not self.game.saves_rolls
        return by_points and self.entering(scene) and self.game.between_turns(scene.state)

    def _box_to_enter(self, scene: Scene[Position]) -> int | None:
        writable = self.game.writable(scene.state.card)
        return writable[0] if len(writable) == 1 else self.picked

    def _points_prompt(self, scene: Scene[Position]) -> str:
        if (box := self._box_to_enter(scene)) is None:
            return _("Which box?")
        return _("{box}: how many points?", box=self.game.pad.title(box))

    def _due_box(self, scene: Scene[Position]) -> tuple[str, ...]:
        if not self.game.forced or not (writable := self.game.writable(scene.state.card)):
            return ()
        return (_("This turn: {box}", box=self.game.pad.title(writable[0])),)

    def _saved_rolls(self, state: Position) -> tuple[str, ...]:
        if not self.game.saves_rolls or not (saved := state.saved[state.status.seat]):
            return ()
        return (ngettext("{count} saved roll", "{count} saved rolls", saved),)

    def _entry(self, scene: Scene[Position], move: str) -> tuple[int, Translatable]:
        events = self.try_move(scene, move).events
        entry = next(event for event in events if event.kind is Wrote.ENTRY)
        return entry.points, self.game.pad.title_of(entry.name)

    def _offers(self, scene: Scene[Position]) -> dict[int, Offer]:
        """The boxes that the dice on the table may go in, from the top of the pad."""
        state, pad = scene.state, self.game.pad
        if scene.to_roll or scene.status.over:
            return {}
        boxes = self.game.writable(state.card)
        offers = {
            box: Offer(pad.boxes[box], pad.title(box), pad.points(box, state.hand.dice))
            for box in boxes
        }
        chosen = self._ranked(offers)[0] if self.picked is None else self.picked
        for key, step in (("N", 1), ("P", -1)):
            box = boxes[(boxes.index(chosen) + step) % len(boxes)]
            offers[box] = offers[box]._replace(keys=f"{offers[box].keys} {key}".strip())
        offers[chosen] = offers[chosen]._replace(chosen=True)
        return offers

    def _ranked(self, offers: Mapping[int, Offer]) -> list[int]:
        """The boxes, most points first. Chance takes any dice, so it follows others that fit."""

        def rank(box: int) -> tuple[bool, bool, int]:
            return not offers[box].points, offers[box].name == "chance", -offers[box].points

        return sorted(offers, key=rank)

    def _prompt(self, scene: Scene[Position]) -> str:
        if scene.state.hand.rolls_left:
            return _("Tap dice to hold them and roll again, or write.")
        if len(self.game.writable(scene.state.card)) == 1:
            return _("Write the dice on the sheet.")
        return _("Pick a box, here or on the pad.")

    def _write_action(self, scene: Scene[Position]) -> BigButton:
        chosen = [(box, offer) for box, offer in self._offers(scene).items() if offer.chosen]
        if not chosen:
            # The face keys have taken the caption's place, so the last turn is told here.
            news = self.headline(scene) if scene.real_dice else ""
            return BigButton(_("Write"), None, "W", news or _("Roll the dice first."), off=True)
        [(box, offer)] = chosen
        move, main = self.game.pad.spell(box), not scene.state.hand.rolls_left
        note = self._write_note(scene.state, box, offer.points)
        return BigButton(self.move_words(scene, move), MOVE(move), "W", note, main=main)

    def _write_note(self, state: Position, box: int, points: int) -> str:
        game = self.game
        short = game.short_of_bonus(state.card)
        if box < UPPER and game.bonus and short and game.bonus_in_reach(state.card):
            if points >= short:
                return _("Earns the bonus of {points}", points=game.bonus)
            if not game.bonus_in_reach(replaced(state.card, box, points)):
                return _("Puts the bonus out of reach")
            return _("Then {points} to go for the bonus", points=short - points)
        if saved := game.carried(state):
            return ngettext("Saves {count} roll", "Saves {count} rolls", saved)
        return ""


@cached_html
def _way(offer: Offer) -> Node:
    return h.button(
        id=f"way-{offer.name}",
        class_="way",
        type="button",
        data_do=sheet.BOX(offer.name),
        aria_pressed=flag(offer.chosen),
    )[
        h.b[number(offer.points)],
        " ",
        h.span(".entries")[_(offer.title)],
    ]


VIEW = PadView
