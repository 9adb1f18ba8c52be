"""More games, screens and languages do not make the first download grow."""

import gzip
import json
import marshal
import re
import zlib
from gettext import GNUTranslations
from io import BytesIO

import pytest

from terning.build import bundles, catalogues, sources, translations
from terning.build.errors import SiteError
from terning.build.site import build
from terning.ui import words
from terning.ui.app import SCREENS
from terning.ui.bundles import EVERYTHING, FIRST, QR


def facts(site):
    return json.loads(re.search(rb'id="site".*?>(.*?)</script>', site["index.html"])[1])


def first_download(site, language):
    """The addresses, each of which has its content's hash, that a visit to Home asks for."""
    named = re.findall(r'(?:src|href)="(assets/[^"]*)"', site["index.html"].decode())
    return [*named, *facts(site)["downloads"], facts(site)["catalogues"][language][0]]


def file_of(site, folder, name):
    (content,) = (site[at] for at in site if re.fullmatch(rf"assets/{folder}-\w+/{name}", at))
    return content


def texts_of(site, language, bundle):
    compiled = zlib.decompress(file_of(site, language, f"{bundle}.texts"))
    return GNUTranslations(BytesIO(compiled))


@pytest.fixture
def po_files(monkeypatch, tmp_path):
    for language in translations.TRANSLATED:
        (tmp_path / f"{language}.po").write_bytes(translations.po_file(language).read_bytes())
    monkeypatch.setattr(translations, "po_file", lambda language: tmp_path / f"{language}.po")
    return tmp_path


def test_a_games_and_a_screens_texts_and_styles_come_with_them(site, po_files, monkeypatch):
    modules = sources.shipped_modules() | {
        "terning/games/pig/view.py": b"_('Oink')",
        "terning/ui/sty.py": b"ngettext('{count} pig', '{count} pigs', 2)",
    }
    styles = sources.bundled_styles() | {
        "terning/games/pig/style.css": b".pig { color: pink }",
        "terning/ui/sty.css": b".sty { color: brown }",
    }
    monkeypatch.setattr(sources, "shipped_modules", lambda: modules)
    monkeypatch.setattr(sources, "bundled_styles", lambda: styles)
    with (po_files / "nb.po").open("a", encoding="utf-8") as po:
        po.write('\nmsgid "Oink"\nmsgstr "Nøff"\n\nmsgid "{count} pig"\n')
        po.write('msgid_plural "{count} pigs"\nmsgstr[0] "gris"\nmsgstr[1] "griser"\n')
    grown = build()

    def contents(site):
        return [site[address] for address in first_download(site, "nb")]

    assert contents(grown) == contents(site)
    assert texts_of(grown, "nb", "game-pig").gettext("Oink") == "Nøff"
    assert texts_of(grown, "nb", "game-killer").gettext("Oink") == "Oink"
    assert texts_of(grown, "nb", EVERYTHING).ngettext("{count} pig", "", 2) == "griser"
    for name, styled in {"game-pig": True, EVERYTHING: True, "game-killer": False}.items():
        files = marshal.loads(zlib.decompress(file_of(grown, "bundle", f"{name}.bundle")))
        assert ("terning/games/pig/style.css" in files) == styled
        assert ("terning/ui/sty.css" in files) == (name == EVERYTHING)


def test_a_style_sheet_of_a_first_screen_joins_the_shared_ones(monkeypatch):
    styles = {"terning/features/home/screen.css": b".sty { color: brown }"}
    monkeypatch.setattr(sources, "bundled_styles", lambda: styles)
    assert file_of(build(), "page", "style.css").endswith(b".sty { color: brown }")


def test_a_style_sheet_that_would_never_load_stops_the_build(monkeypatch):
    path = "terning/ui/misspelt.css"
    monkeypatch.setattr(sources, "bundled_styles", lambda: {path: b"p { color: red }"})
    with pytest.raises(SiteError, match=f"{path} belongs to no module"):
        bundles.built(bundles.contents())


def test_of_the_screens_only_home_set_up_and_the_game_come_first():
    contents = bundles.contents()
    paths = {route: find().__module__.replace(".", "/") for route, find in SCREENS.items()}
    first = [route for route, path in paths.items() if f"{path}.py" in contents[FIRST]]
    assert first == ["", "score", "more", "new/*", "score/*", "game/*"]


def test_no_later_style_is_in_the_first_download(site):
    first = file_of(site, "page", "style.css") + zlib.decompress(file_of(site, "app", ".*"))
    early = {path for path, css in sources.bundled_styles().items() if css in first}
    assert early == bundles.first_styles(bundles.contents()).keys()
    later = sources.bundled_styles().keys() - early
    assert {"terning/games/killer/style.css", "terning/ui/past_games.css"} <= later


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_each_bundle_has_all_its_texts_with_it(site, language):
    whole, wanted = catalogues.read(language), list(catalogues.in_source())[1:]
    for name, modules in bundles.contents().items():
        loaded = texts_of(site, language, FIRST)
        loaded.add_fallback(texts_of(site, language, name))
        used = [
            each for each in wanted if any(f"terning/{at}" in modules for at, _ in each.locations)
        ]
        assert len(used) > 3 or name == QR
        for message in used:
            said = loaded.gettext(catalogues.forms(message.id)[0])
            assert said == catalogues.forms(whole[message.id].string)[0], name


def test_a_language_that_is_not_chosen_adds_only_what_shows_before_python(site, monkeypatch):
    *others, last = translations.TRANSLATED
    monkeypatch.setattr(translations, "TRANSLATED", tuple(others))
    monkeypatch.delitem(words.LANGUAGES, last)
    without = build()
    monkeypatch.undo()
    assert first_download(without, others[0]) == first_download(site, others[0])
    cost = len(gzip.compress(site["index.html"])) - len(gzip.compress(without["index.html"]))
    assert 0 < cost < 1000


def test_the_manifest_describes_the_app_in_every_language(site):
    manifest = json.loads(site["manifest.webmanifest"])
    assert manifest["description"].endswith("dice games")
    assert tuple(manifest["description_localized"]) == translations.TRANSLATED
    assert manifest["description_localized"]["sv"].endswith("tärningsspel")
