"""Tells a flick or a shake, which throws the dice, from a tap or a bump."""

_FLICK_PIXELS, _FLICK_SECONDS = 50, 0.5
# In m/s², without gravity. Putting a tablet down gives one such jolt, and a shake several.
_JOLT, _JOLTS = 14, 3
_APART_SECONDS, _QUIET_SECONDS = 0.08, 0.6


def is_flick(pixels: float, seconds: float) -> bool:
    return pixels >= _FLICK_PIXELS and seconds <= _FLICK_SECONDS


class Shaking:
    def __init__(self) -> None:
        self._jolts, self._latest = 0, float("-inf")

    def throws(self, acceleration: float, time: float) -> bool:
        """Whether this reading throws the dice: true once for each shake, however long it is."""
        since = time - self._latest
        if acceleration < _JOLT or since < _APART_SECONDS:
            return False
        self._jolts, self._latest = 1 if since > _QUIET_SECONDS else self._jolts + 1, time
        return self._jolts == _JOLTS
