"""One cup that fills a phone: throw, hold to look, lift, and count."""

from datetime import datetime

from terning.engine.dice import FACES
from terning.features.free_dice.cup import COUNTS, Cup
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.addresses import query_of
from terning.ui.dialog import Dialog
from terning.ui.dice_words import so_many
from terning.ui.drawing import region
from terning.ui.icons import die
from terning.ui.parts import button, flag, link, segments, switch
from terning.ui.screen import Query, Screen
from terning.ui.sending import Sending
from terning.ui.shell import Shell
from terning.ui.table.cup import PEEK, closed_cup, counted_dice, own_cup
from terning.ui.table.tray import BigButton, actions, caption
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

THROW = Action("throw")
LIFT = Action("lift")
COUNT = Action("count_face", int)
CHANGE_DICE = Action("change_dice", int)
HAND_ROUND = Action("hand_round")
NEW_GAME = Action("new_game")
BEGIN = Action("begin", str)
JOKERS = Field("jokers")
STAIRCASE = Field("staircase")

_MINUTE = 60


class CupScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self.storage_changed()
        if query:
            self.cup.take_rules(query)
            app.change_address("#/cup")
        self._holding = self._shaken = False
        self._face: int | None = None
        app.later_unseen(1, self._tick)

    def storage_changed(self) -> None:
        self.cup = Cup(self.app.store)

    def title(self) -> str:
        return _("Dice cup")

    def layout(self) -> str:
        return "free-dice free-cup"

    def mid_game(self) -> bool:
        return True

    def is_for_shaking(self) -> bool:
        return True

    def draw(self) -> Node:
        bar = h.header(".bar")[
            link(_("Back"), "#/free-dice", "back", "quiet bare"),
            h.h1(tabindex="-1")[self.title()],
            button(_("New game"), NEW_GAME(), kind="quiet"),
            button(_("Hand it round"), HAND_ROUND(), "people", "quiet bare"),
        ]
        edge = h.div("#edge", class_={"edge": True, "is-shake": self._shaken}, aria_hidden="true")
        facing = h.div(".facing")[
            region(self._dice_left()),
            region(h.div("#tray.tray")[self._lifted() if self.cup.lifted else self._closed()]),
            region(h.div("#controls")[self._actions()]),
        ]
        return [bar, h.main(".felt.table")[region(edge), facing]]

    @PEEK.handler
    def peek(self, direction: str) -> None:
        self._holding, self._shaken = direction == "down", False

    @THROW.handler
    def throw(self) -> None:
        self.cup.throw(self.app.device.chance, self.app.device.now())
        self._face, self._shaken = None, True
        self.app.pause_taps()
        self.app.sound("shake")
        self.app.device.announce(_("The cup is down"))

    @LIFT.handler
    def lift(self) -> None:
        self.cup.lift()
        self._shaken = False
        self.app.pause_taps()
        self.app.sound("lift")
        self.app.device.announce(", ".join(map(str, self.cup.dice)))

    @COUNT.handler
    def count(self, face: int) -> None:
        self._face = face
        self.app.device.announce(self._count_words())

    @CHANGE_DICE.handler
    def change_dice(self, by: int) -> None:
        self.cup.change_dice(by)
        self._shaken = False
        self.app.pause_taps()

    @NEW_GAME.handler
    def new_game(self) -> None:
        self.app.show(_NewGame(self.app, self.cup))

    @HAND_ROUND.handler
    def hand_round(self) -> None:
        self.app.show(_HandRound(self.app, self.cup))

    def _tick(self) -> None:
        """Keep the time since the throw up to date while it is shown."""
        if self.cup.lifted:
            self.app.run()
        self.app.later_unseen(1, self._tick)

    def _dice_left(self) -> Node:
        left, full = self.cup.left, self.cup.full
        return h.div("#how-many.turn")[
            button(_("Put a die away"), CHANGE_DICE(-1), "minus", "bare", off=not left),
            h.h2(aria_live="polite")[ngettext("{count} die", "{count} dice", left)],
            button(_("Take a die back"), CHANGE_DICE(1), "plus", "bare", off=left == full),
        ]

    def _closed(self) -> Node:
        cup = self.cup
        if cup.dice:
            return own_cup(f"cup-{cup.throws}", cup.dice if self._holding else (), held=True)
        return [closed_cup(large=True), caption("" if cup.left else _("No dice are left."))]

    def _lifted(self) -> Node:
        keys = [
            h.button(
                type="button",
                data_do=COUNT(face),
                aria_pressed=flag(face == self._face),
                aria_label=_("Die showing {face}", face=face),
                aria_keyshortcuts=str(face),
            )[die(face)]
            for face in FACES
        ]
        return [
            counted_dice(self.cup.dice, self._face, self.cup.counting),
            h.p("#count.count")[self._count_words() or h.small[_("Tap a face to count it.")]],
            h.div(".keys.picks", role="group", aria_label=_("Faces"))[keys],
            caption(self._throw_words(), "short"),
        ]

    def _count_words(self) -> str:
        cup, face = self.cup, self._face
        return so_many(cup.counting.in_cup(cup.dice, face), face) if face else ""

    def _throw_words(self) -> str:
        now, then = map(datetime.fromisoformat, (self.app.device.now(), self.cup.thrown_at))
        seconds = max(int((now - then).total_seconds()), 0)
        ago = ngettext("{count} second ago", "{count} seconds ago", seconds)
        if seconds >= 2 * _MINUTE:
            ago = ngettext("{count} minute ago", "{count} minutes ago", seconds // _MINUTE)
        return _("Throw number {number}, {ago}", number=self.cup.throws, ago=ago)

    def _actions(self) -> Node:
        cup = self.cup
        hidden = bool(cup.dice) and not cup.lifted
        # A hidden throw cannot be lost to a jolt: only the button throws it away.
        throw = BigButton(
            _("Shake the cup"), THROW(), "R", off=not cup.left, main=not hidden, throws=not hidden
        )
        return actions(
            throw, BigButton(_("Lift the cup"), LIFT(), "C", off=not hidden, main=hidden)
        )


class _NewGame(Dialog):
    def __init__(self, app: Shell, cup: Cup) -> None:
        self._app, self._cup = app, cup

    def title(self) -> str:
        return _("New game")

    def draw(self) -> Node:
        counting, question = self._cup.counting, _("How many dice do you start with?")
        return [
            switch(_("1s are jokers"), JOKERS(), counting.ones_wild),
            switch(_("A staircase counts extra"), STAIRCASE(), counting.staircase),
            h.p[question],
            segments(question, BEGIN, [(str(n), str(n)) for n in COUNTS], str(self._cup.full)),
        ]

    @JOKERS.handler
    def use_jokers(self, ticked: str) -> None:
        self._cup.count_by(self._cup.counting._replace(ones_wild=bool(ticked)))

    @STAIRCASE.handler
    def use_staircase(self, ticked: str) -> None:
        self._cup.count_by(self._cup.counting._replace(staircase=bool(ticked)))

    @BEGIN.handler
    def begin(self, dice: str) -> None:
        self._cup.begin(int(dice))
        self._app.close_dialog()


class _HandRound(Dialog):
    def __init__(self, app: Shell, cup: Cup) -> None:
        from terning.ui.qr import qr_code

        address = app.device.address_of(f"#/cup?{query_of(cup.rules)}")
        self._code = qr_code(address, _("QR code of the link"))
        self._sending = Sending(app, lambda: address)

    def title(self) -> str:
        return _("Hand it round")

    def parts(self) -> list[Tappable]:
        return [self._sending]

    def draw(self) -> Node:
        return [
            h.figure(".cup-code")[
                self._code, h.figcaption[_("Everyone scans this, and gets a cup of their own.")]
            ],
            self._sending.draw(_("Send the link"), _("Copy the link")),
        ]
