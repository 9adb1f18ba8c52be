"""How often each face has come up, for anyone who suspects the dice."""

from terning.engine.dice import FACES
from terning.features.records.face_counts import face_counts, normal_range
from terning.storage.summaries import GameSummary
from terning.ui import tags as h
from terning.ui.icons import icon, pictured
from terning.ui.parts import card
from terning.ui.past_games import Statistics, nothing_yet
from terning.ui.tags import Node
from terning.ui.words import _, ngettext, number


class TheDice(Statistics):
    route = "#/dice"

    def title(self) -> str:
        return _("Are the dice fair?")

    def count(self, summaries: list[GameSummary]) -> None:
        self._app_faces = face_counts(each.app_faces for each in summaries)
        self._real_faces = face_counts(each.real_faces for each in summaries)

    def findings(self) -> Node:
        if not any(self._app_faces + self._real_faces):
            return nothing_yet(_("Finish a game, and its rolls are counted here."))
        caveat = _("A bust or a total that was entered without its dice skews this count.")
        return [
            h.div(".side-by-side")[
                _faces(_("The app's dice"), self._app_faces),
                _faces(_("Real dice"), self._real_faces, caveat),
            ],
            card(
                _("How to read this"),
                h.p[
                    _(
                        "The bar is the count, and the frame is the normal range. Fair dice keep"
                        " all six faces within it about 19 times in 20, so an unusual count now"
                        " and then is to be expected."
                    )
                ],
                h.p[
                    _(
                        "Every roll in a finished game counts, except dice under a cup and dice"
                        " that were entered only as they ended up. The app's dice come from this"
                        " device's secure random source, for people and computers alike."
                    )
                ],
            ),
        ]


def _faces(heading: str, counts: list[int], caveat: str = "") -> Node:
    if not (thrown := sum(counts)):
        return None
    low, high = normal_range(thrown)
    widest = 1.03 * max(high, *counts)
    unusual = sum(not low <= count <= high for count in counts)
    verdict = _("Every face is within the normal range.")
    if unusual:
        verdict = ngettext(
            "{count} face is outside the normal range.",
            "{count} faces are outside the normal range.",
            unusual,
        )
    rows = [
        h.tr[
            h.th(scope="row")[pictured((face,))],
            h.td[number(count)],
            h.td[
                _bar(count / widest, low / widest, high / widest),
                h.span(class_={"unseen": low <= count <= high})[_judged(count, low, high)],
            ],
        ]
        for face, count in zip(FACES, counts, strict=True)
    ]
    normal = _("Normal range: {low} to {high}", low=low, high=high)
    head = h.tr[[h.th(scope="col")[text] for text in (_("Die face"), _("Times rolled"), normal)]]
    return card(
        heading,
        h.p(".finding")[
            icon("warning" if unusual else "check"),
            h.span[ngettext("{count} die rolled.", "{count} dice rolled.", thrown), " ", verdict],
        ],
        h.table(".face-counts", aria_label=heading)[h.thead[head], h.tbody[rows]],
        caveat and h.p(".aside-note")[caveat],
    )


def _judged(count: int, low: int, high: int) -> str:
    if count < low:
        return _("Unusually few")
    return _("Unusually many") if count > high else _("Within the normal range")


def _bar(share: float, low: float, high: float) -> Node:
    return h.svg(".face-bar", aria_hidden="true")[
        h.rect(".count", y=8, height=14, rx=3, width=f"{share:.2%}"),
        h.rect(".normal", y=2, height=26, rx=3, x=f"{low:.2%}", width=f"{high - low:.2%}"),
    ]
