// Starts PyScript. boot.js loads this once it knows that the browser can run it.
import { restoreDatabases } from "./no-databases.js";
import { hooks } from "./core.js";

// PyScript builds this hook with eval, which our policy forbids. Only its workers need it.
hooks.worker.onBeforeRunAsync.clear();

hooks.main.onReady.add(restoreDatabases);

// Before main.py, PyScript writes out its own Python package and imports it from source, which is
// a tenth of the start-up. The build ships that package compiled instead, for whoever imports it.
// PyScript would also swallow an exception in main.py.
hooks.main.onReady.add((python) => {
  python.runAsync = (code) => python.interpreter.runPythonAsync(code).catch(terningBoot.crashed);
});
