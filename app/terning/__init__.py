"""Nordic dice games. The names below are the whole public interface; see docs/python.md."""

from terning.engine.errors import BadRules, BadSave, IllegalMove
from terning.engine.match import Match
from terning.strategy.advice import advise

__all__ = ["BadRules", "BadSave", "IllegalMove", "Match", "advise"]
