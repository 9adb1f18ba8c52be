"""A rating, in words and as a place among the opponents' faces."""

from collections.abc import Sequence

from terning.analysis.rating import Rating
from terning.engine.looks import OPPONENTS
from terning.features.training.study import Study, rating_from
from terning.storage.people import Person
from terning.ui import tags as h
from terning.ui.opponents import at_rung, place_words, portrait_of
from terning.ui.tags import Node
from terning.ui.words import _, ngettext


def rating_figure(person: Person, studies: Sequence[Study]) -> Node:
    """The rating from these games, which are oldest first, and what it was before those in it."""
    if not (rating := rating_from(studies)):
        return h.p(".no-rating")[_("It takes a few more games without hints to give a rating.")]
    (low, high), earlier = rating.span, rating_from(studies[: -rating.games])
    return h.div(".rating")[
        h.p[h.b[place_words(rating.weakness)]],
        h.div(".landmarks")[[portrait_of(who) for who in OPPONENTS]],
        h.svg(class_=f"rating-line seat-{person.colour}", aria_hidden="true")[
            h.line(".track", x1=_across(0), x2=_across(len(OPPONENTS) - 1), y1="50%", y2="50%"),
            h.line(".span", x1=_across(low), x2=_across(high), y1="50%", y2="50%"),
            h.circle(cx=_across(rating.rung), cy="50%", r=9),
        ],
        h.p(".aside-note")[_basis(rating), " ", _doubt(low, high)],
        earlier
        and h.p(".aside-note")[_("Before those games"), ": ", place_words(earlier.weakness)],
    ]


def _across(rung: float) -> str:
    """A place on the ladder as a share of the width, under the middle of its face."""
    return f"{(max(rung, -0.3) + 0.5) / len(OPPONENTS):.1%}"


def _basis(rating: Rating) -> str:
    return ngettext(
        "From the decisions in the last {count} game. Luck does not count.",
        "From the decisions in the last {count} games. Luck does not count.",
        rating.games,
    )


def _doubt(low: float, high: float) -> str:
    if at_rung(low) == at_rung(high):
        return _("That is fairly sure.")
    return _(
        "It could be anywhere from {lower} to {higher}.", lower=at_rung(low), higher=at_rung(high)
    )
