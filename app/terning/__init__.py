"""Nordic dice games. The names below are the whole public interface; see docs/python.md."""

from terning.advice.asking import advise
from terning.engine.errors import BadRules, BadSave, IllegalMove
from terning.record.record import Match

__all__ = ["BadRules", "BadSave", "IllegalMove", "Match", "advise"]
