"""What the page shows before Python runs, drawn at build time in every language.

static/boot.js picks the templates for the visitor's language.
"""

from htpy import Node, button, code, div, fragment, h1, p, progress, section, span, template

from terning.build import catalogues
from terning.ui import prerender, words
from terning.ui.words import _


def _loading() -> Node:
    return section("#boot-loading", aria_labelledby="boot-status")[
        span("#boot-status", role="status")[_("Getting the dice out…")],
        progress(max="100", value="0", aria_labelledby="boot-status"),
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
    return div("#boot-failure", role="main")[
        div(role="alert")[
            h1[_("Terning could not start")],
            [p(data_cause=cause, hidden=True)[text] for cause, text in causes.items()],
            code("#boot-detail"),
        ],
        p("#boot-safe")[_("Your saved games have not been touched.")],
        div(".boot-buttons")[
            button("#boot-retry", type="button")[_("Try again")],
            button("#boot-rescue", type="button")[_("Download saved games")],
        ],
    ]


def _no_script() -> Node:
    """Without boot.js nothing can choose a language, so this shows in all of them."""
    return p(".boot-no-script", lang=words.language())[
        _("Terning could not start: JavaScript is turned off, or the file boot.js is missing.")
    ]


def body() -> str:
    catalogues.install()
    spoken = words.language()
    drawn: list[Node] = []
    try:
        for language in words.LANGUAGES:
            words.set_language(language)
            parts = {"home": prerender.home(), "loading": _loading(), "failure": _failure()}
            drawn += [template(id=f"{name}-{language}")[part] for name, part in parts.items()]
            drawn.append(_no_script())
    finally:
        words.set_language(spoken)
    return str(fragment[drawn])
