// Pyodide and PyScript fetch the big files one after the other, report no progress, and hang if
// one is missing. So boot.js fetches them all at once, and here they are handed over when asked for.
const realFetch = window.fetch;
const waiting = new Map(Object.entries(terningBoot.downloads));
delete terningBoot.downloads;

window.fetch = (address, options) => {
  const url = new URL(address, location.href).href;
  const response = waiting.get(url) ?? realFetch(address, options);
  waiting.delete(url);
  if (!waiting.size) window.fetch = realFetch;
  return response;
};
