// The starts of the player's longer files, in IndexedDB. files.js says what they are for.

/** @typedef {{ birth: number, text: string }} Shelved */

const STORE = "files";

/** @returns {Promise<Map<string, Shelved>>} */
export async function readAll() {
  const [names, files] = await transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
  return new Map(files.result.map((file, index) => [String(names.result[index]), file]));
}

/**
 * It ends once they would outlast a power cut.
 * @param {Map<string, Shelved>} files
 */
export async function putAll(files) {
  await transact("readwrite", (store) => {
    for (const [name, file] of files) {
      const request = store.get(name);
      // Another tab may have shelved more of it.
      request.onsuccess = () => {
        const { birth = 0, text = "" } = request.result ?? {};
        if (birth < file.birth || (birth === file.birth && text.length < file.text.length)) store.put(file, name);
      };
    }
  });
}

/** @param {string} name */
export async function remove(name) {
  await transact("readwrite", (store) => store.delete(name));
}

/**
 * Each opens the database anew, since a browser may close it while the page is out of sight.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open("glass2048", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const requests = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(requests);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}
