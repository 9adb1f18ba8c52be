"""A duel's page: the challenge before one's own try, and afterwards how it went."""

from terning.features.duels import link as duel_link
from terning.features.duels import results
from terning.features.duels.model import DUELS, Try, duel_at, keep, stored_duel, tallies
from terning.features.duels.sending import score_words, send_try
from terning.formats.link.code import BadLink
from terning.games.registry import rule_book_for
from terning.ui import tags as h
from terning.ui.actions import Action, Tappable
from terning.ui.house_rules import rules_line
from terning.ui.parts import button, card, link, page, row
from terning.ui.screen import Query, Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.titles import title_of
from terning.ui.who_plays import WhoPlays, solo_player
from terning.ui.words import _

SEND = Action("send_try")
NEXT = Action("next_duel")


class DuelScreen(Screen):
    def __init__(self, app: Shell, name: str, query: Query) -> None:
        super().__init__(app, name, query)
        self._duel, self._with = duel_at(app.store, name), query.get("with", "")
        self._who = WhoPlays(app, self.storage_changed)
        self.storage_changed()

    def storage_changed(self) -> None:
        store, self._person = self.app.store, solo_player(self.app)
        self._duel = duel = stored_duel(store, self._duel.id) or self._duel
        ids = store.people.ids_of(self._person) if self._person else []
        self._own, self._rivals = duel.try_of(ids), duel.rivals_of(ids)
        self._tallies = tallies(DUELS.every(store.texts).values(), ids)
        self._rival = self._with if self._with in self._rivals else next(iter(self._rivals), "")

    def parts(self) -> list[Tappable]:
        return [self._who]

    def title(self) -> str:
        return _("Duel: {game}", game=title_of(self._duel.rules.key))

    def draw(self) -> Node:
        own = self._own
        cards = self._result(own) if own and own.done else self._challenge()
        who = [self._who.question(), row(self._who.button())]
        content = [cards, who] if self._person else [cards[0], who[0]]
        return page(self.title(), content, back="#/duel", kind="narrow duel")

    @SEND.handler
    def send(self) -> None:
        if self._person and self._own:
            send_try(self.app, self._duel, self._person, self._own, answers=self._answers)

    @NEXT.handler
    def play_the_next(self) -> None:
        duel = keep(self.app.store, self._duel.next)
        self.app.go(f"#/duel/{duel.id}" if duel.tries else f"#/duel-game/{duel.id}")

    @property
    def _answers(self) -> bool:
        """Whether this player took up someone's challenge, rather than began it."""
        own = self._own
        return any(own and each.started <= own.started for each in self._rivals.values())

    def _challenge(self) -> list[Node]:
        duel, rival = self._duel, self._rivals.get(self._rival)
        heading = rival and _("{name}: {score}", name=rival.name, score=score_words(duel, rival))
        address = f"#/daily-game/{duel.day}?duel" if duel.day else f"#/duel-game/{duel.id}"
        play = link(_("Continue") if self._own else _("Play"), address, "", "main big")
        about = [
            rival and h.p[_("Can you beat that, with the same dice?")],
            h.p[_("There is no undo and no coach, and only the first try counts.")],
            rules_line(rule_book_for(duel.rules)),
        ]
        return [card(heading or "", about, self._person and row(play))]

    def _result(self, own: Try) -> list[Node]:
        duel, rival = self._duel, self._rivals.get(self._rival)
        if not rival:
            send = button(_("Challenge a friend"), SEND(), "upload", "main big")
            about = h.p[_("Your friend gets the same dice. One link will do for a whole chat.")]
            return [card(score_words(duel, own), about, row(send))]
        answers = self._answers
        label = _("Send the answer, and a new challenge") if answers else _("Send my result")
        buttons = [
            button(label, SEND(), "upload", "main" * answers),
            button(_("Play the next duel"), NEXT(), "forward", "main" * (not answers)),
        ]
        scores = [f"{each.name}: {score_words(duel, each)}" for each in (own, rival)]
        verdict = card(
            results.verdict_words(duel, own, rival),
            h.p("#scores")[" · ".join(scores)],
            results.tally_lines(own.name, [self._tallies[self._rival]]),
            row(buttons if answers else buttons[::-1]),
        )
        several = len(self._rivals) > 1 and results.everyone(duel, own, self._rivals)
        return [verdict, several, results.side_by_side(duel, own, rival)]


class LinkedDuel(DuelScreen):
    """A link's duel. It only adds the sender's try, so it is stored with no question."""

    def __init__(self, app: Shell, name: str, query: Query) -> None:
        linked = duel_link.opened(name, app.device.now())
        if not linked.has_rules_of(stored_duel(app.store, linked.id) or linked):
            raise BadLink("The link has been changed on its way here. Ask for it again.")
        keep(app.store, linked)
        [sender] = linked.tries
        app.change_address(f"#/duel/{linked.id}?with={sender}")
        super().__init__(app, linked.id, {"with": sender})
