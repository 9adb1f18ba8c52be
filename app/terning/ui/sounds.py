"""The table's sounds: bursts of noise that make a die, the felt, a cup or a pencil ring."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from random import choice, uniform
from typing import Literal, NamedTuple

from terning.engine.events import Common, Events

# How many times a second a voice's loudness is given.
RATE = 500

Effect = Literal[
    "roll", "shake", "lift", "score", "bust", "hot", "closed", "yatzy", "lead", "last", "win"
]
# When something is struck, in seconds, and how hard, from 0 to 1.
Strike = Sequence[float]


class Material(NamedTuple):
    """The pitch at which it rings, how purely (a filter's Q), and how long a blow to it lasts."""

    hertz: float
    purity: float
    seconds: float
    loudness: float


class Voice(NamedTuple):
    hertz: float
    purity: float
    # The noise to let through at each moment.
    curve: "array[float]"


FELT = Material(330, 1.1, 0.05, 0.3)
DIE = Material(3100, 6, 0.012, 0.26)
_LEATHER = Material(820, 2.5, 0.025, 0.22)
_WOOD = Material(210, 9, 0.02, 0.42)
_PENCIL = Material(4300, 0.9, 0.09, 0.11)

_RATTLE = [(0.035 * step + 0.05 * (step // 4), (1, 0.5, 0.7, 0.35)[step % 4]) for step in range(12)]
_BLOWS: dict[Effect, list[tuple[Material, Sequence[Strike]]]] = {
    "roll": [
        (FELT, [(0, 1), (0.08, 0.8), (0.19, 0.5), (0.27, 0.4), (0.36, 0.2)]),
        (DIE, [(0.04, 0.8), (0.13, 1), (0.22, 0.4)]),
    ],
    "shake": [(DIE, _RATTLE), (_LEATHER, _RATTLE), (_WOOD, [(0.62, 1)])],
    "lift": [(_LEATHER._replace(seconds=0.2, loudness=0.12), [(0, 1)]), (DIE, [(0.05, 0.3)])],
    "score": [(_PENCIL, [(0, 0.9), (0.11, 0.6), (0.19, 1), (0.33, 0.5), (0.4, 0.8)])],
    "bust": [(_PENCIL._replace(seconds=0.4), [(0.1, 1)]), (_WOOD._replace(hertz=130), [(0, 1)])],
    "closed": [(_PENCIL._replace(seconds=0.18), [(0, 1), (0.22, 1)]), (_WOOD, [(0.42, 0.8)])],
}
# These are played on wooden bars, one after another.
_TUNES: dict[Effect, tuple[int, ...]] = {
    "hot": (587, 740, 880, 1175),
    "yatzy": (523, 659, 784, 1047, 1319),
    "lead": (659, 988),
    "last": (784, 587, 784),
    "win": (523, 659, 784, 1047, 784, 1047),
}
# Milliseconds on and off.
VIBRATIONS: dict[Effect, list[int]] = {
    "roll": [12, 40, 12],
    "shake": [12, 60, 12, 60, 12, 400, 30],
    "lift": [20],
    "score": [15],
    "bust": [90],
    "hot": [15, 30, 15, 30, 15, 30, 40],
    "closed": [30, 120, 60],
    "yatzy": [30, 100, 30, 100, 150],
    "lead": [15, 60, 40],
    "last": [40, 80, 40],
    "win": [40, 60, 40, 60, 120],
}


def effect_of(events: Events) -> Effect | None:
    kinds = {event.kind for event in events}
    if Common.OVER in kinds:
        return "win"
    if Common.TURN in kinds:
        return "bust" if any(event.how is Common.BUST for event in events) else "score"
    return "roll" if Common.ROLL in kinds else None


def voices(effect: Effect) -> list[Voice]:
    """The voices of a sound, a little different each time."""
    if effect in _BLOWS:
        return [struck(material, strikes) for material, strikes in _BLOWS[effect]]
    bars = (Material(hertz, hertz / 4, 0.05, 0.45) for hertz in _TUNES[effect])
    return [_voice(bar, [(0.11 * place, 1)]) for place, bar in enumerate(bars)]


def struck(material: Material, strikes: Sequence[Strike], pace: float = 1) -> Voice:
    """The voice of these blows, with a pitch and a pace that vary."""
    pace *= uniform(0.94, 1.06)
    varied = material._replace(hertz=material.hertz * choice((0.88, 0.94, 1, 1.06, 1.12)))
    return _voice(varied, [(pace * time, force) for time, force in strikes])


def _voice(material: Material, strikes: Iterable[Strike]) -> Voice:
    # A narrow filter lets little of the noise through, which the gain makes up for.
    gain = material.loudness * (14_000 * material.purity / material.hertz) ** 0.5
    curve = array("f", [0])
    for time, force in strikes:
        start = 1 + int(time * RATE)
        curve.frombytes(bytes(curve.itemsize * max(start - len(curve), 0)))
        curve[start:] = _blow(material.seconds, gain * force)
    curve.append(0)
    return Voice(material.hertz, material.purity, curve)


@cache
def _fading(seconds: float) -> list[float]:
    steps = int(seconds * RATE)
    return [(1 - step / steps) ** 2 for step in range(steps)]


def _blow(seconds: float, gain: float) -> "array[float]":
    return array("f", map(gain.__mul__, _fading(seconds)))
