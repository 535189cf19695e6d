// Every table's log, in IndexedDB. Its key settles races between tabs.

/** @typedef {[table: string, sequence: number, written: number, body: string]} Row */

const STORE = "entries";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("mooove", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => resolve(request.result);
  });
  return opening;
}

/**
 * Resolves once the transaction is on disk.
 * @template T
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await database()).transaction(STORE, mode, { durability: "strict" });
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(/** @type {T} */ (request?.result));
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Safari drops the connection of a page that has slept.
    if (!isNamed(error, "ConstraintError")) opening = undefined;
    throw error;
  }
}

/** @param {unknown} error @param {string} name */
export const isNamed = (error, name) => error instanceof DOMException && error.name === name;

/** All or none. Throws a ConstraintError if one is there already. @param {Row[]} rows */
export const addRows = (rows) =>
  transact("readwrite", (store) => rows.map((row) => store.add(row, [row[0], row[1]])).at(-1));

/** @param {string} table @param {number} start @returns {Promise<Row[]>} */
export const rowsOf = (table, start) =>
  transact("readonly", (store) =>
    store.getAll(IDBKeyRange.bound([table, start], [table, Infinity])),
  );

/** @returns {Promise<Row[]>} */
export const allRows = () => transact("readonly", (store) => store.getAll());
