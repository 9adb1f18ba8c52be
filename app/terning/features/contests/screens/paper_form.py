"""Typing in, or correcting, the result of a game that was played on paper."""

from terning.engine.errors import Refusal
from terning.engine.game import MOST_COLUMNS
from terning.features.contests.screens.earlier import Change
from terning.features.contests.screens.paper_draft import Line, PaperDraft
from terning.features.contests.screens.parts import game_choices
from terning.features.contests.standings import Standings
from terning.features.setup.line_up import NAME, name_field, new_id
from terning.games.registry import game_class
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.actions import CLOSE, Action, Field, Tappable
from terning.ui.dialog import Dialog
from terning.ui.parts import button, menu, options, problem, row, segments, switch
from terning.ui.picker import Picker
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, number, reason

GAME = Field("paper_game")
DAY = Field("day")
KNOWN = Action("known", str)
LOWEST = Field("lowest")
SCORE = Field("score", int)
PLACE = Field("place", int)
ADD = Action("add_line")
DROP = Action("drop_line", int)
SAVE = Action("save_paper")


class PaperForm(Dialog):
    def __init__(self, app: Shell, standings: Standings, key: str, change: Change) -> None:
        self._app, self._key, self._change = app, key, change
        self._draft = PaperDraft(app, standings, key)
        self._needs_scores = standings.terms.counting == "scores"
        regulars = [each.player.person for each in standings.rows if each.player.person]
        self._people = {each.id: each for each in [*regulars, *app.store.people.everyone]}
        self._picker = Picker(self._pick)
        self._refusal: Refusal | None = None

    def parts(self) -> list[Tappable]:
        return [self._picker]

    def title(self) -> str:
        return _("A result from paper")

    def draw(self) -> Node:
        draft = self._draft
        known = [("scores", _("Scores")), ("places", _("Only the places"))]
        day = h.input(type="date", value=draft.day, data_input=DAY())
        return [
            h.div(".paper-form")[
                not self._needs_scores and menu(_("Game"), GAME(), game_choices(), draft.game),
                h.label(".setting")[h.span[_("Day")], day],
                draft.may_be_lowest
                and switch(_("The lowest score wins"), LOWEST(), draft.lowest_wins),
            ],
            not self._needs_scores
            and game_class(draft.game).scores_add_up
            and segments(_("What you know"), KNOWN, known, known[not draft.with_scores][0]),
            h.ol(".paper-lines")[[self._line(at, line) for at, line in enumerate(draft.lines)]],
            len(draft.lines) < MOST_COLUMNS and self._adding(),
            problem(reason(self._refusal) if self._refusal else ""),
            row(button(_("Cancel"), CLOSE()), button(_("Save"), SAVE(), "check", "main")),
        ]

    @GAME.handler
    def choose_game(self, game: str) -> None:
        self._draft.game = game
        self._draft.with_scores &= game_class(game).scores_add_up

    @DAY.handler
    def choose_day(self, day: str) -> None:
        self._draft.day, self._refusal = day, None

    @KNOWN.handler
    def choose_what_is_known(self, known: str) -> None:
        self._draft.with_scores, self._refusal = known == "scores", None

    @LOWEST.handler
    def choose_lowest(self, ticked: str) -> None:
        self._draft.lowest_wins = bool(ticked)

    @NAME.handler
    def type_name(self, at: int, name: str) -> None:
        self._put(at, self._draft.lines[at]._replace(name=name, person=""))

    @SCORE.handler
    def type_score(self, at: int, score: str) -> None:
        self._put(at, self._draft.lines[at]._replace(score=score))

    @PLACE.handler
    def choose_place(self, at: int, place: str) -> None:
        self._put(at, self._draft.lines[at]._replace(place=place))

    @ADD.handler
    def add(self) -> None:
        self._draft.lines.append(Line())
        self._app.pause_taps()

    def _pick(self, person: Person) -> None:
        self._draft.seat(person)
        self._app.pause_taps()

    @DROP.handler
    def drop(self, at: int) -> None:
        del self._draft.lines[at]
        self._refusal = None
        self._app.pause_taps()

    @SAVE.handler
    def save(self) -> None:
        try:
            paper = self._draft.finished()
        except Refusal as refusal:
            self._refusal = refusal
            return
        key = self._key or new_id(self._app)
        self._app.close_dialog()
        self._change(lambda contest: contest.with_paper(key, paper))

    def _put(self, at: int, line: Line) -> None:
        self._draft.lines[at], self._refusal = line, None

    def _line(self, at: int, line: Line) -> Node:
        name = line.name.strip() or _("Player {number}", number=at + 1)
        return h.li[
            name_field(at, line.name, _("Name")),
            self._score(at, line, name) if self._draft.with_scores else self._place(at, line, name),
            button(_("Remove {name}", name=name), DROP(at), "cross", "quiet bare"),
        ]

    def _score(self, at: int, line: Line, name: str) -> Node:
        return h.input(
            id=f"score-{at}",
            type="text",
            value=line.score,
            placeholder=_("Score"),
            aria_label=_("Score of {name}", name=name),
            data_input=SCORE(at),
            # A pad's scores may be negative, and a phone's number keys have no minus.
            inputmode=None if self._draft.may_be_lowest else "numeric",
            enterkeyhint="next",
            autocomplete="off",
        )

    def _place(self, at: int, line: Line, name: str) -> Node:
        last = max(len(self._draft.lines), int(line.place or 0))
        places = [("", _("Place")), *((str(n), number(n)) for n in range(1, last + 1))]
        return h.select(aria_label=_("Place of {name}", name=name), data_input=PLACE(at))[
            options(places, line.place)
        ]

    def _adding(self) -> Node:
        people, listed = self._people.values(), self._draft.listed()
        absent = [each for each in people if each.id not in listed]
        return [
            self._picker.draw(_("Who else plays"), absent),
            h.div[button(_("Add a player"), ADD(), "plus")],
        ]
