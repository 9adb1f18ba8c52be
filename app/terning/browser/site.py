"""The files of this version of the site. Each has its content's hash in its address."""

import json

from js import document, fetch
from pyodide.ffi import JsException

# build/site.py puts these in index.html.
_FACTS = json.loads(document.getElementById("site").textContent)
VERSION: str = _FACTS["version"]
TABLES: dict[str, str] = _FACTS["tables"]
THROWS: str = _FACTS["throws"]
BUNDLES: dict[str, str] = _FACTS["bundles"]
# The folder that has a language's texts, in a file for each bundle.
TEXTS: dict[str, str] = {
    language: first.rpartition("/")[0] for language, (first, _size) in _FACTS["catalogues"].items()
}


async def fetch_bytes(address: str, signal: object = None) -> bytes:
    """Fetch a file's content. Raises `OSError` if that fails."""
    try:
        response = await fetch(address, signal=signal)
        if not response.ok:
            raise OSError(f"{address} gave HTTP {response.status}.")
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise OSError(f"{address} could not be fetched: {error}") from error
    return content
