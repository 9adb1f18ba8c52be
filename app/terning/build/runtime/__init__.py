"""All that relies on the insides of PyScript and Pyodide; see docs/internals/runtime.md."""
