"""All that leans on the insides of PyScript and Pyodide. docs/runtime.md explains each part."""
