"""What stands in for anything that needs a table which could not be fetched."""

from terning.ui.actions import REOPEN
from terning.ui.parts import button, problem, row
from terning.ui.tags import Node
from terning.ui.words import _


def missing_table() -> Node:
    return [
        problem(_("A file could not be loaded. Check the connection.")),
        row(button(_("Load it again"), REOPEN(), "redo", "main")),
    ]
