"""The house rules card of set-up. The presets and saved sets, the editor, and a link to them."""

from urllib.parse import urlencode

from terning.features.setup.option_fields import OptionFields
from terning.features.setup.questions import WhichRules
from terning.features.setup.rule_dialogs import SaveSet, SendLink
from terning.features.setup.rules_draft import Choices, RulesDraft
from terning.games.registry import open_game, rule_book_for
from terning.ui import addresses
from terning.ui import tags as h
from terning.ui.actions import Action
from terning.ui.parts import button, card, flag, link, row
from terning.ui.screen import Query
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _

USE_SET = Action("use_set", int)
SAVE_SET = Action("save_set")
SHARE = Action("share")
PRESET = Action("preset", int)
WHICH = Action("which_rules", int)


class RulesForm(OptionFields):
    def __init__(self, app: Shell, game: str, query: Query) -> None:
        self.app, self.game = app, game
        self.draft = RulesDraft(app.store, game)
        if linked := addresses.linked_options(game, query):
            self.draft.take_link(linked, addresses.linked_name(query))
            # Or else a reload would bring the link's rules back over any later change.
            app.change_address(app.route.partition("?")[0])
        self._show(self.draft.chosen)

    def draw(self, players: int) -> Node:
        query = addresses.query_from(self.book.game.options, "set-up")
        named = f"{query}&{urlencode({'name': self.draft.name})}"
        sources = [_(each.source) for each in self.book.presets if self.book.holds(each.options)]
        return card(
            _("House rules"),
            self._origin(),
            self._sets(),
            bool(sources) and h.p(".aside-note")[" ".join(sources)],
            bool(self.book.questions())
            and row(button(_("Which rules do we play?"), WHICH(players), "hint")),
            self.fields(players),
            row(
                link(_("Rules"), f"#/rules/{self.game}?{query}", "book", "quiet"),
                button(_("Save as…"), SAVE_SET(), "check", "quiet"),
                button(_("Send as a link"), SHARE(), "link", "quiet"),
                link(_("A card for the dice box"), f"#/card/{self.game}?{named}", "print", "quiet"),
            ),
        )

    def choose(self, chosen: Choices) -> None:
        self._show(chosen)
        self.draft.choose(chosen)

    @USE_SET.handler
    def use_set(self, place: int) -> None:
        self.choose(self._offered()[place][1])

    @PRESET.handler
    def use_preset(self, place: int) -> None:
        self.change(self.book.presets[place].options)

    @WHICH.handler
    def ask_which(self, players: int) -> None:
        self.app.show(WhichRules(self.app, self.game, self.chosen, players, self.choose))

    @SAVE_SET.handler
    def save_set(self) -> None:
        self.app.show(SaveSet(self.app, self.draft))

    @SHARE.handler
    def share(self) -> None:
        address = self.app.device.address_of(addresses.route_to(self.book.game, self.draft.name))
        self.app.show(SendLink(self.app, address))

    def _show(self, chosen: Choices) -> None:
        self.chosen, self.book = chosen, rule_book_for(open_game(self.game, chosen))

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
        buttons[1:1] = [
            h.button(
                type="button",
                data_do=PRESET(place),
                aria_pressed=flag(self.book.holds(preset.options)),
            )[_(preset.name)]
            for place, preset in enumerate(self.book.presets)
        ]
        return h.div(".chips", role="group", aria_label=_("Saved house rules"))[buttons]
