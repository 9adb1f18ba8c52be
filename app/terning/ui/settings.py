"""The choices that belong to the tablet rather than to a game, and their dialog."""

from contextlib import suppress

from htpy import Node

from terning.saves.storage import StorageFailed
from terning.saves.store import Store
from terning.ui import tags as h
from terning.ui import words
from terning.ui.parts import segments, switch
from terning.ui.screen import Dialog
from terning.ui.words import _

# Plain text, not JSON: the start-up script reads it too.
_LANGUAGE_KEY = "terning:language"


class Settings:
    def __init__(self, store: Store, browser_languages: list[str]) -> None:
        self._store = store
        self.sound = store.setting("sound", True) is not False
        self.shortcuts = store.setting("shortcuts", True) is not False
        self.coach = store.setting("coach", False) is True
        self.quick_computers = store.setting("quick_computers", False) is True
        chosen = ""
        with suppress(StorageFailed):
            chosen = store.storage.get(_LANGUAGE_KEY) or ""
        words.set_language(words.preferred([chosen, *browser_languages]))

    def turn(self, name: str, on: bool) -> None:
        setattr(self, name, on)
        self._store.remember(name, on)

    def set_language(self, language: str) -> None:
        words.set_language(language)
        with suppress(StorageFailed):
            self._store.storage.set(_LANGUAGE_KEY, language)


def language_choice() -> Node:
    return segments(_("Language"), "language", words.LANGUAGES.items(), words.language())


def coach_switch(settings: Settings) -> Node:
    return switch(_("Coach: hints on request"), "turn coach", settings.coach)


class SettingsDialog(Dialog):
    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        settings = self.app.settings
        return [
            language_choice(),
            h.div[
                switch(_("Sound and vibration"), "turn sound", settings.sound),
                coach_switch(settings),
                switch(_("Quick computer turns"), "turn quick_computers", settings.quick_computers),
                switch(_("Keyboard shortcuts"), "turn shortcuts", settings.shortcuts),
            ],
        ]
