// PyScript opens IndexedDB as it starts, and gives up where storage is blocked. It has nothing to
// keep there for us, so until it has started it gets an empty database. Import this before it.
const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };

function succeeding(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => succeeding([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
const empty = { open: () => succeeding(database) };
Object.defineProperty(window, "indexedDB", { value: empty, configurable: true });

export const restoreDatabases = () => Object.defineProperty(window, "indexedDB", real);
