"""Plays the synthesised sounds, and vibrates where the device can."""

from typing import Any

import js
from pyodide.ffi import to_js

from terning.ui.sounds import RATE, VIBRATIONS, Effect, samples


class Speaker:
    def __init__(self) -> None:
        self._context = js.AudioContext.new() if hasattr(js, "AudioContext") else None
        self._buffers: dict[str, Any] = {}

    def play(self, name: Effect) -> None:
        if hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(to_js(VIBRATIONS[name]))
        if not (context := self._context):
            return
        if context.state != "running":
            # iPads suspend sound whenever another app comes to the front.
            context.resume().catch(lambda _: None)
        if name not in self._buffers:
            wave = samples(name)
            self._buffers[name] = context.createBuffer(1, len(wave), RATE)
            self._buffers[name].getChannelData(0).assign(wave)
        source = context.createBufferSource()
        source.buffer = self._buffers[name]
        source.connect(context.destination)
        source.start()
