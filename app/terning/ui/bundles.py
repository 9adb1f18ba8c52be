"""The names of the bundles in which the page fetches its Python, and what each holds."""

# What the page starts with.
FIRST = "terning"
# The screens that are not needed for playing. They may read any game, so it holds the games too.
EVERYTHING = "everything"
# The QR encoder. Few need it, so even EVERYTHING leaves it out.
QR = "qr"
# The packages whose style sheets come in bundles. A later one's may override an earlier one's.
STYLED = ("ui", "features", "games")


class BundleMissing(Exception):
    """Raised by an import or a change of language. `App.run` fetches the bundle and tries again."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The bundle “{name}” is not loaded.")
        self.name = name


def language_bundle(language: str) -> str:
    """The name under which the loaded bundles' texts in that language are fetched."""
    return f"language-{language}"


def bundle_of(module: str) -> str | None:
    """The bundle for a module that the first download lacks, or None if the module is not ours."""
    match module.split("."):
        case ["terning", "games", _, "lesson" | "explainer" | "trainer"]:
            return EVERYTHING
        case ["terning", "games", game, _, *_]:
            return f"game-{game}"
        case ["terning", "ui", "qr"]:
            return QR
        case ["terning", *_]:
            return EVERYTHING
    return None
