// Pyodide, with our compiled standard library and no package index. boot.js runs this first, so
// that the WebAssembly compiles while PyScript, which then asks for it here, is still starting.
import "./early-downloads.js";
import { loadPyodide as load, version } from "./pyodide.js";

const address = (path) => new URL(path, import.meta.url).href;

// Seeing this, Pyodide would run async Python on switched stacks (JSPI), which we have no use for.
// Chromium sometimes traces the stack of an allocation, reads past such a stack and kills the tab.
delete WebAssembly.Suspending;

const loading = load({
  indexURL: new URL(".", address("./pyodide.js")).href,
  stdLibURL: address("./python_stdlib.zip"),
  // The build fills in the version.
  lockFileContents: { info: { abi_version: "ABI_VERSION" }, packages: {} },
});

export const loadPyodide = () => loading;
export { version };
