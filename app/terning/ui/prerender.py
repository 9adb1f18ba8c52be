"""What the build draws ahead of time, to show while Python starts."""

import htpy as h

from terning.ui.drawing import html, plain
from terning.ui.screens.home import frame


def home() -> str:
    """Home in the present language, as on a first visit."""
    return plain(html(h.div("#screen")[frame()]))
