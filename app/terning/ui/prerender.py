"""What the build draws ahead of time, to show while Python starts."""

from terning.ui import tags as h
from terning.ui.drawing import plain
from terning.ui.screens.home import frame


def home() -> str:
    """Home in the present language, as on a first visit."""
    return plain(h.render(h.div("#screen")[frame()]))
