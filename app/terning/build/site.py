"""Put the whole site together, in memory.

Everything under assets/ has its content's hash in its address. index.html names those addresses,
so a page can only ever load the files of its own version, whatever any cache holds.
"""

import json
import re
from collections.abc import Mapping
from hashlib import sha256
from typing import TypedDict

from markupsafe import Markup

from terning.build import before_python, bundles, cache, sources, throws
from terning.build.downloads import IDIOMORPH, files_of
from terning.build.errors import SiteError
from terning.build.fonts import fonts
from terning.build.icons import icons
from terning.build.licences.text import licences
from terning.build.runtime import assumptions, stdlib
from terning.build.runtime import files as runtime
from terning.ui import tags as h
from terning.ui import words
from terning.ui.bundles import FIRST
from terning.ui.tags import Node

# The site's files, by their address relative to index.html.
Site = dict[str, bytes]


class Facts(TypedDict):
    """What index.html tells boot.js and browser/site.py, as JSON."""

    version: str
    languages: dict[str, str]
    defaultLanguage: str
    tables: dict[str, str]
    throws: str
    bundles: dict[str, str]
    scripts: list[str]
    # The sizes of what boot.js fetches for everyone, by address.
    downloads: dict[str, int]
    # Each language's first texts, with their size. Those of the other bundles lie beside them.
    catalogues: dict[str, tuple[str, int]]


def build() -> Site:
    assumptions.check()
    site = icons()
    site["manifest.webmanifest"] = before_python.manifest()
    site["licences.txt"] = licences()

    contents = bundles.contents()
    python = bundles.built(contents)
    idiomorph = {"idiomorph.js": files_of(IDIOMORPH)["dist/idiomorph.min.js"]}
    at = _add(site, "pyodide", runtime.pyodide())
    at |= _add(site, "libraries", runtime.pyscript() | idiomorph)
    at |= _add(site, "stdlib", {"python_stdlib.zip": stdlib.compiled()})
    at |= _add(site, "app", {"terning.bundle": python.pop(FIRST)})
    at |= _add(site, "page", _page_files(at, bundles.first_styles(contents)))
    at |= _add(site, "config", {"pyscript.toml": _config(at)})
    at |= _add(site, "throws", {"throws.json": throws.as_json()})
    tables = _add_each(site, "table", "bin", sources.tables())
    later = _add_each(site, "bundle", "bundle", python)
    spoken = {
        code: _add(site, code, {f"{name}.texts": parts[name] for name in parts})[f"{FIRST}.texts"]
        for code, parts in bundles.translated(contents).items()
    }

    index, worker = sources.text("index.html"), sources.text("static/service-worker.js")
    body = before_python.body()
    version = cache.digest(index, worker, body, *site, *site.values())
    early = ("pyodide.asm.wasm", "python_stdlib.zip", "terning.bundle", "main.py", "pyscript.toml")
    facts: Facts = {
        "version": version,
        "languages": words.LANGUAGE_OF_TAG,
        "defaultLanguage": words.SOURCE_LANGUAGE,
        "tables": tables,
        "throws": at["throws.json"],
        "bundles": later,
        "scripts": [at["interpreter.js"], at["idiomorph.js"], at["launch.js"]],
        "downloads": {at[name]: len(site[at[name]]) for name in early},
        "catalogues": {code: (address, len(site[address])) for code, address in spoken.items()},
    }
    site["service-worker.js"] = _service_worker(worker, version, site)
    site["index.html"] = _index(index, at, facts, body)
    return site


def _add(site: Site, label: str, files: Mapping[str, bytes]) -> dict[str, str]:
    """Add files that change together, in one folder, and return the address of each."""
    folder = f"assets/{label}-{cache.digest(*files, *files.values())}"
    site.update({f"{folder}/{name}": content for name, content in files.items()})
    return {name: f"{folder}/{name}" for name in files}


def _add_each(site: Site, label: str, suffix: str, files: Mapping[str, bytes]) -> dict[str, str]:
    """Add files that change one by one, each in its own folder, and return the address of each."""
    return {
        name: _add(site, label, {f"{name}.{suffix}": content})[f"{name}.{suffix}"]
        for name, content in files.items()
    }


def _page_files(at: Mapping[str, str], styles: Mapping[str, bytes]) -> dict[str, bytes]:
    """The page's own scripts, styles and fonts. A "./name" in another folder gets its address."""

    def linked(text: str) -> bytes:
        for name, address in at.items():
            text = text.replace(f'"./{name}"', f'"../../{address}"')
        return text.encode()

    scripts = {"boot.js": sources.text("static/boot.js")} | runtime.scripts()
    css = b"\n".join([sources.stylesheet(), *styles.values()])
    page = {"style.css": css, "main.py": sources.text("app/main.py").encode()}
    return page | fonts() | {name: linked(text) for name, text in scripts.items()}


def _config(at: Mapping[str, str]) -> bytes:
    """PyScript's configuration. Files are found relative to it, the interpreter to the page."""
    config = _swap(sources.text("pyscript.toml"), r"interpreter\.js", at["interpreter.js"])
    return _swap(config, r"\./terning\.bundle", f"../../{at['terning.bundle']}").encode()


def _swap(text: str, pattern: str, new: str) -> str:
    changed, count = re.subn(pattern, lambda _found: new, text, flags=re.DOTALL)
    if count != 1:
        raise SiteError(f"The build expected to find {pattern} once, but found it {count} times.")
    return changed


def _index(source: str, at: Mapping[str, str], facts: Facts, body: str) -> bytes:
    classic = ("boot.js", "idiomorph.js")
    modules = [at[name] for name in at if name.endswith(".js") and name not in classic]
    head: Node = [
        h.script("#site", type="application/json")[Markup(json.dumps(facts))],
        h.script(src=at["boot.js"]),
        h.link(rel="stylesheet", href=at["style.css"]),
        [h.link(rel="modulepreload", href=module) for module in modules],
    ]
    page = _swap(source, r"<!-- build: head -->", str(h.render(head)))
    page = _swap(page, r"<!-- build: body -->.*<!-- /build -->", body)
    page = _swap(page, r'"app/main\.py"', f'"{at["main.py"]}"')
    return _swap(page, r'"pyscript\.toml"', f'"{at["pyscript.toml"]}"').encode()


def _service_worker(source: str, version: str, site: Site) -> bytes:
    hashes = {address: sha256(content).hexdigest() for address, content in site.items()}
    worker = _swap(source, r'VERSION = ""', f'VERSION = "{version}"')
    return _swap(worker, r"FILES = \{\}", f"FILES = {json.dumps(hashes, indent=2)}").encode()
