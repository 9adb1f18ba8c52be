"""Compiles Python to bytecode for the browser, using Pyodide itself.

Bytecode only runs on the minor version of Python that made it, so the host cannot compile it.
"""

import marshal
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from terning.build import cache, javascript
from terning.build.downloads import PYODIDE, files_of
from terning.build.errors import SiteError

_RUN_PYODIDE = """
const { loadPyodide } = require("./pyodide.js");
loadPyodide({ indexURL: __dirname, env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  pyodide.mountNodeFS("/job", __dirname);
  try {
    pyodide.runPython(pyodide.FS.readFile("/job/compile.py", { encoding: "utf8" }));
  } catch (error) {
    console.error(error.message.split("\\n").slice(-5).join("\\n"));
    process.exitCode = 1;
  }
});
"""
# The flag 1 marks a .pyc as "unchecked hash": it is used without looking for its source.
_COMPILE = """
import marshal
from importlib.util import MAGIC_NUMBER

header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with open("/job/sources", "rb") as sources, open("/job/compiled", "wb") as compiled:
    modules = marshal.load(sources)
    for name, source in modules.items():
        code = compile(source, name, "exec", dont_inherit=True, optimize={optimize})
        modules[name] = header + marshal.dumps(code)
    marshal.dump(modules, compiled, 2)
"""


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """A zip file. The same contents give the same bytes, so an unchanged file keeps its address."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(ZipInfo(name), contents[name], ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def compiled(
    sources: Mapping[str, bytes], *, optimize: int = 0, stdlib: bytes | None = None
) -> dict[str, bytes]:
    """Turn each `x.py` into `x.pyc`. Only sources that the cache has not seen are compiled.

    Pyodide starts sooner if it is given a `stdlib` that is already compiled.
    """
    program = _COMPILE.format(optimize=optimize)
    kept = {
        name: cache.folder() / "bytecode" / cache.digest(PYODIDE.sha512, program, name, source)
        for name, source in sources.items()
    }
    if new := {name: sources[name] for name, path in kept.items() if not path.exists()}:
        for name, code in _run_in_pyodide(program, new, stdlib).items():
            cache.write_whole(kept[name], code)
    return {f"{name}c": path.read_bytes() for name, path in kept.items()}


def _run_in_pyodide(
    program: str, sources: Mapping[str, bytes], stdlib: bytes | None
) -> dict[str, bytes]:
    job = {name: content for name, content in files_of(PYODIDE).items() if name.startswith("py")}
    job["python_stdlib.zip"] = stdlib or job["python_stdlib.zip"]
    job["sources"] = marshal.dumps(dict(sources), 2)
    job["compile.py"] = program.encode()
    job["run.cjs"] = _RUN_PYODIDE.encode()
    job["package.json"] = b'{"type": "commonjs"}'
    with TemporaryDirectory() as folder:
        for name, content in job.items():
            Path(folder, name).write_bytes(content)
        done = javascript.run(Path(folder, "run.cjs"))
        if done.returncode:
            # Node quotes the line that threw, and Pyodide's is a megabyte long.
            lines = done.stderr.decode(errors="replace").splitlines()
            said = "\n".join(line for line in lines if len(line) < 500)[-2000:]
            raise SiteError(f"Could not compile Python for the browser:\n{said}")
        modules: dict[str, bytes] = marshal.loads(Path(folder, "compiled").read_bytes())
    return modules
