"""Saving a set of house rules by name, and sending it as a link."""

from terning.engine.errors import BadRules
from terning.engine.names import typed_name
from terning.features.setup.rules_draft import RulesDraft
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.dialog import Dialog
from terning.ui.parts import button, problem, row, text_field
from terning.ui.sending import Sending
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, reason

SET_NAME = Field("name")
SAVE = Action("save")
ENTER = Action("enter")
FORGET = Action("forget")


class SaveSet(Dialog):
    def __init__(self, app: Shell, draft: RulesDraft) -> None:
        self.app, self.draft = app, draft
        self.name = draft.name
        self.refusal: BadRules | None = None

    def title(self) -> str:
        return _("Save these house rules")

    def draw(self) -> Node:
        known = self.draft.set_called(self.name) is not None
        return [
            text_field(
                "set-name", _("A name, such as Cabin rules"), self.name, SET_NAME(), ENTER()
            ),
            self._overwrites() and h.p(".aside-note")[self._taken()],
            problem(reason(self.refusal) if self.refusal else ""),
            row(
                known and button(_("Forget these rules"), FORGET(), "bin"),
                button(_("Replace") if known else _("Save"), SAVE(), "check", "main"),
            ),
        ]

    @SET_NAME.handler
    def type_name(self, name: str) -> None:
        self.name, self.refusal = name, None

    @ENTER.handler
    def enter(self) -> None:
        """Save on Enter, but ask before replacing: unlike the button, the key gives no warning."""
        if self._overwrites():
            self.app.ask(_("Replace the saved rules?"), self._taken(), _("Replace"), self.save)
        else:
            self.save()

    @SAVE.handler
    def save(self) -> None:
        try:
            name = self.draft.set_called(self.name) or typed_name(self.name)
        except BadRules as refusal:
            self.refusal = refusal
        else:
            self.draft.save_set(name, self.draft.chosen)
            self.app.close_dialog()

    @FORGET.handler
    def forget(self) -> None:
        if name := self.draft.set_called(self.name):
            self.draft.forget_set(name)
        self.app.close_dialog()

    def _overwrites(self) -> bool:
        return self.draft.is_taken(self.name, self.draft.chosen)

    def _taken(self) -> str:
        return _("Other rules are saved as “{name}”.", name=self.draft.set_called(self.name))


class SendLink(Dialog):
    def __init__(self, app: Shell, address: str) -> None:
        self.address, self._sending = address, Sending(app, lambda: address)

    def title(self) -> str:
        return _("Send as a link")

    def draw(self) -> Node:
        return [
            h.p[_("Whoever opens this link gets a new game with these house rules.")],
            h.input(
                "#address", type="text", readonly=True, value=self.address, aria_label=_("Link")
            ),
            self._sending.draw(_("Send the link"), _("Copy the link")),
        ]

    def parts(self) -> list[Tappable]:
        return [self._sending]
