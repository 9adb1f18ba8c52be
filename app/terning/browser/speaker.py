"""Plays the table's sounds through the browser's own filters, and vibrates where it can."""

from collections.abc import Sequence
from random import randbytes

import js
from pyodide.ffi import to_js

from terning.ui.sounds import RATE, VIBRATIONS, Effect, Voice

_NOISE_SAMPLES = 30_011
# The noise is whole bytes, where the speaker takes -1 to 1.
_VOLUME = 1 / 128
# Time for the last blow to ring out.
_TAIL_SECONDS = 0.4


class Speaker:
    def __init__(self) -> None:
        self._vibrate = getattr(js.navigator, "vibrate", None)
        self._filters: dict[tuple[float, float], object] = {}
        self._context = context = js.AudioContext.new() if hasattr(js, "AudioContext") else None
        if context:
            noise = js.Int8Array.new(_NOISE_SAMPLES)
            noise.assign(randbytes(_NOISE_SAMPLES))
            self._noise = context.createBuffer(1, _NOISE_SAMPLES, context.sampleRate)
            self._noise.getChannelData(0).set(noise)
            self._out = js.GainNode.new(context, gain=_VOLUME)
            self._out.connect(context.destination)

    def play(self, effect: Effect, voices: Sequence[Voice]) -> None:
        if self._vibrate:
            self._vibrate(to_js(VIBRATIONS[effect]))
        if not (context := self._context):
            return
        if context.state != "running":
            # iPads suspend sound whenever another app comes to the front.
            context.resume().catch(lambda _: None)
        now = context.currentTime
        source = context.createBufferSource()
        source.buffer, source.loop = self._noise, True
        for hertz, purity, curve in voices:
            blows = source.connect(context.createGain())
            blows.gain.setValueCurveAtTime(to_js(curve), now, len(curve) / RATE)
            blows.connect(self._filter(hertz, purity))
        # Each sound begins somewhere else in the noise.
        source.start(now, now % 0.5, max(len(each.curve) for each in voices) / RATE + _TAIL_SECONDS)

    def _filter(self, hertz: float, purity: float) -> object:
        if (hertz, purity) not in self._filters:
            context = self._context
            ring = js.BiquadFilterNode.new(context, type="bandpass", frequency=hertz, Q=purity)
            ring.connect(self._out)
            self._filters[hertz, purity] = ring
        return self._filters[hertz, purity]
