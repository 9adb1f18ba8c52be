"""The house rules card of set-up. It follows from the options that the game declares."""

from collections.abc import Mapping
from urllib.parse import urlencode

from htpy import Node

from terning.engine.errors import BadRules
from terning.engine.names import checked_name
from terning.engine.options import Option, Value
from terning.games.registry import open_game, view_for
from terning.ui import house_rules
from terning.ui import tags as h
from terning.ui.actions import Action, Field, Tappable
from terning.ui.dialog import Dialog, Notice
from terning.ui.icons import icon
from terning.ui.parts import button, card, flag, link, menu, problem, row, switch, text_field
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.words import _, ngettext, reason

OPTION = Field("option", str)
TICK = Field("tick", str)
UNFOLD = Action("unfold")
USE_SET = Action("use_set", int)
SAVE_SET = Action("save_set")
SHARE = Action("share")
SET_NAME = Field("name")
SAVE = Action("save")
FORGET = Action("forget")
SEND = Action("send")


class RulesForm(Tappable):
    def __init__(self, app: Shell, game: str, query: Query) -> None:
        self.app, self.game = app, game
        # Only what someone chose, so that a default that depends on another option can follow it.
        self.chosen = house_rules.chosen_options(app.store, game, query)
        self.view = view_for(open_game(game, self.chosen))
        self.unfolded = False
        self.linked = bool(house_rules.linked_options(game, query))
        self.name = checked_name(query["name"], ()) if query.get("name") else ""

    def draw(self) -> Node:
        rules = self.view.game
        rare = [option for option in rules.declared if not option.common]
        query = house_rules.query_of(rules.options)
        return card(
            _("House rules"),
            self.linked and h.p(".aside-note")[self._origin()],
            self._sets(),
            h.div[[self._field(option) for option in rules.declared if option.common]],
            bool(rare) and self._fold(rare),
            row(
                link(_("Rules"), f"#/rules/{self.game}?{query}&from=set-up", "book", "quiet"),
                button(_("Save as…"), SAVE_SET(), "check", "quiet"),
                button(_("Send as a link"), SHARE(), "link", "quiet"),
            ),
        )

    def remember(self) -> None:
        self.app.store.remember(f"rules:{self.game}", self.chosen)

    @OPTION.handler
    def choose_value(self, name: str, text: str) -> None:
        self._choose({**self.chosen, name: house_rules.read_value(self.game, name, text)})

    @TICK.handler
    def tick(self, name: str, ticked: str) -> None:
        self._choose({**self.chosen, name: bool(ticked)})

    @UNFOLD.handler
    def unfold(self) -> None:
        self.unfolded = not self.unfolded

    @USE_SET.handler
    def use_set(self, place: int) -> None:
        sets = [{}, *house_rules.saved_sets(self.app.store, self.game).values()]
        self._choose(sets[place])

    @SAVE_SET.handler
    def save_set(self) -> None:
        self.app.show(SaveSet(self))

    @SHARE.handler
    def share(self) -> None:
        query = house_rules.query_of(self.view.game.options)
        if name := self.set_name():
            query += "&" + urlencode({"name": name})
        address = self.app.device.address_of(f"#/new/{self.game}?{query}")
        self.app.show(SendLink(self.app, address))

    def set_name(self) -> str:
        """What the present rules are called, if anything."""
        rules = self.view.game
        sets = house_rules.saved_sets(self.app.store, self.game)
        return next(
            (n for n, each in sets.items() if rules.resolve(each) == rules.options), self.name
        )

    def _choose(self, chosen: dict[str, Value]) -> None:
        self.view = view_for(open_game(self.game, chosen))
        self.chosen, self.linked, self.name = chosen, False, ""
        self.remember()

    def _origin(self) -> str:
        if self.name:
            return _("The house rules “{name}” came with the link.", name=self.name)
        return _("These house rules came with the link.")

    def _sets(self) -> Node:
        rules = self.view.game
        sets = [
            (_("Standard rules"), {}),
            *house_rules.saved_sets(self.app.store, self.game).items(),
        ]
        buttons = [
            h.button(
                type="button",
                data_do=USE_SET(place),
                aria_pressed=flag(rules.resolve(chosen) == rules.options),
            )[name]
            for place, (name, chosen) in enumerate(sets)
        ]
        return h.div(".chips", role="group", aria_label=_("Saved house rules"))[buttons]

    def _fold(self, rare: list[Option[Value]]) -> Node:
        count = len({option.name for option in rare} & set(house_rules.changed(self.view.game)))
        toggle = h.button(
            ".fold", type="button", data_do=UNFOLD(), aria_expanded=flag(self.unfolded)
        )
        return h.div[
            toggle[
                h.span[_("More house rules")],
                count > 0 and h.span(".tag")[ngettext("{count} changed", "{count} changed", count)],
                icon("up" if self.unfolded else "down"),
            ],
            self.unfolded and [self._field(option) for option in rare],
        ]

    def _field(self, option: Option[Value]) -> Node:
        name, value = option.name, self.view.game.options[option.name]
        label = house_rules.label_of(self.view, option)
        if isinstance(value, bool):
            return switch(label, TICK(name), value)
        choices = [
            (house_rules.spelled(each), house_rules.words_for(self.view, option, each))
            for each in option.allowed
            if not option.offered or each in option.offered or each == value
        ]
        return menu(label, OPTION(name), choices, house_rules.spelled(value))


class SaveSet(Dialog):
    def __init__(self, form: RulesForm) -> None:
        self.app, self.form = form.app, form
        self.name = form.set_name()
        self.refusal: BadRules | None = None

    def title(self) -> str:
        return _("Save these house rules")

    def draw(self) -> Node:
        known = self.name in self._saved()
        return [
            text_field("set-name", _("A name, such as Cabin rules"), self.name, SET_NAME(), SAVE()),
            problem(reason(self.refusal) if self.refusal else ""),
            row(
                known and button(_("Forget these rules"), FORGET(), "bin"),
                button(_("Replace") if known else _("Save"), SAVE(), "check", "main"),
            ),
        ]

    @SET_NAME.handler
    def type_name(self, name: str) -> None:
        self.name, self.refusal = name, None

    @SAVE.handler
    def save(self) -> None:
        try:
            self._store({**self._saved(), checked_name(self.name, ()): self.form.chosen})
        except BadRules as refusal:
            self.refusal = refusal

    @FORGET.handler
    def forget(self) -> None:
        self._store({name: each for name, each in self._saved().items() if name != self.name})

    def _saved(self) -> Mapping[str, dict[str, Value]]:
        return house_rules.saved_sets(self.app.store, self.form.game)

    def _store(self, sets: Mapping[str, dict[str, Value]]) -> None:
        self.app.store.remember(f"sets:{self.form.game}", sets)
        self.app.close_dialog()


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
