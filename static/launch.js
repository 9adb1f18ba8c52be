// Starts PyScript. boot.js loads this once it knows that the browser can run it.
import { hooks } from "./core.js";

// PyScript builds this hook with eval, which our policy forbids. Only its workers need it.
hooks.worker.onBeforeRunAsync.clear();

// PyScript catches an exception in main.py and only prints it.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (problem) => {
    console.error(problem);
    if (problem instanceof Error) terningBoot.crashed(problem);
  };
});
