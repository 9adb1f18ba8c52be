// Pyodide as PyScript loads it, but with our compiled standard library and no package index.
import { loadPyodide as load, version } from "./pyodide.js";

export { version };

const address = (path) => new URL(path, import.meta.url).href;

export const loadPyodide = (options) =>
  load({
    ...options,
    indexURL: new URL(".", address("./pyodide.js")).href,
    stdLibURL: address("./python_stdlib.zip"),
    lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
  });
