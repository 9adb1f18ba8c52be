"""What the build draws ahead of time, to show while Python starts."""

from markupsafe import Markup

from terning.features.home.screen import frame
from terning.ui import tags as h
from terning.ui.drawing import plain


def home() -> Markup:
    """Home in the present language, as on a first visit."""
    return plain(h.div("#screen")[frame()])
