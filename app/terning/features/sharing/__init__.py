"""A game in a link: sending it, and taking it in."""

from collections.abc import Iterable

from terning.storage.people import Person
from terning.ui.feature import Feature, Waiting
from terning.ui.screen import Screen
from terning.ui.shell import Shell

FEATURE = Feature()


@FEATURE.shows("send/*")
def _send() -> type[Screen]:
    from terning.features.sharing.send import Send

    return Send


@FEATURE.shows("link")
def _paste() -> type[Screen]:
    from terning.features.sharing.paste import Paste

    return Paste


@FEATURE.shows("link/*")
def _receive() -> type[Screen]:
    from terning.features.sharing.receive import Receive

    return Receive


@FEATURE.shows("link-review/*")
def _linked_review() -> type[Screen]:
    from terning.features.sharing.looking import LinkedReview

    return LinkedReview


@FEATURE.has_for_today
def _waiting(app: Shell, person: Person | None) -> Iterable[Waiting]:
    from terning.features.sharing.today import waiting

    return waiting(app, person)
