"""Pyodide's standard library, cut down to what the page uses and compiled."""

import re
from pathlib import Path

from terning.build import bytecode, cache
from terning.build.downloads import PYODIDE, PYSCRIPT, files_of

# Parts of the standard library that nothing in the page imports; a browser test holds that.
_UNUSED = """
    __hello__ __phello__ _aix_support _android_support _apple_support _compat_pickle _ios_support
    _markupbase _osx_support _py_abc _pydatetime _pyio _pyrepl _strptime
    _sysconfigdata__emscripten_wasm32-emscripten _threading_local antigravity argparse
    asyncio/__main__ asyncio/proactor_events asyncio/windows_events asyncio/windows_utils bdb
    cProfile calendar cmd code colorsys compileall concurrent/futures/process configparser ctypes
    curses dbm difflib doctest email filecmp fileinput ftplib getopt getpass gzip hmac html/parser
    http imaplib importlib/_bootstrap importlib/_bootstrap_external importlib/metadata
    logging/config logging/handlers mailbox mimetypes modulefinder multiprocessing netrc ntpath
    nturl2path optparse pdb pickle pickletools platform plistlib poplib pprint profile pstats pty
    py_compile pyclbr pydoc pyodide/console quopri rlcompleter runpy sched shelve shlex smtplib
    socketserver sre_compile sre_constants sre_parse stringprep symtable sysconfig tabnanny tarfile
    this timeit tomllib trace tracemalloc tty unittest urllib/request urllib/robotparser uuid wave
    wsgiref xml xmlrpc zipapp zoneinfo
"""
_ENCODINGS = re.compile(r"__init__|aliases|ascii|cp437|cp1252|latin_1|utf_\w+|\w*unicode_escape")


def _is_used(path: str) -> bool:
    module = path.removesuffix(".py")
    package, _, rest = module.partition("/")
    if package == "encodings":
        return bool(_ENCODINGS.fullmatch(rest))
    unused = tuple(f"{name}/" for name in _UNUSED.split())
    return path.endswith(".py") and not f"{module}/".startswith(unused)


def sources() -> dict[str, bytes]:
    """The modules that are shipped, `pyscript` among them, by their paths."""
    whole = bytecode.unzipped(files_of(PYODIDE)["python_stdlib.zip"])
    return {path: source for path, source in whole.items() if _is_used(path)} | {
        path.removeprefix("src/stdlib/"): source
        for path, source in files_of(PYSCRIPT).items()
        if path.startswith("src/stdlib/pyscript/")
    }


def compiled() -> bytes:
    """A stock page compiles what it imports at every start."""

    def make() -> bytes:
        modules = sources()
        # Pyodide reads its own docstrings while it starts.
        own = {path: modules.pop(path) for path in list(modules) if "pyodide/" in path}
        return bytecode.zipped(bytecode.compiled(modules, optimize=2) | bytecode.compiled(own))

    recipe = [Path(module).read_bytes() for module in (__file__, bytecode.__file__)]
    name = f"stdlib-{cache.digest(PYODIDE.sha512, PYSCRIPT.sha512, *recipe)}.zip"
    return cache.remembered(name, make)
