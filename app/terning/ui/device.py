"""What the screens need from the machine they run on. The browser and the tests each have one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, Protocol

from terning.engine.dice import Dice
from terning.storage.backend import Storage

if TYPE_CHECKING:
    from random import Random

    from terning.ui.picture import Picture
    from terning.ui.sounds import Effect

Sharing = Literal["shared", "cancelled", "failed"]


class OfflineCopy(Protocol):
    @property
    def status(self) -> str: ...

    @property
    def update_waiting(self) -> bool: ...

    @property
    def may_be_cleared(self) -> bool:
        """Whether this browser is one that clears a site's storage unasked, as Safari does."""

    def update(self) -> None: ...

    def keep_awake(self, on: bool) -> None: ...

    def ask_to_persist(self) -> None: ...


class PageKeeper(Protocol):
    """Stores one page, to show at the next start if its game is then unchanged."""

    def keep(self, game_id: str, html: str) -> None: ...

    def drop(self) -> None: ...


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def offline(self) -> OfflineCopy: ...

    @property
    def kept_page(self) -> PageKeeper: ...

    @property
    def chance(self) -> "Random":
        """The source of every roll."""

    @property
    def can_share(self) -> bool:
        """Whether there is a share sheet."""

    @property
    def can_share_files(self) -> bool: ...

    @property
    def on_home_screen(self) -> bool:
        """Whether this is an app installed from Safari, whose storage is not Safari's."""

    @property
    def downloads_may_fail(self) -> bool:
        """Whether downloads may fail or leave no way back: in a Home Screen app or a chat app."""

    def languages(self) -> list[str]: ...

    def now(self) -> str:
        """The time in ISO 8601, UTC."""

    def local_date(self, moment: str) -> str:
        """An ISO 8601 time as a date in the player's zone and language."""

    def utc_offset(self, moment: str) -> int:
        """How many minutes the player's clock was ahead of UTC at an ISO 8601 time."""

    def paint(self, page: str, title: str, *, arrived: bool) -> None:
        """Show this HTML; `arrived` is true the first time a screen is drawn."""

    def throw(self, dice: Dice, *, aloud: bool, brisk: bool = False) -> None:
        """Show these dice in flight. Until they stop, pages, announcements and sounds wait."""

    def lift_cups(self, tray: str, cups: int, *, aloud: bool) -> None:
        """Show the cups in this HTML being lifted, while the rest waits as it does for a throw."""

    def end_suspense(self) -> bool:
        """End a throw or a lift at once, and return whether there was one."""

    def hold_taps(self, held: bool) -> None: ...

    def go(self, route: str, *, replace: bool = False) -> None: ...

    def show_address(self, route: str) -> None:
        """Replace the address in the address bar, without opening it."""

    def later(self, seconds: float, then: Callable[[], None]) -> None: ...

    def announce(self, text: str) -> None: ...

    def sound(self, name: "Effect") -> None: ...

    def download(self, filename: str, content: bytes, media_type: str) -> None: ...

    def share_file(
        self, filename: str, content: bytes, media_type: str, then: Callable[[Sharing], None]
    ) -> None:
        """Open the system's share sheet for a file. This is allowed only during a tap."""

    def render(self, picture: "Picture") -> bytes:
        """The picture as a PNG file."""

    def pick_file(self, most: int, then: Callable[[bytes], None]) -> None:
        """Let the player choose a file, and hand over at most its first `most` bytes."""

    def fetch_solver_table(self, name: str, then: Callable[[bytes | None], None]) -> None: ...

    def fetch_bundle(self, name: str, then: Callable[[bool], None]) -> None:
        """Make a bundle's modules importable, and tell whether that worked."""

    def once_everything_is_loaded(self, then: Callable[[], None]) -> None:
        """Call back once the last bundle is loaded. For work not worth starting a download for."""

    def address_of(self, route: str) -> str: ...

    def share(self, text: str, then: Callable[[Sharing], None]) -> None:
        """Open the system's share sheet for an address or a few lines."""

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        """Put a text on the clipboard, and tell whether that worked."""

    def paste(self, then: Callable[[str], None]) -> None:
        """Hand over the text on the clipboard, or "" if the browser does not allow that."""

    def print(self) -> None: ...

    def report(self, error: Exception) -> None: ...
