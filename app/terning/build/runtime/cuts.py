"""Imports that we cut out of Pyodide's library: they would be paid for at every start.

They serve sockets, processes, threads and installing packages, and the page has none of those.
"""

from collections.abc import Iterator, Mapping

from terning.build.runtime.assumptions import Changed

_REWRITTEN = {
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .runners import *
from .queues import *
from .tasks import *
from .timeouts import *
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
""",
    "pyodide/_package_loader.py": """
from collections import UserString
from site import getsitepackages
SITE_PACKAGES, DSO_DIR = UserString(getsitepackages()[0]), UserString("/usr/lib")
def init_loaded_packages(): pass
""",
}
# For each file: a text to find, and the text to put in its place.
_REPLACED = {
    "asyncio/events.py": {
        "import signal\n": "import _signal as signal\n",
        "import socket\n": "import _socket as socket\n",
        "import subprocess\n": "\n",
        "subprocess.PIPE": "-1",
    },
    "asyncio/futures.py": {"import logging\n": "\n", "logging.DEBUG": "10"},
    "asyncio/runners.py": {"import signal\n": "import _signal as signal\n"},
    "concurrent/futures/_base.py": {
        "import logging\n": "\n",
        'LOGGER = logging.getLogger("concurrent.futures")': "",
        "LOGGER.": '__import__("logging").getLogger("concurrent.futures").',
    },
    "importlib/abc.py": {
        "from .resources import abc as _resources_abc\n": "\n",
        "name in _resources_abc.__all__": "False",
    },
    "urllib/parse.py": {
        "import ipaddress\n": "\n",
        "ip = ipaddress.": "import ipaddress; ip = ipaddress.",
    },
}


def applied(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    cut = {**sources, **{path: text.encode() for path, text in _REWRITTEN.items()}}
    for path, replacements in _REPLACED.items():
        for old, new in replacements.items():
            if old.encode() not in cut.get(path, b""):
                raise Changed([f"cuts.py replaces `{old.strip()}` in {path}, but it is not there."])
            cut[path] = cut[path].replace(old.encode(), new.encode())
    return cut


def described() -> Iterator[str]:
    """A description of each cut, since the licences ask that changes are made known."""
    for path, text in _REWRITTEN.items():
        yield f"{path} is replaced by:{text}"
    for path, replacements in _REPLACED.items():
        yield "\n".join([f"In {path}:", *(f"{a!r} is {b!r}" for a, b in replacements.items())])
