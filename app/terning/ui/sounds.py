"""The table's sounds, synthesised so that there is nothing to download."""

from array import array
from math import exp, sin, tau

from terning.engine.events import Common, Events

RATE = 11025

# Each sound is a few struck tones: (start in seconds, pitch in hertz, seconds to fade, loudness).
_KNOCKS = ((0, 1.0), (0.045, 0.7), (0.1, 0.9), (0.17, 0.5), (0.22, 0.6), (0.3, 0.3), (0.35, 0.15))
_TONES: dict[str, list[tuple[float, float, float, float]]] = {
    "roll": [
        (start, pitch * (1 + 0.13 * (place * 3 % 4)), 0.007, 0.25 * force)
        for place, (start, force) in enumerate(_KNOCKS)
        for pitch in (830, 2140)
    ],
    "score": [(0, 659, 0.04, 0.2), (0.07, 880, 0.06, 0.2)],
    "bust": [
        (0, 830, 0.007, 0.25),
        (0.1, 1050, 0.007, 0.2),
        (0.3, 262, 0.07, 0.3),
        (0.45, 196, 0.1, 0.3),
    ],
    "win": [(0.12 * step, pitch, 0.12, 0.2) for step, pitch in enumerate((523, 659, 784, 1047))],
}
# Milliseconds on and off.
VIBRATIONS = {"roll": [12, 40, 12], "score": [15], "bust": [90], "win": [40, 60, 40, 60, 120]}


def sound_of(events: Events) -> str | None:
    kinds = {event.kind for event in events}
    if Common.OVER in kinds:
        return "win"
    if Common.TURN in kinds:
        return "bust" if any(event.how is Common.BUST for event in events) else "score"
    return "roll" if Common.ROLL in kinds else None


def samples(name: str) -> "array[float]":
    tones = _TONES[name]
    length = max(start + 5 * fade for start, _, fade, _ in tones)
    wave = array("f", bytes(4 * (int(length * RATE) + 2)))
    for start, pitch, fade, loudness in tones:
        first, turn, decay = int(start * RATE), tau * pitch / RATE, -1 / (fade * RATE)
        for step in range(int(5 * fade * RATE)):
            wave[first + step] += loudness * sin(turn * step) * exp(decay * step)
    return wave
