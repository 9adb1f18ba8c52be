"""The errors, at the address that the first release's manual showed."""

from terning.engine.errors import BadRules, BadSave, IllegalMove

__all__ = ["BadRules", "BadSave", "IllegalMove"]
