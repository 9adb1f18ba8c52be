"""Nordic dice games. These names are the public interface; see docs/reference/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from terning.analysis.asking import advise
from terning.engine.errors import BadRules, BadSave, IllegalMove
from terning.formats.record import PublicMatch

__all__ = ["BadRules", "BadSave", "IllegalMove", "Match", "advise", "tournament"]

Match = PublicMatch

if TYPE_CHECKING:
    from terning.analysis.tournament import tournament
else:
    # The page has no use for tournaments, and is not sent their code.
    def __getattr__(name):
        if name == "tournament":
            return import_module("terning.analysis.tournament").tournament
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
