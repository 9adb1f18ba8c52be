"""The page fetches its Python in bundles: a game, or everything that is left."""

# What the page starts with.
FIRST = "terning"
# The screens that are not needed for playing. They may read any game, so it holds those too.
EVERYTHING = "everything"
# The QR encoder, and the card for the dice box. Few need them, so even EVERYTHING leaves them out.
CARD = "card"
# The packages whose style sheets come in bundles. A later one's may override an earlier one's.
STYLED = ("ui", "features", "games")


class BundleMissing(Exception):
    """Raised by an import or a change of language. The app fetches it, and does the work again."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The bundle “{name}” is not loaded.")
        self.name = name


def language_bundle(language: str) -> str:
    """It stands for the texts, in that language, of the bundles that are loaded."""
    return f"language-{language}"


def bundle_of(module: str) -> str | None:
    """Where to look for one of our modules that the first download does not hold."""
    match module.split("."):
        case ["terning", "games", _, "lesson" | "explainer" | "trainer"]:
            return EVERYTHING
        case ["terning", "games", game, _, *_]:
            return f"game-{game}"
        case ["terning", "ui", "qr"] | ["terning", "features", "rules", "box_card"]:
            return CARD
        case ["terning", *_]:
            return EVERYTHING
    return None
