"""An opened link: what it holds, how it compares with the game here, and whether to store it."""

from terning.engine.hidden_dice import hides_dice
from terning.features.sharing.arrival import Arrival, Comparison, compared, what_is_new
from terning.features.sharing.looking import LinkedReplay
from terning.features.sharing.parts import (
    AWAY,
    people_in,
    state_of_play,
    totals,
    trust,
    who_is_away,
)
from terning.features.sharing.payload import opened
from terning.features.sharing.turn import TRUST_EXPLAINED
from terning.games.registry import rule_book_for
from terning.storage.away import remember_away, seats_away
from terning.storage.buffered import NoRoom
from terning.storage.like_names import LikeNames
from terning.storage.migration import add_people
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.dialog import Notice
from terning.ui.house_rules import rules_line
from terning.ui.like_names import LikeNamesForm
from terning.ui.parts import button, card, link, page, problem, row
from terning.ui.screen import Query, Screen, way_back
from terning.ui.sending import copy
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.words import _

ADD = Action("add_game")
COPY = Action("copy_link")
REPLACE = Action("replace_game")


class Receive(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._parcel = opened(name)
        if any(each.id not in app.store.people.entries for each in self._parcel.people):
            # Those who are only names in old games must be asked about too.
            add_people(app.store)
        self._match = self._parcel.as_known_to(app.store.people)
        self._like_names = LikeNamesForm(LikeNames(app.store.people, self._parcel.people))
        self._no_room = False
        self.storage_changed()
        self._away = self._likely_away()
        self._replay = LinkedReplay(app, name, self._match) if self._match.winners else None
        self._go_straight_on()

    def _go_straight_on(self) -> None:
        """Open the game with no question, if the link has only what is here or carries it on."""
        found = self._found
        if not found or found.archived or self._like_names.like_names.doubts:
            return
        if found.relation == "extends":
            self._store(found)
        elif found.relation in ("same", "older") and not found.here.winners:
            older = Notice(_("This link is older than the game here, so it changes nothing."))
            notice = older if found.relation == "older" else None
            self.app.go(f"#/game/{found.here.notes.id}", replace=True, notice=notice)

    def storage_changed(self) -> None:
        self._found = compared(self.app.store, self._match)

    def title(self) -> str:
        return _("A game in a link")

    def draw(self) -> Node:
        match, found = self._match, self._found
        heading = f"{title_of(match.game)} · {state_of_play(match)}"
        news = what_is_new(match, found)
        if self._replay:
            top = h.div(".side-by-side")[card(heading, self._offer(), self._remarks()), news]
            return page(self.title(), top, self._replay.content(), kind="archive")
        game = card(
            heading,
            totals(match),
            rules_line(rule_book_for(match.rules)),
            self._offer(),
            self._remarks(),
            not found and trust(match),
        )
        if found and found.relation in ("same", "older"):
            return page(self.title(), game, kind="narrow")
        beside = [news, who_is_away(match, self._away)]
        return page(self.title(), game, h.div(".stack")[beside], kind="travel")

    def parts(self) -> list[Tappable | None]:
        return [self._like_names, self._replay]

    @AWAY.handler
    def set_away(self, seat: int, ticked: str) -> None:
        self._away = self._away | {seat} if ticked else self._away - {seat}

    @ADD.handler
    def add(self) -> None:
        self._store(None)

    @REPLACE.handler
    def replace(self) -> None:
        self._store(self._found)

    @COPY.handler
    def copy_link(self) -> None:
        done = _("The link is copied. Open Terning from the Home Screen, and tap “Paste”.")
        copy(self.app, self.app.device.address_of(self.app.route), done)

    def _store(self, over: Comparison | None) -> None:
        app = self.app
        if app.store.watched_game_changed():
            app.reopen()
            app.notify(Notice(_("Another tab changed something, so look again.")))
            return
        arrival = Arrival(app.store, self._parcel, app.device.now(), over)
        try:
            arrival.commit(self._like_names.like_names)
        except NoRoom:
            self._no_room = True
            return
        if self._away or seats_away(app.store, arrival.game_id):
            remember_away(app.store, arrival.game_id, self._away)
        if self._away and not over:
            app.store.remember(TRUST_EXPLAINED, True)
        app.device.offline.ask_to_persist()
        # A game of this table's ends at the table, with its records, standings and next game.
        screen = "history" if self._match.winners and not over else "game"
        # Back must not lead to the question that has been answered.
        news = f"?since={over.shared}" if over and over.relation == "extends" else ""
        app.go(f"#/{screen}/{arrival.game_id}{news}", replace=True)

    def _likely_away(self) -> set[int]:
        match, found, people = self._match, self._found, set(people_in(self._match))
        if hides_dice(match):
            return set()
        if found and (said := seats_away(self.app.store, found.here.notes.id)) is not None:
            return set(said)
        if self._parcel.away:
            return people - set(self._parcel.away)
        if found and found.relation == "extends":
            # If the others have had their turns there and it is ours now, they are far away.
            moved = {step.seat for step in match.steps[found.shared :]}
            return set() if match.seat in moved else moved & people
        return set()

    def _remarks(self) -> Node:
        stuck_on = self._parcel.stuck_on
        left_out = _("“{text}” was stuck on the end of the link, and is left out.", text=stuck_on)
        no_room = _("Storage is full, so nothing was saved. The link still holds the game.")
        # A link that is tapped opens in Safari, whose storage is not the installed app's.
        in_safari = self.app.device.offline.may_be_cleared and not self._found
        across = button(_("Copy it for the Home Screen app"), COPY(), "link", "quiet")
        return [
            self._no_room and [problem(no_room), row(link(_("Make room"), "#/saves", "bin"))],
            stuck_on and h.p("#stuck-on.aside-note")[left_out],
            in_safari and row(across),
        ]

    def _offer(self) -> Node:
        found, over = self._found, bool(self._match.winners)
        if not found:
            text = _("Nothing is saved on this device until you say so.")
            save = button(_("Save in History") if over else _("Save and play"), ADD(), "", "main")
            return self._question(text, save, link(_("Not now"), "#/"))
        place = f"#/history/{found.here.notes.id}" if found.archived else way_back(found.here, {})
        go_on = link(_("Open the game here"), place, kind="main")
        match found.relation:
            case "same":
                return [
                    _verdict(_("You have this already. The link holds nothing new.")),
                    row(go_on),
                ]
            case "older":
                text = _("This link is older than the game here, so it changes nothing.")
                return [_verdict(text), row(go_on)]
            case "extends" | "corrects":
                update = _("Update the game") if over else _("Update and play")
                return self._question(
                    _("This link carries on the game that is saved here.")
                    if found.relation == "extends"
                    else _("The game that is saved here has been corrected in this link."),
                    button(update, REPLACE(), kind="main"),
                    link(_("Not now"), "#/"),
                )
            case "parts":
                text = _(
                    "This link and the game here have gone different ways. Keep both, or use the"
                    " link's and put the one here in the bin."
                )
                return self._question(
                    text,
                    button(_("Keep both"), ADD(), kind="main"),
                    button(_("Use the link's"), REPLACE()),
                    link(_("Not now"), "#/"),
                )

    def _question(self, text: str, *answers: Node) -> Node:
        return [_verdict(text), self._like_names.draw(), row(answers)]


def _verdict(text: str) -> Node:
    return h.p("#link-verdict")[h.b[text]]
