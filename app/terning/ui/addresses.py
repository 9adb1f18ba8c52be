"""An address as it was written, without what a chat or an app has stuck on it."""

import re

# The keys that sites and apps add to count clicks.
_TRACKER = (
    r"(?:(?:utm|mc|mtm|pk|hsa|gad|fb)?_\w+|\w{0,20}(?:clid|clkid|braid|_source)"
    r"|ref(?:_\w+)?|referrer|source|si|igsh(?:id)?|mibextid|srsltid|mkt_tok|trk|feature)"
)
# An app that sees no query before the "#" adds its own, with "?" or "&" whatever is there.
_TRACKING = re.compile(rf"[?&#]{_TRACKER}(?:=[^?&]*|(?=[?&]|$))", re.IGNORECASE)
_STOPS = ".,;:!?& "
# Quotes and brackets too, also as a browser escapes them.
_ANY_SIGN = re.compile(
    rf"""(?:[{_STOPS})\]}}>'"*…”’»“]|%2[02]|%3E|%C2%BB|%E2%80%(?:A6|9[9CD]))$""", re.IGNORECASE
)
# What players have typed may end in a sign of its own.
_TYPED = re.compile(r"[?&](?:name|q)=([^&]*)&?$")
_MOST_SIGNS = 20


def cleaned(address: str) -> str:
    """Without tracking parameters, and without punctuation at the end."""
    address = _TRACKING.sub("", address)
    if "?" not in address:
        address = address.replace("&", "?", 1)
    if typed := _TYPED.search(address):
        return address.rstrip(_STOPS if "(" in typed[1] else _STOPS + ")")
    for _sign in range(_MOST_SIGNS):
        # Only the end is searched, since a link can be long.
        address = address[:-9] + _ANY_SIGN.sub("", address[-9:])
    return address


def with_query(path: str, query: str) -> str:
    """`urlencode` leaves a full stop as it is, and one at the end would be taken for a chat's."""
    stem = query.rstrip(".")
    return f"{path}?{stem}{'%2E' * (len(query) - len(stem))}" if query else path
