"""How a feature declares its parts to the app. Each part is imported only when it is needed."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, Protocol

from terning.engine.errors import Refusal, Translatable
from terning.storage.kind import AnyKind
from terning.storage.people import Person
from terning.storage.store import Store
from terning.ui.actions import Tappable
from terning.ui.bundles import EVERYTHING
from terning.ui.screen import Screen
from terning.ui.shell import Shell
from terning.ui.tags import Node

FindScreen = Callable[[], type[Screen]]


class Tool(NamedTuple):
    """A tile under “More to play”."""

    address: str
    symbol: str
    title: Translatable
    blurb: Translatable


class Waiting(NamedTuple):
    """A line of the “Today” card."""

    picture: Node
    title: str
    blurb: str
    # An address, or what a tap does.
    way: str | Callable[[], object]
    done: bool = False


FindWaiting = Callable[[Shell, Person | None], Iterable[Waiting]]
# The steps that bring a person's rating in a game up to date.
FindRating = Callable[[Store, Person, str], Iterator[float]]


class Tab(NamedTuple):
    """One of the family's pages."""

    address: str
    symbol: str
    title: Translatable


class Group(NamedTuple):
    """Saved games that belong together, such as those of a contest."""

    id: str
    name: str
    address: str


class AfterGame(Protocol):
    """What a group adds to the result of one of its games."""

    @property
    def is_last(self) -> bool: ...

    def draw(self) -> Node: ...

    def go_on(self) -> None:
        """Go to the group's next game, or to its end."""


class Groups(Protocol):
    def current(self, store: Store, game_id: str) -> Group | None:
        """The group that this game is being played in. It must be quick, since Home asks."""

    def every(self, store: Store) -> dict[Group, Collection[str]]:
        """Every group, the newest first, with the ids of its games."""

    def after_game(self, app: Shell, game_id: str) -> AfterGame | None: ...


class Feature:
    def __init__(
        self,
        *,
        bundle: str = EVERYTHING,
        tool: Tool | None = None,
        tab: Tab | None = None,
        actions: Callable[[Shell], Tappable] | None = None,
        groups: Groups | None = None,
    ) -> None:
        """`bundle` holds the screens, and `actions` makes the handlers that work on any screen."""
        self.bundle, self.tool, self.tab = bundle, tool, tab
        self.actions, self.groups = actions, groups
        self.screens: dict[str, FindScreen] = {}
        self.screens_for_refusals: dict[type[Refusal], FindScreen] = {}
        self.kinds: list[Callable[[], AnyKind]] = []
        self.waiting: list[FindWaiting] = []
        self.ratings: list[FindRating] = []

    def shows(self, *routes: str) -> Callable[[FindScreen], None]:
        """Declare the screen at these addresses, where a "*" stands for a key, an id or a code.

        Addresses are public: none may be removed or change its meaning.
        """
        return lambda find: self.screens.update(dict.fromkeys(routes, find))

    def shows_instead(self, refusal: type[Refusal]) -> Callable[[FindScreen], None]:
        """Declare the screen to show in place of any screen that raises this refusal."""
        return lambda find: self.screens_for_refusals.update({refusal: find})

    def stores(self, find: Callable[[], AnyKind]) -> None:
        """Declare a kind of data that the feature stores."""
        self.kinds.append(find)

    def has_for_today(self, find: FindWaiting) -> None:
        """Declare what may be waiting for the person who played last."""
        self.waiting.append(find)

    def rates(self, find: FindRating) -> None:
        self.ratings.append(find)
