"""Nordic dice games. The names below are the whole public interface; see docs/python.md."""

from terning.rules.errors import BadRules, BadSave, IllegalMove
from terning.rules.match import Match
from terning.strategy.advice import advise

__all__ = ["BadRules", "BadSave", "IllegalMove", "Match", "advise"]
