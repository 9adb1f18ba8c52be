"""The page's addresses. They are public: none may be removed or change its meaning."""

from typing import Literal, get_args
from urllib.parse import parse_qsl, unquote

from terning.engine.errors import Refusal
from terning.record.record import Archived
from terning.ui.screen import Screen
from terning.ui.shell import Shell

# A "*" stands for a game's key, a saved game's id or a link's code.
Route = Literal[
    "",
    "new/*",
    "game/*",
    "rules/*",
    "learn",
    "learn/*",
    "print/*",
    "blank/*",
    "card/*",
    "rule-of-thumb/*",
    "history",
    "history/*",
    "review/*",
    "players",
    "person/*",
    "people",
    "people/*",
    "records",
    "contests",
    "new-contest",
    "contest/*",
    "contest-terms/*",
    "contest-game/*",
    "diploma/*",
    "dice",
    "saves",
    "free-dice",
    "daily",
    "daily/*",
    "daily-game/*",
    "daily-decisions/*",
    "daily-review/*",
    "send/*",
    "link",
    "link/*",
    "link-review/*",
    "training/*",
    "drills/*",
]
SCREENS: dict[str, Route] = {route: route for route in get_args(Route)}


def screen_at(app: Shell, address: str) -> Screen:
    path, _, query = address.removeprefix("#").partition("?")
    place, _, name = path.strip("/").partition("/")
    route = SCREENS.get(f"{place}/*" if name else place)
    if route is None:
        raise Refusal("There is no page at this address.")
    given = app, unquote(name), dict(parse_qsl(query, keep_blank_values=True))
    try:
        return _screen(route)(*given)
    except Archived:
        from terning.ui.screens.archived_game import ArchivedGame

        return ArchivedGame(*given)


def _screen(route: Route) -> type[Screen]:
    """Each is imported when it is first opened, which keeps the start quick."""
    match route:
        case "":
            from terning.ui.screens.home import Home

            return Home
        case "new/*":
            from terning.ui.screens.set_up import SetUp

            return SetUp
        case "game/*":
            from terning.ui.screens.play.screen import Play

            return Play
        case "rules/*":
            from terning.ui.screens.rules import Rules

            return Rules
        case "learn":
            from terning.ui.screens.learn.lessons import Lessons

            return Lessons
        case "learn/*":
            from terning.ui.screens.learn.screen import LessonScreen

            return LessonScreen
        case "print/*":
            from terning.ui.screens.printout import Printout

            return Printout
        case "blank/*":
            from terning.ui.screens.blank import Blank

            return Blank
        case "card/*":
            from terning.ui.screens.box_card import BoxCard

            return BoxCard
        case "rule-of-thumb/*":
            from terning.ui.screens.rule_of_thumb import RuleOfThumb

            return RuleOfThumb
        case "history":
            from terning.ui.screens.history import History

            return History
        case "history/*":
            from terning.ui.screens.replay import Replay

            return Replay
        case "review/*":
            from terning.ui.screens.review.screen import ReviewScreen

            return ReviewScreen
        case "players":
            from terning.ui.screens.players import Players

            return Players
        case "person/*":
            from terning.ui.screens.person.screen import PersonPage

            return PersonPage
        case "people":
            from terning.ui.screens.people.everyone import Everyone

            return Everyone
        case "people/*":
            from terning.ui.screens.people.editing import Editing

            return Editing
        case "records":
            from terning.ui.screens.records import Records

            return Records
        case "contests":
            from terning.ui.screens.contest.overview import ContestList

            return ContestList
        case "new-contest" | "contest-terms/*":
            from terning.ui.screens.contest.terms_form import TermsForm

            return TermsForm
        case "contest/*":
            from terning.ui.screens.contest.screen import ContestPage

            return ContestPage
        case "contest-game/*":
            from terning.ui.screens.contest.set_up import ContestSetUp

            return ContestSetUp
        case "diploma/*":
            from terning.ui.screens.contest.diploma import DiplomaPage

            return DiplomaPage
        case "dice":
            from terning.ui.screens.dice import TheDice

            return TheDice
        case "free-dice":
            from terning.ui.screens.free_dice import FreeDiceScreen

            return FreeDiceScreen
        case "daily" | "daily/*":
            from terning.ui.screens.daily.screen import Daily

            return Daily
        case "daily-game/*":
            from terning.ui.screens.daily.game import DailyGame

            return DailyGame
        case "daily-decisions/*":
            from terning.ui.screens.daily.puzzles import DailyPuzzles

            return DailyPuzzles
        case "daily-review/*":
            from terning.ui.screens.daily.review import DailyReview

            return DailyReview
        case "training/*":
            from terning.ui.screens.training.screen import TrainingScreen

            return TrainingScreen
        case "drills/*":
            from terning.ui.screens.training.drills import DrillScreen

            return DrillScreen
        case "saves":
            from terning.ui.screens.saves import Saves

            return Saves
        case "send/*":
            from terning.ui.screens.travel.send import Send

            return Send
        case "link":
            from terning.ui.screens.travel.paste import Paste

            return Paste
        case "link/*":
            from terning.ui.screens.travel.receive import Receive

            return Receive
        case "link-review/*":
            from terning.ui.screens.travel.looking import LinkedReview

            return LinkedReview
