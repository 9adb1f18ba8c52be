"""The house rules card of set-up. The fields, the saved sets, and a link to them."""

from urllib.parse import urlencode

from htpy import Node

from terning.engine.errors import BadRules
from terning.engine.names import typed_name
from terning.games.registry import open_game, view_for
from terning.ui import rule_links
from terning.ui import tags as h
from terning.ui.actions import Action, Field
from terning.ui.dialog import Dialog, Notice
from terning.ui.option_fields import OptionFields
from terning.ui.parts import button, card, flag, link, problem, row, text_field
from terning.ui.rules_draft import Choices, RulesDraft
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.words import _, reason

USE_SET = Action("use_set", int)
SAVE_SET = Action("save_set")
SHARE = Action("share")
SET_NAME = Field("name")
SAVE = Action("save")
ENTER = Action("enter")
FORGET = Action("forget")
SEND = Action("send")


class RulesForm(OptionFields):
    def __init__(self, app: Shell, game: str, query: Query) -> None:
        self.app, self.game = app, game
        self.draft = RulesDraft(app.store, game)
        if linked := rule_links.linked_options(game, query):
            self.draft.take_link(linked, rule_links.linked_name(query))
            # Or else a reload would bring the link's rules back over any later change.
            app.change_address(f"#/new/{game}")
        self._show(self.draft.chosen)

    def draw(self) -> Node:
        query = rule_links.query_from(self.view.game.options, "set-up")
        return card(
            _("House rules"),
            self._origin(),
            self._sets(),
            self.fields(),
            row(
                link(_("Rules"), f"#/rules/{self.game}?{query}", "book", "quiet"),
                button(_("Save as…"), SAVE_SET(), "check", "quiet"),
                button(_("Send as a link"), SHARE(), "link", "quiet"),
            ),
        )

    def choose(self, chosen: Choices) -> None:
        self._show(chosen)
        self.draft.choose(chosen)

    @USE_SET.handler
    def use_set(self, place: int) -> None:
        self.choose(self._offered()[place][1])

    @SAVE_SET.handler
    def save_set(self) -> None:
        self.app.show(SaveSet(self.app, self.draft))

    @SHARE.handler
    def share(self) -> None:
        query = rule_links.query_of(self.view.game.options)
        if name := self.draft.name:
            query += "&" + urlencode({"name": name})
        address = self.app.device.address_of(f"#/new/{self.game}?{query}")
        self.app.show(SendLink(self.app, address))

    def _show(self, chosen: Choices) -> None:
        self.chosen, self.view = chosen, view_for(open_game(self.game, chosen))

    def _origin(self) -> Node:
        if (name := self.draft.link_name) is None:
            return None
        if name:
            return h.p(".aside-note")[_("The house rules “{name}” came with the link.", name=name)]
        return h.p(".aside-note")[_("These house rules came with the link.")]

    def _offered(self) -> list[tuple[str, Choices]]:
        draft = self.draft
        sets = [(_("Standard rules"), {}), *draft.sets.items()]
        before = draft.before_link
        if before and not any(draft.alike(before, chosen) for _name, chosen in sets):
            sets.append((_("Your earlier rules"), before))
        return sets

    def _sets(self) -> Node:
        buttons = [
            h.button(
                type="button",
                data_do=USE_SET(place),
                aria_pressed=flag(self.draft.alike(chosen, self.draft.chosen)),
            )[name]
            for place, (name, chosen) in enumerate(self._offered())
        ]
        return h.div(".chips", role="group", aria_label=_("Saved house rules"))[buttons]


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
        """Unlike the button, the key does not say that it replaces anything."""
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
        self.app, self.address = app, address

    def title(self) -> str:
        return _("Send as a link")

    def draw(self) -> Node:
        return [
            h.p[_("Whoever opens this link gets a new game with these house rules.")],
            h.input(
                "#address", type="text", readonly=True, value=self.address, aria_label=_("Link")
            ),
            self.app.device.can_share and row(button(_("Share or copy"), SEND(), "link", "main")),
        ]

    @SEND.handler
    def send(self) -> None:
        copied = self.app.callback(lambda: self.app.notify(Notice(_("The link is copied."))))
        self.app.device.share(self.address, copied)
        self.app.close_dialog()
