"""The page's two typefaces, cut down to the letters that it needs."""

from io import BytesIO
from typing import NamedTuple

from terning.build import cache
from terning.build.downloads import Package, files_of

NUNITO = Package(
    "@fontsource-variable/nunito",
    "5.3.1",
    "u19JtI1Qw2Hn0875WF1a3ggiLj+hy5pgS+/JDuYOh/YpzK9cOa4M+DyIWXveA23BMaPKXzacelgz7RSswOXjPQ==",
)
KALAM = Package(
    "@fontsource/kalam",
    "5.3.0",
    "FDkVoDfPDCSN/eO81FOYtUI67eMgpVBJmjBtAqSL0PmEhJyeFY2biC+CR+yEttksgXR9+swpFdYmQTyjwBq80Q==",
)


class Face(NamedTuple):
    package: Package
    file: str
    letters: str


_LATIN_1 = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]))
# By the names that static/css/0-base.css gives them. Other letters come from the device's fonts.
FACES = {
    "text.woff2": Face(NUNITO, "nunito-latin-wght-normal.woff2", _LATIN_1 + "–—‘’“”…−"),
    "hand.woff2": Face(KALAM, "kalam-latin-700-normal.woff2", "0123456789+−–., \u00a0"),
}


def fonts() -> dict[str, bytes]:
    return {name: _remembered(face) for name, face in FACES.items()}


def _remembered(face: Face) -> bytes:
    key = cache.digest(face.package.sha512, face.file, face.letters)
    return cache.remembered(f"fonts/{key}.woff2", lambda: _subset(face))


def _subset(face: Face) -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont

    whole = files_of(face.package)[f"files/{face.file}"]
    font, out = TTFont(BytesIO(whole), recalcTimestamp=False), BytesIO()
    subsetter = Subsetter()
    subsetter.populate(text=face.letters)
    subsetter.subset(font)
    font.save(out)
    return out.getvalue()
