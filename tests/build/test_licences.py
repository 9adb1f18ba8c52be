"""The site carries a licence for each thing in it. What it holds is read from the site itself."""

import json
import re

import pytest

from terning.build import bundles, downloads, sources
from terning.build.downloads import IDIOMORPH, PYODIDE, PYSCRIPT, Package, files_of
from terning.build.errors import SiteError
from terning.build.licences.text import licences
from terning.build.runtime import stdlib
from terning.build.runtime.files import pyodide_facts

MIT = "Permission is hereby granted, free of charge"
BSD = "Redistributions in binary form must reproduce"


@pytest.fixture(scope="module")
def sections(site):
    _, *parts = re.split(r"(?m)^===== (.+) =====$", site["licences.txt"].decode("utf-8-sig"))
    return {
        name: " ".join(text.split()) for name, text in zip(parts[::2], parts[1::2], strict=True)
    }


def names(sections):
    return {heading.split()[0].lower() for heading in sections}


def file(site, ending):
    (content,) = (content for name, content in site.items() if name.endswith(ending))
    return content


def test_terning_is_under_mit(sections):
    assert sections["Terning"] == " ".join(sources.text("LICENSE").split())
    assert MIT in sections["Terning"]


def test_every_python_package_and_download_has_its_licence(site, sections):
    shipped = {path.split("/")[0] for paths in bundles.contents().values() for path in paths}
    shipped -= {path.split("/")[0] for path in stdlib.sources()}
    shipped |= {each.name for each in vars(downloads).values() if isinstance(each, Package)}
    assert {"segno", "idiomorph", "pyodide"} <= shipped <= names(sections)


def test_every_package_bundled_in_pyscript_or_pyodide_has_its_licence(site, sections):
    pyscript, shipped = files_of(PYSCRIPT), set(site.values())
    maps = [pyscript.get(f"{path}.map") for path in pyscript if pyscript[path] in shipped]
    maps.append(files_of(PYODIDE)["pyodide.mjs.map"])
    paths = [path for each in filter(None, maps) for path in json.loads(each)["sources"]]
    package = r".*node_modules/((?:@[^/]+/)?[^/]+)/|.*vendor/.*/([^/]+)\.ts"
    bundled = {found[1] or found[2] for path in paths if (found := re.match(package, path))}
    assert {"polyscript", "@webreflection/idb-map", "stackframe"} <= bundled <= names(sections)


@pytest.mark.parametrize(
    ("in_the_binary", "heading", "holder", "terms"),
    [
        (b"expat_2.6.4", "expat 2.6.4", "Expat maintainers", MIT),
        (b"ffi_call", "libffi", "Anthony Green", MIT),
        (b"mpd_", "libmpdec", "Stefan Krah", BSD),
        (b"inflate 1.3.1", "zlib 1.3.1", "Mark Adler", "must not be misrepresented"),
        (b"1.0.6, 6-Sept-2010", "bzip2 1.0.6", "Julian R Seward", "must not be misrepresented"),
        (b"Hacl_", "HACL*", "INRIA", MIT),
        (b"mimalloc", "mimalloc", "Daan Leijen", MIT),
        (b"PyInit__random", "Mersenne Twister", "Makoto Matsumoto", BSD),
    ],
)
def test_libraries_in_the_webassembly(site, sections, in_the_binary, heading, holder, terms):
    assert in_the_binary in file(site, ".wasm")
    assert holder in sections[heading] and terms in sections[heading]


@pytest.mark.parametrize("module", ["_ssl", "_hashlib", "_sqlite3", "_lzma", "_zstd", "_uuid"])
def test_no_other_library_that_cpython_can_link_is_in_it(site, module):
    assert f"PyInit_{module}".encode() not in file(site, ".wasm")


def test_the_notices_are_for_this_python_and_emscripten(site, sections):
    facts = pyodide_facts()
    python = sections[f"CPython {facts['python']}"]
    notice = re.search(rb"Copyright \(c\) [\d-]+ Python Software Foundation", file(site, ".wasm"))
    assert notice[0].decode() in python
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in python
    assert MIT in sections["Emscripten " + ".".join(facts["platform"].split("_")[1:])]
    assert "Mozilla Public License" in sections[f"Pyodide {PYODIDE.version}, with hiwire"]
    assert "Secret Labs AB" in sections["Notices in Python's standard library"]


def test_no_standard_text_keeps_its_example_notice(sections):
    example = "<year>|<owner>|Internet Systems Consortium"
    assert [name for name, text in sections.items() if re.search(example, text)] == []


def test_a_package_that_has_lost_its_licence_file_stops_the_build(monkeypatch):
    monkeypatch.delitem(files_of(IDIOMORPH), "LICENSE")
    with pytest.raises(SiteError, match="No licence file was found in idiomorph"):
        licences()
