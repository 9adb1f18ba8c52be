"""The view of Killer."""

from collections.abc import Hashable, Sequence
from typing import final

from terning.analysis.strategy import Advice
from terning.engine.dice import without
from terning.engine.errors import Translatable
from terning.engine.events import Common, Event, Events, first_of
from terning.engine.hand import Wrote
from terning.games.killer import sheet
from terning.games.killer.help import explanation, rules_page
from terning.games.killer.rules import Killer, KillerEvent, Position
from terning.games.killer.scoring import (
    CATEGORIES,
    TITLES,
    Writing,
    points,
    spell_writing,
)
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.dice_words import in_words
from terning.ui.drawing import cached_html
from terning.ui.parts import flag, verdict
from terning.ui.rule_book import RulesPage
from terning.ui.sounds import Effect
from terning.ui.table.hand import HandView
from terning.ui.table.tray import BigButton, actions, caption
from terning.ui.table.view import MOVE, Scene, value_words
from terning.ui.table.winning import ending_words, for_the_win
from terning.ui.tags import Node
from terning.ui.words import _, listed, ngettext

Now = Scene[Position]

_FEW = 3

CHOOSE = Action("choose", int)


@final
class KillerView(HandView[Position]):
    game: Killer
    shortcuts = (*HandView.shortcuts, ("N", Translatable("Try the next way to write the dice")))

    def __init__(self, rules: Killer) -> None:
        super().__init__(rules)
        self._written = sheet.Written()

    def reset(self) -> None:
        super().reset()
        self.chosen = 0

    def preview(self) -> Hashable:
        return self.chosen

    def choice_words(self, scene: Now) -> str:
        if scene.to_roll:
            return self.faces.words()
        move = spell_writing(self._writing(scene))
        return f"{self.move_words(scene, move)}. {self._warning(scene)[0]}"

    @CHOOSE.gesture
    def choose(self, scene: Now, place: int) -> None:
        self.chosen = place

    def tray(self, scene: Now) -> Node:
        if self.entering(scene):
            return self.dice(scene)
        if not scene.live or scene.to_roll:
            news = self.news(scene, skip=(Common.ROLL,))
            return [self.dice(scene), caption(news), h.div("#ways.ways")]
        ways = _ways(self.game.writings(scene.state), self.chosen)
        used = tuple(face for entry in self._writing(scene) for face in entry.dice)
        unused = without(scene.state.hand.dice, used)
        return [self.dice(scene, unused), caption(*self._warning(scene)), ways]

    def actions(self, scene: Now) -> Node:
        if scene.to_roll:
            why_not = self.headline(scene) if scene.real_dice else ""
            write = BigButton(_("Write"), None, "W", why_not or _("Roll the dice first."), off=True)
            return actions(self.roll_action(scene), write)
        writing = self._writing(scene)
        status = self.try_move(scene, spell_writing(writing)).status
        label = _("Write {points}", points=points(writing)) if writing else _("Write nothing")
        note = _("Your total: {total}", total=status.scores[scene.seat])
        # With a roll in hand, neither stands out unless writing is plainly right or plainly bad.
        wins, may_roll = scene.seat in status.winners, bool(scene.state.hand.keeps())
        bad = not writing or (status.over and not wins)
        main = wins or not (may_roll or (bad and len(self.game.writings(scene.state)) > 1))
        write = BigButton(label, MOVE(spell_writing(writing)), "W", note, main=main)
        return actions(self.roll_action(scene)._replace(main=may_roll and bad), write)

    def sheet(self, scene: Now) -> Node:
        preview: Events = ()
        if scene.live and not scene.to_roll:
            preview = self.try_move(scene, spell_writing(self._writing(scene))).events
        return sheet.pad(self.game, scene, self._written.of(scene.turns), preview)

    def effect(self, events: Events) -> Effect | None:
        usual = super().effect(events)
        return "closed" if usual != "win" and first_of(KillerEvent.CLOSED, events) else usual

    def explain(self, scene: Now, row: str) -> tuple[str, Node]:
        category = CATEGORIES.index(row)
        missing = scene.state.missing(category)
        last = scene.names[missing[0]] if len(missing) == 1 and not scene.status.over else None
        return _(TITLES[row]), explanation(self.game, category, last)

    def blank_sheet(self) -> Node:
        return sheet.blank()

    def rules_page(self) -> RulesPage:
        return rules_page(self.game)

    def tell(self, event: Event, name: str) -> str:
        if event.kind is Common.TURN:
            if not event.points:
                return _("{name} writes nothing.", name=name)
            return _("{name} writes {points}.", name=name, points=event.points)
        if event.kind is Wrote.ENTRY:
            return f"{_(TITLES[event.name])}:\u00a0{event.points}."
        if event.kind is KillerEvent.CLOSED:
            return _("That closes {category}.", category=TITLES[event.name])
        if event.kind is Common.KEEP and event.dice:
            return _("{name} holds {dice}.", name=name, dice=in_words(event.dice))
        return ""

    def move_words(self, scene: Now, move: str) -> str:
        result = self.try_move(scene, move)
        if kept := result.causes(Common.KEEP):
            return self.keep_words(scene, kept.dice)
        entries = [
            f"{_(TITLES[e.name])} {e.points}" for e in result.events if e.kind is Wrote.ENTRY
        ]
        return _("Write {entries}", entries=listed(entries)) if entries else _("Write nothing")

    def why(self, scene: Now, advice: Sequence[Advice]) -> str:
        best, writings = advice[0], self.game.writings(scene.state)
        status, events, _refusal = self.try_move(scene, best.move)
        if scene.seat in status.winners:
            return ending_words(status, scene.seat)
        if status.over:
            return _("This keeps the gap smallest, but it ends the game and you lose.")
        if likelier := for_the_win(advice):
            return likelier
        if self.rerolls(scene, best.move):
            write = next(each for each in advice if not self.rerolls(scene, each.move))
            if value_words(best) == value_words(write):
                return _("Roll again or write now: on average it makes next to no difference.")
            return _(
                "Roll again: your expected lead is {rolling}, against {writing} if you write now.",
                rolling=value_words(best),
                writing=value_words(write),
            )
        if not writings[0]:
            return _("These dice fit nowhere, so there is nothing to write.")
        if closes := _closed_by(events):
            return _(
                "Close {categories} now, so that nobody scores there again.", categories=closes
            )
        if opens := [_(TITLES[name]) for name in self.game.opened_by(scene.state, events)]:
            return _(
                "That opens {category}: from now on, one die is enough.", category=listed(opens)
            )
        writes = (
            self.try_move(scene, e.move) for e in advice[1:] if not self.rerolls(scene, e.move)
        )
        most = max((each.status.scores[scene.seat] for each in writes), default=-1)
        if status.scores[scene.seat] < most:
            return _("This gives fewer points now, but more in the turns to come.")
        if status.scores[scene.seat] == most:
            return _("This gives as many points now, and no fewer in the turns to come.")
        return _("Take the points: nothing else is worth more.")

    def _writing(self, scene: Now) -> Writing:
        return self.game.writings(scene.state)[self.chosen]

    def _warning(self, scene: Now) -> tuple[str, str]:
        """A caption that says what the chosen writing would do, and the caption's tone."""
        writing = self._writing(scene)
        status, events, _refusal = self.try_move(scene, spell_writing(writing))
        if status.over:
            result = verdict(scene.names, status)
            tone = "good" if scene.seat in status.winners else "bad"
            return _("Writing this ends the game. {result}", result=result), tone
        if closes := _closed_by(events):
            return _("Writing this closes {categories}.", categories=closes), "good"
        if not writing and not self.chosen:
            return _("These dice fit nowhere."), ""
        if scene.state.hand.keeps() and self.game.may_hold:
            return _("Tap dice to hold them and roll again, or write."), ""
        return _("Choose how to write the dice."), ""


def _closed_by(events: Events) -> str:
    titles = [_(TITLES[event.name]) for event in events if event.kind is KillerEvent.CLOSED]
    return listed(titles) if titles else ""


@cached_html
def _way(place: int, writing: Writing, chosen: bool, is_next: bool) -> Node:
    entries = [
        [h.span[_(TITLES[CATEGORIES[category]]), len(writing) > 1 and f"\u00a0{sum(dice)}"], " "]
        for category, dice in writing
    ] or _("Write nothing")
    return h.button(
        id=f"way-{place}",
        class_="way",
        type="button",
        data_do=CHOOSE(place),
        aria_pressed=flag(chosen),
        aria_keyshortcuts=is_next and "N",
    )[h.b[points(writing)], " ", h.span(".entries")[entries]]


def _ways(writings: tuple[Writing, ...], chosen: int) -> Node:
    """Buttons for the page of writings that holds the chosen one, and one for the next page."""
    count = len(writings)
    first = 0 if count <= _FEW + 1 else chosen - chosen % _FEW
    shown = range(count) if count <= _FEW + 1 else range(first, min(first + _FEW, count))
    following, later = (chosen + 1) % count, count - shown.stop
    more = h.button(
        ".way.more",
        type="button",
        data_do=CHOOSE(shown.stop % count),
        aria_keyshortcuts=following not in shown and "N",
    )[ngettext("{count} more", "{count} more", later) if later else _("Back to the highest")]
    return h.div("#ways.ways", role="group", aria_label=_("Ways to write the dice"))[
        [_way(n, writings[n], n == chosen, n == following) for n in shown],
        len(shown) < count and more,
    ]


VIEW = KillerView
