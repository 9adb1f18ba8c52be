"""Reading a number as people type it."""

import re

from terning.engine.errors import Refusal, excerpt

# The thousands may be set off in the way of any of our languages.
_NUMBER = re.compile(r"-?(?:[0-9]{1,9}|[0-9]{1,3}(?:[ .,][0-9]{3}){1,2})")


def whole_number(typed: str) -> int:
    """Raises a `Refusal`."""
    text = " ".join(typed.replace("−", "-").split())
    if not _NUMBER.fullmatch(text):
        raise Refusal("“{text}” is not a whole number of up to nine digits.", text=excerpt(text))
    return int(re.sub("[ .,]", "", text))
