"""The choices that belong to the tablet rather than to a game, and their dialog."""

from typing import Literal

from terning.storage.store import Store
from terning.ui import tags as h
from terning.ui import words
from terning.ui.actions import Action, Field, one_of
from terning.ui.dialog import Dialog
from terning.ui.parts import link, segments, switch
from terning.ui.tags import Node
from terning.ui.words import _

# Plain text, not JSON: the start-up script reads it too.
_LANGUAGE_KEY = "language"


Switch = Literal[
    "sound", "shortcuts", "coach", "quick_computers", "big_screen", "shake", "large_text"
]
_DEFAULTS: dict[Switch, bool] = {
    "sound": True,
    "shortcuts": True,
    "coach": False,
    "quick_computers": False,
    "big_screen": False,
    "shake": False,
    "large_text": False,
}

TURN = Field("turn", one_of(*_DEFAULTS))
LANGUAGE = Action("language", str)


class Settings:
    def __init__(self, store: Store, browser_languages: list[str]) -> None:
        self._store, self._browser_languages = store, browser_languages
        self._switches = dict(_DEFAULTS)

    def load(self) -> None:
        """Read the stored settings, which another tab or an import may have changed."""
        self._switches = {name: self._store.setting(name, on) for name, on in _DEFAULTS.items()}
        chosen = self._store.texts.get(_LANGUAGE_KEY) or ""
        words.set_language(words.preferred([chosen, *self._browser_languages]))

    def __getitem__(self, name: Switch) -> bool:
        return self._switches[name]

    def turn(self, name: Switch, on: bool) -> None:
        self._switches[name] = on
        self._store.remember(name, on)

    def set_language(self, language: str) -> None:
        words.set_language(language)
        self._store.texts.put(_LANGUAGE_KEY, language)


class SettingsDialog(Dialog):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        settings = self._settings
        return [
            segments(_("Language"), LANGUAGE, words.LANGUAGES.items(), words.language()),
            link(_("Backup and the bin"), "#/saves", "download"),
            h.div[
                switch(_("Large text"), TURN("large_text"), settings["large_text"]),
                switch(_("Sound and vibration"), TURN("sound"), settings["sound"]),
                switch(_("Coach: hints on request"), TURN("coach"), settings["coach"]),
                switch(
                    _("Quick computer turns"), TURN("quick_computers"), settings["quick_computers"]
                ),
                switch(_("Shake to roll"), TURN("shake"), settings["shake"]),
                switch(
                    _("Big screen: totals for the whole room"),
                    TURN("big_screen"),
                    settings["big_screen"],
                ),
                switch(_("Keyboard shortcuts"), TURN("shortcuts"), settings["shortcuts"]),
            ],
        ]
