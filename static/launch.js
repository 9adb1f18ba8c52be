// Starts PyScript. boot.js loads this once it knows that the browser can run it.
import { hooks } from "./core.js";

// PyScript builds this hook with eval, which our policy forbids. Only its workers need it.
hooks.worker.onBeforeRunAsync.clear();

// PyScript looks for cached packages in IndexedDB, and gives up where storage is blocked. We have
// no packages, so until it has started it gets an empty database.
const realDatabases = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
const succeeding = (result) => {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
};
const emptyStore = { getAllKeys: () => succeeding([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
Object.defineProperty(window, "indexedDB", {
  value: { open: () => succeeding(emptyDatabase) },
  configurable: true,
});
hooks.main.onReady.add(() => Object.defineProperty(window, "indexedDB", realDatabases));

// Before main.py, PyScript writes out its own Python package and imports it from source, which is
// a tenth of the start-up. The build ships that package compiled instead, for whoever imports it.
// PyScript would also swallow an exception in main.py.
hooks.main.onReady.add((python) => {
  python.runAsync = (code) => python.interpreter.runPythonAsync(code).catch(terningBoot.crashed);
});
