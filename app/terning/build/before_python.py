"""What the page shows before Python runs, drawn at build time in every language.

static/boot.js picks the templates for the visitor's language.
"""

import json
from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from terning.build import sources, translations
from terning.features.home.screen import frame
from terning.ui import tags as h
from terning.ui import words
from terning.ui.drawing import plain
from terning.ui.tags import Node
from terning.ui.words import _

Drawn = TypeVar("Drawn")


def _home() -> Markup:
    """The home screen in the present language, as on a first visit."""
    return plain(h.div("#screen")[frame()])


def _loading() -> Node:
    return h.section("#boot-loading", aria_labelledby="boot-status")[
        h.span("#boot-status", role="status")[_("Getting the dice out…")],
        h.progress(max="100", value="0", aria_labelledby="boot-status"),
    ]


def _failure() -> Node:
    causes = {
        "old": _(
            "This browser is too old, or has WebAssembly turned off. Terning needs Safari 16.4, "
            "Chrome 112, Firefox 121 or newer."
        ),
        "file": _(
            "This page was opened as a file, and a browser cannot run it that way. Put the folder "
            "on a web server, or run “terning serve”."
        ),
        "missing": _(
            "A file is missing or could not be downloaded. Check the connection and try again."
        ),
        "stalled": _(
            "The start has stalled: nothing has arrived for a while. The connection may be slow. "
            "You can wait, or try again."
        ),
        "crashed": _("Something went wrong while Python was starting."),
    }
    return h.div("#boot-failure", role="main")[
        h.div(role="alert")[
            h.h1[_("Terning could not start")],
            [h.p(data_cause=cause, hidden=True)[text] for cause, text in causes.items()],
            h.code("#boot-detail"),
        ],
        h.p("#boot-safe")[_("Your saved games have not been touched.")],
        h.div(".boot-buttons")[
            h.button("#boot-retry", type="button")[_("Try again")],
            h.button("#boot-rescue", type="button")[_("Download saved games")],
        ],
    ]


def _no_script() -> Node:
    """The notice that boot.js has not run. Nothing can then choose a language, so all show."""
    return h.p(".boot-no-script", lang=words.language())[
        _("Terning could not start: JavaScript is turned off, or the file boot.js is missing.")
    ]


def _in_each_language(draw: Callable[[], Drawn]) -> dict[str, Drawn]:
    translations.install()
    spoken = words.language()
    drawn = {}
    try:
        for language in words.LANGUAGES:
            words.set_language(language)
            drawn[language] = draw()
    finally:
        words.set_language(spoken)
    return drawn


def _templates() -> Node:
    parts = {"home": _home(), "loading": _loading(), "failure": _failure()}
    drawn = [h.template(id=f"{name}-{words.language()}")[part] for name, part in parts.items()]
    return [*drawn, _no_script()]


def body() -> str:
    return str(h.render(_in_each_language(_templates).values()))


def manifest() -> bytes:
    """The web app manifest, with the description shown when a browser offers to install it."""
    said = _in_each_language(lambda: _("10 000, Killer, Yatzy and other Nordic dice games"))
    described = {
        "lang": words.SOURCE_LANGUAGE,
        "description": said.pop(words.SOURCE_LANGUAGE),
        "description_localized": said,
    }
    whole = json.loads(sources.text("static/manifest.webmanifest")) | described
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":")).encode()
