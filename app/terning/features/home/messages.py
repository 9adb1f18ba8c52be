"""The one thing that Home has to say about the saved games, updates or playing offline."""

from collections.abc import Iterator

from terning.storage.store import Overview
from terning.ui import tags as h
from terning.ui.actions import BACKUP, BRING_BACK, PASTE, UPDATE, Action
from terning.ui.icons import icon
from terning.ui.parts import button, link, row
from terning.ui.shell import Shell
from terning.ui.tags import Node
from terning.ui.words import _, ngettext

HOME_SCREEN = Action("home_screen")

# Home suggests a backup once this many games are in none.
_WORTH_A_BACKUP = 10


def messages(app: Shell, saves: Overview) -> Node:
    """The most pressing message, and whether the app is ready to play offline."""
    status = app.device.offline.status
    symbol = {"ready": "check", "pending": "download"}.get(status, "warning")
    offline = [icon(symbol), h.p("#offline")[_offline(status)]]
    pressing = next(_pressing(app, saves), None)
    # The usual news gives way, but stays for a screen reader.
    hidden = bool(pressing) and symbol != "warning"
    return h.ul(".messages")[pressing and h.li[pressing], h.li(class_={"unseen": hidden})[offline]]


def _pressing(app: Shell, saves: Overview) -> Iterator[Node]:
    offline, store = app.device.offline, app.store
    # Updating reloads the page, which would lose games that are only in memory.
    if offline.update_waiting and not store.problem:
        yield (
            h.p[_("A new version is ready. Your games are kept.")],
            button(_("Update now"), UPDATE()),
        )
    if store.nearly_full and not store.problem:
        text = _("Storage is getting full. Old games can be archived to a file.")
        yield icon("warning"), h.p[text], link(_("Make room"), "#/saves")
    if saves.not_backed_up >= _WORTH_A_BACKUP:
        text = ngettext(
            "{count} game is not in a backup yet.",
            "{count} games are not in a backup yet.",
            saves.not_backed_up,
        )
        yield h.p[text], button(_("Back up"), BACKUP(), "download", "quiet")
    if saves.unreadable:
        text = ngettext(
            "{count} saved game cannot be opened. It is kept as it is.",
            "{count} saved games cannot be opened. They are kept as they are.",
            len(saves.unreadable),
        )
        yield icon("warning"), h.p[text], link(_("See why"), "#/saves")
    if app.damaged:
        text = _("Some of what is saved cannot be read. It is kept as it is.")
        yield icon("warning"), h.p[text], link(_("See what"), "#/saves")
    if offline.may_be_cleared:
        text = _("This browser may clear saved games after a week without a visit.")
        yield h.p[text], button(_("How to keep them"), HOME_SCREEN())
    if saves.has_games and app.device.on_home_screen:
        text = _("Have you copied a link, or the games in Safari?")
        yield h.p[text], button(_("Paste"), PASTE(), "link", "quiet")


def played_before(app: Shell, saves: Overview) -> Node:
    """The offer to bring games back to an empty app, where the browser may have lost them."""
    installed = app.device.on_home_screen
    if saves.has_games or not (installed or app.device.offline.may_be_cleared):
        return None
    text = (
        _("This app cannot see Safari's games. Copy them there, under “How to keep them”.")
        if installed
        else _("Have you played before?")
    )
    ways = row(
        installed and button(_("Paste"), PASTE(), "link"),
        button(_("Bring back games from a file"), BRING_BACK(), "upload", "quiet"),
    )
    return h.div(".played-before")[h.p[text], ways]


def _offline(status: str) -> str:
    return {
        "ready": _("Ready to play offline."),
        "pending": _("Getting ready to play offline…"),
        "insecure": _("No offline play here: browsers allow it only on https addresses."),
        "unsupported": _("No offline play here: this browser or private window does not allow it."),
        "failed": _("Not ready to play offline: the download did not finish. Reload to try again."),
    }[status]
