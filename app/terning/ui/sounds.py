"""The table's sounds, synthesised so that there is nothing to download."""

from array import array
from math import exp, sin, tau
from typing import Literal

from terning.engine.events import Common, Events

RATE = 11025

Effect = Literal["roll", "score", "bust", "hot", "closed", "yatzy", "win"]

# Each sound is a few struck tones: (start in seconds, pitch in hertz, seconds to fade, loudness).
_KNOCKS = ((0, 1.0), (0.045, 0.7), (0.1, 0.9), (0.17, 0.5), (0.22, 0.6), (0.3, 0.3), (0.35, 0.15))
_TONES: dict[Effect, list[tuple[float, float, float, float]]] = {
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
    "hot": [(0.045 * step, 440 * 2 ** (step / 6), 0.05, 0.16) for step in range(10)],
    "closed": [(0, 147, 0.05, 0.4), (0, 1200, 0.006, 0.2), (0.16, 110, 0.08, 0.45)],
    "yatzy": [
        (start, pitch, fade, 0.14)
        for start, fade in ((0, 0.04), (0.13, 0.04), (0.26, 0.2))
        for pitch in (523, 784, 1319)
    ],
    "win": [(0.12 * step, pitch, 0.12, 0.2) for step, pitch in enumerate((523, 659, 784, 1047))],
}
# Milliseconds on and off.
VIBRATIONS: dict[Effect, list[int]] = {
    "roll": [12, 40, 12],
    "score": [15],
    "bust": [90],
    "hot": [15, 30, 15, 30, 15, 30, 40],
    "closed": [30, 120, 60],
    "yatzy": [30, 100, 30, 100, 150],
    "win": [40, 60, 40, 60, 120],
}


def effect_of(events: Events) -> Effect | None:
    kinds = {event.kind for event in events}
    if Common.OVER in kinds:
        return "win"
    if Common.TURN in kinds:
        return "bust" if any(event.how is Common.BUST for event in events) else "score"
    return "roll" if Common.ROLL in kinds else None


def samples(name: Effect) -> "array[float]":
    tones = _TONES[name]
    length = max(start + 5 * fade for start, _, fade, _ in tones)
    wave = array("f", bytes(4 * (int(length * RATE) + 2)))
    for start, pitch, fade, loudness in tones:
        first, turn, decay = int(start * RATE), tau * pitch / RATE, -1 / (fade * RATE)
        for step in range(int(5 * fade * RATE)):
            wave[first + step] += loudness * sin(turn * step) * exp(decay * step)
    return wave
