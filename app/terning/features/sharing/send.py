"""Continue on another device: the game as a QR code and as a link."""

from urllib.parse import urlsplit

from terning.engine.hidden_dice import holds_secrets
from terning.engine.notes import PERSON
from terning.features.sharing.parts import (
    AWAY,
    between_rounds,
    people_in,
    state_of_play,
    trust,
    who_is_away,
)
from terning.features.sharing.payload import code_for
from terning.formats.link.code import BadLink
from terning.storage.away import remember_away, seats_away
from terning.ui import tags as h
from terning.ui.actions import EXPORT, Action, Tappable
from terning.ui.parts import button, card, link, page, problem, row
from terning.ui.qr import screen_code
from terning.ui.screen import Query, Screen, way_back
from terning.ui.sending import Sending
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _, language, reason

ANYWAY = Action("send_anyway")

_ONLY_HERE = ("localhost", "127.0.0.1", "::1")


class Send(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._match = match = app.store.peek(name)
        self._back = way_back(match, query)
        self._away = set(seats_away(app.store, name) or ())
        # It would otherwise take that turn on both devices, with different dice.
        self._computer_first = bool(
            not match.winners and match.notes.player_type(match.seat) != PERSON and people_in(match)
        )
        self._sending = Sending(app, lambda: self._address)
        self._pack()

    def title(self) -> str:
        return _("Send the game") if self._match.winners else _("Continue on another device")

    def draw(self) -> Node:
        if obstacle := self._obstacle():
            return page(self.title(), card("", obstacle), back=self._back, kind="narrow")
        match = self._match
        sending = card(
            f"{title_of(match.game)} · {state_of_play(match)}",
            self._sending.draw(_("Send the link"), _("Copy the link")),
            self._code(),
        )
        beside = h.div(".stack")[who_is_away(match, self._away), self._about()]
        return page(self.title(), sending, beside, back=self._back, kind="travel")

    def parts(self) -> list[Tappable]:
        return [self._sending]

    @ANYWAY.handler
    def send_anyway(self) -> None:
        self._computer_first = False
        self.app.pause_taps()

    @AWAY.handler
    def set_away(self, seat: int, ticked: str) -> None:
        self._away = self._away | {seat} if ticked else self._away - {seat}
        remember_away(self.app.store, self._match.notes.id, self._away)
        self._pack()

    def _pack(self) -> None:
        self._address = ""
        self._too_large: BadLink | None = None
        self._drawn: dict[str, Node] = {}
        try:
            code = code_for(self._match, self.app.store.people, sorted(self._away))
            self._address = self.app.device.address_of(f"#/link/{code}")
        except BadLink as refusal:
            self._too_large = refusal

    def _obstacle(self) -> Node:
        back = link(_("Back to the game"), self._back, "back", "main")
        if holds_secrets(self._match):
            text = _("A link would give away the dice of this round. Finish the round first.")
            return [h.p[between_rounds(), " ", text], row(back)]
        if self._too_large:
            return [problem(reason(self._too_large)), row(_as_a_file(self._match.notes.id, "main"))]
        if self._computer_first:
            text = _(
                "It is a computer's turn. Let it finish first, or it will play that turn on both"
                " devices, with different dice."
            )
            return [h.p[text], row(back, button(_("Send it anyway"), ANYWAY()))]
        return None

    def _code(self) -> Node:
        if language() not in self._drawn:
            picture = screen_code(self._address, _("QR code of the link"))
            self._drawn[language()] = (
                h.figure(".travel-code")[
                    picture, h.figcaption[_("Scan the code with the other device's camera.")]
                ]
                if picture
                else h.p[_("This game is too long for a QR code. Send the link or the file.")]
            )
        return self._drawn[language()]

    def _about(self) -> Node:
        only_here = urlsplit(self._address).hostname in _ONLY_HERE
        return card(
            "",
            only_here and problem(_("Terning runs at an address that only this device can reach.")),
            h.p[_("The whole game is in the link, names included. It is stored on no server.")],
            trust(self._match),
            h.details[h.summary[_("The link as text")], h.p("#link")[self._address]],
            row(
                _as_a_file(
                    self._match.notes.id,
                ),
                link(_("Paste a link"), "#/link", "link"),
            ),
        )


def _as_a_file(game_id: str, kind: str = "") -> Node:
    return button(_("Save this game as a file"), EXPORT(game_id), "download", kind)
