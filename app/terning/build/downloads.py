"""The npm packages that the site is made from, fetched by pinned hash."""

import os
import ssl
import sys
import tarfile
from base64 import b64encode
from functools import cache as once
from hashlib import sha512
from http.client import HTTPException, HTTPResponse
from io import BytesIO
from typing import NamedTuple
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

import certifi

from terning.build import cache
from terning.build.errors import SiteError

REGISTRY = "https://registry.npmjs.org"


class Package(NamedTuple):
    name: str
    version: str
    # As `npm view NAME@VERSION dist.integrity` prints it, without "sha512-".
    sha512: str

    @property
    def tarball(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def matches(self, content: bytes) -> bool:
        return b64encode(sha512(content).digest()).decode() == self.sha512


# docs/internals/runtime.md says what to check when PyScript or Pyodide is changed.
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
PYODIDE = Package(
    "pyodide",
    "0.29.5",
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
)
IDIOMORPH = Package(
    "idiomorph",
    "0.8.0",
    "R47JBL+6jHDQvcnbppIUtXXcxi5h6+wuCEEZXnRhUltsgzPFKzThL5PuHppP9ypJuy+7WawcY1TsSBD/iQbMhw==",
)


def _trusted() -> ssl.SSLContext:
    """The system's root certificates and Mozilla's: python.org's Python for macOS has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _advice(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return "The server did not give the file. To use a mirror, set NPM_CONFIG_REGISTRY."
    if isinstance(error, URLError) and isinstance(error.reason, ssl.SSLCertVerificationError):
        return (
            "The server's certificate is not trusted. Check the computer's clock. Behind a proxy "
            "with a root certificate of its own, name that file in SSL_CERT_FILE."
        )
    return "The first build needs a network. To use a mirror, set NPM_CONFIG_REGISTRY."


def fetch(package: Package) -> bytes:
    """The package's tarball, from the cache if a sound copy is there."""
    kept = cache.folder() / "downloads" / package.tarball
    if kept.exists() and package.matches(content := kept.read_bytes()):
        return content
    registry = (os.environ.get("NPM_CONFIG_REGISTRY") or REGISTRY).rstrip("/")
    url = f"{registry}/{package.name}/-/{package.tarball}"
    print(f"Downloading {package.name} {package.version}", file=sys.stderr)
    try:
        response: HTTPResponse = urlopen(url, timeout=60, context=_trusted())
        with response:
            content = response.read()
    except (OSError, HTTPException, ValueError) as error:
        raise SiteError(f"Could not download {url}: {error}\n{_advice(error)}") from error
    if not package.matches(content):
        raise SiteError(
            f"{url} does not match its pinned SHA-512, so it was not used.\n"
            "It was damaged or altered on the way. Try again, or from another network."
        )
    cache.write_whole(kept, content)
    return content


@once
def files_of(package: Package) -> dict[str, bytes]:
    """The package's files, by their path inside it."""
    with tarfile.open(fileobj=BytesIO(fetch(package))) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
